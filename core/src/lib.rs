//! The rules of Callout, and its pack, save and replay formats.
//!
//! The crate has no `std`, no allocator, no floats, no clock and no I/O, so the same seed and
//! commands give the same bytes on every device.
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
pub mod town;

mod calendar;
mod key;
mod rng;
#[cfg(test)]
mod samples;
mod text;
mod units;

pub use calendar::{Date, Weekday};
pub use key::{ChallengeKey, JobKey, Key, SiteKey};
pub use rng::{Purpose, Rng, Seed};
pub use text::is_printable;
pub use units::{Cents, Day, Percent, Ticks};
