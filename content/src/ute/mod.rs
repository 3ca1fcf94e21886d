//! Tools, utes, levels and badges: their source, the bots' shopping, and what each is worth.

mod effect;
mod inert;
pub(crate) mod schema;
mod shopper;

pub use effect::{Choice, Effect};
pub(crate) use inert::inert_tools;
pub(crate) use shopper::{Habit, Shopper};
