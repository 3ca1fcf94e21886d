//! The slot being played, and giving its season to the app.

use callout_core::season::{CampaignId, Fit};
use callout_screens::internal::words::{desktop as say, notice};

use super::Sitting;
use crate::store::{Found, Save, Slot};

impl Sitting<'_> {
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

    /// Returns whether the app took `save`. If not, it still has the game that it had.
    pub(super) fn load(&mut self, save: &Save) -> bool {
        // The save is sound, so only a pack that lacks a part of the game can fail here.
        if let Err(cause) = self.app.load_on(self.content.edition_for(&save.bytes), &save.bytes) {
            self.app.tell(notice::unplayable(&cause));
            return false;
        }
        let is_recorded =
            self.recorder.as_ref().zip(self.app.game()).is_some_and(|(it, game)| it.is_at(game));
        if !is_recorded {
            self.untouched = Some(save.clone());
        }
        true
    }

    /// Opens `save` where it was left. Until it is played on, that is what stays on the disk.
    /// Returns whether it could be loaded.
    pub(super) fn carry_on(&mut self, save: &Save) -> bool {
        if !self.load(save) {
            return false;
        }
        self.app.resume();
        self.record();
        true
    }

    /// Makes `save` the season of the chosen slot, and plays on from it at once.
    pub fn resume(&mut self, save: &Save) {
        if self.carry_on(save) {
            self.untouched = None;
            self.save();
        }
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
}
