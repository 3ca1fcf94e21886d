//! Why the market said no, in the player's words.

use core::fmt;

use callout_core::ute::Refusal;

use crate::engine::words::{Out, Say};
use crate::words::{refusal, ute as say};

impl Say for Refusal {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(match self {
            Self::NoRoom => say::NO_ROOM,
            Self::NoRedeal => say::NO_REDEAL,
            Self::NotInStock | Self::NotCarried => say::NOT_THERE,
            _ => refusal::NOT_NOW,
        })
    }
}
