//! Saves and profiles, as bytes for the host to keep.

use callout_core::format::FormatError;
use callout_core::limits::SAVE_BYTES;
use callout_core::season::{Game, Resumed};

use super::{App, Request};
use crate::profile::Profile;

impl App<'_> {
    /// Makes a saved game the one that Continue resumes, and returns to the title. A save that
    /// cannot be read changes nothing.
    #[inline(never)]
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), FormatError> {
        let resumed = match &mut self.game {
            Some(game) if game.pack().hash() == self.pack.hash() => game.load_in_place(bytes)?,
            slot => Game::load(self.pack, bytes).map(|(game, resumed)| {
                *slot = Some(game);
                resumed
            })?,
        };
        (self.watching, self.game_changed) = (None, false);
        self.show_title();
        if resumed == Resumed::BackToMorning {
            self.notify("Tonight’s job has changed since you saved, so you are back at that morning’s board.");
        }
        Ok(())
    }

    /// The game as a save, unless there is none to keep: practice and replays are not saved.
    /// `buffer` must have [`SAVE_BYTES`].
    pub fn save<'b>(&self, buffer: &'b mut [u8]) -> Option<Result<&'b [u8], FormatError>> {
        let game = self.game.as_ref().filter(|_| self.is_kept())?;
        let room = buffer
            .first_chunk_mut::<SAVE_BYTES>()
            .ok_or(FormatError::Malformed("there is no room to write it"));
        Some(room.and_then(|room| game.save(room)))
    }

    /// Adopts a stored profile. One that cannot be read changes nothing.
    pub fn load_profile(&mut self, bytes: &[u8]) -> Result<(), FormatError> {
        self.profile = Profile::load(bytes)?;
        self.feedback.redraw();
        self.settle();
        Ok(())
    }

    /// The profile, to be stored. [`PROFILE_BYTES`](callout_core::limits::PROFILE_BYTES) is always
    /// enough for `buffer`.
    pub fn save_profile<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], FormatError> {
        self.profile.save(buffer)
    }

    /// At a quiet moment, asks the host to keep whatever has changed.
    pub(super) fn keep(&mut self) {
        if core::mem::take(&mut self.game_changed) && self.is_kept() {
            self.request(Request::Save);
        }
        if core::mem::take(&mut self.profile_changed) {
            self.request(Request::SaveProfile);
        }
    }
}
