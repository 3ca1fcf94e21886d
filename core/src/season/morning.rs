//! Dawn, the board, and what the player can do before taking a job.

use super::revisions::Part;
use super::state::Stage;
use super::{Event, Game, Offer, Refusal, WalkUp};
use crate::board::Morning;
use crate::money::{Account, Stars};
use crate::{Cents, JobKey, SiteKey, town};

impl<'p> Game<'p> {
    /// Starts the present day: the town ticks, and then the board is drawn and stands.
    pub(super) fn dawn(&mut self, events: &mut dyn FnMut(Event)) {
        let state = &mut self.state;
        let dawn = state.town.dawn(self.rules.pack, state.start.seed, state.day);
        state.reputation = state.reputation.moved(lost(dawn.reputation_cost));
        state.stage = Stage::Morning;
        self.draw_board();
        self.revisions.note(Part::Town);
        events(Event::Dawn(self.state.day));
    }

    pub(super) fn draw_board(&mut self) {
        let morning = Morning::in_season(self.state.start.seed, self.rank(), self.situation());
        self.state.board = morning.draw(&self.rules);
    }

    pub(super) fn take(
        &mut self,
        job: JobKey,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        let pinned =
            self.state.board.iter().find(|pinned| pinned.job == job).ok_or(Refusal::NotOffered)?;
        self.begin_night(job, Offer::Board(pinned.slot), events)?;
        self.state.standing.set_card_taken(true);
        Ok(())
    }

    pub(super) fn walk_up_job(&self, site: SiteKey) -> Option<JobKey> {
        let WalkUp(job) = self.rules.pack.get(site)?;
        (!self.state.town.is_wrecked(self.rules.pack, site)).then_some(job)
    }

    pub(super) fn spend(
        &mut self,
        command: town::Command,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        let (pack, state) = (self.rules.pack, &mut self.state);
        let price = state.town.price_of(pack, command).map_err(Refusal::Town)?;
        if price > state.ledger.bank().max(Cents::ZERO) {
            return Err(Refusal::CannotAfford(price));
        }
        let bought =
            state.town.apply(pack, state.start.seed, state.day, command).map_err(Refusal::Town)?;
        let reputation = state.reputation;
        state.reputation = reputation.moved(lost(bought.reputation_cost));
        self.revisions.note_if(state.reputation != reputation, Part::Day);
        self.revisions.note(Part::Town);
        self.post(Account::Town, -bought.cost);
        events(Event::Town(bought.event));
        Ok(())
    }
}

/// The town counts a loss of reputation as a positive number of hundredths.
fn lost(hundredths: u16) -> Stars {
    Stars(0_i16.saturating_sub_unsigned(hundredths))
}
