//! Sail nights: their content, the audit that proves a job winnable, and bots that play them.

mod audit;
mod bots;
mod brute_force;
mod flights;
mod schema;
mod survey;
mod variants;

pub use audit::{RULES_VERSION, Receipt, audit};
pub use bots::{Bot, Careful, Manner, Novice, Random, obvious, play, reasoned, rote, witness};
pub use schema::AID;
pub(crate) use schema::SECTIONS;
pub use survey::{Hold, Line, Survey, Verdict};
pub(crate) use variants::{Wanted, search};
