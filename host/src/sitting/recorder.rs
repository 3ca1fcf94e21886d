//! Follows the season being played, to keep its replay and its mornings.

use callout_core::format::Pack;
use callout_core::season::{Command, Event, Game, Phase};

use crate::run::Run;
use crate::store::{Progress, Save};
use crate::{Content, Recording};

/// It plays a game of its own, because the app reports commands in batches, and a replay's checks
/// and a morning's save need the state straight after one of them.
pub(super) struct Recorder<'p> {
    game: Game<'p>,
    /// Absent only for a game too large to save, which the store reports.
    recording: Option<Recording>,
    morning: Option<Save>,
}

impl<'p> Recorder<'p> {
    /// Starts a replay at `game`.
    pub(super) fn begin(game: &Game<'p>) -> Self {
        let morning = (game.phase() == Phase::Morning).then(|| Save::of(game).ok()).flatten();
        Self { game: game.clone(), recording: Recording::from_here(game).ok(), morning }
    }

    /// Carries on from the end of a replay, if it plays.
    pub(super) fn carry_on(pack: Pack<'p>, replay: &[u8]) -> Option<Self> {
        let (recording, game) = Recording::resume(pack, replay).ok()?;
        Some(Self { game, recording: Some(recording), morning: None })
    }

    pub(super) fn game(&self) -> &Game<'p> {
        &self.game
    }

    pub(super) fn is_at(&self, game: &Game<'_>) -> bool {
        let marks = |game: &Game<'_>| (game.hash(), game.pack().hash(), game.is_rewound());
        marks(&self.game) == marks(game)
    }

    pub(super) fn note(&mut self, command: Command) {
        let mut dawned = false;
        // What the app's game refused, this one refuses too.
        self.game.apply(command, &mut |event| dawned |= matches!(event, Event::Dawn(_))).ok();
        if let Some(recording) = &mut self.recording {
            recording.note(command, &self.game);
        }
        if dawned {
            self.morning = Save::of(&self.game).ok();
        }
    }

    /// The run that the latest command has finished, if it has.
    pub(super) fn run(&self) -> Option<Run> {
        Run::of(self.recording.as_ref()?, &self.game)
    }

    /// A replay that has outgrown its format is left as it last was; the season goes on.
    pub(super) fn progress(&self, content: &Content) -> Progress {
        let replay = self.recording.as_ref().and_then(|recording| recording.to_bytes().ok());
        let content = (self.game.pack().hash() == content.pack().hash()).then(|| content.clone());
        Progress { save: Save::of(&self.game), morning: self.morning.clone(), replay, content }
    }
}
