//! The rules of Callout, and its pack, save and replay formats.
//!
//! The crate has no `std`, no allocator, no floats, no clock and no I/O, so the same seed and
//! commands give the same bytes on every device.
//!
//! A [`Pack`](format::Pack) is compiled content, which `callout-content` supplies. A
//! [`Game`](season::Game) on it takes [`Command`](season::Command)s, reports
//! [`Event`](season::Event)s, and has views of all that the player may know.
//!
//! ```
//! use callout_core::format::{FormatError, Pack};
//! use callout_core::season::{Command, Game, Start};
//! use callout_core::{Seed, limits};
//!
//! fn take_the_best_job(content: &[u8]) -> Result<Vec<u8>, FormatError> {
//!     let mut game = Game::new(Pack::open(content)?, Start::new(Seed(7)))?;
//!     if let Some(best) = game.cards().max_by_key(|card| card.pay.top()) {
//!         match game.apply(Command::Take(best.key), &mut |event| println!("{event:?}")) {
//!             Ok(()) => println!("Off to {}", best.site_name),
//!             Err(refusal) => println!("{refusal}"),
//!         }
//!     }
//!     game.save(&mut [0; limits::SAVE_BYTES]).map(<[u8]>::to_vec)
//! }
//! # assert_eq!(take_the_best_job(b"not a pack"), Err(FormatError::Foreign));
//! ```
//!
//! To draw the game as well, use `callout-screens`.
//!
//! # Stability
//!
//! What these pages show keeps working in every later release. Items hidden from them serve
//! Callout's own crates, and may change in any. A [`heapless::Vec`] may gain capacity, so read one
//! as a slice.
//!
//! # Features
//!
//! `defmt` lets firmware log the errors and units.
#![no_std]
#![deny(clippy::float_arithmetic)]

#[cfg(test)]
extern crate std;

pub mod board;
pub mod door;
pub mod format;
pub mod limits;
pub mod money;
pub mod profile;
pub mod rig;
pub mod season;
pub mod story;
#[doc(hidden)]
pub mod text;
pub mod town;
pub mod ute;

mod aid;
mod calendar;
mod few;
mod key;
mod look;
mod rng;
#[cfg(test)]
mod samples;
mod units;

pub use aid::{Aids, ToolKey};
pub use calendar::{Date, Weekday};
pub use key::{ChallengeKey, JobKey, Key, SiteKey};
pub use rng::Seed;
pub use units::{Cents, Day, Percent, Ticks, Wins};
#[doc(hidden)]
pub use {
    look::{Added, Art, Look, Stored},
    rng::{Purpose, Rng},
};
