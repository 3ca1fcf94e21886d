//! Editing a plan: refusals, undo and the live figures.

use callout_content::internal::Draft;
use callout_core::rig::Command::{Clear, Commit, Drop, Fit, Pick, Spares, Undo};
use callout_core::rig::{
    Command, Fabric, Family, Fault, Grade, Night, Plan, Refusal, Setup, Stage, Task, Terms,
};
use callout_core::{Cents, Percent, Ticks, limits};

use super::fixture::*;

fn yard() -> Draft {
    let posts =
        &[[7.5, 3.0, 2.0], [13.5, 4.0, 2.0], [11.0, 1.0, 2.0], [11.0, 7.0, 2.0], [3.0, 0.5, 2.0]];
    Site { posts, ..Site::square(FLAT) }.under(&steady(10, "wind = 15, from = 0"), "")
}

fn refusal(night: &mut Night<'_>, command: Command) -> Refusal {
    let before = night.saved().clone();
    let refusal = night.apply(command, &mut |event| panic!("{event:?}")).unwrap_err();
    assert_eq!(night.saved(), &before);
    refusal
}

#[test]
fn anchors_picked_in_any_order_make_the_same_sail() {
    let draft = yard();
    for order in [[0, 2, 1, 3], [3, 2, 1, 0], [2, 0, 3, 1]] {
        let mut night = begin(&draft, OPEN);
        apply(&mut night, order.map(Pick));
        assert!(night.view().plan().corners.iter().map(|corner| corner.anchor).eq(0..4));
        let quote = night.view().quote();
        assert_eq!((quote.fault, quote.square_metres, quote.cost), (None, 16, Cents::dollars(36)));
    }
}

#[test]
fn an_illegal_line_shows_its_fault_and_cannot_be_put_up() {
    let draft = yard();
    for (anchors, fault) in [
        (&[0, 1][..], Fault::TooFewCorners),
        (&[0, 1, 2, 4], Fault::Folded),
        (&[0, 3, 5], Fault::TooLong),
        (&[0, 6, 7, 3], Fault::TooLarge),
        (&[1, 2, 6], Fault::ClearOfBed),
    ] {
        let mut night = begin(&draft, OPEN);
        apply(&mut night, anchors.iter().copied().map(Pick));
        assert_eq!(night.view().quote().fault, Some(fault));
        assert!(night.view().corners().all(|corner| corner.forecast.is_none()));
        assert_eq!(refusal(&mut night, Commit), Refusal::Illegal(fault));
    }
}

#[test]
fn a_ban_and_a_budget_are_enforced_at_the_act() {
    let draft = yard();
    let mut night = begin(&draft, OPEN.with_banned(Some(Family::House)));
    assert_eq!(refusal(&mut night, Pick(0)), Refusal::Banned);
    apply(&mut night, [Pick(2)]);

    let mut night = begin(&draft, Terms::within(Cents::dollars(46)));
    apply(&mut night, [Pick(0), Pick(1), Pick(2), Pick(3), Fit(0, Grade::Medium)]);
    for command in [Fit(1, Grade::Medium), Command::Fabric(Fabric::Membrane), Spares(1)] {
        assert_eq!(refusal(&mut night, command), Refusal::OverBudget);
    }
    apply(&mut night, [Commit]);
}

#[test]
fn cost_and_budget_move_together_with_the_price_of_hardware() {
    let draft = yard();
    let terms = Terms::within(Cents::dollars(36));
    let setup = Setup { hardware_price: Percent(137), ..test_setup(terms) };
    let mut night = Night::begin(draft.pack(), setup).unwrap();
    apply(&mut night, [Pick(0), Pick(1), Pick(2), Pick(3), Commit]);
    let quote = *night.view().quote();
    assert_eq!((quote.cost, quote.budget), (Cents(4_932), Cents(4_932)));
    finish(&mut night);
    assert_eq!(night.outcome().unwrap().gear, quote.cost);
}

