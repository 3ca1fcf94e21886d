//! The spine and its story, and whole seasons played by bots.

pub(crate) mod links;
mod recording;
pub(crate) mod schema;

pub use recording::Recording;
