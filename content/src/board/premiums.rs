//! Whether each kind of constraint pays more or less than it costs.

use std::collections::BTreeMap;
use std::fmt;

use callout_core::board::{Constraint, Job};
use callout_core::format::Pack;
use callout_core::money::Account;
use callout_core::season::{Game, Mode, Start};
use callout_core::{Cents, JobKey, Seed};
use rayon::prelude::*;
use serde::Serialize;

use crate::Draft;
use crate::season::{Bot, Player};
use crate::source::record;

/// A premium too small to sway a choice.
const TRIFLE: Cents = Cents::dollars(10);

/// One kind of constraint, over a bot's nights on every job that has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bargain {
    /// The kind, as content spells it.
    pub constraint: &'static str,
    /// Jobs that have it.
    pub jobs: usize,
    /// The premium that was paid on an average night. A lost night pays none.
    pub pays_cents: Cents,
    /// How much less the rest of the night came to than on the same job without it.
    pub costs_cents: Cents,
}

/// A job, and a copy of it that lacks one constraint.
struct Pair<'p> {
    constraint: Constraint<'p>,
    with: JobKey,
    without: JobKey,
}

impl Bargain {
    /// Whether it pays more than twice what it costs, and by more than a trifle.
    pub fn is_free_money(&self) -> bool {
        self.pays_cents > self.costs_cents.max(Cents::ZERO).times(2) + TRIFLE
    }

    /// Has `bot` work each constrained job on `seeds` seeds, with and without each constraint. The
    /// copies are not audited, so it must be a bot that needs no witness.
    pub fn measure(draft: &Draft, bot: Bot, seeds: u32) -> Option<Vec<Self>> {
        let (mut pairs, mut copies) = (Vec::new(), Vec::new());
        for (with, job) in draft.pack().all::<Job>() {
            for (at, &constraint) in job.constraints.iter().enumerate() {
                let mut copy = job.clone();
                copy.constraints.remove(at);
                // No id has a space in it.
                let without = JobKey::of(&format!("{} {at}", draft.id::<Job>(with)));
                copies.push(record(without, &copy));
                pairs.push(Pair { constraint, with, without });
            }
        }
        let bytes = draft.write(copies).ok()?;
        let pack = Pack::open_unchecked(&bytes).ok()?;
        let totals: Option<Vec<_>> =
            pairs.par_iter().map(|it| it.totals(pack, bot, seeds)).collect();
        let mut kinds = BTreeMap::<_, (usize, i64, i64)>::new();
        for (pair, (paid, cost)) in pairs.iter().zip(totals?) {
            let sums = kinds.entry(kind_of(pair.constraint)).or_default();
            *sums = (sums.0 + 1, sums.1 + paid, sums.2 + cost);
        }
        let bargain = |(constraint, (jobs, paid, cost))| {
            let mean = |total: i64| Cents((total / (jobs as i64 * i64::from(seeds.max(1)))) as i32);
            Self { constraint, jobs, pays_cents: mean(paid), costs_cents: mean(cost) }
        };
        Some(kinds.into_iter().map(bargain).collect())
    }
}

impl Pair<'_> {
    /// What the constraint paid and what it cost, in cents, over all the seeds.
    fn totals(&self, pack: Pack<'_>, bot: Bot, seeds: u32) -> Option<(i64, i64)> {
        (1..=seeds).try_fold((0, 0), |(paid, cost), seed| {
            let night = |job| self.night(pack, bot, job, Seed(seed.into()));
            let ((with, premium), (without, _)) = (night(self.with)?, night(self.without)?);
            Some((paid + i64::from(premium.0), cost + i64::from((without - with + premium).0)))
        })
    }

    /// All that one night earned, and the part of that which was this constraint's premium.
    fn night(&self, pack: Pack<'_>, bot: Bot, job: JobKey, seed: Seed) -> Option<(Cents, Cents)> {
        let mut game = Game::new(pack, Start::new(seed).in_mode(Mode::Practice(job))).ok()?;
        let mut player = Player::new(bot);
        loop {
            if let Some(night) = game.settlement() {
                let premium = night.invoice.lines().iter().find(|line| {
                    line.account == Account::Premium && line.label == self.constraint.label()
                });
                let premium = premium.map_or(Cents::ZERO, |line| line.amount);
                return Some((night.invoice.total() + night.tips, premium));
            }
            game.apply(player.next(&game)?, &mut |_| {}).ok();
        }
    }
}

fn kind_of(constraint: Constraint<'_>) -> &'static str {
    match constraint {
        Constraint::NoAnchorFamily { .. } => "no_anchor_family",
        Constraint::BudgetCap { .. } => "budget_cap",
        Constraint::CapacityCap { .. } => "capacity_cap",
        Constraint::NoPatDowns { .. } => "no_pat_downs",
        _ => "other",
    }
}

impl fmt::Display for Bargain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { constraint, jobs, pays_cents, costs_cents } = *self;
        let verdict = if self.is_free_money() { "  FREE MONEY" } else { "" };
        write!(
            f,
            "{constraint:<18} {jobs:>3} jobs: pays {pays_cents}, costs {costs_cents}{verdict}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Source;

    #[test]
    fn a_ban_on_searches_costs_nothing_to_a_bot_that_never_works_the_door() {
        let bargains = Bargain::measure(&Source::shipped().draft(), Bot::Idle, 1).unwrap();
        let kinds: Vec<_> = bargains.iter().map(|it| it.constraint).collect();
        assert_eq!(kinds, ["budget_cap", "capacity_cap", "no_anchor_family", "no_pat_downs"]);
        assert!(bargains[3].jobs > 0 && bargains[3].costs_cents == Cents::ZERO);
    }

    #[test]
    fn a_premium_is_free_money_when_it_is_well_over_twice_the_cost() {
        let is_free = |pays, costs| {
            let [pays_cents, costs_cents] = [pays, costs].map(Cents::dollars);
            Bargain { constraint: "", jobs: 1, pays_cents, costs_cents }.is_free_money()
        };
        assert_eq!([is_free(50, 30), is_free(8, -5), is_free(50, 15)], [false, false, true]);
    }
}
