//! Players of sail nights that see only what a person would.

mod careful;
mod novice;
mod random;

use callout_core::rig::{Command, Fabric, Grade, Plan, Task, View};

pub use careful::Careful;
pub use novice::Novice;
pub use random::Random;

/// A player of one sail night.
pub trait Bot {
    /// Its next command; or nothing, to let the clock tick.
    fn next(&mut self, view: View<'_>) -> Option<Command>;
}

/// The next edit on the way from `plan` to `goal`, or nothing once it is there. The plan never
/// costs more on the way than `goal` does.
fn edit_toward(plan: &Plan, goal: &Plan) -> Option<Command> {
    let grade_at = |plan: &Plan, anchor| Some(plan.corners[plan.corner_at(anchor)?].grade);
    let on_the_way = plan.corners.iter().all(|corner| {
        grade_at(goal, corner.anchor)
            .is_some_and(|wanted| [Grade::Light, wanted].contains(&corner.grade))
    });
    if !on_the_way
        || ![Fabric::Cloth, goal.fabric].contains(&plan.fabric)
        || plan.spares > goal.spares
    {
        return Some(Command::Clear);
    }
    goal.commands().find(|&command| match command {
        Command::Pick(anchor) => plan.corner_at(anchor).is_none(),
        Command::Fit(anchor, grade) => grade_at(plan, anchor) != Some(grade),
        Command::Fabric(fabric) => plan.fabric != fabric,
        Command::Tension(tension) => plan.tension != tension,
        Command::Spares(spares) => plan.spares != spares,
        _ => false,
    })
}

/// Whether the rigger has no work in hand that would be lost by starting something else.
fn is_idle(view: View<'_>) -> bool {
    view.rigger()
        .is_some_and(|rigger| matches!(rigger.task(), None | Some(Task::Brace(_) | Task::Tarp)))
}
