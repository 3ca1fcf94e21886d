//! After the night: the invoice, what it changes, and the turn to the next day.

use super::revisions::Part;
use super::state::{Settled, Stage, Tonight};
use super::{Event, Game, Mode, Refusal, Work};
use crate::board::Job;
use crate::money::{Account, Invoice, Outcome, Pay};
use crate::story::{Deed, Recalled};
use crate::ute::Perk;
use crate::{Cents, Percent, Ticks};

impl<'p> Game<'p> {
    /// Bills a night that has been worked to its end.
    pub(super) fn hand_in(
        &mut self,
        tonight: Tonight,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        let work = self.night.as_ref().and_then(|night| night.work(&self.rules.economy));
        self.settle(tonight, work.ok_or(Refusal::NotNow)?, events)
    }

    /// Bills a night as lost. Once the clock has run there are costs that leaving would dodge.
    pub(super) fn walk_off(
        &mut self,
        tonight: Tonight,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        if !self.can_walk_off() {
            return Err(Refusal::NotNow);
        }
        self.settle(tonight, Work::abandoned(), events)
    }

    fn bill(&self, job: &Job<'p>, tonight: &Tonight, outcome: &Outcome<'p>) -> Invoice<'p> {
        let pay = Pay::at(job, &self.rules.economy, tonight.rates);
        let perks = self.perks.lines(self.rules.pack, self.state.tray.tonight, &pay, outcome);
        Invoice::new(job, &pay, outcome, tonight.warranty).with_perks(&perks)
    }

    /// The invoice that was paid. If the job's entry no longer comes to that, the books still say.
    pub(super) fn paid_invoice(&self, tonight: &Tonight, settled: &Settled) -> Invoice<'p> {
        let Settled { work, food, rent, bank_before, .. } = *settled;
        let paid = self.bank() - bank_before - work.tips + food + rent;
        let billed = self
            .rules
            .pack
            .get::<Job>(tonight.job)
            .map(|it| self.bill(&it, tonight, &work.outcome(self.rules.pack, &it)));
        billed.filter(|invoice| invoice.total() == paid).unwrap_or_else(|| {
            let is_billed = |account| {
                !matches!(
                    account,
                    Account::Tips
                        | Account::Food
                        | Account::Rent
                        | Account::Town
                        | Account::Payback
                        | Account::Market
                        | Account::Interest
                        | Account::Upkeep
                        | Account::Favour
                )
            };
            let today = self.ledger().entries().iter().filter(|it| it.day == self.state.day);
            Invoice::of_entries(today.filter(|it| is_billed(it.account)))
        })
    }

    fn settle(
        &mut self,
        tonight: Tonight,
        mut work: Work,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        let job = self.rules.pack.get::<Job>(tonight.job).ok_or(Refusal::NotOffered)?;
        let (bank_before, reputation_before) = (self.bank(), self.state.reputation);
        let (day, food) = (self.state.day, self.food());
        let is_practice = matches!(self.state.start.mode, Mode::Practice(_));
        let food = if is_practice { Cents::ZERO } else { food };
        let rent = if day.ends_week() && !is_practice { self.rent().amount } else { Cents::ZERO };

        let town_before = self.state.town.clone();
        work.shed = self.state.town.use_hardware(work.gear);
        if work.is_won() {
            let mut report = |event| events(Event::Town(event));
            work.tips += self.state.town.won_at(self.rules.pack, job.site, &mut report);
        }
        let outcome = work.outcome(self.rules.pack, &job);
        let invoice = self.bill(&job, &tonight, &outcome);
        let lines = invoice.lines().iter().map(|line| (line.account, line.amount));
        for (account, amount) in lines.chain([
            (Account::Tips, outcome.tips),
            (Account::Food, -food),
            (Account::Rent, -rent),
        ]) {
            self.post(account, amount);
        }
        self.judge(&job, &outcome);
        self.remember(&job, &tonight, &outcome);

        let (standing_before, rank_before) = (self.standing(), self.rank());
        if outcome.is_won() {
            self.state.standing.credit(self.extra_standing());
        }
        let promotion = Some(self.rank()).filter(|&rank| rank != rank_before);
        let (credited, promoted) =
            (self.state.standing.count() != standing_before, promotion.is_some());
        let settled =
            Settled { work, food, rent, bank_before, reputation_before, credited, promoted };
        self.state.stage = Stage::Invoice(tonight, settled);
        self.night = None;
        self.revisions.note(Part::Day);
        self.revisions.note(Part::Night);
        self.revisions.note_if(self.state.town != town_before, Part::Town);
        events(Event::Invoiced);
        promotion.into_iter().for_each(|rank| events(Event::Promoted(rank)));
        let facts = self.state.tray.tonight;
        let has_acted = |perk| match perk {
            Perk::Rent { by } => rent > Cents::ZERO && by.0 < 0,
            Perk::Food { by } => by.0 < 0,
            perk => credited && perk.on_standing(facts) > 0,
        };
        self.report_perks(&has_acted, events);
        Ok(())
    }

    /// Moves reputation.
    fn judge(&mut self, job: &Job<'p>, outcome: &Outcome<'p>) {
        let (opinion, damage) = (self.rules.economy.reputation, outcome.is_charged());
        let earned_all = job.beyond_saving || outcome.bonus >= Percent::WHOLE;
        let perfect = outcome.is_won() && earned_all && outcome.repairs == 0 && !damage;
        let changes = [
            (outcome.is_won(), opinion.won),
            (perfect, opinion.perfect),
            (!outcome.is_won(), opinion.lost),
            (damage, opinion.damage),
        ];
        for (_, change) in changes.into_iter().filter(|&(applies, _)| applies) {
            self.state.reputation = self.state.reputation.moved(change);
        }
    }

    /// Notes what later days, the story and the town need to know of tonight.
    fn remember(&mut self, job: &Job<'p>, tonight: &Tonight, outcome: &Outcome<'p>) {
        if self.market().is_some() {
            self.state.tray.streak = self.streak().saturating_add(1) * u8::from(outcome.is_won());
        }
        // A sail that never went up saved nothing.
        let garden = self
            .rig()
            .map(|it| if it.elapsed() > Ticks::ZERO { it.garden() } else { Percent::ZERO });
        let (rules, state) = (&self.rules, &mut self.state);
        state.corners_owed = outcome.repairs;
        state.record.count(job.trade, outcome.is_won());
        if state.worked.is_full() {
            state.worked.remove(0);
        }
        state.worked.extend([(job.site, job.challenge)]);
        if outcome.is_won() && rules.is_flagged(tonight.job) {
            state.deeds.record(Deed::Won(tonight.job), state.day);
        }
        if outcome.is_charged() && rules.is_flagged(job.site) {
            state.deeds.record(Deed::Wrecked(job.site), state.day);
        }
        if let Some(garden) = garden.filter(|_| rules.pack.has::<Recalled>(job.site.into())) {
            state.memory.note_garden(job.site, garden);
        }
        if outcome.shelters {
            state.town.shield(rules.pack, job.site);
        }
        if outcome.is_won() && job.town.is_some() {
            state.town.cover(rules.pack, job.site);
        }
    }

    /// Whether tonight's rent has left the player past the debt limit.
    pub(super) fn is_evicted(&self) -> bool {
        let has_rent = !matches!(self.state.start.mode, Mode::Practice(_));
        has_rent && self.state.day.ends_week() && self.bank() < -self.debt_limit()
    }

    pub(super) fn end_day(&mut self, events: &mut dyn FnMut(Event)) {
        let (day, evicted) = (self.state.day, self.is_evicted());
        let last = day == day.next() || self.last_day().is_some_and(|last| day >= last);
        self.revisions.note(Part::Day);
        if evicted || last {
            self.state.stage = Stage::Over { evicted };
            self.state.board.clear();
            return events(Event::Finished);
        }
        let rank = self.rank();
        self.decay_standing(self.state.standing.is_credited());
        self.state.standing.end_day(self.rules.season().decay);
        if self.rank() != rank {
            events(Event::Demoted(self.rank()));
        }
        self.state.day = day.next();
        self.dawn(events);
    }
}
