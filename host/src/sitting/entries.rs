//! The lines that every frontend with storage adds to the game's menus.

use callout_screens::internal::words::{desktop as say, runs};
use callout_screens::internal::{HostEntry, Place};
use strum::VariantArray;

use super::Sitting;
use crate::Errand;

#[derive(Clone, Copy, VariantArray)]
enum Entry {
    Campaigns,
    Slots,
    MorningsOnTitle,
    Replays,
    Runs,
    MorningsInPause,
}

impl Entry {
    const fn description(self) -> HostEntry {
        let (place, label, help) = match self {
            Self::Campaigns => (Place::Title, say::CAMPAIGNS, say::CAMPAIGNS_HELP),
            Self::Slots => (Place::Title, say::SLOTS, say::SLOTS_HELP),
            Self::MorningsOnTitle => (Place::Title, say::MORNINGS, say::MORNINGS_HELP),
            Self::Replays => (Place::Title, say::REPLAYS, say::REPLAYS_HELP),
            Self::Runs => (Place::Title, runs::RUNS, runs::RUNS_HELP),
            Self::MorningsInPause => (Place::Pause, say::MORNINGS, say::MORNINGS_HELP),
        };
        HostEntry::new(place, label, help)
    }
}

/// The shared entries, and then a frontend's `own`, which [`Errand::Entry`] counts from 0.
pub fn entries_with(own: &[HostEntry]) -> Vec<HostEntry> {
    Entry::VARIANTS.iter().map(|entry| entry.description()).chain(own.iter().copied()).collect()
}

impl Sitting<'_> {
    /// Shows one of the frontend's own entries as a switch.
    pub fn set_switch(&mut self, entry: usize, on: bool) {
        self.app.set_switch(Entry::VARIANTS.len() + entry, on);
    }

    pub(super) fn choose_entry(&mut self, index: usize) {
        match Entry::VARIANTS.get(index) {
            Some(Entry::Campaigns) => self.list_campaigns(),
            Some(Entry::Slots) => self.list_slots(),
            Some(Entry::MorningsOnTitle | Entry::MorningsInPause) => self.list_mornings(),
            Some(Entry::Replays) => self.list_replays(),
            Some(Entry::Runs) => self.list_runs(),
            None => self.errands.push_back(Errand::Entry(index - Entry::VARIANTS.len())),
        }
    }
}
