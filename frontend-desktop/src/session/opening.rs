//! Bringing settings and seasons in from the disk.

use callout_content::Error;
use callout_core::format::Pack;

use super::Session;
use super::show::Show;
use crate::options::Options;
use crate::store::{Found, Save, Slot, Store};

/// What the game opens with.
pub(crate) enum Opening<'p> {
    Title,
    Save(Save),
    Replay(Box<Show<'p>>),
}

impl<'p> Opening<'p> {
    pub(crate) fn read(options: &Options, pack: Pack<'p>) -> Result<Self, Error> {
        Ok(match (&options.load, &options.replay) {
            (Some(path), _) => Self::Save(Save::read(path)?),
            (_, Some(path)) => Self::Replay(Box::new(Show::read(path, pack)?)),
            (None, None) => Self::Title,
        })
    }
}

impl<'p> Session<'p> {
    pub(super) fn open(&mut self, opening: Opening<'p>) {
        let preferences = self.store.ask(Store::read_preferences);
        self.preferences = self.accept(preferences, "key settings").unwrap_or_default();
        self.show_preferences();
        let profile = self.store.ask(Store::read_profile);
        if let Some(profile) = self.accept(profile, "settings and scores") {
            self.app.load_profile(&profile).expect("the store has decoded it");
        }
        match opening {
            Opening::Title => self.open_slot(),
            Opening::Save(save) => self.adopt(&save),
            Opening::Replay(show) => {
                self.open_slot();
                self.watch(*show);
            }
        }
    }

    /// What was found, with a word to the player if it is not what should have been.
    fn accept<T>(&mut self, found: Found<T>, what: &str) -> Option<T> {
        if let Some(error) = &found.trouble {
            let instead = match found.value {
                Some(_) => "so you have the copy from just before",
                None => "and there is no earlier copy",
            };
            self.report(
                format_args!("Your {what} wouldn't load, {instead}. The file will be kept."),
                error,
            );
        }
        found.value
    }

    /// Looks at a slot's save, which stays a stranger's if it is one.
    pub(super) fn peek_at(&self, slot: Slot) -> Found<Save> {
        self.store.ask(move |store| store.slot(slot).peek())
    }

    /// Reads a slot's save to play on from, so that later saves may replace it.
    fn take_up(&self, slot: Slot) -> Found<Save> {
        self.store.ask(move |store| store.slot(slot).take_up())
    }

    /// The season as this sitting has left it, if it has been played.
    pub(super) fn played(&self) -> Option<Save> {
        Save::of(self.recorder.as_ref()?.game()).ok()
    }

    /// Goes to the title, with the chosen slot's season to continue.
    pub(super) fn open_slot(&mut self) {
        self.recorder = None;
        self.app.clear();
        if let Some(save) = self.accept(self.take_up(self.preferences.slot), "save") {
            self.load(&save);
        }
    }

    /// Gives the app its season back after practice or a show. The recorder's copy comes first,
    /// because it is never behind the disk's and may be all that there is.
    pub(super) fn reload(&mut self) {
        self.show = None;
        if let Some(save) = self.played().or_else(|| self.take_up(self.preferences.slot).value) {
            self.load(&save);
        }
    }

    fn load(&mut self, save: &Save) {
        // The save is sound, so only a pack that lacks a part of the game can fail here.
        if let Err(cause) = self.app.load(&save.bytes) {
            self.app.notify(format_args!("This content cannot be played: {cause}."));
        }
    }

    /// Plays on from `save` at once, in the chosen slot.
    pub(super) fn resume(&mut self, save: &Save) {
        self.load(save);
        self.app.resume();
        self.record();
        self.save();
    }

    /// Finds a slot for a save from elsewhere, at no cost to the seasons that are here.
    fn adopt(&mut self, save: &Save) {
        let slots = Slot::ALL.map(|slot| (slot, self.peek_at(slot)));
        let holds_it =
            |found: &Found<Save>| found.value.as_ref().is_some_and(|it| it.bytes == save.bytes);
        let is_empty = |found: &Found<Save>| found.value.is_none() && found.trouble.is_none();
        let free =
            slots.iter().find(|it| holds_it(&it.1)).or(slots.iter().find(|it| is_empty(&it.1)));
        let slot = free.map_or(self.preferences.slot, |&(slot, _)| slot);
        if free.is_some() {
            self.take_up(slot);
        }
        self.change_preferences(|preferences| preferences.slot = slot);
        self.resume(save);
        if free.is_none() {
            self.app.notify(format_args!(
                "Every slot was taken, so this season has slot {slot}. The save that was there \
                 is still in that slot's folder, with “kept” in its name."
            ));
        }
    }
}
