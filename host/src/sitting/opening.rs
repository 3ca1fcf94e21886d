//! Bringing settings and seasons in from storage.

use std::path::Path;

use callout_core::format::flash::Slot as Shelf;
use callout_core::format::{Kind, Pack, kind_of};
use callout_core::profile::Profile;
use callout_core::season::{CampaignId, Claim, Fit, Game};
use callout_screens::internal::engine::words::{Untranslated, Word};
use callout_screens::internal::words::{desktop as say, notice};

use super::Sitting;
use super::show::Show;
use crate::preferences::Preferences;
use crate::store::{Found, Save, Slot, Store};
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
        self.next = last_played.and_then(|id| self.find_campaign(id));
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
    fn accept<T>(&mut self, found: Found<T>, [recovered, lost]: [Word; 2]) -> Option<T> {
        if let Some(error) = &found.trouble {
            self.report(if found.value.is_some() { recovered } else { lost }, error);
        }
        found.value
    }

    /// The slot being played.
    pub fn slot(&self) -> Slot {
        self.preferences.slot_of(self.other_campaign())
    }

    /// The campaign being played, unless it is the shipped one.
    fn other_campaign(&self) -> Option<CampaignId> {
        Some(self.campaign).filter(|&id| id != self.library.shipped.id())
    }

    /// The season of the slot being played as it stands, and then each save that had to make way
    /// in any slot.
    pub fn saves(&self) -> (Option<Save>, Vec<Save>) {
        let set_aside = self.store.ask(|it| Slot::ALL.map(|slot| it.slot(slot).set_aside()));
        (self.played().or_else(|| self.peek_at(self.slot()).value), set_aside.concat())
    }

    pub(super) fn use_slot(&mut self, slot: Slot) {
        let campaign = self.other_campaign();
        (self.recorder, self.untouched) = (None, None);
        self.change_preferences(|preferences| preferences.set_slot(campaign, slot));
    }

    /// Looks at a slot's save, which stays a stranger's if it is one.
    pub(super) fn peek_at(&self, slot: Slot) -> Found<Save> {
        self.store.ask(move |store| store.slot(slot).peek())
    }

    /// Reads a slot's save to play on from, so that later saves may replace it.
    pub(super) fn take_up(&self, slot: Slot) -> Found<Save> {
        self.store.ask(move |store| store.slot(slot).take_up())
    }

    /// The season as this sitting has left it, if it has been opened.
    pub(super) fn played(&self) -> Option<Save> {
        let game = self.recorder.as_ref()?.game();
        self.untouched.clone().or_else(|| Save::of(game).ok())
    }

    /// Goes to the title, with the chosen slot's season to continue.
    pub(super) fn open_slot(&mut self) {
        (self.recorder, self.untouched) = (None, None);
        self.show = None;
        self.app.clear();
        if let Some(save) =
            self.accept(self.take_up(self.slot()), [say::SAVE_RECOVERED, say::SAVE_LOST])
        {
            self.load(&save);
        }
    }

    /// Gives the app its season back after practice or a show. The recorder's copy comes first,
    /// because it is never behind the disk's and may be all that there is.
    pub(super) fn reload(&mut self) {
        self.show = None;
        if let Some(save) = self.played().or_else(|| self.take_up(self.slot()).value) {
            self.load(&save);
        }
    }

    pub(super) fn load(&mut self, save: &Save) {
        // The save is sound, so only a pack that lacks a part of the game can fail here.
        if let Err(cause) = self.app.load_on(self.content.edition_for(&save.bytes), &save.bytes) {
            return self.app.tell(notice::unplayable(&cause));
        }
        let is_recorded =
            self.recorder.as_ref().zip(self.app.game()).is_some_and(|(it, game)| it.is_at(game));
        if !is_recorded {
            self.untouched = Some(save.clone());
        }
    }

    /// Opens `save` where it was left. Until it is played on, that is what stays on the disk.
    pub(super) fn carry_on(&mut self, save: &Save) {
        self.load(save);
        self.app.resume();
        self.record();
    }

    /// Makes `save` the season of the chosen slot, and plays on from it at once.
    pub fn resume(&mut self, save: &Save) {
        self.carry_on(save);
        self.untouched = None;
        self.save();
    }

    /// Notes that the season is no longer as it was loaded. If edited content had changed it, the
    /// file that it came from is kept.
    pub(super) fn touch(&mut self) {
        let was_changed = self.app.game().is_some_and(|game| game.fit() != Fit::default());
        if let Some(original) = self.untouched.take().filter(|_| was_changed) {
            let slot = self.slot();
            self.store.ask(move |store| store.slot(slot).preserve(original));
        }
    }

    /// Takes a save from elsewhere to its campaign, unless the player has named the content.
    fn receive(&mut self, save: Save) {
        let is_named = self.named.as_ref().is_some_and(|it| it.id() == self.campaign);
        let is_foreign = self.content.pack().claim(&save.bytes) == Ok(Claim::None) && !is_named;
        let shipped = &self.library.shipped;
        let shipped = shipped.first_edition_for(&save.bytes).map(|_| shipped.id());
        let Some(id) = save.summary.campaign.or(shipped).filter(|_| is_foreign) else {
            return self.adopt(&save);
        };
        match self.find_campaign(id) {
            Some(content) => {
                self.leave_for(content);
                self.arriving = self.next.as_ref().map(|_| save);
            }
            None => self.app.tell(say::campaign_missing(&Untranslated(id))),
        }
    }

    /// Finds a slot for a save from elsewhere, at no cost to the seasons that are here.
    pub(super) fn adopt(&mut self, save: &Save) {
        let save = &with_footing(save, &self.library.shipped);
        let slots = Slot::ALL.map(|slot| (slot, self.peek_at(slot)));
        let holds_it = |found: &Found<Save>| {
            found.value.as_ref().is_some_and(|it| it.summary.hash == save.summary.hash)
        };
        let is_empty = |found: &Found<Save>| found.value.is_none() && found.trouble.is_none();
        let free =
            slots.iter().find(|it| holds_it(&it.1)).or(slots.iter().find(|it| is_empty(&it.1)));
        let slot = free.map_or(self.slot(), |&(slot, _)| slot);
        self.use_slot(slot);
        if free.is_some() {
            self.take_up(slot);
        } else {
            self.store.ask(move |store| store.slot(slot).let_go());
        }
        self.resume(save);
        if free.is_none() {
            self.app.tell(say::slots_full(&Untranslated(slot)));
        }
    }
}

/// `save` as its own edition would write it today. One in version 1 cannot tell a change of words
/// from a change to the night.
fn with_footing(save: &Save, shipped: &Content) -> Save {
    let game =
        shipped.first_edition_for(&save.bytes).and_then(|it| Game::load(it, &save.bytes).ok());
    let game = game.filter(|(game, _)| game.fit() == Fit::default());
    game.and_then(|(game, _)| Save::of(&game).ok()).unwrap_or_else(|| save.clone())
}
