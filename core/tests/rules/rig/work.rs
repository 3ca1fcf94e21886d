//! The rigger's walking, repairs and chores.

use callout_content::internal::Draft;
use callout_content::internal::rig::Careful;
use callout_core::rig::Fabric::{Cloth, Membrane};
use callout_core::rig::Grade::{Heavy, Light, Medium};
use callout_core::rig::Tension::{Firm, Slack, Tight};
use callout_core::rig::{
    ChoreState, Command, Event, Harm, Night, Plan, Point, Refusal, Setup, Task,
};
use callout_core::{Cents, Seed, Ticks};

use super::fixture::*;

const RISING: &str = "{ at = 0, wind = 5, from = 180 }, { at = 20, wind = 30, from = 180 }, \
    { at = 30, wind = 30, from = 180 }";

fn calm() -> Draft {
    Site::square(FLAT).under(&steady(60, "wind = 2, from = 0"), "")
}

/// The corners lost by a rigger who does `task` whenever it can be done, and by one who watches.
fn lost_with_and_without(draft: &Draft, plan: &Plan, task: Task) -> [u8; 2] {
    let mut night = put_up(begin(draft, OPEN), plan);
    while night.is_timed() {
        _ = night.apply(Command::Work(task), &mut |_| {});
        wait(&mut night, Ticks::ONE);
    }
    [night, flown(draft, plan)].map(|night| night.outcome().unwrap().corners_lost)
}

#[test]
fn pushing_the_water_off_rescues_a_sail_that_ponds() {
    let draft = Site::square(FLAT).under(&steady(40, "wind = 8, from = 0, rain = 100"), "");
    let [working, watching] =
        lost_with_and_without(&draft, &square(Membrane, Firm, Light), Task::Push);
    assert!(working == 0 && watching > 0);
}

#[test]
fn easing_rescues_a_sail_from_a_steady_wind_and_taking_up_rescues_one_from_gusts() {
    let draft = Site::square(FLAT).under(RISING, "");
    let [working, watching] =
        lost_with_and_without(&draft, &square(Cloth, Tight, Light), Task::Ease(3));
    assert!(working == 0 && watching > 0);

    let gust = "gusts = [{ at = 15, adds = 21, lasts = 12 }]";
    let draft = Site::square(FLAT).under(&steady(30, "wind = 16, from = 180"), gust);
    let [working, watching] =
        lost_with_and_without(&draft, &square(Cloth, Slack, Medium), Task::TakeUp(3));
    assert!(working == 0 && watching > 0);
}

#[test]
fn bracing_takes_load_off_one_corner_for_as_long_as_the_rigger_stays() {
    let draft = Site::square(FLAT).under(&steady(60, "wind = 24, from = 180"), "");
    let mut night = put_up(begin(&draft, OPEN), &square(Membrane, Firm, Heavy));
    let mut after = |command, ticks| {
        apply(&mut night, [command]);
        wait(&mut night, ticks);
        night.view().corners().map(|corner| corner.load.0).collect::<Vec<_>>()
    };
    let brace = Command::Work(Task::Brace(2));
    let on_the_way = after(brace, Ticks::ONE);
    let mut braced = on_the_way.clone();
    braced[2] -= 500;
    assert_eq!(after(brace, Ticks::seconds(20)), braced);
    assert_eq!(after(Command::Steer(0, 0), Ticks::ONE), on_the_way);
}

#[test]
fn bracing_rescues_a_corner_that_is_a_little_too_light() {
    let draft = Site::square(FLAT).under(RISING, "");
    let mut plan = square(Cloth, Tight, Heavy);
    plan.corners[3].grade = Light;
    assert_eq!(lost_with_and_without(&draft, &plan, Task::Brace(3)), [0, 1]);
}

#[test]
fn a_gust_tells_its_loads_four_seconds_ahead() {
    let gust = "gusts = [{ at = 10, adds = 9 }]";
    let draft = Site::square(TWISTED).under(&steady(20, "wind = 12, from = 180"), gust);
    let mut night = put_up(begin(&draft, OPEN), &square(Cloth, Firm, Heavy));
    wait(&mut night, Ticks::seconds(6) - Ticks::ONE);
    assert_eq!(night.view().gust(), None);
    assert!(wait(&mut night, Ticks::ONE).contains(&Event::GustComing));
    let told = night.view().gust().unwrap();
    wait(&mut night, Ticks::seconds(4));
    assert_eq!(night.view().corners().map(|corner| corner.load).collect::<Vec<_>>(), told);
    wait(&mut night, Ticks::ONE);
    assert_eq!(night.view().gust(), None);
}

