//! Carries saves and settings between the app and the store, and tells the player of any trouble.

use callout_core::format::flash::{Arrival, Neighbours, Slot, Store, StoreError};
use callout_core::format::{FormatError, Pack};
use callout_core::limits::{PROFILE_BYTES, SAVE_BYTES};
use callout_core::season::{Fit, Summary};
use callout_screens::{App, Request};

use crate::flash::Flash;
use callout_screens::internal::engine::words::Message;
use callout_screens::internal::words::handheld as say;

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
                app.mention(say::ARRIVED);
            }
            Ok(Some(Arrival::SetAside)) => {
                defmt::info!("set a dropped save aside");
                app.tell(say::DROPPED_SET_ASIDE);
            }
            Ok(Some(Arrival::Refused(why))) => refuse(app, why, |why| say::dropped_refused(why)),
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
            refuse(app, why, |why| say::own_refused(why));
        }
    }
}

#[inline(never)]
fn load_profile(store: &mut Store<Flash>, app: &mut App<'_>) {
    let mut buffer = [0; PROFILE_BYTES];
    let loaded = store.profile().and_then(|profile| app.load_profile(profile.save(&mut buffer)?));
    if let Err(why) = loaded {
        defmt::warn!("the profile is unreadable: {}", why);
        app.mention(say::SETTINGS_RESET);
    }
}

fn mention(neighbours: Neighbours, app: &mut App<'_>) {
    if neighbours.are_set_aside {
        defmt::info!("another campaign's season is set aside");
        app.mention(say::SET_ASIDE);
    }
    if let Some(why) = neighbours.unreadable {
        refuse(app, why, |why| say::other_refused(why));
    }
    if let Some(Summary { day, finished: false, .. }) = neighbours.in_the_way {
        app.tell(say::full(day));
    }
}

fn refuse(app: &mut App<'_>, why: FormatError, notice: fn(&FormatError) -> Message<'_>) {
    defmt::warn!("a save was refused: {}", why);
    app.tell(notice(&why));
}

fn report_failure(app: &mut App<'_>) {
    defmt::error!("the flash did not keep a write");
    app.tell(say::NOT_SAVED);
}
