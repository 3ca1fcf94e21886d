//! What the player can do on a sail night, and what comes back.

use super::{Fabric, Failure, Fault, Grade, Point, Pole, Task, Tension};
use crate::ToolKey;

/// Something that the player does. Anchors are named by their positions in the yard's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Command {
    /// Ties a corner to an anchor, with the lightest hardware.
    Pick(u8),
    /// Unties the corner at an anchor.
    Drop(u8),
    /// Changes the hardware at an anchor.
    Fit(u8, Grade),
    /// Changes the fabric.
    Fabric(Fabric),
    /// Changes the tension.
    Tension(Tension),
    /// Changes how many spares to carry.
    Spares(u8),
    /// Starts again from an empty plan.
    Clear,
    /// Takes back the last edit.
    Undo,
    /// Buys the gear, puts the sail up and starts the storm.
    Commit,
    /// Keeps walking by the signs of `x` and `y`. Two zeroes stop, and drop any task.
    Steer(i8, i8),
    /// Walks to a point.
    WalkTo(Point),
    /// Walks to a task and does it.
    Work(Task),
    /// Stands the pole, or moves it with any corner that is tied to it.
    Stand(Pole),
}

/// Something that happened. Corners are named by their positions in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// The plan changed.
    Edited,
    /// The sail is up and the clock is running.
    StormBegan,
    /// A gust can be heard coming, four seconds before its peak.
    GustComing,
    /// The wind change has arrived.
    WindChanged,
    /// It has started to hail.
    HailBegan,
    /// A corner has gone past its limit.
    Creaked(u8),
    /// A corner let go.
    LetGo(Failure),
    /// The item at this position in the yard's list broke.
    Broke(u8),
    /// The chore at this position among the night's chores needs doing.
    ChoreAppeared(u8),
    /// That chore was left too long.
    ChoreMissed(u8),
    /// The rigger reached a task and set to work.
    Started(Task),
    /// The rigger finished a task.
    Finished(Task),
    /// The storm has blown out, and the debrief is ready.
    StormEnded,
    /// The thrown thing at this position among the chores has landed.
    Struck(u8),
    /// A tool has made itself felt.
    Aided {
        /// Which.
        tool: ToolKey,
    },
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[expect(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum Refusal {
    #[error("The client has put that off limits.")]
    Banned,
    #[error("That would go over the budget.")]
    OverBudget,
    #[error("{0}")]
    Illegal(Fault),
    #[error("There's nothing there to tie to.")]
    NoSuchAnchor,
    #[error("There's a corner on that already.")]
    AlreadyTied,
    #[error("There's no corner on that.")]
    NotTied,
    #[error("A sail has only four corners.")]
    NoCornersLeft,
    #[error("Your pockets are full.")]
    TooManySpares,
    #[error("There's nothing to undo.")]
    NothingToUndo,
    #[error("The sail is already up.")]
    AlreadyUp,
    #[error("Put the sail up first.")]
    NotUpYet,
    #[error("The storm is over.")]
    Over,
    #[error("You have no spares.")]
    NoSpares,
    #[error("That anchor is gone.")]
    AnchorGone,
    #[error("That corner is loose.")]
    CornerLoose,
    #[error("It won't go any slacker.")]
    FullyEased,
    #[error("It won't go any tighter.")]
    FullyTight,
    #[error("That doesn't need doing.")]
    NothingToDo,
    #[error("No tarp will save that garden.")]
    BeyondSaving,
    #[error("The shop has no more of those.")]
    OutOfStock,
    #[error("You have no pole.")]
    NoPole,
    #[error("It won't stand there.")]
    NoRoom,
}