#[test]
fn a_weak_anchor_keeps_its_strength_to_itself_until_the_sail_is_up() {
    let draft = Site { house: 1.0, ..Site::square(FLAT) }.under(RISING, "");
    let mut night = begin(&draft, OPEN);
    apply(&mut night, square(Membrane, Firm, Medium).commands());
    assert_eq!(night.view().corner(0).unwrap().limit.0, 3_000);
    apply(&mut night, [Command::Commit]);
    let corner = night.view().corner(0).unwrap();
    assert!(corner.limit.0 == 1_000 && corner.rating.0 == 3_000);
}

#[test]
fn a_tarp_stops_its_share_of_the_weather_unless_the_garden_is_beyond_saving() {
    let hail = steady(20, "wind = 0, from = 0, hail = 100");
    let draft = Site::square(TWISTED).under(&hail, "fine_hail = 100");
    let after_a_tarp = |terms| {
        let mut night = put_up(begin(&draft, terms), &square(Cloth, Firm, Heavy));
        let answer = night.apply(Command::Work(Task::Tarp), &mut |_| {});
        finish(&mut night);
        (answer, debrief(&night).score.0)
    };
    assert_eq!(after_a_tarp(OPEN), (Ok(()), 75));
    let hopeless = OPEN.with_beyond_saving(true);
    assert_eq!(after_a_tarp(hopeless), (Err(Refusal::BeyondSaving), 50));
}

#[test]
fn a_missed_chore_puts_the_tip_back_to_where_it_started() {
    let draft = calm();
    let mut night = put_up(begin(&draft, OPEN), &square(Cloth, Firm, Light));
    while night.view().tips().latest.is_none() {
        for chore in 0..2 {
            _ = night.apply(Command::Work(Task::Chore(chore)), &mut |_| {});
        }
        wait(&mut night, Ticks::ONE);
    }
    assert_eq!(night.view().tips().next, Cents::dollars(3));
    finish(&mut night);
    let (tips, first) = (night.view().tips(), Cents::dollars(2));
    assert_eq!((tips.total, tips.latest, tips.next), (first, None, first));
}

#[test]
fn a_spare_saves_the_garden_and_the_gnome_but_the_corner_still_counts() {
    let timeline = "{ at = 0, wind = 25, from = 180 }, { at = 8, wind = 25, from = 180 }, \
        { at = 10, wind = 5, from = 180, hail = 100 }, { at = 40, wind = 5, from = 180, hail = 100 }";
    let draft = Site::square(FLAT).under(timeline, "chores = 0");
    let mut plan = Plan { spares: 1, ..square(Membrane, Firm, Heavy) };
    plan.corners[2].grade = Light;

    let watched = flown(&draft, &plan);
    assert!(debrief(&watched).score.0 < 70 && !debrief(&watched).outcome.broken.is_empty());
    assert!(matches!(debrief(&watched).harms(), [(Harm::SailDown, _)]));

    let mut night = put_up(begin(&draft, OPEN), &plan);
    while night.view().failures().is_empty() {
        wait(&mut night, Ticks::ONE);
    }
    play(&mut night, &mut Careful::new(plan));
    let mended = debrief(&night);
    assert_eq!((mended.score.0, mended.outcome.corners_lost), (100, 1));
    assert!(mended.outcome.broken.is_empty());
    assert!(night.view().corner(2).unwrap().spare && night.view().sail().spares == 0);
}

