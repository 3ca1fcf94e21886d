//! Jobs and tiers, and what of them reaches the player's board.

mod reach;
pub(crate) mod schema;
mod warnings;

pub use reach::{Reach, TierReach};
pub(crate) use warnings::warnings;
