//! Games that the player only watches: replays, and the title's demonstration.

use std::iter;
use std::path::Path;

use callout_content::Error;
use callout_content::files::read_limited;
use callout_content::season::{Bot, Player};
use callout_core::format::Pack;
use callout_core::season::{Command, Game, Phase, Replay, ReplayError, Start};
use callout_core::{Day, Seed, limits};

use super::Session;

/// A demonstration keeps to the first week, so that it gives nothing of the story away.
const DEMONSTRATED_DAYS: u16 = 7;

pub(super) type Commands<'p> = Box<dyn Iterator<Item = Command> + 'p>;

pub(crate) struct Show<'p> {
    opening: Game<'p>,
    commands: Commands<'p>,
}

impl<'p> Show<'p> {
    /// Plays the file through first, so that one that goes astray is refused before it starts.
    pub(super) fn read(path: &Path, pack: Pack<'p>) -> Result<Self, Error> {
        let bytes = read_limited(path, limits::REPLAY_BYTES)?;
        Self::of(&bytes, pack).map_err(|cause| Error::unusable(path, cause))
    }

    /// A few words that tell one replay from another, found without playing it.
    pub(super) fn caption(path: &Path, pack: Pack<'p>) -> String {
        let bytes = read_limited(path, limits::REPLAY_BYTES).unwrap_or_default();
        match Replay::open(&bytes).map_err(ReplayError::from).and_then(|it| it.begin(pack)) {
            Ok(game) if game.day() == Day::FIRST => format!("Seed {}", game.start().seed),
            Ok(game) => format!("Seed {}, day {}", game.start().seed, game.day()),
            Err(ReplayError::OtherContent { .. }) => "Other content".into(),
            Err(_) => "Unreadable".into(),
        }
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

impl<'p> Session<'p> {
    pub(super) fn watch(&mut self, show: Show<'p>) {
        self.app.watch(show.opening);
        self.show = Some(show.commands);
    }

    /// Has a bot work one day of the first week, for a title that has been left alone.
    pub(super) fn demonstrate(&mut self) {
        let day = Day(fastrand::u16(1..=DEMONSTRATED_DAYS));
        let start = Start::new(Seed(fastrand::u64(..))).on(day);
        let Ok(opening) = Game::new(self.pack, start) else { return };
        let (mut game, mut player) = (opening.clone(), Player::new(Bot::Careful));
        let commands = iter::from_fn(move || {
            let command = player.next(&game).filter(|_| game.phase() != Phase::Invoice)?;
            game.apply(command, &mut |_| {}).ok();
            Some(command)
        });
        self.watch(Show { opening, commands: Box::new(commands) });
    }
}
