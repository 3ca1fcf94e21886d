//! Each tool's aid against the same night without it.

use callout_content::internal::Draft;
use callout_core::rig::Fabric::Cloth;
use callout_core::rig::Tension::Firm;
use callout_core::rig::{
    Aid, ChoreState, Command, Event, Family, Grade, Newtons, Night, Plan, Point, Pole, Refusal,
    Saved, Task, Terms,
};
use callout_core::{Percent, Ticks, ToolKey};

use super::fixture::*;

const TOOL: ToolKey = ToolKey::of("tool");
const AIDED: Event = Event::Aided { tool: TOOL };

fn resumed<'p>(draft: &'p Draft, terms: Terms, aids: &[Aid], saved: Saved) -> Option<Night<'p>> {
    Night::equipped(
        draft.pack(),
        test_setup(terms),
        aids.iter().map(|&aid| (TOOL, aid)).collect(),
        saved,
    )
}

fn standing<'p>(draft: &'p Draft, aids: &[Aid]) -> Night<'p> {
    put_up(
        resumed(draft, OPEN, aids, Saved::default()).unwrap(),
        &square(Cloth, Firm, Grade::Light),
    )
}

fn calm(things: &[&str]) -> Draft {
    Site::square(TWISTED).pressed(
        &steady(30, "wind = 3, from = 90"),
        &throwing(things, &[10, 20]),
        "stock = { medium = 0, heavy = 0 }",
    )
}

#[test]
fn a_pole_stands_off_the_bed_moves_with_its_corner_and_is_never_banned() {
    let (draft, aids) = (calm(&["bed"]), [Aid::Pole { holds: Newtons(3_000) }]);
    let terms = OPEN.with_banned(Some(Family::Post));
    let stand = |x, y| Command::Stand(Pole { at: Point { x, y }, is_tall: true });
    assert_eq!(begin(&draft, terms).apply(stand(600, 700), &mut |_| {}), Err(Refusal::NoPole));

    let mut night = resumed(&draft, terms, &aids, Saved::default()).unwrap();
    assert_eq!(night.apply(stand(600, 400), &mut |_| {}), Err(Refusal::NoRoom));
    apply(&mut night, [stand(600, 560), Command::Pick(0), Command::Pick(1), Command::Pick(4)]);
    let near = night.view().quote().cover;
    apply(&mut night, [stand(600, 850)]);
    assert!(night.view().quote().cover > near && night.view().yard().anchors.len() == 5);
    apply(&mut night, [Command::Commit]);

    let again = resumed(&draft, terms, &aids, night.saved().clone()).unwrap();
    assert_eq!(again.view().quote(), night.view().quote());
    assert!(resumed(&draft, terms, &[], night.saved().clone()).is_none());
}

#[test]
fn a_second_sail_covers_the_end_that_the_main_one_misses() {
    let draft = Site::square(FLAT).under(&steady(30, "wind = 0, from = 0, hail = 100"), "");
    let score = |aids: &[Aid]| {
        let night = resumed(&draft, OPEN, aids, Saved::default()).unwrap();
        let triangle = Plan::between(night.view().yard(), [0, 1, 3]).unwrap();
        let mut night = put_up(night, &triangle);
        finish(&mut night);
        let (score, foretold) = (debrief(&night).score, night.view().quote().garden.unwrap());
        assert!((foretold.low..=foretold.high).contains(&score));
        score
    };
    assert!(score(&[Aid::SecondSail { covers: Percent(34) }]).0 >= score(&[]).0 + 20);
}

#[test]
fn a_minder_stops_only_so_many() {
    let draft = calm(&["bed"]);
    let mut night = standing(&draft, &[Aid::Minder { stops: 1 }]);
    assert_eq!(finish(&mut night).iter().filter(|&&it| it == AIDED).count(), 1);
    assert_eq!((debrief(&night).score, night.view().has_minder()), (Percent(90), false));
}

#[test]
fn a_lifeline_catches_one_corner_once() {
    let draft = calm(&["sail"]);
    let first_failure = |aids: &[Aid]| {
        let mut night = standing(&draft, aids);
        finish(&mut night);
        debrief(&night).failures[0].at
    };
    let caught = first_failure(&[Aid::Lifeline { lasts: Ticks::seconds(4) }]);
    assert!(first_failure(&[]) < Ticks::seconds(15) && caught > Ticks::seconds(20));
}

#[test]
fn a_warning_comes_sooner_and_the_blow_at_the_same_time() {
    let draft = calm(&["bed"]);
    let times = |aids: &[Aid]| {
        let mut night = standing(&draft, aids);
        let ChoreState::Waiting { left, .. } = next_threats(&mut night)[0].state else {
            unreachable!()
        };
        (night.view().elapsed(), night.view().elapsed() + left)
    };
    let (usual, warned) = (times(&[]), times(&[Aid::Warning { sooner: Ticks::seconds(2) }]));
    assert_eq!((warned.0 + Ticks::seconds(2), warned.1), usual);
}

#[test]
fn stride_hands_and_reach_each_change_how_soon_a_thing_is_tied_and_say_so() {
    let draft = calm(&["bed"]);
    let takes = |aids: &[Aid]| {
        let mut night = standing(&draft, aids);
        let task = Task::Chore(next_threats(&mut night)[0].index);
        apply(&mut night, [Command::Work(task)]);
        let ticks: Vec<_> = (0..80).map(|_| wait(&mut night, Ticks::ONE)).collect();
        assert_eq!(ticks.concat().contains(&AIDED), !aids.is_empty());
        ticks.iter().position(|events| events.contains(&Event::Finished(task))).unwrap()
    };
    for aid in [
        Aid::Stride { pace: Percent(150) },
        Aid::Hands { time: Percent(50) },
        Aid::Reach { further: 150 },
    ] {
        assert!(takes(&[aid]) < takes(&[]), "{aid:?}");
    }
}

#[test]
fn the_shop_and_the_clipboard_feel_their_aids() {
    let draft = calm(&["bed"]);
    let aids = [
        Aid::Stock { medium: 0, heavy: 1 },
        Aid::Prices { share: Percent(50) },
        Aid::Forecast { width: Percent(200) },
        Aid::Tester,
    ];
    let (plain, aided) = (standing(&draft, &[]), standing(&draft, &aids));
    let [plain, aided] = [plain.view(), aided.view()];
    assert_eq!([plain, aided].map(|it| it.gear().in_stock(Grade::Heavy)), [0, 1]);
    assert_eq!(aided.quote().cost, plain.quote().cost.scaled(Percent(50)));
    assert!(aided.quote().garden.unwrap().low < plain.quote().garden.unwrap().low);
    assert_eq!(
        [plain, aided].map(|it| it.tested(&it.yard().anchors[0])),
        [None, Some(Newtons(20_000))]
    );
}
