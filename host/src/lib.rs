//! What the desktop and the browser both do around the game: save slots, mornings, replays, the
//! list of campaigns and shared runs.
//!
//! A frontend supplies a [`Storage`] and a [`Frontend`], and drives a [`Sitting`]. Nothing here
//! reads a clock or touches a disk, so it all runs in a browser.
//!
//! # Stability
//!
//! This crate serves the project's own programs, and may change in any release.

pub mod handheld;
pub mod run;

mod content;
mod error;
mod frontend;
mod library;
mod preferences;
mod recording;
mod sitting;
mod storage;
mod store;
mod today;

pub use content::{Content, was_begun_on};
pub use error::Error;
pub use frontend::{BUTTON_JOBS, Errand, Frontend};
pub use library::{Library, kept_path};
pub use preferences::Keys;
pub use recording::Recording;
pub use sitting::{Handover, Opening, Show, Sitting, entries_with};
pub use storage::{Facts, Memory, Storage};
pub use store::{Save, Slot, is_own_file};
