//! Quotes, invoices, reputation and the cost of living.

use callout_content::shipped_pack;
use callout_core::board::{Job, Trade};
use callout_core::money::{Account, Invoice, Stars};
use callout_core::season::{Difficulty, Mode, Refusal};
use callout_core::{Cents, Day, rig};

use super::*;

const CONSTRAINED: &str = r#"constraints = [
    { kind = "no_anchor_family", family = "house", label = "Not the house", says = "It was just painted." },
    { kind = "budget_cap", cap = 50, label = "$50 cap", says = "Fifty, and not a cent more.", premium = 10 },
]"#;

fn lines<'p>(invoice: &Invoice<'p>) -> Vec<(&'p str, i32)> {
    invoice.lines().iter().map(|line| (line.label, line.amount.0)).collect()
}

fn game_of(storm: &str, more: &str, nights: usize) -> Game<'static> {
    let jobs = job("it", "backyard", storm, 110, &format!("weight = 0\n{more}"));
    new_game(pack_of(&campaign(&vec!["it"; nights], &jobs)))
}

/// Rigs the first legal line that uses the house, on the weakest hardware, and stands back.
fn rig_badly(game: &mut Game<'_>) {
    let anchors = game.rig().unwrap().yard().anchors.len() as u8;
    let edit = |game: &mut Game, command| game.apply(Command::Rig(command), &mut |_| {}).is_ok();
    for (third, fourth) in
        (3..anchors).flat_map(|third| (third + 1..anchors).map(move |fourth| (third, fourth)))
    {
        edit(game, rig::Command::Clear);
        let picks = [0, 2, third, fourth].map(rig::Command::Pick);
        let mut plan = picks
            .into_iter()
            .chain([rig::Command::Fabric(rig::Fabric::Membrane), rig::Command::Commit]);
        if plan.all(|command| edit(game, command)) {
            play_until(game, Bot::Idle, |game| game.phase() == Phase::Invoice);
            return;
        }
    }
    panic!("no legal line uses the house");
}

#[test]
fn a_won_night_pays_its_quoted_fee_and_its_share_of_the_quoted_bonus_on_every_shipped_job() {
    let pack = shipped_pack();
    for (key, job) in pack.all::<Job>() {
        let mut game = Game::new(pack, Start::new(Seed(1)).in_mode(Mode::Practice(key))).unwrap();
        let quote = game.tonight().unwrap().quote;
        play_until(&mut game, Bot::Careful, |game| game.phase() == Phase::Invoice);
        let night = game.settlement().unwrap();
        assert!(night.won, "{}", job.brief);
        assert_eq!(game.bank() - night.bank_before, night.invoice.total() + night.tips);
        let bonus =
            if job.trade == Trade::Door { Account::HypeBonus } else { Account::GardenBonus };
        let accounts = [Account::Fee, Account::Premium, bonus];
        let [fee, premium, whole] = accounts.map(|account| quote.total_of(account));
        let paid = accounts.map(|account| night.invoice.total_of(account));
        assert_eq!(paid, [fee, premium, whole.scaled(night.bonus)], "{}", job.brief);
    }
}

#[test]
fn premiums_are_fractions_of_the_fee_and_are_printed_by_their_labels() {
    let card = game_of("gentle", CONSTRAINED, 1).card(0).unwrap();
    let expected = [
        ("Callout fee", 11_000),
        ("Not the house", 880),
        ("$50 cap", 1_100),
        ("Garden bonus", 4_500),
        ("Nothing broken", 1_500),
    ];
    assert_eq!(lines(&card.quote), expected);
    assert_eq!((card.pay.premium(), card.pay.top()), (Cents(1_980), Cents(18_980)));
}

#[test]
fn exposure_is_itemised_and_leaves_out_what_a_ban_puts_out_of_reach() {
    let exposure = |more| lines(&game_of("gentle", more, 1).card(0).unwrap().exposure);
    let (whole, banned) = (exposure(""), exposure(CONSTRAINED));
    assert_eq!(whole, [("Gutter", 9_000), ("Garden gnome", 2_500), ("Geraniums", 600)]);
    assert!(banned.contains(&whole[1]) && !banned.contains(&whole[0]), "{banned:?}");
}

