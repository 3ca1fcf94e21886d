//! What a frontend asks, and what it hears back.

use crate::board::Rank;
use crate::story::{ReplyKey, SceneKey};
use crate::{Cents, Day, JobKey, SiteKey, door, rig, town, ute};

/// Something that the player does, or the passing of time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// A twentieth of a second passes. It is refused unless the night's clock is running.
    Tick,
    /// Take this job's card from the board.
    Take(JobKey),
    /// Leave the board and work the spine's job anyway, for its full fee and no standing.
    LeaveBoard,
    /// Turn up at a site for its plain job, for a reduced fee and no standing.
    WalkUp(SiteKey),
    /// Give up tonight's job before its clock starts. The night is lost.
    WalkOff,
    /// Go on from the debrief to the invoice, or from the invoice to the next day.
    Continue,
    /// Do something on a sail night.
    Rig(rig::Command),
    /// Do something on the door.
    Door(door::Command),
    /// Spend money in the town, in the morning.
    Town(town::Command),
    /// Buy, sell or use a tool, in the morning.
    Ute(ute::Command),
    /// Answer the [scene](super::Game::scene) that is up. After the invoice, this goes on to the next
    /// day too.
    Reply {
        /// The scene.
        scene: SceneKey,
        /// One of its replies, unless it has none.
        reply: Option<ReplyKey>,
    },
}

/// Something that has just happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A day has begun, and its board is up.
    Dawn(Day),
    /// A night has begun.
    NightBegan(JobKey),
    /// The night is over, and its debrief is ready.
    NightEnded {
        /// Whether it was won.
        won: bool,
    },
    /// The invoice has been paid.
    Invoiced,
    /// Standing has reached a new tier.
    Promoted(Rank),
    /// Decay has dropped standing to a lower tier.
    Demoted(Rank),
    /// The game is over.
    Finished,
    /// Something happened in the yard.
    Rig(rig::Event),
    /// Something happened on the door.
    Door(door::Event),
    /// Money was spent in the town.
    Town(town::Event),
    /// A tool was bought or sold, or acted outside a night.
    Ute(ute::Event),
    /// A scene has been played, here or at the door.
    Replied {
        /// The scene.
        scene: SceneKey,
        /// The reply, unless it has none.
        reply: Option<ReplyKey>,
    },
}

/// Why a command changed nothing. It prints as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal<'p> {
    /// The command belongs to another part of the day.
    #[error("Not just now.")]
    NotNow,
    /// The board has no such card, or the site is wrecked or has no plain job.
    #[error("That job isn't on offer.")]
    NotOffered,
    /// One of the job's constraints forbids it.
    #[error("{client}: “{says}”")]
    Client {
        /// Who set the constraint.
        client: &'p str,
        /// Their words.
        says: &'p str,
    },
    /// The bank does not hold the price.
    #[error("That costs {0}, and you haven't got it.")]
    CannotAfford(Cents),
    /// The rules of rigging forbid it.
    #[error("{0}")]
    Rig(rig::Refusal),
    /// The rules of the door forbid it.
    #[error("{0}")]
    Door(door::Refusal),
    /// The town cannot do it.
    #[error("{0}")]
    Town(town::Refusal),
    /// The ute or the market cannot do it.
    #[error("{0}")]
    Ute(ute::Refusal),
}
