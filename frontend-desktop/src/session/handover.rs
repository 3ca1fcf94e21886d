//! Carrying a sitting over to content that has changed.
//!
//! A session borrows its pack, so it ends and another begins. In between, the old pack is freed.

use callout_core::Seed;
use callout_core::format::Pack;
use callout_screens::Layout;

use super::Session;
use super::saving::Saving;
use crate::content::Content;
use crate::preferences::Preferences;
use crate::store::{Background, Save};
use crate::watch::Change;

const RELOADED: &str = "Content reloaded";

/// All of a session that does not depend on its content.
pub(crate) struct Handover {
    layout: Layout,
    seed: Seed,
    store: Background,
    preferences: Preferences,
    saving: Saving,
    profile: Vec<u8>,
    played: Option<Save>,
}

impl<'p> Session<'p> {
    /// Returns the content to go on with if it is new, and otherwise tells the player any news.
    pub(crate) fn consider(&mut self, change: Change) -> Option<Content> {
        let was_broken = std::mem::replace(&mut self.is_content_broken, change.is_err());
        match change {
            Ok(content) if content.pack().hash() != self.pack.hash() => return Some(content),
            Ok(_) if was_broken => {
                self.app.dismiss();
                self.app.toast(RELOADED);
            }
            Ok(_) => {}
            Err(error) => self.report("The content has errors, so nothing has changed.", &error),
        }
        None
    }

    pub(crate) fn hand_over(mut self) -> Handover {
        self.save();
        let (layout, profile, played) = (self.app.layout(), self.profile(), self.played());
        let Self { seed, store, preferences, saving, .. } = self;
        Handover { layout, seed, store, preferences, saving, profile, played }
    }

    /// Goes on with `pack`, from where the player was.
    pub(crate) fn take_over(handover: Handover, pack: Pack<'p>) -> Self {
        let Handover { layout, seed, store, preferences, saving, profile, played } = handover;
        let mut session = Self { preferences, saving, ..Self::new(pack, layout, seed, store) };
        session.app.load_profile(&profile).expect("the app has just written it");
        session.show_preferences();
        match played {
            Some(save) => session.resume(&save),
            None => session.reload(),
        }
        session.app.toast(RELOADED);
        session
    }
}
