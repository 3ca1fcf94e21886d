//! What the desktop has that a browser lacks: a terminal, content folders, and bots.

use std::iter;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use callout_content::editions;
use callout_content::season::{Bot, Player};
use callout_core::format::{Fingerprint, Pack};
use callout_core::season::{Game, Phase, Start};
use callout_core::{Day, Seed};
use callout_host::{Content, Frontend, Keys, Library, Show, entries_with};
use callout_screens::Host;
use callout_screens::internal::words::desktop as say;
use callout_screens::internal::{HostEntry, Place};

use crate::bindings::Bindings;
use crate::data_folder::DataFolder;
use crate::{content, terminal};

/// A demonstration keeps to the first week, so that it gives nothing of the story away.
const DEMONSTRATED_DAYS: u16 = 7;

/// The place of the Fullscreen switch in [`ENTRIES`].
pub(crate) const FULLSCREEN: usize = 0;
const ENTRIES: [HostEntry; 2] = [
    HostEntry::new(Place::Settings, say::FULLSCREEN, say::FULLSCREEN_HELP),
    HostEntry::new(Place::Settings, say::KEYS, say::KEYS_HELP),
];

pub(crate) fn library(folder: &Arc<DataFolder>) -> Library {
    Library::new(&Desktop, folder.clone(), folder.path.clone(), content::shipped())
}

struct Desktop;

impl Frontend for Desktop {
    fn host(&self) -> Host {
        static ALL: LazyLock<Vec<HostEntry>> = LazyLock::new(|| entries_with(&ENTRIES));
        Host::DESKTOP.with_entries(&ALL)
    }

    fn warn(&self, text: &str) {
        terminal::warning(text);
    }

    fn complete_keys(&self, stored: Keys) -> Result<Keys, String> {
        Bindings::try_from(stored).map(Keys::from)
    }

    fn refresh(&self, content: &Content) -> Result<Content, String> {
        let compiled = content.folder().map(content::load);
        compiled.unwrap_or_else(|| Ok(content.clone())).map_err(|error| error.to_string())
    }

    fn other_campaigns(&self) -> Vec<Content> {
        vec![content::starter()]
    }

    fn find_pack(&self, hash: Fingerprint, replay: &Path) -> Option<Vec<u8>> {
        editions::find(hash, replay).map(Vec::from)
    }

    /// A bot works one day of the first week.
    fn demonstration<'p>(&self, pack: Pack<'p>) -> Option<Show<'p>> {
        let day = Day(fastrand::u16(1..=DEMONSTRATED_DAYS));
        let opening = Game::new(pack, Start::new(Seed(fastrand::u64(..))).on(day)).ok()?;
        let (mut game, mut player) = (opening.clone(), Player::new(Bot::Careful));
        let commands = iter::from_fn(move || {
            let command = player.next(&game).filter(|_| game.phase() != Phase::Invoice)?;
            game.apply(command, &mut |_| {}).ok();
            Some(command)
        });
        Some(Show::new(opening, commands))
    }
}
