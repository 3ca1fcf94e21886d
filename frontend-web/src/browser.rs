//! What a browser adds to the game's menus.

use std::sync::LazyLock;

use callout_host::{Frontend, entries_with};
use callout_screens::Host;
use callout_screens::internal::words::{desktop, web as say};
use callout_screens::internal::{HostEntry, Place};

/// Places in [`ENTRIES`]. The rest export.
pub(crate) const FULLSCREEN: usize = 0;
pub(crate) const OPEN: usize = 1;

const ENTRIES: [HostEntry; 4] = [
    HostEntry::new(Place::Settings, desktop::FULLSCREEN, say::FULLSCREEN_HELP),
    HostEntry::new(Place::Title, say::OPEN, say::OPEN_HELP),
    HostEntry::new(Place::Title, say::EXPORT, say::EXPORT_HELP),
    HostEntry::new(Place::Pause, say::EXPORT, say::EXPORT_HELP),
];

pub(crate) struct Browser {
    /// Whether the page has an address that a friend could open.
    pub(crate) has_links: bool,
}

impl Frontend for Browser {
    fn host(&self) -> Host {
        static ALL: LazyLock<Vec<HostEntry>> = LazyLock::new(|| entries_with(&ENTRIES));
        let mut host = Host::DESKTOP.with_entries(&ALL);
        host.can_quit = false;
        host
    }

    fn has_links(&self) -> bool {
        self.has_links
    }
}
