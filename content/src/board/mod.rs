//! Jobs and tiers, and what of them reaches the player's board.

mod premiums;
mod reach;
pub(crate) mod schema;
mod warnings;

pub use premiums::Bargain;
pub use reach::{Reach, TierReach};
pub(crate) use warnings::warnings;
