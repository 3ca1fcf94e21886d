//! The catalogue: a module for each file in `words/`, with an item for each string.

use callout_core::Key;

use crate::engine::words::{Blank, Listing, Message, Number, Word};

include!(concat!(env!("OUT_DIR"), "/words.rs"));