#[test]
fn the_night_refuses_a_constraint_in_the_clients_words() {
    let jobs = job("it", "backyard", "gentle", 110, &format!("fixed = true\n{CONSTRAINED}"));
    let source = edited(&campaign(&["it"], &jobs), "gear.toml", "heavy = 1", "heavy = 2");
    let mut game = new_game(pack_of(&source));
    act(&mut game, take("it"));
    let mut edit = |command| game.apply(Command::Rig(command), &mut |_| {});
    assert_eq!(edit(rig::Command::Pick(0)).unwrap_err().to_string(), "Pat: “It was just painted.”");
    let dear = [3, 4].map(|anchor| {
        edit(rig::Command::Pick(anchor)).and(edit(rig::Command::Fit(anchor, rig::Grade::Heavy)))
    });
    assert_eq!(
        dear,
        [Ok(()), Err(Refusal::Client { client: "Pat", says: "Fifty, and not a cent more." })]
    );
}

#[test]
fn a_lost_night_pays_nothing_and_its_corners_are_warranty_on_the_next_job_only() {
    let mut game = game_of("wild-night", "float = 140\nfixed = true", 3);
    act(&mut game, take("it"));
    rig_badly(&mut game);
    let settlement = game.settlement().unwrap();
    assert!(
        !settlement.won && settlement.invoice.lines().iter().all(|line| line.amount < Cents::ZERO)
    );
    assert!(settlement.invoice.total_of(Account::Gear) < Cents::ZERO);
    let damage = if settlement.invoice.total_of(Account::Collateral) < Cents::ZERO { 6 } else { 0 };
    assert_eq!(
        (settlement.reputation_before, game.reputation()),
        (Stars(250), Stars(220 - damage))
    );

    let owed = settlement.warranty_owed;
    assert!([1, 2, 3, 4].map(|corners| Cents::dollars(15 * corners)).contains(&owed));
    act(&mut game, Command::Continue);
    assert_eq!(game.card(0).unwrap().quote.total_of(Account::Warranty), -owed);
    work(&mut game, take("it"), Bot::Careful);
    assert_eq!(game.settlement().unwrap().invoice.total_of(Account::Warranty), -owed);
    act(&mut game, Command::Continue);
    assert_eq!(game.card(0).unwrap().quote.total_of(Account::Warranty), Cents::ZERO);
}

#[test]
fn a_job_cannot_be_walked_off_once_the_storm_has_begun() {
    let mut game = game_of("southerly", "", 1);
    act(&mut game, take("it"));
    assert!(game.can_walk_off());
    assert_eq!(game.apply(Command::Tick, &mut |_| {}), Err(Refusal::NotNow));
    play_until(&mut game, Bot::Careful, |game| game.is_timed());
    for command in [Command::WalkOff, Command::Continue] {
        assert_eq!(game.apply(command, &mut |_| {}), Err(Refusal::NotNow));
    }
}

#[test]
fn the_same_work_pays_less_for_fourteen_nights() {
    let jobs =
        retainer() + &job("other", "corner-block", "gentle", 200, "weight = 0\nwalk_up = true");
    let source =
        edited(&campaign(&["retainer"; 20], &jobs), "economy.toml", "swing = 15", "swing = 0");
    let mut game = new_game(pack_of(&source));
    win_day(&mut game, take("retainer"));
    assert_eq!(
        lines(&game.card(0).unwrap().quote),
        [("Callout fee", 6_000), ("Garden bonus", 2_700), ("Nothing broken", 900)]
    );
    while game.card(0).unwrap().is_repeat() {
        win_day(&mut game, Command::WalkUp(callout_core::SiteKey::of("corner-block")));
    }
    assert_eq!((game.day(), game.card(0).unwrap().pay.fee), (Day(16), Cents::dollars(100)));
}

