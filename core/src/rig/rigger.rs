//! The player's figure in the yard: walking, and working at one task at a time.

use super::gear::WorkRules;
use super::{Point, Rect};
use crate::Ticks;

/// Something that takes the rigger time. Corners are named by their positions in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Task {
    /// Hooks a loose corner back on with a spare.
    Rehook(u8),
    /// Lets the whole sail out by one step of tension, from this corner.
    Ease(u8),
    /// Pulls the whole sail in by one step of tension, from this corner.
    TakeUp(u8),
    /// Pushes ponded water off, from under the middle of the sail.
    Push,
    /// Does the chore, or ties down the thrown thing, at this position among the night's chores.
    Chore(u8),
    /// Hangs on to this corner and takes some of its load, until told to do something else.
    Brace(u8),
    /// Holds a tarp over the bed and keeps some of the weather off it, until told to do something
    /// else or the weather stops hurting.
    Tarp,
}

impl Task {
    /// How long it takes, if it ever ends.
    pub(super) fn takes(self, rules: &WorkRules) -> Option<Ticks> {
        match self {
            Self::Rehook(_) => Some(rules.rehook),
            Self::Ease(_) | Self::TakeUp(_) => Some(rules.retension),
            Self::Push => Some(rules.push),
            Self::Chore(_) => Some(rules.chore),
            Self::Brace(_) | Self::Tarp => None,
        }
    }
}

/// What the rigger is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Stand,
    Steer(i8, i8),
    Walk(Point),
    /// On the way to a task until some of it is done.
    Work {
        task: Task,
        done: Ticks,
    },
}

/// The player's figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rigger {
    /// Where they are.
    pub at: Point,
    pub(super) intent: Intent,
}

impl Rigger {
    /// The task that they are at, or on their way to.
    pub fn task(&self) -> Option<Task> {
        match self.intent {
            Intent::Work { task, .. } => Some(task),
            _ => None,
        }
    }

    /// The task that they have reached and set to work on.
    pub fn working(&self) -> Option<Task> {
        self.task().filter(|_| !self.is_walking())
    }

    /// Whether they are on the move.
    pub fn is_walking(&self) -> bool {
        match self.intent {
            Intent::Stand => false,
            Intent::Steer(..) | Intent::Walk(_) => true,
            Intent::Work { done, .. } => done == Ticks::ZERO,
        }
    }

    /// Whether they will keep walking one way until they are told otherwise.
    pub fn is_steered(&self) -> bool {
        matches!(self.intent, Intent::Steer(..))
    }

    /// Takes one tick's step toward `goal`, without leaving `bounds`.
    pub(super) fn step_toward(&mut self, goal: Point, pace: u8, bounds: Rect) {
        let distance = self.at.distance_cm(goal).min(u16::MAX.into()) as u16;
        self.at = bounds.nearest(self.at.toward(goal, pace.into(), distance));
    }

    /// Takes one tick's step by the signs of `x` and `y`.
    pub(super) fn step_along(&mut self, x: i8, y: i8, pace: u8, bounds: Rect) {
        let far = |from: i16, sign: i8| from + i16::from(sign.signum()) * Point::FARTHEST;
        self.step_toward(Point { x: far(self.at.x, x), y: far(self.at.y, y) }, pace, bounds);
    }
}