#[test]
fn work_that_cannot_be_done_is_refused_with_the_reason() {
    let draft =
        Site { house: 1.0, ..Site::square(FLAT) }.under(&steady(30, "wind = 26, from = 180"), "");
    let mut plan = square(Membrane, Tight, Heavy);
    plan.corners[2].grade = Light;
    let mut night = put_up(begin(&draft, OPEN), &plan);
    wait(&mut night, Ticks::seconds(2));
    for (task, refusal) in [
        (Task::Rehook(0), Refusal::AnchorGone),
        (Task::Rehook(2), Refusal::NoSpares),
        (Task::Rehook(3), Refusal::NothingToDo),
        (Task::Rehook(4), Refusal::NotTied),
        (Task::Ease(2), Refusal::CornerLoose),
        (Task::Brace(2), Refusal::CornerLoose),
        (Task::TakeUp(3), Refusal::FullyTight),
        (Task::Push, Refusal::NothingToDo),
        (Task::Tarp, Refusal::NothingToDo),
        (Task::Chore(0), Refusal::NothingToDo),
    ] {
        assert_eq!(night.apply(Command::Work(task), &mut |_| {}), Err(refusal), "{task:?}");
    }
}

#[test]
fn the_rigger_walks_at_one_pace_and_stops_at_the_fence() {
    let draft = calm();
    let mut night = put_up(begin(&draft, OPEN), &square(Cloth, Firm, Light));
    let mut after = |command, seconds| {
        apply(&mut night, [command]);
        wait(&mut night, Ticks::seconds(seconds));
        night.view().rigger().unwrap().at
    };
    assert_eq!(after(Command::Steer(1, 0), 2), Point { x: 1_200, y: 560 });
    assert_eq!(after(Command::Steer(0, 0), 1), Point { x: 1_200, y: 560 });
    let corner = Point { x: 800, y: 600 };
    assert_eq!(after(Command::WalkTo(corner), 2), corner);
    assert_eq!(after(Command::Steer(0, 9), 5), Point { x: 800, y: 1_000 });
    assert_eq!(after(Command::WalkTo(Point { x: i16::MIN, y: -1 }), 6), Point { x: 0, y: 0 });
}

#[test]
fn walking_off_throws_away_the_work_so_far() {
    let draft = calm();
    let mut night = put_up(begin(&draft, OPEN), &square(Cloth, Firm, Light));
    apply(&mut night, [Command::Work(Task::Ease(2))]);
    assert!(wait(&mut night, Ticks(18)).contains(&Event::Started(Task::Ease(2))));
    assert!(night.view().progress().is_some());
    apply(&mut night, [Command::Steer(-1, 0)]);
    wait(&mut night, Ticks::seconds(2));
    assert_eq!((night.view().progress(), night.view().sail().tension), (None, Firm));
}

#[test]
fn chores_earn_a_tip_and_change_nothing_else() {
    let draft = Site::square(TWISTED).under(&steady(60, "wind = 18, from = 90"), "");
    let plan = square(Cloth, Firm, Medium);
    let mut idle = put_up(begin(&draft, OPEN), &plan);
    let missed =
        finish(&mut idle).into_iter().filter(|event| matches!(event, Event::ChoreMissed(_)));
    assert_eq!(missed.count(), 2);

    let mut busy = begin(&draft, OPEN);
    play(&mut busy, &mut Careful::new(plan));
    assert!(busy.view().chores().all(|chore| chore.state == ChoreState::Done));
    assert_eq!(idle.outcome().unwrap().tips, Cents::ZERO);
    let mut tipped = idle.outcome().unwrap();
    tipped.tips = Cents::dollars(2 + 3);
    assert_eq!(busy.outcome(), Some(tipped));
}

#[test]
fn the_seed_moves_the_chores_and_never_the_storm() {
    let draft = Site::square(FLAT).under(&steady(60, "wind = 18, from = 90, rain = 50"), "");
    let night_of = |seed| {
        let night = Night::begin(draft.pack(), Setup { seed: Seed(seed), ..test_setup(OPEN) });
        let mut night = put_up(night.unwrap(), &square(Membrane, Firm, Light));
        let appears =
            |events: Vec<Event>| events.iter().any(|at| matches!(at, Event::ChoreAppeared(_)));
        let times: Vec<_> = (0..1_200).filter(|_| appears(wait(&mut night, Ticks::ONE))).collect();
        (times, debrief(&night).failures.to_vec(), debrief(&night).score)
    };
    let (first, second) = (night_of(1), night_of(2));
    assert_eq!(first, night_of(1));
    assert_ne!(first.0, second.0);
    assert_eq!((first.1, first.2), (second.1, second.2));
}
