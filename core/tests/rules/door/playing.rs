//! Scripted nights: each rule, from the command to its consequence.

use callout_content::shipped_pack;
use callout_core::door::Verdict::{Admit, Deny};
use callout_core::door::{
    Aid, Attention, CLOSE, Command, Ending, Event, Fines, Hint, Minutes, Outfit, Points, Refusal,
    Search, Setup, Strike, Topic, bill, exposure,
};
use callout_core::{Cents, SiteKey, Ticks};

use super::{Door, setup};

fn ending(door: &Door) -> Ending {
    door.night.view().debrief().unwrap().ending
}

fn refusal(door: &mut Door, command: Command) -> Refusal {
    door.night.apply(command, &mut |_| ()).unwrap_err()
}

#[test]
fn admitting_every_offender_takes_vibe_to_0() {
    let mut door = Door::open(setup("saturday", 0));
    let is_offender = |door: &Door| door.facts().offence.is_none() && door.facts().breach.is_some();
    door.work(|door| if is_offender(door) { Admit } else { door.prudent() }, |_| false);
    assert_eq!((ending(&door), door.night.view().meters().vibe), (Ending::Flat, Points::ZERO));
}

#[test]
fn leaving_the_rope_hooked_caps_hype_and_takes_aggro_to_100_ever_faster() {
    let mut door = Door::open(setup("saturday", 0));
    let mut aggro = || door.wait(Ticks::seconds(10)).night.view().meters().aggro.0;
    let [first, second, third] = [aggro(), aggro(), aggro()];
    assert!(first < second - first && second - first < third - second);
    let meters = door.wait(CLOSE).night.view().meters();
    assert_eq!((ending(&door), meters.aggro), (Ending::Riot, Points::FULL));
    assert!(meters.hype.reading() > 80 && meters.hype <= Points::FULL);
    assert_eq!(refusal(&mut door, Command::Click), Refusal::Over);
}

#[test]
fn the_phone_earns_extra_hype_and_hype_fades() {
    let (mut idle, mut texting) =
        (Door::open(setup("saturday", 0)), Door::open(setup("saturday", 0)));
    let hype = |door: &mut Door| door.wait(Ticks::seconds(5)).night.view().meters().hype;
    let earned = hype(texting.send(Command::Attend(Attention::Phone)));
    assert!(earned > hype(&mut idle));
    assert!(hype(texting.send(Command::Rope)) < earned);
}

#[test]
fn with_no_floor_dazza_does_his_lap_two_to_five_minutes_after_a_bad_admission() {
    let mut door = Door::facing_with(&[Aid::Rooted], |it, _| it.carrying && it.fake.is_none());
    assert!(door.facts().offence.is_none() && door.facts().breach.is_some());
    door.send(Command::Decide(Admit)).wait(Minutes(2).ticks() - Ticks::ONE);
    let (vibe, texts) = (door.night.view().meters().vibe, door.night.view().texts());
    assert!(!door.lapped());
    assert!(door.wait(Minutes(3).ticks() + Ticks::ONE).lapped());
    assert!(door.night.view().meters().vibe + Points::whole(10) < vibe);
    assert_eq!(door.night.view().texts(), texts + 1);
}

#[test]
fn a_fake_inside_is_a_strike_when_the_inspector_calls_and_is_explained_afterwards() {
    let mut door = Door::facing(|patron, _| patron.card.peeling);
    door.send(Command::Decide(Admit));
    door.work(Door::just, |door| door.saw(|event| matches!(event, Event::Inspected(_))));
    assert_eq!(door.events.iter().filter(|&&it| it == Event::Struck(Strike::Papers)).count(), 1);
    assert!(door.night.view().time().moment() < CLOSE);
    door.work(Door::just, |_| false);
    let mistake = door.night.view().debrief().unwrap().mistake(0).unwrap();
    assert!(mistake.card.peeling && mistake.why.contains("peeling"));
}

#[test]
fn a_fake_let_in_after_the_last_call_is_a_strike_at_close() {
    let struck_at_close = (0..40).any(|nth| {
        let mut door = Door::open(setup("conference", nth));
        let late = |door: &Door| door.saw(|event| matches!(event, Event::Inspected(_)));
        door.work(
            |door| if late(door) && door.facts().offence.is_some() { Admit } else { door.just() },
            |_| false,
        );
        door.events.ends_with(&[
            Event::Struck(Strike::Papers),
            Event::Texted,
            Event::Ended(Ending::Close),
        ])
    });
    assert!(struck_at_close);
}

#[test]
fn three_strikes_close_the_door_and_cost_the_whole_exposure() {
    let mut door = Door::open(setup("schoolies", 0));
    door.work(|door| if door.facts().breach.is_some() { Deny } else { Admit }, |_| false);
    let (pack, site, outcome) =
        (shipped_pack(), SiteKey::of("voltage"), door.night.outcome().unwrap());
    assert_eq!((ending(&door), outcome.won), (Ending::Shut, false));
    assert_eq!(outcome.fines, exposure(pack, site));
    let amounts = |fines| bill(pack, site, fines).map(|(_, amount)| amount).collect::<Vec<_>>();
    assert_eq!(amounts(outcome.fines), [Cents::dollars(75), Cents::dollars(10)]);
    assert_eq!(amounts(Fines::default()), []);
}

