//! The campaign, and the tools that check, audit and compile content.

pub mod door;
pub mod rig;
pub mod schema;
pub mod town;
