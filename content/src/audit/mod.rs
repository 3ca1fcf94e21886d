//! Proving that every job can be won. Jobs with the same site, challenge and terms are one
//! puzzle, and are audited once.

mod lock;
mod puzzle;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use callout_core::JobKey;
use callout_core::board::{Job, Terms};
use callout_core::format::Entry;
use callout_core::money::Economy;
use callout_core::rig::{self, Variants, Witness};
use rayon::prelude::*;

pub use lock::Lock;
pub use puzzle::{Puzzle, Receipt};

use crate::source::record;
use crate::{Draft, Progress};

/// How far an audit goes with the puzzles that its lock does not cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Only as they are written, which is quick and settles whether they are admitted.
    Written,
    /// Through their variants too.
    Variants,
}

/// A receipt for every job of a draft.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    jobs: BTreeMap<JobKey, Puzzle>,
    receipts: BTreeMap<Puzzle, Receipt>,
    lock: Lock,
    is_partial: bool,
}

impl Audit {
    /// Audits what `lock` does not cover, on every core. It gives nothing if `progress` cancels.
    pub fn run(draft: &Draft, lock: &Lock, progress: &dyn Progress) -> Option<Self> {
        Self::to_depth(draft, lock, Depth::Variants, progress)
    }

    /// The same, as far as `depth`.
    pub fn to_depth(
        draft: &Draft,
        lock: &Lock,
        depth: Depth,
        progress: &dyn Progress,
    ) -> Option<Self> {
        let pack = draft.pack();
        let Some(economy) = pack.only::<Economy>() else { return Some(Self::default()) };
        let jobs: BTreeMap<_, _> =
            pack.all::<Job>().map(|(key, job)| (key, Puzzle::of(&job, &economy))).collect();
        let label = |puzzle: Puzzle| (puzzle, (puzzle.name(draft), puzzle.inputs(pack)));
        let puzzles: BTreeSet<_> = jobs.values().copied().collect();
        let labels: BTreeMap<_, _> = puzzles.into_par_iter().map(label).collect();

        let mut receipts = BTreeMap::new();
        let mut stale = Vec::new();
        for (&puzzle, (name, inputs)) in &labels {
            match lock.get(name, *inputs) {
                Some(receipt) => receipts.extend([(puzzle, receipt.clone())]),
                None => stale.push(puzzle),
            }
        }
        let done = AtomicUsize::new(0);
        let solve = |batch: &[Puzzle]| {
            let solved = (!progress.is_cancelled()).then(|| Puzzle::solve(pack, batch, depth))?;
            progress
                .report(done.fetch_add(batch.len(), Ordering::Relaxed) + batch.len(), stale.len());
            Some(solved)
        };
        let batches =
            stale.par_chunk_by(Puzzle::shares_work_with).map(solve).collect::<Option<Vec<_>>>()?;
        receipts.extend(stale.iter().copied().zip(batches.into_iter().flatten()));

        stale.retain(|puzzle| depth == Depth::Written && puzzle.varies(pack));
        let mut lock = Lock::default();
        for ((puzzle, (name, inputs)), receipt) in labels.into_iter().zip(receipts.values()) {
            if stale.binary_search(&puzzle).is_err() {
                lock.insert(name, inputs, receipt.clone());
            }
        }
        Some(Self { jobs, receipts, lock, is_partial: !stale.is_empty() })
    }

    /// Whether some puzzle's variants have still to be searched for. The lock leaves those out.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// The witnesses and variants, as a pack holds them.
    pub(crate) fn records(&self) -> impl Iterator<Item = Entry<Vec<u8>>> {
        let varied = self.rig_receipts().filter(|(.., receipt)| !receipt.variants.is_empty());
        let variants = varied.map(|(Puzzle { site, challenge, teaches, .. }, terms, receipt)| {
            let bytes: Vec<_> = receipt.variants.iter().flat_map(|it| it.bytes()).collect();
            record(Variants::key(site, challenge, terms, teaches), &Variants(&bytes))
        });
        variants.chain(self.witnesses())
    }

    /// The witnesses alone.
    pub(crate) fn witnesses(&self) -> impl Iterator<Item = Entry<Vec<u8>>> {
        let witnesses = self.rig_receipts().filter_map(|(puzzle, terms, receipt)| {
            Some((Witness::key(puzzle.site, puzzle.challenge, terms), receipt.witness.clone()?))
        });
        let witnesses: BTreeMap<_, _> = witnesses.collect();
        witnesses.into_iter().map(|(key, plan)| record(key, &Witness { plan }))
    }

    fn rig_receipts(&self) -> impl Iterator<Item = (Puzzle, rig::Terms, &crate::rig::Receipt)> {
        self.receipts().filter_map(|(puzzle, receipt)| match (puzzle.terms, receipt) {
            (Terms::Rig(terms), Receipt::Rig(receipt)) => Some((puzzle, terms, receipt)),
            _ => None,
        })
    }

    /// The puzzle that `job` sets, and its receipt.
    pub fn of_job(&self, job: JobKey) -> Option<(Puzzle, &Receipt)> {
        let puzzle = self.jobs.get(&job)?;
        Some((*puzzle, self.receipts.get(puzzle)?))
    }

    /// Every puzzle with its receipt.
    pub fn receipts(&self) -> impl Iterator<Item = (Puzzle, &Receipt)> {
        self.receipts.iter().map(|(&puzzle, receipt)| (puzzle, receipt))
    }

    /// The lock that covers exactly this content.
    pub fn lock(&self) -> &Lock {
        &self.lock
    }
}
