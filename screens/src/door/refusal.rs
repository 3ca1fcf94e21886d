//! Why the rules said no, in the player's words.

use core::fmt::{self, Write};

use callout_core::door::Refusal;

use crate::engine::words::{Out, Say};

impl Say for Refusal {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        write!(out, "{self}")
    }
}
