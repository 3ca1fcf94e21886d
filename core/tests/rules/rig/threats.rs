//! What gusts throw, each against the same night with it tied down.

use callout_content::internal::Draft;
use callout_content::internal::rig::{Careful, Manner, Survey};
use callout_core::rig::Fabric::Cloth;
use callout_core::rig::Tension::Firm;
use callout_core::rig::{
    Cause, ChoreState, Command, Event, Grade, Harm, Night, Refusal, Stake, Task,
};
use callout_core::{Cents, ChallengeKey, Percent, SiteKey, Ticks};

use super::fixture::*;

fn calm(things: &[&str], seconds: &[u16], gear: &str) -> Draft {
    Site::square(TWISTED).pressed(
        &steady(30, "wind = 3, from = 90"),
        &throwing(things, seconds),
        gear,
    )
}

fn standing(draft: &Draft) -> Night<'_> {
    put_up(begin(draft, OPEN), &square(Cloth, Firm, Grade::Light))
}

/// The stake that was announced, and the night as it ends if the thing is left and if it is tied.
fn left_and_tied(draft: &Draft) -> (Stake, [Night<'_>; 2]) {
    let mut left = standing(draft);
    let threat = next_threats(&mut left)[0];
    assert_eq!(
        threat.state,
        ChoreState::Waiting { left: Ticks::seconds(4), of: Ticks::seconds(4) }
    );
    let mut tied = left.clone();
    apply(&mut tied, [Command::Work(Task::Chore(threat.index))]);
    assert!(finish(&mut left).contains(&Event::Struck(threat.index)));
    assert!(!finish(&mut tied).contains(&Event::Struck(threat.index)));
    (threat.stake, [left, tied])
}

#[test]
fn a_blow_to_the_bed_costs_the_points_that_were_announced() {
    let draft = calm(&["bed"], &[10], "");
    let (stake, [left, tied]) = left_and_tied(&draft);
    assert_eq!(stake, Stake::Garden(Percent(10)));
    assert_eq!([&left, &tied].map(|it| debrief(it).score), [Percent(90), Percent::WHOLE]);
    assert_eq!(debrief(&left).harms(), [(Harm::Struck, Percent(10))]);
    assert_eq!(
        left.view().quote().garden.map(|it| it.low <= Percent(90) && Percent(90) <= it.high),
        Some(true)
    );
}

#[test]
fn a_blow_to_a_prop_breaks_it_without_blaming_the_sail() {
    let draft = calm(&["prop"], &[10], "");
    let (stake, nights) = left_and_tied(&draft);
    let [left, tied] = nights.map(|it| it.outcome().unwrap());
    assert_eq!(stake, Stake::Item(1));
    assert!(
        left.broken.iter().eq([1]) && !left.sail_did_harm && left.won && tied.broken.is_empty()
    );
}

#[test]
fn a_blow_to_the_sail_takes_the_corner_that_was_named_and_the_audit_allows_for_it() {
    let draft = calm(&["sail"], &[10], "");
    let (stake, [left, tied]) = left_and_tied(&draft);
    let failure = debrief(&left).failures[0];
    assert!(matches!(stake, Stake::Corner(corner, _) if corner == failure.corner));
    assert_eq!((failure.cause, debrief(&tied).failures), (Cause::Struck, &[][..]));

    let survey = Survey::fly(draft.pack(), SiteKey::of("test"), ChallengeKey::of("test")).unwrap();
    let witness = survey.receipt(OPEN).witness.unwrap();
    assert_eq!(witness.count(Grade::Medium), 1);
    assert_eq!(debrief(&flown(&draft, &witness)).failures, []);
}

#[test]
fn three_at_once_cannot_all_be_reached_and_good_play_takes_the_dearest() {
    let draft = calm(&["bed", "prop", "sail"], &[10], "");
    let mut night = begin(&draft, OPEN);
    play(&mut night, &mut Careful::new(square(Cloth, Firm, Grade::Light)));
    let is_done = |stake: fn(Stake) -> bool| {
        night.view().chores().any(|it| stake(it.stake) && it.state == ChoreState::Done)
    };
    assert!(is_done(|it| matches!(it, Stake::Corner(..))));
    assert!(night.view().chores().any(|it| it.state == ChoreState::Missed));
    assert_eq!(debrief(&night).failures, []);
}

#[test]
fn pressing_a_reaches_only_what_is_at_hand() {
    let draft = calm(&["bed"], &[10, 20], "");
    let score = |manner| {
        let mut night = begin(&draft, OPEN);
        play(&mut night, &mut Careful::new(square(Cloth, Firm, Grade::Light)).in_manner(manner));
        debrief(&night).score
    };
    assert!(
        score(Manner::Masher) == score(Manner::HandsOff)
            && score(Manner::Masher) < score(Manner::Well)
    );

    let mut night = standing(&draft);
    let threat = next_threats(&mut night)[0];
    assert_eq!(night.view().at_hand(&night.view().lookout()), None);
    apply(&mut night, [Command::WalkTo(threat.at)]);
    wait(&mut night, Ticks::seconds(3));
    assert_eq!(night.view().at_hand(&night.view().lookout()), Some(Task::Chore(threat.index)));
}

#[test]
fn each_point_of_garden_earns_an_equal_part_of_the_bonus() {
    let draft = calm(&["bed"], &[10], "paid_from = 50");
    let (_, [left, tied]) = left_and_tied(&draft);
    assert_eq!(left.view().point_pay(), Some(Cents::dollars(2)));
    assert_eq!(
        [left, tied].map(|it| it.outcome().unwrap().paid),
        [Some(Percent(80)), Some(Percent::WHOLE)]
    );
}

#[test]
fn the_shop_runs_out_of_strong_hardware() {
    let draft = calm(&["bed"], &[], "stock = { medium = 2, heavy = 0 }");
    let mut night = begin(&draft, OPEN);
    apply(
        &mut night,
        (0..4).map(Command::Pick).chain([0, 1].map(|at| Command::Fit(at, Grade::Medium))),
    );
    for grade in [Grade::Medium, Grade::Heavy] {
        assert_eq!(night.apply(Command::Fit(2, grade), &mut |_| {}), Err(Refusal::OutOfStock));
    }
}
