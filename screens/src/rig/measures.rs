//! Loads, tensions and anchors, as the player reads them.

use core::fmt;

use callout_core::rig::{Anchor, Newtons, Tension};

use crate::engine::words::{Blank, Number, Out, Say, Word};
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

/// The campaign names every anchor but the rigger's own pole.
pub(super) fn name_of<'a, 'p: 'a>(anchor: impl Into<Option<&'a Anchor<'p>>>) -> Blank<'p> {
    match anchor.into() {
        Some(anchor) if anchor.is_pole() => say::YOUR_POLE.into(),
        anchor => anchor.map_or("", |anchor| anchor.name).into(),
    }
}
