//! Fitting a loaded season to content that may have changed since it was saved.

use super::night::{ByTrade, SavedNight};
use super::state::{Stage, Tonight};
use super::{Game, Mode};
use crate::board::{Job, Slot, Terms};
use crate::format::Fingerprint;
use crate::story::current_site;
use crate::{door, limits, rig};

/// Where loading a save has put the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Resumed {
    /// Exactly where they left.
    AsSaved,
    /// Back at that morning's board, because tonight's job is gone or has been changed.
    BackToMorning,
}

/// What loading had to change, because the content was not as the season left it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fit {
    /// Whether the night in progress was given up for its morning.
    pub is_night_undone: bool,
    /// Whether the morning's board was drawn again.
    pub is_board_new: bool,
    /// How many structures have gone that the player had paid or worked for. What they did is kept
    /// in the save, and counts again if the structures return.
    pub structures_gone: u8,
}

impl<'p> Game<'p> {
    /// What had to change when this game was loaded. For a new game, nothing.
    pub fn fit(&self) -> Fit {
        self.fit
    }

    /// Follows renames, and puts aside what is no longer there.
    pub(super) fn fit_to_content(
        &mut self,
        night: Option<SavedNight>,
        footing: Option<Fingerprint>,
    ) -> Resumed {
        let structures_gone = self.state.town.fit(self.rules.pack);
        self.follow_renames();
        self.refit();
        let is_redrawn = !matches!(self.state.stage, Stage::Over { .. }) && !self.board_stands();
        if is_redrawn {
            self.draw_board();
        }
        let is_night_undone = match self.state.stage {
            Stage::Night(tonight) => self.resume_night(tonight, night, footing).is_none(),
            Stage::Morning | Stage::Invoice(..) | Stage::Over { .. } => false,
        };
        if is_night_undone {
            self.state.stage = Stage::Morning;
            self.state.standing.set_card_taken(false);
        }
        let is_board_new = is_redrawn && self.state.stage == Stage::Morning;
        self.fit = Fit { is_night_undone, is_board_new, structures_gone };
        if is_night_undone { Resumed::BackToMorning } else { Resumed::AsSaved }
    }

    fn follow_renames(&mut self) {
        let (pack, state) = (self.rules.pack, &mut self.state);
        let follow = |job: &mut _| *job = pack.current::<Job>(*job).unwrap_or(*job);
        state.deeds.fit(pack);
        state.memory.fit(pack);
        state.tray.fit(pack);
        for (site, challenge) in &mut state.worked {
            *site = current_site(pack, *site);
            let renamed = pack
                .current::<rig::Storm>(*challenge)
                .or_else(|| pack.current::<door::Crowd>(*challenge));
            *challenge = renamed.unwrap_or(*challenge);
        }
        state.board.iter_mut().for_each(|pinned| follow(&mut pinned.job));
        if let Mode::Practice(job) = &mut state.start.mode {
            follow(job);
        }
        if let Stage::Night(tonight) | Stage::Invoice(tonight, _) = &mut state.stage {
            follow(&mut tonight.job);
        }
    }

    /// Whether the saved board still stands: any spine first, and no job gone or doubled.
    fn board_stands(&self) -> bool {
        let mut pairings = heapless::Vec::<_, { limits::CARDS }>::new();
        for pinned in &self.state.board {
            match self.rules.pack.get::<Job>(pinned.job).map(|job| (job.site, job.challenge)) {
                Some(_) if pinned.slot == Slot::Promised => {}
                Some(pairing) if !pairings.contains(&pairing) => pairings.extend([pairing]),
                _ => return false,
            }
        }
        let is_scripted = |job| self.rules.may_script(self.state.day, job);
        self.state.board.first().is_some_and(|first| is_scripted(first.job) || !self.has_spine())
    }

    /// Picks the night up again, if no more than its words have changed.
    fn resume_night(
        &mut self,
        tonight: Tonight,
        night: Option<SavedNight>,
        footing: Option<Fingerprint>,
    ) -> Option<()> {
        let job = self.rules.pack.get::<Job>(tonight.job)?;
        let content = self.content_of(&job);
        if content != tonight.content && footing != Some(self.footing_of(&job)) {
            return None;
        }
        match (job.terms(&self.rules.economy), night?) {
            (Terms::Rig(terms), ByTrade::Rig(saved)) => {
                self.open_rig(&job, terms, tonight.rates, Some(saved))?;
            }
            (Terms::Door(terms), ByTrade::Door(saved)) => {
                self.open_door(&job, terms, Some(saved))?
            }
            (Terms::Rig(_), ByTrade::Door(_)) | (Terms::Door(_), ByTrade::Rig(_)) => return None,
        }
        self.state.stage = Stage::Night(Tonight { content, ..tonight });
        Some(())
    }
}