#[test]
fn undo_retraces_every_edit_with_its_figures() {
    let draft = yard();
    let mut night = begin(&draft, OPEN);
    let edits =
        [Pick(0), Pick(1), Pick(2), Pick(3), Fit(2, Grade::Heavy), Spares(2), Drop(1), Clear];
    let mut trail = Vec::new();
    for edit in edits {
        trail.push((night.view().plan().clone(), *night.view().quote()));
        apply(&mut night, [edit]);
    }
    for (plan, quote) in trail.into_iter().rev() {
        apply(&mut night, [Undo]);
        assert_eq!((night.view().plan(), night.view().quote()), (&plan, &quote));
    }
    assert_eq!(refusal(&mut night, Undo), Refusal::NothingToUndo);
}

#[test]
fn a_long_history_forgets_its_oldest_edits() {
    let draft = yard();
    let mut night = begin(&draft, OPEN);
    apply(&mut night, [Pick(0)]);
    apply(&mut night, [Spares(1), Spares(0)].into_iter().cycle().take(limits::UNDO_STEPS));
    apply(&mut night, [Undo; limits::UNDO_STEPS]);
    assert_eq!(refusal(&mut night, Undo), Refusal::NothingToUndo);
    assert_eq!(Some(night.view().plan()), Plan::between(night.view().yard(), [0]).as_ref());
}

#[test]
fn each_stage_refuses_the_commands_of_the_others() {
    let draft = yard();
    let mut night = begin(&draft, OPEN);
    assert_eq!(wait(&mut night, Ticks::SECOND), []);
    assert_eq!(refusal(&mut night, Command::Work(Task::Push)), Refusal::NotUpYet);
    apply(&mut night, [Pick(0), Pick(1), Pick(2), Pick(3)]);
    assert_eq!(refusal(&mut night, Pick(3)), Refusal::AlreadyTied);
    assert_eq!(refusal(&mut night, Pick(4)), Refusal::NoCornersLeft);
    assert_eq!(refusal(&mut night, Pick(200)), Refusal::NoSuchAnchor);
    assert_eq!(refusal(&mut night, Drop(4)), Refusal::NotTied);
    assert_eq!(refusal(&mut night, Spares(3)), Refusal::TooManySpares);
    assert_eq!((night.view().stage(), night.is_timed()), (Stage::Rigging, false));

    apply(&mut night, [Commit]);
    assert_eq!(
        (night.view().stage(), night.is_timed(), night.outcome()),
        (Stage::Storm, true, None)
    );
    assert_eq!(refusal(&mut night, Undo), Refusal::AlreadyUp);

    finish(&mut night);
    assert_eq!((night.view().stage(), night.is_timed()), (Stage::Debrief, false));
    assert_eq!(refusal(&mut night, Command::Steer(1, 0)), Refusal::Over);
    assert_eq!(wait(&mut night, Ticks::SECOND), []);
}

#[test]
fn content_that_the_rules_cannot_rely_on_is_turned_away_with_its_field() {
    let fault = |site: Site, timeline: &str, keys| {
        let draft = site.source(timeline, keys).draft();
        assert!(Night::begin(draft.pack(), test_setup(OPEN)).is_none());
        draft.problems.into_iter().map(|problem| problem.message).collect::<String>()
    };
    let (site, calm) = (Site::square(FLAT), steady(10, "wind = 1, from = 0"));
    let outside = Site { posts: &[[15.0, 1.0, 2.0]], ..site };
    assert_eq!(fault(outside, &calm, ""), "`anchors` must lie inside the yard");
    let late = "gusts = [{ at = 11, adds = 1 }]";
    assert_eq!(fault(site, &calm, late), "`gusts` must peak before the storm ends");
    let backward = format!("{calm}, {{ at = 9, wind = 1, from = 0 }}");
    assert_eq!(fault(site, &backward, ""), "`timeline` must start at 0 and run forward in time");
}