#[test]
fn reputation_moves_fees_by_fifteen_per_cent_either_way() {
    let source = campaign(&["retainer"], &retainer());
    for (stars, fee) in [("0", 85), ("2.5", 100), ("3.5", 106), ("5", 115)] {
        let pack =
            pack_of(&edited(&source, "economy.toml", "start = 2.5", &format!("start = {stars}")));
        assert_eq!(new_game(pack).card(0).unwrap().pay.fee, Cents::dollars(fee));
    }
    // With no weather to speak of, the night is a perfect one.
    let still = "[[storm]]\nid = 'gentle'\nname = 'Still'\nsays = '-'\ngentle = true\nchores = 0\n\
                 timeline = [{ at = 0, wind = 3, from = 45 }, { at = 10, wind = 3, from = 45 }]";
    let mut game = new_game(pack_of(&source.with_file("storms/gentle.toml", still)));
    work(&mut game, take("retainer"), Bot::Careful);
    assert_eq!(game.reputation(), Stars(265));
}

#[test]
fn rent_falls_on_the_seventh_night_and_rises() {
    let mut game = new_game(pack_of(&campaign(&["retainer"; 14], &retainer())));
    let economy = game.rules().economy;
    for day in 1..=14 {
        let (food, rent) = (game.food(), game.rent());
        assert_eq!(
            rent.amount,
            if day <= 7 { economy.rent } else { economy.rent + economy.rent_rise }
        );
        assert_eq!(rent.due, Day(if day <= 7 { 7 } else { 14 }));
        work(&mut game, take("retainer"), Bot::Careful);
        let paid = game.settlement().unwrap();
        assert_eq!(
            (paid.food, paid.rent),
            (food, if day % 7 == 0 { rent.amount } else { Cents::ZERO })
        );
        assert_eq!(
            game.bank(),
            paid.bank_before + paid.invoice.total() + paid.tips - paid.food - paid.rent
        );
        act(&mut game, Command::Continue);
    }
    assert_eq!(game.phase(), Phase::Over);
}

#[test]
fn debt_ends_the_season_only_after_rent_and_only_past_the_limit() {
    let source = campaign(&["retainer"; 8], &retainer());
    let after_a_week = |source: &Source| {
        let mut game = new_game(pack_of(source));
        play_until(&mut game, Bot::Idle, |game| {
            game.phase() == Phase::Over || game.day() == Day(8)
        });
        game
    };
    let evicted = after_a_week(&source);
    let finish = evicted.finish().unwrap();
    assert_eq!(
        (evicted.day(), finish.survived, finish.ending.unwrap().1.title),
        (Day(7), false, "Left")
    );

    let debt = -evicted.bank().0;
    let limit = |cents| {
        edited(
            &source,
            "economy.toml",
            "debt_limit = 200",
            &format!("debt_limit = {}", f64::from(cents) / 100.0),
        )
    };
    assert_eq!(after_a_week(&limit(debt)).phase(), Phase::Morning);
    assert_eq!(after_a_week(&limit(debt - 1)).phase(), Phase::Over);
}

#[test]
fn difficulty_changes_money_and_nothing_on_the_night() {
    let pack =
        pack_of(&campaign(&["it"], &job("it", "backyard", "southerly", 100, "fixed = true")));
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let mut game = Game::new(pack, Start::new(Seed(1)).at(difficulty)).unwrap();
            let (card, rent) = (game.card(0).unwrap(), game.rent().amount);
            (card.pay.fee, rent, (card.budget, work(&mut game, take("it"), Bot::Careful)))
        });
    assert!(easy.0 > normal.0 && normal.0 > hard.0 && easy.1 < normal.1 && normal.1 < hard.1);
    assert!(easy.2 == normal.2 && normal.2 == hard.2);
}

#[test]
fn the_float_is_the_same_broke_or_rich() {
    let source = campaign(&["retainer"], &retainer());
    let budget = |bank| {
        let mut game =
            new_game(pack_of(&edited(&source, "economy.toml", "opening_bank = 80", bank)));
        let budget = game.card(0).unwrap().budget;
        win_day(&mut game, take("retainer"));
        budget
    };
    assert_eq!(budget("opening_bank = 0"), budget("opening_bank = 9000"));
}
