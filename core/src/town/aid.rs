//! What the tools in the ute do in the town.

use serde::{Deserialize, Serialize};

use super::Town;
use crate::{Aids, ToolKey};

/// One thing that a tool does in the town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aid {
    /// The reserve holds more.
    Room {
        /// How many more lots.
        lots: u8,
    },
    /// Word comes before the port shuts, with or without a radar.
    Tipoff {
        /// How many days before.
        days: u8,
    },
    /// Lots can be bought while the port is shut or catching up.
    Dockside,
    /// A job won at a site hardens the structure there, as if the player had paid.
    Bolts,
    /// A job won at a damaged site mends the structure there, as if the player had paid.
    Patch,
    /// It feeds the grid in a shortfall, and is paid as a battery is.
    Generator {
        /// The most energy that it gives in a day.
        energy: u8,
    },
}

impl Town {
    /// Says what the ute holds. Aids are not saved: call it again after loading.
    pub fn equip(&mut self, aids: Aids<Aid>) {
        self.aids = aids;
    }

    pub(crate) fn aids(&self) -> &Aids<Aid> {
        &self.aids
    }

    /// The sum of what `pick` finds in the aids, and the first tool that adds to it.
    pub(super) fn aid_total(&self, pick: fn(Aid) -> Option<u8>) -> Option<(ToolKey, u8)> {
        let found = self.aids.each(pick);
        found.reduce(|(first, sum), (_, more)| (first, sum.saturating_add(more)))
    }
}
