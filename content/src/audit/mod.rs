//! Proving that every job can be won. Jobs with the same site, challenge and terms are one
//! puzzle, and are audited once.

mod lock;
mod puzzle;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use callout_core::JobKey;
use callout_core::board::Job;
use callout_core::money::Economy;
use rayon::prelude::*;

pub use lock::Lock;
pub use puzzle::{Puzzle, Receipt};

use crate::{Draft, Progress};

/// A receipt for every job of a draft.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    jobs: BTreeMap<JobKey, Puzzle>,
    receipts: BTreeMap<Puzzle, Receipt>,
    lock: Lock,
}

impl Audit {
    /// Audits what `lock` does not cover, on every core. It gives nothing if `progress` cancels.
    pub fn run(draft: &Draft, lock: &Lock, progress: &dyn Progress) -> Option<Self> {
        let pack = draft.pack();
        let Some(economy) = pack.only::<Economy>() else { return Some(Self::default()) };
        let jobs: BTreeMap<_, _> =
            pack.all::<Job>().map(|(key, job)| (key, Puzzle::of(&job, &economy))).collect();
        let mut labels = BTreeMap::new();
        for &puzzle in jobs.values() {
            labels.entry(puzzle).or_insert_with(|| (puzzle.name(draft), puzzle.inputs(pack)));
        }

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
            let solved = (!progress.is_cancelled()).then(|| Puzzle::solve(pack, batch))?;
            progress
                .report(done.fetch_add(batch.len(), Ordering::Relaxed) + batch.len(), stale.len());
            Some(solved)
        };
        let batches =
            stale.par_chunk_by(Puzzle::shares_work_with).map(solve).collect::<Option<Vec<_>>>()?;
        receipts.extend(stale.iter().copied().zip(batches.into_iter().flatten()));

        let mut lock = Lock::default();
        for ((name, inputs), receipt) in labels.into_values().zip(receipts.values()) {
            lock.insert(name, inputs, receipt.clone());
        }
        Some(Self { jobs, receipts, lock })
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
