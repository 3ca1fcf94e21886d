//! The story's source, what depends on what in it, and how much of it players meet.

mod gates;
pub(crate) mod links;
mod report;
pub(crate) mod schema;
mod warnings;

pub use gates::{Gated, Gates};
pub use links::reply_ids;
pub use report::{Overlap, shown_rates};
pub(crate) use warnings::warnings;
