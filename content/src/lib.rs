//! The campaign, and the tools that check, audit and compile content.
//!
//! [`shipped_pack`] is the campaign, ready to play. [`load_pack`] reads other content from a
//! folder or a pack, and a [`Build`] has all that is wrong with a [`Source`]. The bots in
//! [`season`] play whole games:
//!
//! ```
//! use callout_content::season::{Bot, Player};
//! use callout_core::Seed;
//! use callout_core::season::{Game, Start};
//!
//! let mut game = Game::new(callout_content::shipped_pack(), Start::new(Seed(7)))?;
//! let mut player = Player::new(Bot::Careful);
//! while let Some(command) = player.next(&game) {
//!     game.apply(command, &mut |_event| {}).ok();
//! }
//! assert!(game.finish().is_some_and(|finish| finish.survived));
//! # Ok::<(), callout_core::format::FormatError>(())
//! ```
//!
//! # Stability
//!
//! What these pages show keeps working in every later release. Items hidden from them serve
//! `callout-kit`, the game and the editor, and may change in any. Scripts get the same reports from
//! `callout-kit --json`.

pub mod editions;
pub mod season;

#[doc(hidden)]
pub mod internal;

mod art;
mod audit;
mod board;
mod compile;
mod console;
mod csv;
mod door;
mod edit;
mod error;
mod files;
mod handheld;
mod money;
mod page;
mod problem;
mod progress;
mod rig;
mod samples;
mod schema;
mod source;
mod story;
mod town;
mod ute;
mod wording;
mod words;

pub use compile::{Build, load_pack, shipped_bytes, shipped_pack};
pub use error::Error;
pub use problem::{Code, Place, Problem, Severity};
pub use source::Source;

use progress::Progress;
use source::{Draft, Entry, is_valid_id};
