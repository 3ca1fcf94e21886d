//! Carries saves and settings between the app and the store, and tells the player of any trouble.

use callout_core::format::FormatError;
use callout_core::format::flash::{Arrival, Slot, Store, StoreError};
use callout_core::limits::SAVE_BYTES;
use callout_screens::{App, Request};

use crate::flash::Flash;

const NOT_SAVED: &str = "That could not be saved: the flash would not keep it. Holding B at \
                         power-on opens a self-test, which can erase the saves and start afresh.";

pub(crate) struct Saves {
    /// The stored save could not be loaded, so it is set aside before another replaces it.
    holds_unread: bool,
}

impl Saves {
    /// Takes in any save that was dropped onto the board, and gives the app what is stored.
    #[inline(never)]
    pub(crate) fn open(store: &mut Store<Flash>, app: &mut App<'_>) -> Self {
        let mut saves = Self { holds_unread: false };
        let arrival = store.tidy().and_then(|()| store.adopt(|incoming| app.load(incoming)));
        if let Some(Err(why)) = store.read(Slot::Profile).map(|profile| app.load_profile(profile)) {
            defmt::warn!("the profile is unreadable: {}", why);
            app.toast("Settings could not be read, and are reset.");
        }
        saves.load(store, app);
        match arrival {
            Ok(None) => {}
            Ok(Some(Arrival::Adopted)) => {
                defmt::info!("adopted a save");
                app.toast("A save has arrived. Continue resumes it.");
            }
            Ok(Some(Arrival::Refused(why))) => refuse(app, "The save that you dropped on", why),
            Err(StoreError) => report_failure(app),
        }
        saves
    }

    #[inline(never)]
    pub(crate) fn answer(&mut self, request: Request, store: &mut Store<Flash>, app: &mut App<'_>) {
        let mut buffer = [0; SAVE_BYTES];
        let (slot, file) = match request {
            Request::Save => (Slot::Season, app.save(&mut buffer)),
            Request::SaveProfile => (Slot::Profile, Some(app.save_profile(&mut buffer))),
            Request::Reload => return self.load(store, app),
            _ => return,
        };
        let Some(file) = file else { return };
        if file.map_err(|_| StoreError).and_then(|file| self.write(store, slot, file)).is_err() {
            report_failure(app);
        }
    }

    fn write(
        &mut self,
        store: &mut Store<Flash>,
        slot: Slot,
        file: &[u8],
    ) -> Result<(), StoreError> {
        if slot == Slot::Season && self.holds_unread {
            store.set_aside()?;
            self.holds_unread = false;
        }
        store.write(slot, file)?;
        defmt::info!("saved {}: {=usize} bytes", slot, file.len());
        Ok(())
    }

    fn load(&mut self, store: &mut Store<Flash>, app: &mut App<'_>) {
        if let Some(Err(why)) = store.read(Slot::Season).map(|save| app.load(save)) {
            self.holds_unread = true;
            refuse(app, "The save on this handheld", why);
        }
    }
}

fn refuse(app: &mut App<'_>, which: &str, why: FormatError) {
    defmt::warn!("{=str} was refused: {}", which, why);
    app.notify(format_args!("{which} cannot be loaded: {why}."));
}

fn report_failure(app: &mut App<'_>) {
    defmt::error!("the flash did not keep a write");
    app.notify(NOT_SAVED);
}
