//! When the game is saved, and what the player hears if it cannot be.

use crate::Error;
use callout_core::format::Fingerprint;

use super::Sitting;
use super::recorder::Recorder;
use crate::preferences::Preferences;
use crate::store::{Progress, Snapshot, encode};
use callout_screens::internal::words::desktop as say;

/// The most play that a crash or a power cut can cost.
const AUTOSAVE_MS: u32 = 3_000;

#[derive(Default)]
pub(super) struct Saving {
    /// Files are written only once the player has changed them, so a look at the title touches
    /// nothing.
    has_profile_changed: bool,
    have_preferences_changed: bool,
    /// The state of the season when it was last sent to the disk.
    sent: Option<Fingerprint>,
    waited_ms: u32,
    /// Why the latest write failed, if it did.
    failure: Option<Error>,
    has_questioned_quit: bool,
}

impl Saving {
    /// Notes that the app has just been given another campaign's records, which are on the disk.
    pub(super) fn forget_records(&mut self) {
        self.has_profile_changed &= self.failure.is_some();
    }
}

impl Sitting<'_> {
    /// Has the recorder follow the app's game. A season that was left where its replay ends goes
    /// on in that replay; any other starts a new one.
    pub(super) fn follow_game(&mut self) {
        let Some(game) = self.app.game() else { return };
        if self.recorder.as_ref().is_some_and(|recorder| recorder.is_at(game)) {
            return;
        }
        let slot = self.slot();
        let replay = self.store.ask(move |store| store.slot(slot).take_up_replay());
        let carried_on = replay.and_then(|replay| Recorder::carry_on(game.pack(), &replay));
        self.recorder = carried_on.filter(|recorder| recorder.is_at(game)).or_else(|| {
            self.store.ask(move |store| store.slot(slot).finish_replay());
            Some(Recorder::begin(game))
        });
    }

    pub(super) fn profile(&self) -> Vec<u8> {
        encode(self.app.profile())
    }

    /// Writes the settings and scores.
    pub fn save_profile(&mut self) {
        self.saving.has_profile_changed = true;
        self.save();
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.saving.have_preferences_changed = true;
        self.save();
    }

    fn state(&self) -> Option<Fingerprint> {
        self.recorder.as_ref().map(|recorder| recorder.game().hash())
    }

    fn progress(&self) -> Option<Progress> {
        let recorder = self.recorder.as_ref()?;
        Some(match self.untouched.clone() {
            Some(save) => Progress { save: Ok(save), morning: None, replay: None, content: None },
            None => recorder.progress(self.content),
        })
    }

    /// Starts writing all that has changed.
    pub(super) fn save(&mut self) {
        (self.saving.sent, self.saving.waited_ms) = (self.state(), 0);
        let progress = self.progress().map(|progress| (self.slot(), progress));
        let profile = self.saving.has_profile_changed.then(|| self.app.profile().clone());
        let preferences = self.saving.have_preferences_changed.then(|| self.preferences.clone());
        if progress.is_some() || profile.is_some() || preferences.is_some() {
            self.store.write(Snapshot { progress, profile, preferences });
        }
    }

    /// Waits for the writes that have been started.
    pub fn wait_for_storage(&self) {
        self.store.ask(|_| ());
    }

    /// Saves, waits for the disk, and says whether everything is on it.
    pub(super) fn save_and_wait(&mut self) -> bool {
        self.save();
        self.wait_for_storage();
        self.hear_from_disk();
        self.saving.failure.is_none()
    }

    pub(super) fn keep_saving(&mut self, elapsed_ms: u32) {
        self.hear_from_disk();
        self.saving.waited_ms = self.saving.waited_ms.saturating_add(elapsed_ms);
        if self.saving.waited_ms >= AUTOSAVE_MS {
            self.saving.waited_ms = 0;
            self.keep();
            if self.saving.sent != self.state() || self.saving.failure.is_some() {
                self.save();
            }
        }
    }

    /// The player is told when saving stops working and when it starts again, not at each try.
    fn hear_from_disk(&mut self) {
        while let Some(outcome) = self.store.take_outcome() {
            match (&outcome, &self.saving.failure) {
                (Err(error), None) => self.report(say::NOT_SAVED, error),
                (Ok(()), Some(_)) => {
                    self.saving.has_questioned_quit = false;
                    self.app.mention(say::SAVING_WORKS_AGAIN);
                }
                _ => {}
            }
            self.saving.failure = outcome.err();
        }
    }

    /// Whether the open season, if there is one, is safely on the disk.
    pub(super) fn save_before_leaving(&mut self) -> bool {
        self.recorder.is_none() || self.save_and_wait()
    }

    /// Leaves, unless that would lose some play and the player has yet to be warned of it.
    pub fn quit(&mut self) {
        self.keep();
        self.is_over = self.save_and_wait() || self.saving.has_questioned_quit;
        if let Some(error) = self.saving.failure.take_if(|_| !self.is_over) {
            self.report(say::NOT_SAVED_AT_QUIT, &error);
            (self.saving.failure, self.saving.has_questioned_quit) = (Some(error), true);
        }
    }

    /// Leaves with no questions.
    pub fn stop(&mut self) {
        self.is_over = true;
    }

    /// Saves for the last time.
    pub fn close(mut self) -> Result<(), Error> {
        self.keep();
        self.save_and_wait();
        self.store.close();
        self.saving.failure.map_or(Ok(()), Err)
    }
}
