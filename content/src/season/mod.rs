//! The spine and its story, and whole seasons played by bots.

mod balance;
mod bots;
pub(crate) mod links;
mod monkey;
mod recording;
pub(crate) mod schema;

pub use bots::{Bot, Player};
pub use recording::Recording;
#[doc(hidden)]
pub use {
    balance::{Balance, Run},
    monkey::Monkey,
};
