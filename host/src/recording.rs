//! Keeping a replay of a game as it is played.

use callout_core::format::{Fingerprint, FormatError, Pack};
use callout_core::season::{
    Command, Game, Opening, Options, Phase, Replay, ReplayError, Start, Step, Summary,
};
use callout_core::{Ticks, limits};

/// A replay that is still growing.
#[derive(Clone, Debug)]
pub struct Recording {
    pack: Fingerprint,
    /// The save that it opens with, unless it opens with a new game.
    save: Option<Vec<u8>>,
    start: Start,
    steps: Vec<u8>,
    /// Ticks since the last step.
    waited: Ticks,
}

impl Recording {
    /// Starts recording a game that has just been made with [`Game::new`].
    pub fn of_new(game: &Game<'_>) -> Self {
        let start = game.start();
        let needs_save = start.day > Opening::LATEST_NEW || start.options != Options::NONE;
        let save = needs_save.then(|| game.save(&mut [0; limits::SAVE_BYTES]).map(<[u8]>::to_vec));
        Self {
            pack: game.pack().hash(),
            save: save.and_then(Result::ok),
            start,
            steps: Vec::new(),
            waited: Ticks::ZERO,
        }
    }

    /// Starts recording a game from wherever it has got to.
    pub fn from_here(game: &Game<'_>) -> Result<Self, FormatError> {
        Ok(Self {
            save: Some(game.save(&mut [0; limits::SAVE_BYTES])?.to_vec()),
            ..Self::of_new(game)
        })
    }

    /// Plays a replay file to its end, and returns the game with a recording that carries on.
    pub fn resume<'p>(pack: Pack<'p>, bytes: &[u8]) -> Result<(Self, Game<'p>), ReplayError> {
        let replay = Replay::open(bytes)?;
        let game = replay.play(pack)?;
        let (_, opening, steps) = replay.parts();
        let save = match opening {
            Opening::New(_) => None,
            Opening::Save(save) => Some(save.to_vec()),
        };
        Ok((Self { save, steps: steps.to_vec(), ..Self::of_new(&game) }, game))
    }

    /// Notes a command that has just been given to `game`.
    pub fn note(&mut self, command: Command, game: &Game<'_>) {
        if command == Command::Tick && self.waited.0 < u16::MAX {
            self.waited = self.waited + Ticks::ONE;
            return;
        }
        self.push(Step::Command(command));
        if game.phase() == Phase::Invoice {
            self.push(Step::Check(game.hash()));
        }
    }

    /// The replay file so far. It fails once that is past the limit for a replay.
    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let steps = self.steps();
        let opening = self.save.as_deref().map_or(Opening::New(self.start), Opening::Save);
        let mut buffer = vec![0; steps.len() + 2 * limits::SAVE_BYTES];
        Replay::new(self.pack, opening, &steps).write(&mut buffer).map(<[u8]>::to_vec)
    }

    /// Every step so far.
    pub(crate) fn steps(&self) -> Vec<u8> {
        let mut whole = self.clone();
        whole.flush();
        whole.steps
    }

    /// Whether it goes back to `new`, a game that has just been made.
    pub(crate) fn opens_with(&self, new: &Game<'_>) -> bool {
        let is_of_new = |save| Summary::of(save).is_ok_and(|summary| summary.hash == new.hash());
        self.save.as_deref().map_or(self.start == new.start(), is_of_new)
    }

    fn push(&mut self, step: Step) {
        self.flush();
        self.append(step);
    }

    fn flush(&mut self) {
        if self.waited > Ticks::ZERO {
            let waited = std::mem::take(&mut self.waited);
            self.append(Step::Wait(waited));
        }
    }

    fn append(&mut self, step: Step) {
        self.steps =
            postcard::to_extend(&step, std::mem::take(&mut self.steps)).expect("a step serialises");
    }
}
