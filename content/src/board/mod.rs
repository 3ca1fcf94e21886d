//! Jobs and tiers, and what of them reaches the player's board.

pub(crate) mod schema;
