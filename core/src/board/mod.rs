//! The morning board: jobs, the draw, and the standing that widens it.

mod constraint;
mod draw;
mod job;
mod ladder;
mod standing;
mod weighted;

pub use constraint::Constraint;
pub use draw::{Pinned, Slot};
pub use job::{Job, Referral, Trade, Window};
pub use ladder::{Rank, Tier, TierKey};

pub(crate) use standing::{Credit, Standing};

// For the screens and the content tools.
#[doc(hidden)]
pub use {
    draw::{Board, Morning},
    job::Terms,
    ladder::Ladder,
    standing::Decay,
};
