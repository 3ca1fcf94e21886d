//! postcard, in a shape that compiles small.
//!
//! serde makes a copy of a type's code for each source or destination, and checks for an error
//! after every field. With one source, one destination and one check at the end, the same bytes
//! take far less of a handheld's flash and time.

mod read;
mod write;

pub(crate) use read::{take, take_wordless};
pub(crate) use write::{pour, size};
