//! The lines that the desktop adds to the game's menus.

use callout_screens::{HostEntry, Place};

use super::Session;

#[derive(Clone, Copy)]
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
    const ALL: [Self; 7] = [
        Self::Campaigns,
        Self::Slots,
        Self::MorningsOnTitle,
        Self::Replays,
        Self::MorningsInPause,
        Self::Fullscreen,
        Self::Keys,
    ];

    /// In the order of [`ALL`](Self::ALL).
    pub(super) const DESCRIPTIONS: [HostEntry; Self::ALL.len()] = [
        HostEntry::new(
            Place::Title,
            "Campaigns",
            "Play another. Drop a pack on the window to add it.",
        ),
        HostEntry::new(Place::Title, "Save slots", "Keep three seasons going at once."),
        HostEntry::new(Place::Title, "Earlier mornings", MORNINGS_HELP),
        HostEntry::new(Place::Title, "Replays", "Every season is recorded. Watch one again."),
        HostEntry::new(Place::Pause, "Earlier mornings", MORNINGS_HELP),
        HostEntry::new(Place::Settings, "Fullscreen", FULLSCREEN_HELP),
        HostEntry::new(Place::Settings, "Keys", "Choose the key for each button."),
    ];
}

const MORNINGS_HELP: &str = "Wind this season back to any morning and play on from there.";
const FULLSCREEN_HELP: &str = "Fill the screen, or go back to a window. So does F11.";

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
