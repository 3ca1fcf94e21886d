//! Finding a campaign and a slot for a save from elsewhere.

use callout_core::season::{Claim, Fit, Game};
use callout_screens::internal::engine::words::Untranslated;
use callout_screens::internal::words::{desktop as say, notice};

use super::Sitting;
use crate::Content;
use crate::store::{Found, Save, Slot};

impl Sitting<'_> {
    /// Takes a save from elsewhere to its campaign, unless the player has named the content.
    pub(super) fn receive(&mut self, save: Save) {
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
        // Once the slot has changed, the game that is up would be saved into the wrong one.
        if let Err(cause) = Game::load(self.content.edition_for(&save.bytes), &save.bytes) {
            return self.app.tell(notice::unplayable(&cause));
        }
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