#[test]
fn a_capacity_cap_makes_a_fair_night_draw_heat() {
    let crushed = |capacity| {
        let terms = super::terms(capacity, false);
        let mut door = Door::open(Setup { terms, ..setup("conference", 0) });
        door.work(Door::just, |_| false);
        door.saw(|&event| event == Event::Struck(Strike::Crush))
    };
    assert_eq!([None, Some(8)].map(crushed), [false, true]);
}

#[test]
fn the_clicker_moves_only_when_pressed_and_a_bad_count_is_fined() {
    let mut door = Door::open(setup("first-night", 0));
    door.send(Command::Click);
    door.work(Door::just, |_| false);
    let debrief = door.night.view().debrief().unwrap();
    assert_eq!(door.night.view().clicker(), 1);
    assert!(debrief.true_count > 20 && debrief.outcome.fines.miscount);
}

#[test]
fn a_pat_down_finds_bottles_where_bottles_show() {
    for (carrying, hint, topic) in [
        (true, Hint::Clink, Topic::ContrabandBottles),
        (true, Hint::Bulge, Topic::Contraband),
        (false, Hint::Clink, Topic::InnocentBottles),
        (false, Hint::Bulge, Topic::Innocent),
    ] {
        let mut door = Door::facing(|patron, _| {
            (patron.carrying, patron.figure.hint) == (carrying, Some(hint))
        });
        door.send(Command::PatDown);
        let search = door.wait(Ticks::seconds(2)).night.view().up().unwrap().search();
        let Some(Search::Found(words) | Search::Clean(words)) = search else {
            panic!("{search:?}")
        };
        assert_eq!(words.script, topic.script());
    }
}

#[test]
fn a_pat_down_takes_time_and_finds_contraband_or_annoys() {
    for carrying in [true, false] {
        let mut door = Door::facing(|patron, _| patron.carrying == carrying);
        door.send(Command::PatDown);
        assert_eq!(refusal(&mut door, Command::Decide(Deny)), Refusal::Busy);
        let view = door.wait(Ticks::seconds(2)).night.view();
        assert_eq!(matches!(view.up().unwrap().search(), Some(Search::Found(_))), carrying);
        assert_eq!(view.meters().aggro >= Points::whole(4), !carrying);
        assert_eq!(refusal(&mut door, Command::PatDown), Refusal::AlreadySearched);
    }
}

#[test]
fn no_pat_downs_means_none() {
    let terms = super::terms(None, true);
    let mut door = Door::open(Setup { terms, ..setup("saturday", 0) });
    assert_eq!(refusal(door.send(Command::Rope), Command::PatDown), Refusal::NoPatDowns);
}

#[test]
fn a_rule_binds_once_its_text_lands_and_is_new_until_read() {
    let mut door = Door::open(setup("first-night", 0));
    door.send(Command::Attend(Attention::Code)).send(Command::Attend(Attention::Street));
    door.work(Door::just, |door| door.night.view().code().count() == 2);
    let view = door.night.view();
    let card: Vec<_> = view.code().map(|posted| (posted.rule.label, posted.is_new)).collect();
    assert_eq!(card, [("No thongs or singlets", false), ("No logos", true)]);
    assert!(view.text(0).unwrap().words.starts_with("no logos"));
    let (clause, now) = (&door.cast.code()[1], view.time().moment());
    assert!(clause.binds_at(now) && !clause.binds_at(now - Ticks::ONE));
    door.send(Command::Attend(Attention::Code));
    assert!(door.night.view().code().all(|posted| !posted.is_new));
}

#[test]
fn the_owners_mate_is_named_before_they_come_and_must_not_be_denied() {
    let mut door = Door::open(setup("guest-list", 1));
    assert_eq!(door.night.view().mate(), None);
    door.work(Door::just, |door| door.night.view().up().is_some() && door.facts().is_mate);
    let view = door.send(Command::Attend(Attention::Card)).night.view();
    let (up, vibe) = (view.up().unwrap(), view.meters().vibe);
    assert!(up.claims_mate && view.mate() == up.card().map(|card| card.name));
    door.send(Command::Decide(Deny));
    assert!(door.night.view().meters().vibe + Points::whole(20) < vibe);
    assert_eq!(door.events.last(), Some(&Event::Texted));
}

#[test]
fn in_a_brownout_outfits_and_holograms_need_the_torch() {
    let mut door = Door::open(Setup { dark: true, ..setup("saturday", 0) });
    door.send(Command::Rope).send(Command::Attend(Attention::Card));
    let seen = |door: &Door| {
        let up = door.night.view().up().unwrap();
        (up.figure.outfit, up.card().unwrap().hologram)
    };
    let (truth, hidden) = (door.cast.patron(0), (Outfit::default(), None));
    assert_eq!(seen(&door), hidden);
    assert_eq!(seen(door.send(Command::Torch)), (truth.figure.outfit, truth.card.hologram));
    assert_eq!(seen(door.wait(Ticks::seconds(7))), hidden);
}

#[test]
fn the_teaching_night_waits_for_its_three_lessons() {
    for nth in 0..100 {
        let mut door = Door::open(setup("first-night", nth));
        let verdicts = [(); 3].map(|()| {
            let verdict = door.send(Command::Rope).wait(Ticks::seconds(20)).just();
            door.send(Command::Decide(verdict));
            verdict
        });
        assert_eq!(verdicts, [Admit, Deny, Deny]);
        assert_eq!(door.night.view().time().to_string(), "9:00");
        assert_eq!(door.wait(Minutes(1).ticks()).night.view().time().to_string(), "9:01");
    }
}
