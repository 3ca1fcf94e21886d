//! Loads, lengths and tensions, as the player reads them.

use core::fmt;

use callout_core::rig::{Newtons, Tension};

use crate::engine::words::{Number, Out, Say, Word};
use crate::words::rig as say;

/// In kilonewtons to one place, with no unit.
pub(super) fn kilonewtons(load: Newtons) -> Number {
    Number::from((u32::from(load.0) + 50) / 100).decimals(1)
}

impl Say for Newtons {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(say::kilonewtons(kilonewtons(*self)))
    }
}

pub(super) const fn tension_name(tension: Tension) -> Word {
    match tension {
        Tension::Slack => say::SLACK,
        Tension::Firm => say::FIRM,
        Tension::Tight => say::TIGHT,
    }
}
