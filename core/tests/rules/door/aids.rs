//! What each aid does, and that none loses a careful bouncer a night.

use callout_content::internal::door::{Bot, Style, sample};
use callout_content::shipped_pack;
use callout_core::Ticks;
use callout_core::door::Verdict::Admit;
use callout_core::door::{
    Aid, Attention, ClockTime, Command, Crowd, Drink, Event, Minutes, Points, Refusal, Search,
    Setup, Tell, Terms, Venue,
};

use super::{Door, TOOL, aided, setup};

const SHOUT: Aid = Aid::Shout { calm: Points::whole(40) };
const STICKLER: Aid = Aid::Stickler { calls: 3 };

fn acted(door: &Door) -> bool {
    door.saw(|&event| event == Event::Aided { tool: TOOL })
}

#[test]
fn a_careful_bouncer_wins_with_every_catch_and_with_every_help() {
    use Aid::*;
    let pack = shipped_pack();
    let helps =
        [Blacklight, Counter, Wand, Headlamp, Breathalyser, Earpiece, Relief, Scanner, SHOUT];
    let nights =
        pack.keys::<Venue>().flat_map(|venue| pack.keys::<Crowd>().map(move |it| (venue, it)));
    for (nth, (venue, crowd)) in (0..).zip(nights.cycle().take(72)) {
        let setup = sample(venue, crowd, Terms::default(), nth + nth / 36);
        for aids in
            [&helps[..], &[Spruiker, Forgers, STICKLER], &[Spruiker, Rooted], &[Annex { heads: 9 }]]
        {
            let mut bot = Bot::new(Style::Careful, setup.seed, setup.day);
            let outcome = callout_content::internal::door::play(&mut aided(setup, aids), &mut bot);
            assert!(outcome.won && !outcome.fines.miscount, "{aids:?} on night {nth}: {outcome:?}");
        }
    }
}

#[test]
fn a_blacklight_shows_a_forgery_but_not_a_date() {
    for (tell, glow) in [(Tell::Hologram, Some(Tell::Hologram)), (Tell::Expired, None)] {
        let mut door = Door::facing_with(&[Aid::Blacklight], |it, _| it.fake == Some(tell));
        assert_eq!(door.night.view().up().unwrap().glow(), None);
        door.send(Command::Attend(Attention::Card));
        assert_eq!((door.night.view().up().unwrap().glow(), acted(&door)), (glow, glow.is_some()));
    }
}

#[test]
fn a_mate_counts_every_head_and_keeps_the_clicker() {
    let mut door = Door::facing_with(&[Aid::Counter], |it, _| it.figure.companions == 2);
    let view = door.send(Command::Decide(Admit)).night.view();
    assert_eq!((view.clicker(), view.allows(Command::Click)), (3, Err(Refusal::Counted)));
}

#[test]
fn a_wand_and_a_breathalyser_answer_at_once() {
    let door = Door::facing_with(&[Aid::Wand], |it, _| it.figure.hint.is_some() && !it.carrying);
    assert!(matches!(door.night.view().up().unwrap().search(), Some(Search::Clean(_))));
    assert!(acted(&door) && door.aggro() == 0);
    for drink in [Drink::Merry, Drink::Drunk] {
        let door = Door::facing_with(&[Aid::Breathalyser], |it, _| {
            it.figure.is_flushed && it.drink == drink
        });
        assert_eq!(door.night.view().up().unwrap().is_over_limit(), Some(drink == Drink::Drunk));
    }
}

#[test]
fn a_headlamp_needs_no_shaking_and_an_annex_holds_more() {
    let door = Door::with(
        Setup { dark: true, ..setup("saturday", 0) },
        &[Aid::Headlamp, Aid::Annex { heads: 5 }],
    );
    let view = door.night.view();
    assert!(view.is_dark() && view.is_lit() && view.capacity() == view.venue().capacity + 5);
}

#[test]
fn an_earpiece_marks_a_mistake_at_once_and_a_relief_holds_the_queue() {
    let heat = |aids: &[Aid]| {
        let mut door = Door::facing_with(aids, |it, _| it.fake.is_some());
        door.send(Command::Decide(Admit)).send(Command::GoInside).wait(Ticks::ONE);
        let view = door.night.view();
        let is_called =
            view.signs().count() == 1 && view.floor().unwrap().guests().all(|it| it.is_marked);
        (is_called, door.wait(Ticks::seconds(10)).aggro())
    };
    let (aided, alone) = (heat(&[Aid::Earpiece, Aid::Relief]), heat(&[]));
    assert!(aided.0 && !alone.0 && aided.1 + 500 < alone.1, "{aided:?} {alone:?}");
}

#[test]
fn a_shout_puts_off_a_riot_once() {
    let riot = |aids: &[Aid]| {
        let mut door = Door::with(setup("saturday", 0), aids);
        let lasted = door.wait(Minutes(120).ticks()).night.view().elapsed();
        (lasted, door.events.iter().filter(|it| matches!(it, Event::Aided { .. })).count())
    };
    let (fed, unfed) = (riot(&[SHOUT]), riot(&[]));
    assert!(fed.0 > unfed.0 + Ticks::seconds(4) && fed.1 == 1, "{fed:?} {unfed:?}");
}

#[test]
fn a_stickler_calls_more_often_and_a_scanner_knows_when() {
    let mut door = Door::with(setup("saturday", 0), &[STICKLER, Aid::Scanner]);
    let calls =
        |door: &Door| door.events.iter().filter(|it| matches!(it, Event::Inspected(_))).count();
    for nth in 1..=5 {
        let due: ClockTime = door.night.view().inspector_due().unwrap();
        door.work(Door::prudent, |door| calls(door) == nth);
        assert_eq!(door.night.view().time(), due);
    }
    assert!(door.night.outcome().is_some());
}

#[test]
fn each_catch_bites() {
    let has_a_forgery = |night: &Setup| {
        let door = Door::open(*night);
        (3..20).any(|serial| door.cast.patron(serial).fake == Some(Tell::Hologram))
    };
    let night = (0..).map(|nth| setup("schoolies", nth)).find(has_a_forgery).unwrap();
    let seen = |aids: &[Aid]| {
        let mut door = Door::with(night, aids);
        let (mut patrons, mut fine_fakes) = (0, 0);
        while door.night.outcome().is_none() {
            door.work(Door::prudent, |door| door.night.view().up().is_some());
            if door.night.outcome().is_none() {
                let card = door
                    .send(Command::Attend(Attention::Card))
                    .night
                    .view()
                    .up()
                    .unwrap()
                    .card()
                    .unwrap();
                let is_fine =
                    card.barely || card.hologram == Some(callout_core::door::Hologram::Upended);
                (patrons, fine_fakes) = (patrons + 1, fine_fakes + u32::from(is_fine));
                let verdict = door.prudent();
                door.send(Command::Decide(verdict));
            }
        }
        (patrons, fine_fakes > 0, door.night.view().has_floor())
    };
    let (plain, caught) = (seen(&[]), seen(&[Aid::Spruiker, Aid::Forgers, Aid::Rooted]));
    assert!(caught.0 > plain.0 + 5, "{caught:?} {plain:?}");
    assert_eq!([(plain.1, plain.2), (caught.1, caught.2)], [(false, true), (true, false)]);
}
