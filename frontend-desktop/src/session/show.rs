//! Games that the player only watches: replays, and the title's demonstration.

use std::borrow::Cow;
use std::iter;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use callout_content::internal::files::read_limited;
use callout_content::season::{Bot, Player};
use callout_content::{Error, editions};
use callout_core::format::{Fingerprint, Pack};
use callout_core::season::{Command, Game, Phase, Replay, ReplayError, Start};
use callout_core::{Day, Seed, limits};

use super::Session;
use callout_screens::internal::engine::words::Words;
use callout_screens::internal::words::desktop as say;

/// A demonstration keeps to the first week, so that it gives nothing of the story away.
const DEMONSTRATED_DAYS: u16 = 7;

pub(super) type Commands<'p> = Box<dyn Iterator<Item = Command> + 'p>;

pub(crate) struct Show<'p> {
    opening: Game<'p>,
    commands: Commands<'p>,
}

impl<'p> Show<'p> {
    /// Plays the file through first, so that one that goes astray is refused before it starts.
    pub(super) fn read(path: &Path, playing: Pack<'p>, data_folder: &Path) -> Result<Self, Error> {
        let bytes = read_limited(path, limits::REPLAY_BYTES)?;
        let hash = Replay::open(&bytes).map_err(Error::format(path))?.pack();
        let other = (hash != playing.hash()).then(|| find_pack(hash, path, data_folder)).flatten();
        let pack = other.map_or(Ok(playing), |bytes| Pack::open(for_good(bytes)));
        Self::of(&bytes, pack.map_err(Error::format(path))?)
            .map_err(|why| Error::unusable(path, why))
    }

    /// A few words that tell one replay from another, found without playing it.
    pub(super) fn caption(
        path: &Path,
        playing: Pack<'p>,
        data_folder: &Path,
        words: Words<'_>,
    ) -> String {
        let bytes = read_limited(path, limits::REPLAY_BYTES).unwrap_or_default();
        let Ok(replay) = Replay::open(&bytes) else {
            return words.show(say::UNREADABLE).to_string();
        };
        let other = (replay.pack() != playing.hash())
            .then(|| find_pack(replay.pack(), path, data_folder))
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

    fn of(bytes: &[u8], pack: Pack<'p>) -> Result<Self, ReplayError> {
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
        Ok(Self { opening, commands: Box::new(commands) })
    }
}

fn find_pack(hash: Fingerprint, replay: &Path, data_folder: &Path) -> Option<Cow<'static, [u8]>> {
    editions::find_in(hash, data_folder).or_else(|| editions::find(hash, replay))
}

/// The app borrows a pack for as long as it lives, so each that is watched is kept, once.
fn for_good(pack: Cow<'static, [u8]>) -> &'static [u8] {
    static WATCHED: Mutex<Vec<&[u8]>> = Mutex::new(Vec::new());
    let mut watched = WATCHED.lock().unwrap_or_else(PoisonError::into_inner);
    watched.iter().copied().find(|kept| *kept == &*pack).unwrap_or_else(|| {
        let kept = &*pack.into_owned().leak();
        watched.push(kept);
        kept
    })
}

impl<'p> Session<'p> {
    pub(super) fn watch(&mut self, show: Show<'p>) {
        self.app.watch(show.opening);
        self.show = Some(show.commands);
    }

    /// Has a bot work one day of the first week, for a title that has been left alone.
    pub(super) fn demonstrate(&mut self) {
        let day = Day(fastrand::u16(1..=DEMONSTRATED_DAYS));
        let start = Start::new(Seed(fastrand::u64(..))).on(day);
        let Ok(opening) = Game::new(self.content.pack(), start) else { return };
        let (mut game, mut player) = (opening.clone(), Player::new(Bot::Careful));
        let commands = iter::from_fn(move || {
            let command = player.next(&game).filter(|_| game.phase() != Phase::Invoice)?;
            game.apply(command, &mut |_| {}).ok();
            Some(command)
        });
        self.watch(Show { opening, commands: Box::new(commands) });
    }
}
