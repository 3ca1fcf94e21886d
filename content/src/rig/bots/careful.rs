//! The bot that plays well.

use callout_core::format::Pack;
use callout_core::rig::{Command, Plan, Stage, Task, Terms, View, Witness};
use callout_core::{ChallengeKey, SiteKey};

use super::{Bot, edit_toward, is_idle};

/// Rigs a given plan, does every chore, and hooks back any corner that it can.
#[derive(Clone, Debug)]
pub struct Careful {
    plan: Plan,
}

impl Careful {
    /// A bot that rigs `plan`.
    pub fn new(plan: Plan) -> Self {
        Self { plan }
    }

    /// A bot that rigs the audit's witness for a job, if `pack` has it.
    pub fn briefed(
        pack: Pack<'_>,
        site: SiteKey,
        storm: ChallengeKey,
        terms: Terms,
    ) -> Option<Self> {
        pack.get::<Witness>(Witness::key(site, storm, terms)).map(|witness| Self::new(witness.plan))
    }
}

impl Bot for Careful {
    fn next(&mut self, view: View<'_>) -> Option<Command> {
        match view.stage() {
            Stage::Rigging => edit_toward(view.plan(), &self.plan).or(Some(Command::Commit)),
            Stage::Storm if is_idle(view) => {
                let mut tasks = view.tasks().map(|(task, _)| task);
                tasks
                    .find(|task| matches!(task, Task::Rehook(_) | Task::Chore(_)))
                    .map(Command::Work)
            }
            Stage::Storm | Stage::Debrief => None,
        }
    }
}
