//! The campaign, and the tools that check, audit and compile content.

pub mod audit;
pub mod board;
pub mod csv;
pub mod door;
pub mod edit;
pub mod files;
pub mod handheld;
pub mod rig;
#[doc(hidden)]
pub mod samples;
pub mod schema;
pub mod season;
pub mod town;

mod compile;
mod error;
mod money;
mod problem;
mod progress;
mod source;

pub use compile::{Build, load_pack, shipped_bytes, shipped_pack};
pub use error::Error;
pub use problem::{Code, Place, Problem, Severity};
pub use progress::Progress;
pub use source::{Draft, Entry, Source, is_valid_id};
