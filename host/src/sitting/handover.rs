//! Carrying a sitting over to other content: an edit of this campaign, or another one.
//!
//! A sitting borrows its pack, so it ends and another begins. In between, the old pack is freed.

use std::fmt::Display;

use callout_core::Seed;
use callout_core::season::CampaignId;
use callout_screens::Layout;

use super::Sitting;
use super::saving::Saving;
use crate::preferences::Preferences;
use crate::store::{Background, Save};
use crate::{Content, Library};
use callout_screens::internal::words::desktop as say;

/// All of a sitting that does not depend on its content.
pub struct Handover {
    layout: Layout,
    seed: Seed,
    library: Library,
    store: Background,
    preferences: Preferences,
    saving: Saving,
    named: Option<Content>,
    campaign: CampaignId,
    profile: Vec<u8>,
    played: Option<Save>,
    is_edit: bool,
    arriving: Option<Save>,
}

impl<'p> Sitting<'p> {
    /// Takes up an edit of the folder being played, or tells the player why not.
    pub fn consider(&mut self, change: Result<Content, impl Display>) {
        let was_broken = std::mem::replace(&mut self.is_content_broken, change.is_err());
        match change {
            Ok(content) if content.bytes() != self.content.bytes() => self.leave_for(content),
            Ok(_) if was_broken => {
                self.app.dismiss();
                self.app.mention(say::RELOADED);
            }
            Ok(_) => {}
            Err(error) => self.report(say::CONTENT_HAS_ERRORS, &error),
        }
    }

    /// The content to go on with, if this sitting is done.
    pub fn take_next(&mut self) -> Option<Content> {
        self.next.take()
    }

    /// Saves, and ends this sitting so that another can go on with `next`.
    pub fn hand_over(mut self, next: &Content) -> Handover {
        self.keep();
        self.save();
        let (layout, profile, played) = (self.app.layout(), self.profile(), self.played());
        let is_edit = next.folder().is_some() && next.path() == self.content.path();
        let campaign = self.content.id();
        let Self { seed, library, store, preferences, saving, named, arriving, .. } = self;
        Handover {
            layout,
            seed,
            library,
            store,
            preferences,
            saving,
            named,
            campaign,
            profile,
            played,
            is_edit,
            arriving,
        }
    }

    /// Goes on with `content`: from where the player was if it is an edit, or else from its title.
    pub fn take_over(handover: Handover, content: &'p Content) -> Self {
        let Handover { layout, seed, library, store, preferences, saving, named, .. } = handover;
        let is_named = named.as_ref().is_some_and(|named| named.path() == content.path());
        let named = if is_named { Some(content.clone()) } else { named };
        let mut sitting =
            Self { preferences, saving, named, ..Self::new(content, layout, seed, library, store) };
        sitting.app.load_profile(&handover.profile).expect("the app has just written it");
        match handover.played {
            _ if handover.campaign != content.id() => sitting.open_campaign(),
            Some(save) if handover.is_edit => _ = sitting.carry_on(&save),
            Some(save) => _ = sitting.load(&save),
            None => sitting.reload(),
        }
        if let Some(save) = handover.arriving {
            sitting.adopt(&save);
        }
        if handover.is_edit {
            sitting.app.mention(say::RELOADED);
        }
        sitting.serve();
        sitting
    }
}
