//! Carries saves and settings between the app and the store, and tells the player of any trouble.

use callout_core::format::flash::{Arrival, Neighbours, Slot, Store, StoreError};
use callout_core::format::{FormatError, Pack};
use callout_core::limits::{PROFILE_BYTES, SAVE_BYTES};
use callout_core::season::{Fit, Summary};
use callout_screens::{App, Request};

use crate::flash::Flash;

const NOT_SAVED: &str = "That could not be saved: the flash would not keep it. Holding B at \
                         power-on opens a self-test, which can erase the saves and start afresh.";

pub(crate) struct Saves {
    /// The stored save did not load whole, so it is set aside before another replaces it.
    holds_original: bool,
}

impl Saves {
    /// Takes in any save that was dropped onto the board, and gives the app its campaign's own.
    #[inline(never)]
    pub(crate) fn open(store: &mut Store<Flash>, app: &mut App<'_>, pack: Pack<'_>) -> Self {
        let mut saves = Self { holds_original: false };
        let arrival = store.tidy().and_then(|()| store.receive(Some(pack)));
        let neighbours = store.turn_to(pack);
        load_profile(store, app);
        mention(neighbours, app);
        saves.load(store, app);
        match arrival {
            Ok(None) => {}
            Ok(Some(Arrival::Adopted)) => {
                defmt::info!("adopted a save");
                app.toast("A save has arrived. Continue resumes it.");
            }
            Ok(Some(Arrival::SetAside)) => {
                defmt::info!("set a dropped save aside");
                app.notify("The save that you dropped on is of another campaign. It is set aside, and comes back with that campaign’s pack.");
            }
            Ok(Some(Arrival::Refused(why))) => refuse(app, "The save that you dropped on", why),
            Err(StoreError) => report_failure(app),
        }
        saves
    }

    pub(crate) fn answer(&mut self, request: Request, store: &mut Store<Flash>, app: &mut App<'_>) {
        let outcome = match request {
            Request::Save => self.save(store, app),
            Request::SaveProfile => store.keep_profile(app.profile()),
            Request::Reload => return self.load(store, app),
            _ => return,
        };
        if outcome.is_err() {
            report_failure(app);
        }
    }

    #[inline(never)]
    fn save(&mut self, store: &mut Store<Flash>, app: &App<'_>) -> Result<(), StoreError> {
        let mut buffer = [0; SAVE_BYTES];
        let Some(file) = app.save(&mut buffer).transpose().map_err(|_| StoreError)? else {
            return Ok(());
        };
        if self.holds_original {
            store.set_aside()?;
            self.holds_original = false;
        }
        store.keep_season(file)?;
        defmt::info!("saved {}: {=usize} bytes", Slot::Season, file.len());
        Ok(())
    }

    #[inline(never)]
    fn load(&mut self, store: &mut Store<Flash>, app: &mut App<'_>) {
        let Some(loaded) = store.read(Slot::Season).map(|save| app.load(save)) else { return };
        self.holds_original = app.game().is_none_or(|game| game.fit() != Fit::default());
        if let Err(why) = loaded {
            refuse(app, "The save on this handheld", why);
        }
    }
}

#[inline(never)]
fn load_profile(store: &mut Store<Flash>, app: &mut App<'_>) {
    let mut buffer = [0; PROFILE_BYTES];
    let loaded = store.profile().and_then(|profile| app.load_profile(profile.save(&mut buffer)?));
    if let Err(why) = loaded {
        defmt::warn!("the profile is unreadable: {}", why);
        app.toast("Settings could not be read, and are reset.");
    }
}

fn mention(neighbours: Neighbours, app: &mut App<'_>) {
    if neighbours.are_set_aside {
        defmt::info!("another campaign's season is set aside");
        app.toast("Your other season is set aside, and comes back with its pack.");
    }
    if let Some(why) = neighbours.unreadable {
        refuse(app, "A save on this handheld", why);
    }
    if let Some(Summary { day, finished: false, .. }) = neighbours.in_the_way {
        app.notify(format_args!(
            "This handheld is full of other campaigns’ seasons. Playing this one takes the place \
             of the shortest, which is on day {day}."
        ));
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
