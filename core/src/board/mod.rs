//! The morning board: jobs, the draw, and the standing that widens it.

mod constraint;
mod draw;
mod job;
mod ladder;
mod standing;
mod weighted;

pub use constraint::Constraint;
pub use draw::{Board, Morning, Pinned, Slot};
pub use job::{Direction, Job, Referral, Terms, Trade, Window};
pub use ladder::{Ladder, Rank, Tier, TierKey};
pub use standing::Decay;

pub(crate) use draw::Deal;
pub(crate) use standing::{Credit, Standing};
