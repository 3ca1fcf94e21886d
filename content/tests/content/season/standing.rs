//! Earning and losing standing.

use callout_core::season::{Offer, Refusal};
use callout_core::{Cents, Day, SiteKey, Wins};

use super::*;

fn week() -> Source {
    let walk_up = job("plain", "corner-block", "gentle", 100, "weight = 0\nwalk_up = true");
    campaign(&["retainer"; 7], &(retainer() + &walk_up))
}

#[test]
fn the_third_win_from_the_board_promotes_once() {
    let mut game = new_game(pack_of(&week()));
    let promotions = [(); 4].map(|()| {
        let events = win_day(&mut game, take("retainer"));
        events.iter().filter(|event| matches!(event, Event::Promoted(_))).count()
    });
    assert_eq!(promotions, [0, 0, 1, 0]);
    assert_eq!((game.standing(), game.tier().name), (Wins(4), "Marked"));
    assert_eq!(game.next_tier().map(|tier| tier.from), Some(Wins(7)));
}

#[test]
fn reloading_the_invoice_does_not_credit_or_pay_again() {
    let pack = pack_of(&week());
    let mut game = Game::new(pack, Start::new(Seed(1)).with_standing(Wins(2))).unwrap();
    work(&mut game, take("retainer"), Bot::Careful);
    let (mut loaded, _) = Game::load(pack, &saved(&game)).unwrap();
    let settlement = loaded.settlement().unwrap();
    assert!(settlement.credited && settlement.promoted);
    assert_eq!(act(&mut loaded, Command::Continue), [Event::Dawn(Day(2))]);
    assert_eq!((loaded.standing(), loaded.bank()), (Wins(3), game.bank()));
}

#[test]
fn only_a_card_that_is_won_earns_standing() {
    let pack = pack_of(&week());
    let site = SiteKey::of("corner-block");
    for (command, bot, fee) in [
        (Command::LeaveBoard, Bot::Careful, 100),
        (Command::WalkUp(site), Bot::Careful, 70),
        (take("retainer"), Bot::Idle, 0),
    ] {
        let mut game = new_game(pack);
        work(&mut game, command, bot);
        let settlement = game.settlement().unwrap();
        assert_eq!(
            settlement.invoice.total_of(callout_core::money::Account::Fee),
            Cents::dollars(fee)
        );
        assert_eq!(
            (game.standing(), settlement.credited, settlement.promoted),
            (Wins::NONE, false, false)
        );
    }
    assert_eq!(new_game(pack).walk_up(site).unwrap().offer, Offer::WalkUp);
}

#[test]
fn a_job_that_is_not_on_offer_cannot_be_taken() {
    let mut game = new_game(pack_of(&week()));
    for command in [take("plain"), Command::WalkUp(SiteKey::of("backyard"))] {
        assert_eq!(game.apply(command, &mut |_| {}), Err(Refusal::NotOffered));
    }
}

#[test]
fn standing_changes_no_pay() {
    let pack = pack_of(&week());
    let quote = |standing| {
        Game::new(pack, Start::new(Seed(1)).with_standing(Wins(standing)))
            .unwrap()
            .card(0)
            .unwrap()
            .quote
    };
    assert_eq!(quote(0), quote(25));
}

#[test]
fn decay_starts_after_the_grace_days_and_a_card_resets_it() {
    let decaying =
        edited(&week(), "season.toml", "spine", "decay = { grace_days = 1, per_day = 2 }\nspine");
    let plan = [
        Command::LeaveBoard,
        take("retainer"),
        Command::LeaveBoard,
        Command::LeaveBoard,
        Command::LeaveBoard,
    ];
    for (source, expected, demotions) in
        [(decaying, [5, 6, 6, 4, 2], 1), (week(), [5, 6, 6, 6, 6], 0)]
    {
        let mut game =
            Game::new(pack_of(&source), Start::new(Seed(1)).with_standing(Wins(5))).unwrap();
        let mut events = Vec::new();
        let standings = plan.map(|command| {
            events.extend(win_day(&mut game, command));
            game.standing()
        });
        assert_eq!(standings, expected.map(Wins));
        assert_eq!(
            events.iter().filter(|event| matches!(event, Event::Demoted(_))).count(),
            demotions
        );
    }
}
