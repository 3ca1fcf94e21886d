//! Saves and profiles, as bytes for the host to keep.

use callout_core::format::{FormatError, Pack};
use callout_core::limits::SAVE_BYTES;
use callout_core::season::{Fit, Game};

use super::{App, Request};
use crate::engine::words::{Out, from_fn};
use crate::words::notice as say;
use callout_core::profile::Profile;

impl<'p> App<'p> {
    /// Makes a saved game the one that Continue resumes, and returns to the title. A save that
    /// cannot be read changes nothing.
    ///
    /// A host that plays more than one campaign keeps a save and a profile for each.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), FormatError> {
        self.load_on(self.pack, bytes)
    }

    /// The same for a season that is to finish on an earlier `edition` of the campaign.
    #[inline(never)]
    pub fn load_on(&mut self, edition: Pack<'p>, bytes: &[u8]) -> Result<(), FormatError> {
        match &mut self.game {
            Some(game) if game.pack().hash() == edition.hash() => game.load_in_place(bytes),
            slot => Game::load_into(slot, edition, bytes),
        }?;
        (self.watching, self.game_changed) = (None, false);
        self.show_title();
        self.explain(self.game.as_ref().map(Game::fit).unwrap_or_default());
        Ok(())
    }

    /// Tells the player what changed content has done to their season.
    fn explain(&mut self, fit: Fit) {
        let sentences = [
            (fit.is_night_undone, say::NIGHT_UNDONE),
            (fit.is_board_new && !fit.is_night_undone, say::BOARD_NEW),
            (fit.structures_gone > 0, say::BUILDINGS_GONE),
        ];
        if fit != Fit::default() {
            self.tell(from_fn(|out: &mut Out<'_>| {
                let mut told = sentences.iter().filter(|(is_so, _)| *is_so);
                told.try_for_each(|(_, it)| out.say(it).and_then(|()| out.say('\n')))
            }));
        }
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
        self.profile.fit(self.pack);
        self.feedback.redraw();
        self.settle();
        Ok(())
    }

    /// The profile, to be stored. [`PROFILE_BYTES`](callout_core::limits::PROFILE_BYTES) is always
    /// enough for `buffer`.
    pub fn save_profile<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], FormatError> {
        self.profile.save(buffer)
    }

    /// Makes a [`Request`] for the game and for the profile, if they have changed. The app does so
    /// by itself at quiet moments. A host adds its own: on any way out, and during a long night.
    pub fn keep(&mut self) {
        if core::mem::take(&mut self.game_changed) && self.is_kept() {
            self.request(Request::Save);
        }
        if core::mem::take(&mut self.profile_changed) {
            self.request(Request::SaveProfile);
        }
    }
}
