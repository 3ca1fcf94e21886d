//! The floor, the signs that send the bouncer onto it, and each venue's quirk.

use callout_core::Ticks;
use callout_core::door::Verdict::{Admit, Deny};
use callout_core::door::{
    Attention, Breach, Command, Drink, Event, Guest, Minutes, Refusal, Sign, Strike,
};

use super::{Door, setup, setup_at};

impl Door {
    fn sign(&self) -> Option<Sign> {
        self.night.view().signs().next()
    }

    /// Goes inside and walks out the first guest who is `wanted`. Returns what that did to Vibe.
    fn fetch(&mut self, wanted: impl Fn(Guest) -> bool) -> i16 {
        let floor = self.send(Command::GoInside).night.view().floor().unwrap();
        let place = floor.guests().position(wanted).unwrap();
        let vibe = self.vibe();
        self.send(Command::Approach(place as u8)).send(Command::WalkOut).send(Command::ComeOutside);
        self.vibe() - vibe
    }

    fn work_until_sign(&mut self) {
        self.work(Self::just, |door| door.sign().is_some() && door.night.view().up().is_none());
    }
}

fn after_a_smuggler() -> Door {
    let mut door = Door::facing(|patron, cast| {
        let facts = patron.facts(cast.code(), setup("saturday", 0).date, Ticks::ZERO);
        facts.offence.is_none() && facts.breach == Some(Breach::Contraband)
    });
    door.send(Command::Decide(Admit));
    door
}

#[test]
fn a_mistake_gets_a_sign_within_five_minutes_and_dazza_finds_it_half_an_hour_later() {
    let mut door = after_a_smuggler();
    assert_eq!(door.wait(Minutes(5).ticks()).sign(), Some(Sign::Contraband));
    door.work(Door::just, Door::lapped);
    assert!(
        (32..=35).contains(&door.night.view().time().minute)
            && door.sign() != Some(Sign::Contraband)
    );
}

#[test]
fn walking_a_mistake_out_costs_less_than_its_being_found_and_is_no_longer_a_mistake() {
    let mut door = after_a_smuggler();
    let inside = door.night.view().inside();
    assert!((-1_000..0).contains(&door.fetch(|guest| guest.figure.hint.is_some())));
    assert_eq!(door.night.view().inside(), inside - 1);
    door.work(Door::just, |door| door.night.view().time().minute == 40);
    assert!(!door.lapped());
    door.work(Door::prudent, |_| false);
    let debrief = door.night.view().debrief().unwrap();
    assert_eq!((debrief.mistakes(), debrief.tally().mended), (0, 1));
}

#[test]
fn a_fake_shows_its_card_again_and_walking_it_out_saves_the_strike() {
    let mut door = Door::facing(|patron, _| patron.card.peeling);
    assert_eq!(door.send(Command::Decide(Admit)).wait(Minutes(5).ticks()).sign(), Some(Sign::Fake));
    door.send(Command::GoInside).send(Command::Attend(Attention::Card));
    assert!(door.night.view().floor().unwrap().card().unwrap().peeling);
    door.send(Command::WalkOut).send(Command::ComeOutside).work(Door::just, |_| false);
    assert!(!door.saw(|&event| event == Event::Struck(Strike::Papers)));
}

#[test]
fn walking_out_somebody_blameless_costs_more_than_a_mistake() {
    let mut door = Door::open(setup("first-night", 0));
    door.send(Command::Rope).send(Command::Decide(Admit));
    assert!(door.fetch(|_| true) <= -1_000);
    assert_eq!(
        door.send(Command::GoInside).night.view().allows(Command::WalkOut),
        Err(Refusal::NoGuest)
    );
}

#[test]
fn the_queue_heats_during_a_lap_and_earns_no_hype() {
    let mut door = Door::open(setup("saturday", 0));
    let view = door.send(Command::GoInside).wait(Ticks::seconds(12)).night.view();
    assert!(view.meters().aggro.reading() >= 10 && view.meters().hype.reading() == 0);
    assert_eq!(view.allows(Command::Rope), Err(Refusal::Inside));
}

#[test]
fn at_voltage_somebody_rightly_let_in_turns_drunk_and_fetching_them_pleases_the_room() {
    let mut doors = (0..).map(|nth| Door::open(setup("saturday", nth))).map(|mut door| {
        door.work_until_sign();
        door
    });
    let mut door =
        doors.find(|door| door.night.outcome().is_none() && door.vibe() < 9_000).unwrap();
    assert_eq!(door.sign(), Some(Sign::Drunk));
    assert!(door.fetch(|guest| guest.figure.drink >= Drink::Drunk) > 0);
}

#[test]
fn at_the_royal_somebody_comes_through_the_hedge_with_no_id() {
    let mut door = Door::open(setup_at("the-royal", "saturday", 0));
    door.work_until_sign();
    assert_eq!(door.sign(), Some(Sign::Gate));
    assert!(door.fetch(|guest| guest.figure.is_gatecrasher) > 0 && door.sign().is_none());
}

#[test]
fn at_the_surf_club_a_badge_excuses_an_outfit_and_saying_so_does_not() {
    let mut verdicts = Vec::new();
    for nth in 0..10 {
        let door = Door::open(setup_at("surf-club", "saturday", nth));
        for patron in
            (0..40).map(|serial| door.cast.patron(serial)).filter(|it| it.claims_membership)
        {
            let breach = patron
                .facts(door.cast.code(), door.night.view().date(), Minutes(300).ticks())
                .breach;
            verdicts.push((patron.card.is_member, matches!(breach, Some(Breach::Code(_)))));
        }
    }
    assert!(verdicts.contains(&(true, false)) && verdicts.contains(&(false, true)));
    assert!(!verdicts.contains(&(true, true)));
}

#[test]
fn at_chez_kevin_a_standing_queue_is_worth_vibe() {
    let drift = |denials| {
        let mut door = Door::open(setup_at("chez-kevin", "saturday", 0));
        for _ in 0..denials {
            door.send(Command::Rope).send(Command::Decide(Deny));
        }
        let vibe = door.send(Command::Rope).vibe();
        door.wait(Ticks::seconds(3)).vibe() - vibe
    };
    assert!(drift(0) > drift(2) + 50);
}

#[test]
fn each_petty_denial_is_resented_more_than_the_last() {
    let mut door = Door::open(setup("conference", 0));
    door.work(|_| Deny, |_| false);
    let rises = door.events.iter().filter_map(|event| match event {
        Event::Decided { change, .. } if change.aggro.0 > 0 => Some(change.aggro),
        _ => None,
    });
    assert!(rises.clone().count() >= 3 && rises.is_sorted_by(|one, next| one < next));
}
