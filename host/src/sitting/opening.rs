//! What a sitting opens with: settings, records, and whatever the player has handed it.

use std::path::Path;

use callout_core::format::flash::Slot as Shelf;
use callout_core::format::{Kind, Pack, kind_of};
use callout_core::profile::Profile;
use callout_screens::internal::engine::words::Word;
use callout_screens::internal::words::desktop as say;

use super::Sitting;
use super::show::Show;
use crate::preferences::Preferences;
use crate::store::{Found, Save, Store};
use crate::{Content, Error, Library, handheld};

/// What the game opens with.
pub enum Opening<'p> {
    /// The title of the campaign that was last played.
    Title,
    /// A campaign's title. Its pack is added to the Campaigns page.
    Campaign(Content),
    /// A copy of a season from elsewhere.
    Save(Save),
    /// Something to watch.
    Replay(Box<Show<'p>>),
    /// Text with a run's code in it.
    Code(String),
}

impl<'p> Opening<'p> {
    /// Whatever the file at `path` holds: a pack, a replay, or a save, which may be in a UF2 or in a
    /// dump of a handheld's flash.
    pub fn of(path: &Path, bytes: &[u8], library: &Library, pack: Pack<'p>) -> Result<Self, Error> {
        let save = |bytes: &[u8]| Save::decode(bytes).map(Self::Save).map_err(Error::at(path));
        match kind_of(bytes) {
            Ok(Kind::Save) => save(bytes),
            Ok(Kind::Replay) => Ok(Self::Replay(Box::new(Show::of(path, bytes, pack, library)?))),
            Err(_) if handheld::is_dump(bytes) => {
                save(&handheld::save_in_dump(bytes, Shelf::Season).map_err(Error::at(path))?)
            }
            _ => Content::of_file(path, bytes).map(Self::Campaign),
        }
    }
}

impl<'p> Sitting<'p> {
    pub(super) fn open(&mut self, opening: Opening<'p>) {
        let preferences = self.store.ask(Store::read_preferences);
        let usual = Preferences::default().completed_by(self.library.frontend).unwrap_or_default();
        self.preferences =
            self.accept(preferences, [say::KEYS_RECOVERED, say::KEYS_LOST]).unwrap_or(usual);
        let settings = self.store.ask(Store::read_settings);
        let settings = self
            .accept(settings, [say::SETTINGS_RECOVERED, say::SETTINGS_LOST])
            .unwrap_or_default();
        self.load_profile(&settings);

        let is_unasked = self.named.is_none() && matches!(opening, Opening::Title);
        let last_played = self.preferences.campaign.filter(|_| is_unasked);
        self.next = last_played.and_then(|id| self.find_last_played(id));
        self.open_campaign();
        self.begin_with(opening);
    }

    pub(super) fn begin_with(&mut self, opening: Opening<'p>) {
        match opening {
            Opening::Title => {}
            Opening::Campaign(content) => self.add_campaign(&content),
            Opening::Save(save) => self.receive(save),
            Opening::Replay(show) => self.watch(*show),
            Opening::Code(text) => self.open_code(&text),
        }
    }

    /// Goes to the title, with this campaign's records and season.
    pub(super) fn open_campaign(&mut self) {
        let content = self.content.clone();
        if let Err(error) = self.store.ask(move |store| store.turn_to(&content)) {
            self.report(say::NOT_BROUGHT_OVER, &error);
        }
        let records = self.store.ask(Store::read_records);
        let records =
            self.accept(records, [say::SCORES_RECOVERED, say::SCORES_LOST]).unwrap_or_default();
        self.load_profile(&self.app.profile().clone().with_records_of(records));
        self.saving.forget_records();
        self.open_slot();
    }

    pub(super) fn load_profile(&mut self, profile: &Profile) {
        let bytes = crate::store::encode(profile);
        self.app.load_profile(&bytes).expect("it has just been written");
    }

    /// What was found, with a word to the player if it is not what should have been.
    pub(super) fn accept<T>(&mut self, found: Found<T>, [recovered, lost]: [Word; 2]) -> Option<T> {
        if let Some(error) = &found.trouble {
            self.report(if found.value.is_some() { recovered } else { lost }, error);
        }
        found.value
    }
}
