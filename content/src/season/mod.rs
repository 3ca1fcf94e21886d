//! The spine and its story, and whole seasons played by bots.

mod balance;
mod bots;
pub(crate) mod links;
mod monkey;
pub(crate) mod schema;

pub use bots::{Bot, Player};
#[doc(inline)]
pub use callout_host::Recording;
#[doc(hidden)]
pub use {
    balance::{Balance, Run},
    monkey::Monkey,
};
