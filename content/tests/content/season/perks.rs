//! What a tool's perks do to cards, invoices, standing and the bank.

use callout_core::board::Slot;
use callout_core::money::Account;
use callout_core::season::Refusal;
use callout_core::{Cents, Day, ToolKey, Wins, ute};

use super::ute::{entry, game_with, refusal, source, tool};
use super::*;

fn aided() -> Event {
    Event::Ute(ute::Event::Aided { tool: ToolKey::of("it") })
}

#[test]
fn a_perk_is_quoted_on_the_card_that_it_suits_and_paid_as_quoted_across_a_save() {
    let mut game = game_with(r#"{ kind = "fees", on = "new_site", by = 50 }"#);
    let card = game.card(0).unwrap();
    let extra = ute::Change(50).of(card.pay.fee);
    assert_eq!((card.pay.perks, &card.suited[..]), (extra, &[ToolKey::of("it")][..]));
    assert_eq!(card.pay.top(), card.quote.total());
    work(&mut game, take("job-0"), Bot::Careful);
    let (mut game, _) = Game::load(game.pack(), &saved(&game)).unwrap();
    let invoice = game.settlement().unwrap().invoice;
    let line = invoice.lines().iter().find(|line| line.account == Account::Perk).unwrap();
    assert_eq!((line.label, line.amount), ("it", extra));
    act(&mut game, Command::Continue);
    let card = game.card(0).unwrap();
    assert_eq!((card.pay.perks, card.suited.len()), (Cents::ZERO, 0));
}

#[test]
fn a_streak_pays_up_to_its_limit_and_a_lost_night_ends_it() {
    let mut game = game_with(r#"{ kind = "streak", by = 10, most = 2 }"#);
    let rise = |game: &Game<'_>| {
        let pay = game.card(0).unwrap().pay;
        [0, 10, 20, 30].into_iter().find(|&by| ute::Change(by).of(pay.fee) == pay.perks)
    };
    for expected in [10, 20, 20] {
        win_day(&mut game, take("job-0"));
        assert_eq!(rise(&game), Some(expected));
    }
    for command in [take("job-0"), Command::WalkOff, Command::Continue] {
        act(&mut game, command);
    }
    assert_eq!(rise(&game), Some(0));
}

#[test]
fn insurance_takes_its_share_off_the_risk_on_a_card() {
    let risk = |perks| game_with(perks).card(0).unwrap().exposure.total();
    let whole = risk("");
    assert!(whole > Cents::ZERO);
    assert_eq!(risk(r#"{ kind = "insurance", share = 50 }"#).times(2), whole);
}

#[test]
fn a_forfeit_is_part_of_the_risk_and_is_billed_only_for_a_lost_night() {
    let mut game = game_with(r#"{ kind = "forfeit", cost = 40 }"#);
    let (card, cost) = (game.card(0).unwrap(), Cents::dollars(40));
    assert_eq!((card.exposure.total_of(Account::Perk), card.pay.perks), (cost, Cents::ZERO));
    act(&mut game, take("job-0"));
    act(&mut game, Command::WalkOff);
    assert_eq!(game.settlement().unwrap().invoice.total(), -cost);
}

#[test]
fn the_best_card_passed_over_is_held_until_tomorrow() {
    let mut game = game_with(r#"{ kind = "hold_over" }"#);
    let best = game.cards().skip(1).max_by_key(|card| card.pay.top()).unwrap().key;
    win_day(&mut game, take("job-0"));
    let held = game.board().iter().filter(|it| it.job == best).map(|it| it.slot);
    assert!(held.eq([Slot::Held]));
}

#[test]
fn a_board_is_dealt_again_only_once_a_morning_and_only_with_the_tool() {
    let (redeal, refused) =
        (Command::Ute(ute::Command::Redeal), Refusal::Ute(ute::Refusal::NoRedeal));
    assert_eq!(refusal(&mut game_with(""), redeal), refused);
    let mut game = game_with(r#"{ kind = "redeal" }"#);
    let mut changes = 0;
    for _ in 0..3 {
        let before = game.board().to_vec();
        assert_eq!(act(&mut game, redeal), [aided()]);
        changes += usize::from(game.board() != before);
        assert_eq!(refusal(&mut game, redeal), refused);
        win_day(&mut game, take("job-0"));
    }
    assert!(changes > 0);
}

#[test]
fn perks_change_the_board_the_rent_and_each_mornings_bank() {
    let plain = game_with("");
    assert_eq!(game_with(r#"{ kind = "cards", by = -2 }"#).card_count(), plain.card_count() - 2);
    assert_eq!(game_with(r#"{ kind = "next_tier" }"#).card_count(), plain.card_count() + 1);
    assert_eq!(
        game_with(r#"{ kind = "rent", by = -50 }"#).rent().amount.times(2),
        plain.rent().amount
    );
    assert_eq!(game_with(r#"{ kind = "credit", by = -100 }"#).debt_limit(), Cents::ZERO);
    let mut rising = game_with(r#"{ kind = "rent_rise", first = 5, weekly = 20 }"#);
    assert_eq!(rising.rent().amount, plain.rent().amount + Cents::dollars(5));
    play_until(&mut rising, Bot::Thrifty, |game| game.day() == Day(8));
    let usual = plain.rent().amount + plain.rules().economy.rent_rise;
    assert_eq!(rising.rent().amount, usual + Cents::dollars(25));
    assert_eq!(game_with(r#"{ kind = "food", by = -100 }"#).food(), Cents::ZERO);

    let mut game =
        game_with(r#"{ kind = "interest", rate = 50, most = 9 }, { kind = "upkeep", cost = 2 }"#);
    work(&mut game, take("job-0"), Bot::Careful);
    let bank = game.bank();
    assert!(act(&mut game, Command::Continue).contains(&aided()));
    assert_eq!(game.bank(), bank + Cents::dollars(7));
}

#[test]
fn a_perk_pays_and_suits_only_on_its_sort_of_job() {
    for kind in ["fees", "bonus", "standing"] {
        let felt = ["rig", "door", "constrained"].map(|on| {
            let size = if kind == "standing" { "extra = 2" } else { "by = 50" };
            let mut game = game_with(&format!("{{ kind = '{kind}', on = '{on}', {size} }}"));
            let card = game.card(0).unwrap();
            win_day(&mut game, take("job-0"));
            (card.pay.perks > Cents::ZERO || game.standing() == Wins(3), card.suited.len())
        });
        assert_eq!(felt, [(true, 1), (false, 0), (false, 0)], "{kind}");
    }
}

#[test]
fn each_tool_has_one_line_and_a_second_insurance_covers_what_the_first_leaves() {
    let fees = |by: u8| format!("{{ kind = 'fees', on = 'any', by = {by} }}");
    let insurance = "{ kind = 'insurance', share = 50 }";
    let game = new_game(pack_of(&source(&[
        tool("a", &[&fees(10), ",", &fees(20), ",", insurance].concat()),
        tool("b", &[&fees(5), ",", insurance].concat()),
        entry("ute", "both", "", "tools = ['a', 'b']"),
    ])));
    let card = game.card(0).unwrap();
    let lines = card.quote.lines().iter().filter(|line| line.account == Account::Perk);
    let expected = [("a", 30), ("b", 5)].map(|(id, by)| (id, ute::Change(by).of(card.pay.fee)));
    assert_eq!(Vec::from_iter(lines.map(|line| (line.label, line.amount))), expected);
    assert_eq!(card.exposure.total().times(4), game_with("").card(0).unwrap().exposure.total());
}

#[test]
fn weekly_decay_falls_on_rent_day_alone() {
    let mut game = game_with("{ kind = 'decay', weekly = 3, otherwise = 0 }");
    let standings = [(); 7].map(|()| {
        win_day(&mut game, take("job-0"));
        game.standing().0
    });
    assert_eq!(standings, [1, 2, 3, 4, 5, 6, 4]);
}

#[test]
fn a_tool_is_announced_for_the_rent_only_when_rent_is_paid() {
    let mut game = game_with("{ kind = 'rent', by = -50 }");
    let announced = (1..=7).filter(|_| win_day(&mut game, take("job-0")).contains(&aided()));
    assert!(announced.eq([7]));
}
