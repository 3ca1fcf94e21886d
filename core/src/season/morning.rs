//! Dawn, the board, and what the player can do before taking a job.

use super::revisions::Part;
use super::state::Stage;
use super::{Event, Game, Mode, Offer, Refusal, WalkUp};
use crate::board::{Deal, Job, Morning, Pinned, Slot};
use crate::money::{Account, Stars};
use crate::ute::Perk;
use crate::{Day, JobKey, SiteKey, ToolKey, limits, town};

impl<'p> Game<'p> {
    /// Starts the present day: the town ticks, and then the board is drawn and stands.
    pub(super) fn dawn(&mut self, events: &mut dyn FnMut(Event)) {
        let state = &mut self.state;
        let dawn = state.town.dawn(self.rules.pack, state.start.seed, state.day);
        state.reputation = state.reputation.moved(lost(dawn.reputation_cost));
        state.stage = Stage::Morning;
        state.tray.is_redealt = false;
        state.memory.begin_day();
        if state.day > Day(limits::STORY_DAYS) {
            state.memory = Default::default();
        }
        self.post(Account::Payback, dawn.payback);
        self.draw_board();
        self.open_market();
        self.revisions.note(Part::Town);
        events(Event::Dawn(self.state.day));
        dawn.aided.into_iter().flatten().for_each(|tool| events(aided(tool)));
        if self.state.day > self.state.start.day {
            self.settle_standing_orders(events);
        }
        let changes_board = |perk| matches!(perk, Perk::Cards { by: 1.. } | Perk::NextTier);
        self.report_perks(&changes_board, events);
    }

    pub(super) fn draw_board(&mut self) {
        let (seed, mut rank) = (self.state.start.seed, self.rank());
        if self.perks.giving(Perk::NextTier).is_some() {
            rank = self.rules.ladder.above(rank);
        }
        let draw = |is_pool_only| {
            let cards = |perk| if let Perk::Cards { by } = perk { by.into() } else { 0 };
            let (extra_cards, is_again) = (self.perks.total(&cards), self.state.tray.is_redealt);
            let deal = Deal { extra_cards, is_again, is_pool_only };
            Morning::in_season(seed, rank, self.situation(), deal).draw(&self.rules)
        };
        // A pool with nothing to offer still leaves a week with a night's work.
        let of_pool = (!self.has_spine()).then(|| draw(true)).filter(|board| !board.is_empty());
        self.state.board = of_pool.unwrap_or_else(|| draw(false));
        self.state.tray.held.into_iter().for_each(|job| self.pin(job, Slot::Held));
        self.state.memory.promised().for_each(|job| self.pin(job, Slot::Promised));
    }

    /// Pins a card in place of any that was drawn for its site, or else of the last if there is no
    /// room. A held card yields to one for the same site and challenge.
    pub(super) fn pin(&mut self, job: JobKey, slot: Slot) {
        let (pack, board) = (self.rules.pack, &mut self.state.board);
        let pairing_of = |job| pack.get_wordless::<Job>(job).map(|job| (job.site, job.challenge));
        let Some(pairing @ (site, _)) = pairing_of(job) else { return };
        board.retain(|it| {
            matches!(it.slot, Slot::Scripted | Slot::Promised)
                || pairing_of(it.job).is_none_or(|other| other.0 != site)
        });
        let is_twin = |it: &Pinned| {
            it.job == job || slot == Slot::Held && pairing_of(it.job) == Some(pairing)
        };
        if !board.iter().any(is_twin) {
            if board.is_full() {
                let last = board.iter().rposition(|it| it.slot != Slot::Promised);
                board.remove(last.unwrap_or(limits::CARDS - 1));
            }
            board.extend([Pinned { job, slot }]);
        }
    }

    /// Whether the game follows the spine and its story, which a one-week game does not.
    pub fn has_spine(&self) -> bool {
        self.state.start.mode != Mode::Week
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
        let (pack, state) = (self.rules.pack, &self.state);
        let price = state.town.price_of(pack, state.start.seed, command).map_err(Refusal::Town)?;
        if !self.can_afford(price) {
            return Err(Refusal::CannotAfford(price));
        }
        let state = &mut self.state;
        let bought =
            state.town.apply(pack, state.start.seed, state.day, command).map_err(Refusal::Town)?;
        let reputation = state.reputation;
        state.reputation =
            reputation.moved(lost(bought.reputation_cost)).moved(earned(bought.reputation_gain));
        self.revisions.note_if(state.reputation != reputation, Part::Day);
        self.revisions.note(Part::Town);
        self.post(Account::Town, -bought.cost);
        self.post(Account::Payback, bought.proceeds);
        events(Event::Town(bought.event));
        bought.aided.into_iter().for_each(|tool| events(aided(tool)));
        Ok(())
    }
}

fn aided(tool: ToolKey) -> Event {
    Event::Town(town::Event::Aided { tool })
}

fn earned(hundredths: u16) -> Stars {
    Stars(0_i16.saturating_add_unsigned(hundredths))
}

/// The town counts a loss of reputation as a positive number of hundredths.
fn lost(hundredths: u16) -> Stars {
    Stars(0_i16.saturating_sub_unsigned(hundredths))
}
