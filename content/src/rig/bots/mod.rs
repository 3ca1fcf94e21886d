//! Players of sail nights that see only what a person would.

mod careful;
mod keeper;
mod novice;
mod plans;
mod random;
mod reader;

use callout_core::rig::{Command, Fabric, Grade, Night, Plan, Task, View};

pub use careful::{Careful, Manner};
pub use novice::Novice;
pub use plans::{obvious, rote, witness};
pub use random::Random;
pub use reader::reasoned;

/// A player of one sail night.
pub trait Bot {
    /// Its next command; or nothing, to let the clock tick.
    fn next(&mut self, view: View<'_>) -> Option<Command>;
}

/// Has `bot` play `night` until it is over, or until a command is refused with the clock stopped.
pub fn play(night: &mut Night<'_>, bot: &mut dyn Bot) {
    while night.outcome().is_none() {
        let obeyed = bot.next(night.view()).is_some_and(|it| night.apply(it, &mut |_| {}).is_ok());
        match (obeyed, night.is_timed()) {
            (true, _) => {}
            (false, true) => night.tick(&mut |_| {}),
            (false, false) => return,
        }
    }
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
