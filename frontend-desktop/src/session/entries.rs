//! The lines that the desktop adds to the game's menus.

use callout_screens::internal::{HostEntry, Place};

use super::Session;
use callout_screens::internal::words::desktop as say;
use strum::VariantArray;

#[derive(Clone, Copy, VariantArray)]
pub(super) enum Entry {
    Campaigns,
    Slots,
    MorningsOnTitle,
    Replays,
    MorningsInPause,
    Fullscreen,
    Keys,
}

impl Entry {
    const ALL: [Self; 7] = *Self::VARIANTS.as_array().unwrap();

    /// In the order of [`ALL`](Self::ALL).
    pub(super) const DESCRIPTIONS: [HostEntry; Self::ALL.len()] = [
        HostEntry::new(Place::Title, say::CAMPAIGNS, say::CAMPAIGNS_HELP),
        HostEntry::new(Place::Title, say::SLOTS, say::SLOTS_HELP),
        HostEntry::new(Place::Title, say::MORNINGS, say::MORNINGS_HELP),
        HostEntry::new(Place::Title, say::REPLAYS, say::REPLAYS_HELP),
        HostEntry::new(Place::Pause, say::MORNINGS, say::MORNINGS_HELP),
        HostEntry::new(Place::Settings, say::FULLSCREEN, say::FULLSCREEN_HELP),
        HostEntry::new(Place::Settings, say::KEYS, say::KEYS_HELP),
    ];
}

impl Session<'_> {
    pub(super) fn choose_entry(&mut self, index: usize) {
        match Entry::ALL[index] {
            Entry::Campaigns => self.list_campaigns(),
            Entry::Slots => self.list_slots(),
            Entry::MorningsOnTitle | Entry::MorningsInPause => self.list_mornings(),
            Entry::Replays => self.list_replays(),
            Entry::Fullscreen => self.toggle_fullscreen(),
            Entry::Keys => self.list_keys(),
        }
    }
}
