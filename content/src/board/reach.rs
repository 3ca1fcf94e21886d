//! The reach report: what each tier's boards really show, over many seeds.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use callout_core::board::{Board, Job, Morning, Rank};
use callout_core::money::Pay;
use callout_core::season::Rules;
use callout_core::{Cents, Day, JobKey, Seed};
use rayon::prelude::*;

/// What the boards showed. No chain has been started on them, and the town needs nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reach {
    /// Boards drawn for each tier.
    pub boards: u32,
    /// Each tier, lowest first.
    pub tiers: Vec<TierReach>,
    /// How many boards of any tier showed each pool job.
    pub shown: BTreeMap<JobKey, u32>,
}

/// What one tier's boards showed. Shares are fractions of its boards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TierReach {
    /// The tier.
    pub rank: Rank,
    /// Pool jobs that it lists.
    pub listed: usize,
    /// Pool jobs that it lists and the tier below hides.
    pub unlocked: usize,
    /// The share that showed one of those.
    pub shows_unlocked: f64,
    /// The share that showed a job above the ceiling of the tier below.
    pub shows_richer: f64,
    /// The share whose jobs were not those of the tier below on the same morning.
    pub differs: f64,
    /// The share with fewer cards than the slate.
    pub short: f64,
    /// Cards on a board, on average.
    pub cards: f64,
}

/// Every job, and its top pay.
type Jobs<'p> = HashMap<JobKey, (Job<'p>, Cents)>;

impl Reach {
    /// Days played on each seed.
    pub const DAYS: u16 = 60;
    /// Seeds enough for `check`: a share is then right to about three points.
    pub const CHECK_SEEDS: u32 = 20;

    /// Draws every tier's board for each day of `seeds` seeds.
    pub fn measure<'p>(rules: &Rules<'p>, seeds: u32) -> Self {
        let priced = |(key, job): (_, Job<'p>)| {
            let top = Pay::list(&job, &rules.economy).top();
            (key, (job, top))
        };
        let jobs: Jobs = rules.pack.all().map(priced).collect();
        let pool = || jobs.iter().filter(|(_, (job, _))| job.weight > 0);
        let tally = |mut counts: Counts, seed| {
            (1..=Self::DAYS)
                .for_each(|day| counts.add_morning(rules, &jobs, Seed(u64::from(seed)), Day(day)));
            counts
        };
        let counts = (1..=seeds)
            .into_par_iter()
            .fold(Counts::default, tally)
            .reduce(Counts::default, Counts::merge);

        let boards = seeds.saturating_mul(Self::DAYS.into());
        let tiers = rules.ladder.ranks().map(|rank| {
            let [shows_unlocked, shows_richer, differs, short, cards] = counts
                .tiers
                .get(&rank)
                .copied()
                .unwrap_or_default()
                .map(|count| count as f64 / f64::from(boards.max(1)));
            let listed =
                pool().filter(|(_, (job, top))| rules.ladder.lists(rank, job, *top)).count();
            let unlocked =
                pool().filter(|(_, (job, top))| rules.ladder.unlocks(rank, job, *top)).count();
            TierReach {
                rank,
                listed,
                unlocked,
                shows_unlocked,
                shows_richer,
                differs,
                short,
                cards,
            }
        });
        let shown =
            pool().map(|(key, _)| (*key, counts.shown.get(key).copied().unwrap_or(0))).collect();
        Self { boards, tiers: tiers.collect(), shown }
    }

    /// The pool jobs that no board showed.
    pub fn never_shown(&self) -> impl Iterator<Item = JobKey> {
        self.shown.iter().filter(|&(_, &boards)| boards == 0).map(|(&job, _)| job)
    }
}

#[derive(Default)]
struct Counts {
    /// The sums behind each share of a [`TierReach`], in its order.
    tiers: BTreeMap<Rank, [u64; 5]>,
    shown: BTreeMap<JobKey, u32>,
}

impl Counts {
    fn add_morning(&mut self, rules: &Rules<'_>, all: &Jobs<'_>, seed: Seed, day: Day) {
        let ladder = &rules.ladder;
        let jobs_of =
            |board: &Board| board.iter().map(|pinned| pinned.job).collect::<BTreeSet<_>>();
        let mut below = None;
        for rank in ladder.ranks() {
            let board =
                Morning::plain(seed, day, rank).draw_from(rules, |key| Some(&all.get(&key)?.0));
            let drawn = || board.iter().skip(1).filter_map(|pinned| all.get(&pinned.job));
            let ceiling_below = rank.below().and_then(|below| ladder[below].ceiling);
            let jobs = jobs_of(&board);
            let seen = [
                drawn().any(|(job, top)| ladder.unlocks(rank, job, *top)).into(),
                drawn().any(|(_, top)| ceiling_below.is_some_and(|ceiling| *top > ceiling)).into(),
                below.is_some_and(|below| below != jobs).into(),
                (board.len() < usize::from(ladder[rank].slate)).into(),
                board.len() as u64,
            ];
            self.add(rank, seen);
            board.iter().skip(1).for_each(|pinned| *self.shown.entry(pinned.job).or_default() += 1);
            below = Some(jobs);
        }
    }

    fn add(&mut self, rank: Rank, seen: [u64; 5]) {
        self.tiers
            .entry(rank)
            .or_default()
            .iter_mut()
            .zip(seen)
            .for_each(|(sum, count)| *sum += count);
    }

    fn merge(mut self, other: Self) -> Self {
        other.tiers.into_iter().for_each(|(rank, seen)| self.add(rank, seen));
        other
            .shown
            .into_iter()
            .for_each(|(job, boards)| *self.shown.entry(job).or_default() += boards);
        self
    }
}
