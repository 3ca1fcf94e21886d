//! Games that the player only watches: replays, and the title's demonstration.

use std::iter;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use callout_core::format::Pack;
use callout_core::season::{Command, Game, Replay, ReplayError};
use callout_core::{Day, limits};

use super::Sitting;
use crate::{Error, Library};
use callout_screens::internal::engine::words::Words;
use callout_screens::internal::words::desktop as say;

pub(super) type Commands<'p> = Box<dyn Iterator<Item = Command> + 'p>;

/// A game, and the commands that play it.
pub struct Show<'p> {
    opening: Game<'p>,
    commands: Commands<'p>,
}

impl<'p> Show<'p> {
    /// Plays `commands` from `opening`.
    pub fn new(opening: Game<'p>, commands: impl Iterator<Item = Command> + 'p) -> Self {
        Self { opening, commands: Box::new(commands) }
    }

    /// Plays the file through first, so that one that goes astray is refused before it starts.
    pub fn read(path: &Path, playing: Pack<'p>, library: &Library) -> Result<Self, Error> {
        Self::of(path, &library.files.read(path, limits::REPLAY_BYTES)?, playing, library)
    }

    pub(super) fn of(
        path: &Path,
        bytes: &[u8],
        playing: Pack<'p>,
        library: &Library,
    ) -> Result<Self, Error> {
        let hash = Replay::open(bytes).map_err(Error::at(path))?.pack();
        let other = (hash != playing.hash()).then(|| library.find_pack(hash, path)).flatten();
        let pack = other.map_or(Ok(playing), |bytes| Pack::open(for_good(bytes)));
        Self::checked(bytes, pack.map_err(Error::at(path))?).map_err(Error::at(path))
    }

    /// A few words that tell one replay from another, found without playing it.
    pub(super) fn caption(
        path: &Path,
        playing: Pack<'p>,
        library: &Library,
        words: Words<'_>,
    ) -> String {
        let bytes = library.files.read(path, limits::REPLAY_BYTES).unwrap_or_default();
        let Ok(replay) = Replay::open(&bytes) else {
            return words.show(say::UNREADABLE).to_string();
        };
        let other = (replay.pack() != playing.hash())
            .then(|| library.find_pack(replay.pack(), path))
            .flatten();
        let pack = other.as_deref().and_then(|bytes| Pack::open_unchecked(bytes).ok());
        let game =
            replay.begin(pack.unwrap_or(playing)).map(|game| (game.start().seed, game.day()));
        let caption = match &game {
            Ok((seed, Day::FIRST)) => say::replay(seed),
            Ok((seed, day)) => say::later_replay(seed, *day),
            Err(ReplayError::OtherContent { .. }) => say::OTHER_CONTENT.into(),
            Err(_) => say::UNREADABLE.into(),
        };
        words.show(caption).to_string()
    }

    fn checked(bytes: &[u8], pack: Pack<'p>) -> Result<Self, ReplayError> {
        let mut replay = Replay::open(bytes)?;
        let opening = replay.begin(pack)?;
        let mut game = opening.clone();
        // Nearly every command is a tick, so runs keep this about as small as the file.
        let mut runs: Vec<(Command, usize)> = Vec::new();
        while let Some(command) = replay.next_command(&game)? {
            // A command that was refused when recorded is refused again, and changes nothing.
            game.apply(command, &mut |_| {}).ok();
            match runs.last_mut() {
                Some((last, count)) if *last == command => *count += 1,
                _ => runs.push((command, 1)),
            }
        }
        let commands = runs.into_iter().flat_map(|(command, count)| iter::repeat_n(command, count));
        Ok(Self::new(opening, commands))
    }
}

/// The app borrows a pack for as long as it lives, so each that is watched is kept, once.
fn for_good(pack: Vec<u8>) -> &'static [u8] {
    static WATCHED: Mutex<Vec<&[u8]>> = Mutex::new(Vec::new());
    let mut watched = WATCHED.lock().unwrap_or_else(PoisonError::into_inner);
    watched.iter().copied().find(|kept| *kept == pack).unwrap_or_else(|| {
        let kept = &*pack.leak();
        watched.push(kept);
        kept
    })
}

impl<'p> Sitting<'p> {
    pub(super) fn watch(&mut self, show: Show<'p>) {
        self.app.watch(show.opening);
        self.show = Some(show.commands);
    }

    pub(super) fn demonstrate(&mut self) {
        if let Some(show) = self.library.frontend.demonstration(self.content.pack()) {
            self.watch(show);
        }
    }
}
