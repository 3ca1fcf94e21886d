//! The bot that rigs a plan that it is given.

use callout_core::Ticks;
use callout_core::rig::{Command, Plan, Stage, View};

use super::keeper::Keeper;
use super::{Bot, edit_toward};

/// How often a masher presses A.
const MASH: Ticks = Ticks(Ticks::SECOND.0 / 2);

/// How a storm is stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Sees to whatever is worth the most.
    Well,
    /// The same, but notices everything a second late.
    Late,
    /// Presses A twice a second, and stays where it is.
    Masher,
    /// Does nothing.
    HandsOff,
}

/// Rigs a given plan, and stands the storm in some manner.
#[derive(Clone, Debug)]
pub struct Careful {
    plan: Plan,
    manner: Manner,
    /// When it last gave thought to the storm.
    looked: Option<Ticks>,
}

impl Careful {
    /// A bot that rigs `plan`, and works the storm well.
    pub fn new(plan: Plan) -> Self {
        Self { plan, manner: Manner::Well, looked: None }
    }

    /// The same bot, with another way of standing the storm.
    pub fn in_manner(self, manner: Manner) -> Self {
        Self { manner, ..self }
    }

    fn stand(&mut self, view: View<'_>) -> Option<Command> {
        let every = if self.manner == Manner::Masher { MASH } else { Keeper::THINKS_EVERY };
        if self.manner == Manner::HandsOff
            || self.looked.is_some_and(|then| view.elapsed() - then < every)
        {
            return None;
        }
        self.looked = Some(view.elapsed());
        match self.manner {
            Manner::Well => Keeper::new(view, Ticks::ZERO)?.command(),
            Manner::Late => Keeper::new(view, Ticks::SECOND)?.command(),
            Manner::Masher => view.at_hand(&view.lookout()).map(Command::Work),
            Manner::HandsOff => None,
        }
    }
}

impl Bot for Careful {
    fn next(&mut self, view: View<'_>) -> Option<Command> {
        match view.stage() {
            Stage::Rigging => edit_toward(view.plan(), &self.plan).or(Some(Command::Commit)),
            Stage::Storm => self.stand(view),
            Stage::Debrief => None,
        }
    }
}
