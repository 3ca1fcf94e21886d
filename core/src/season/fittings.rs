//! What the ute, its tools, the level and the twist do to a game.

use heapless::Vec;

use super::revisions::Part;
use super::{Event, Game, Mode, Offer};
use crate::board::{Job, Pinned, Slot, Trade};
use crate::money::{Account, Pay};
use crate::ute::{
    self, Abilities, AidList, Facts, Fitting, Level, Perk, Perks, Sort, Tool, Ute, UteKey,
};
use crate::{Aids, Cents, JobKey, Key, ToolKey, Wins, limits, rig};

impl<'p> Game<'p> {
    /// The ute that the game began with, if the campaign has any.
    pub fn ute(&self) -> Option<UteKey> {
        self.ute
    }

    /// The tools in the ute, in the order bought.
    pub fn tools(&self) -> impl Iterator<Item = ToolKey> + Clone {
        self.state.tray.tools.iter().copied().filter(|&tool| self.rules.pack.has::<Tool>(tool))
    }

    /// All that changes this game's rules: its levels, its twist, its ute and then its tools.
    pub fn fittings(&self) -> impl Iterator<Item = Fitting<'p>> {
        let (pack, start) = (self.rules.pack, self.state.start);
        let levels = (1..=start.options.level.min(Level::highest(pack)))
            .filter_map(move |number| Some(Level::numbered(pack, number)?.0));
        let ute = self.ute().filter(|_| !matches!(start.mode, Mode::Practice(_)));
        let rules = levels.chain(start.options.twist.map(Key::from)).chain(ute.map(Key::from));
        rules.map(ToolKey::from).chain(self.tools()).filter_map(move |key| Fitting::of(pack, key))
    }

    /// What they all do in one part of the game.
    pub(super) fn aids<A: Copy>(&self, part: fn(Abilities) -> AidList<A>) -> Aids<A> {
        let keyed = |it: Fitting<'_>| part(it.does).into_iter().map(move |aid| (it.key, aid));
        self.fittings().flat_map(keyed).collect()
    }

    /// Nights won in a row. It is counted only in a campaign that has a market.
    pub fn streak(&self) -> u8 {
        self.state.tray.streak
    }

    /// Works out all that follows from the start and the tools.
    #[inline(never)]
    pub(super) fn refit(&mut self) {
        self.ute = self.state.start.ute(self.rules.pack);
        self.perks = Perks::of(self.fittings());
        self.state.town.equip(self.aids(|does| does.town));
    }

    /// Refits, and moves the revisions of what that changes.
    pub(super) fn note_tools_changed(&mut self) {
        let before = self.state.town.aids().clone();
        self.refit();
        self.revisions.note_if(*self.state.town.aids() != before, Part::Town);
        self.revisions.note(Part::Day);
    }

    /// Loads the ute that a new game starts with.
    pub(super) fn load_ute(&mut self) {
        let ute = self.state.start.ute(self.rules.pack).filter(|_| self.market().is_some());
        if let Some(ute) = ute.and_then(|ute| self.rules.pack.get::<Ute>(ute)) {
            self.state.tray.tools = ute.tools;
            self.state.ledger = crate::money::Ledger::opening_with(self.bank() + ute.cash);
        }
        let (loan, tools) = (self.state.start.options.loan, &mut self.state.tray.tools);
        tools.extend(loan.filter(|loan| !tools.contains(loan) && !tools.is_full()));
        self.refit();
    }

    /// What perks can ask about `job`, were it taken now.
    pub(super) fn facts(&self, job: &Job<'p>, offer: Offer) -> Facts {
        if self.market().is_none() {
            return Facts::default();
        }
        let (pack, state) = (self.rules.pack, &self.state);
        let was_rig = state.worked.last().map(|&(site, _)| pack.has::<rig::Yard>(site));
        let is_rig = job.trade == Trade::Rig;
        let is_old = state.worked.iter().any(|&(site, _)| site == job.site);
        let tonight = [
            (matches!(offer, Offer::Board(Slot::Scripted) | Offer::Private), Sort::Story),
            (state.town.is_dark(pack, job.site), Sort::Dark),
            (was_rig == Some(!is_rig), Sort::OtherTrade),
            (was_rig == Some(is_rig), Sort::SameTrade),
            (!is_old, Sort::NewSite),
            (is_old, Sort::OldSite),
        ];
        let tonight = tonight.into_iter().filter_map(|(holds, sort)| holds.then_some(sort));
        Facts { sorts: Sort::of(job).chain(tonight).collect(), streak: state.tray.streak }
    }

    /// The tools that suit such a job. One that helps with every job suits none in particular.
    pub(super) fn suiting(&self, facts: Facts) -> Vec<ToolKey, { limits::PLACES }> {
        let helps = |perk: &Perk| match *perk {
            Perk::Fees { on, .. } => on != Sort::Any && perk.on_fee(facts).0 > 0,
            Perk::Bonus { on, by } => on != Sort::Any && facts.sorts.has(on) && by.0 > 0,
            Perk::Standing { on, .. } => on != Sort::Any && perk.on_standing(facts) > 0,
            _ => false,
        };
        let suits = |tool: Tool<'_>| {
            tool.suits.is_some_and(|sort| facts.sorts.has(sort))
                || tool.does.perks.iter().any(helps)
        };
        self.tools().filter(|&tool| self.rules.pack.get(tool).is_some_and(suits)).collect()
    }

    /// Notes what perks need to know of the job just taken, and holds over the best of the rest.
    pub(super) fn note_taken(&mut self, key: JobKey, job: &Job<'p>, offer: Offer) {
        let top_pay = |pinned: &&Pinned| {
            let job = self.rules.pack.get::<Job>(pinned.job);
            let rates = |job| self.rates(job, Offer::Board(pinned.slot));
            job.as_ref().map(|job| Pay::at(job, &self.rules.economy, rates(job)).top())
        };
        let rest = self.state.board.iter().filter(|it| it.job != key && it.slot != Slot::Scripted);
        let held = self.perks.giving(Perk::HoldOver).and_then(|_| rest.max_by_key(top_pay));
        self.state.tray.held = held.map(|pinned| pinned.job);
        self.state.tray.tonight = self.facts(job, offer);
    }

    /// Pays interest and takes upkeep.
    pub(super) fn settle_standing_orders(&mut self, events: &mut dyn FnMut(Event)) {
        let bank = self.bank().max(Cents::ZERO);
        for (tool, perk) in self.perks.clone().iter() {
            match perk {
                Perk::Interest { rate, most } => {
                    let interest = Cents::dollars(bank.scaled(rate).min(most).0 / 100);
                    self.post(Account::Interest, interest);
                    if interest > Cents::ZERO {
                        events(Event::Ute(ute::Event::Aided { tool }));
                    }
                }
                Perk::Upkeep { cost } => self.post(Account::Upkeep, -cost),
                _ => {}
            }
        }
    }

    /// Reports each perk of which `acts` is true.
    pub(super) fn report_perks(&self, acts: &dyn Fn(Perk) -> bool, events: &mut dyn FnMut(Event)) {
        for (tool, _) in self.perks.iter().filter(|&(_, perk)| acts(perk)) {
            events(Event::Ute(ute::Event::Aided { tool }));
        }
    }

    /// The standing that winning tonight's card earns beyond the usual one.
    pub(super) fn extra_standing(&self) -> Wins {
        let facts = self.state.tray.tonight;
        let quick = self.week().map_or(0, |week| week.standing_per_win.saturating_sub(1));
        Wins(self.perks.total(&|perk| perk.on_standing(facts).into()) as u16 + u16::from(quick))
    }

    /// Takes the standing that perks say today has cost.
    pub(super) fn decay_standing(&mut self, has_won_a_card: bool) {
        let is_rent_day = self.state.day.ends_week();
        let lost = self.perks.total(&|perk| match perk {
            Perk::Decay { weekly, otherwise } => {
                i16::from(weekly) * i16::from(is_rent_day)
                    + i16::from(otherwise) * i16::from(!has_won_a_card)
            }
            _ => 0,
        });
        self.state.standing.lose(Wins(lost as u16));
        self.revisions.note_if(lost > 0, Part::Day);
    }
}
