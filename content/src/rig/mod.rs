//! Sail nights: their content, the audit that proves a job winnable, and bots that play them.

mod audit;
mod bots;
mod brute_force;
mod flights;
mod schema;
mod survey;
mod trouble;
mod variants;
mod warnings;

pub(crate) use audit::RULES_VERSION;
pub use audit::{Receipt, audit};
pub use bots::{Bot, Careful, Manner, Novice, Random, obvious, play, reasoned, rote, witness};
pub use schema::AID;
pub(crate) use schema::SECTIONS;
pub use survey::{Hold, Line, Survey, Verdict};
pub use trouble::{Trouble, obvious_result};
pub(crate) use variants::{Wanted, search};
pub(crate) use warnings::in_mid_air;
