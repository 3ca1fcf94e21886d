//! Every site against every challenge, whether or not a job pairs them yet.

use std::collections::BTreeMap;

use callout_core::Key;

use super::{Change, Outline, Value, Written};
use crate::Progress;
use crate::audit::{Audit, Lock, Receipt};

/// What the audit makes of each pairing on plain terms: the usual float, and no constraints.
#[derive(Clone, Debug, Default)]
pub struct Pairings {
    cells: BTreeMap<(String, String), (bool, Receipt)>,
    lock: Lock,
}

impl Pairings {
    /// The sections of each trade's sites and challenges.
    pub const TRADES: [(&str, &str); 2] = [("yard", "storm"), ("venue", "crowd")];

    /// Audits the pairings that `lock` does not cover. It gives nothing if `progress` cancels.
    pub fn measure(outline: &Outline, lock: &Lock, progress: &dyn Progress) -> Option<Self> {
        let pairs: Vec<(Written<'_>, Written<'_>)> = (Self::TRADES.into_iter())
            .flat_map(|(sites, challenges)| {
                let with_each = move |site| outline.section(challenges).map(move |it| (site, it));
                outline.section(sites).flat_map(with_each)
            })
            .collect();
        let id = |at: usize| format!("pairing-{at}");
        let jobs = outline.section("job").map(|job| Change::Delete(job.address.clone()));
        let jobless = outline.changed(jobs).unwrap_or_else(|_| outline.clone());
        let trials = pairs.iter().enumerate().map(|(at, &(site, challenge))| {
            Change::Add(
                "job",
                jobless
                    .blank_job(site, challenge)
                    .with("id", id(at).as_str())
                    .with("fixed", Value::Flag(site.address.section == "yard")),
                None,
            )
        });
        let draft = jobless.changed(trials).unwrap_or_default().source().draft();

        let audit = Audit::run(&draft, lock, progress)?;
        let cells = pairs.iter().enumerate().filter_map(|(at, (site, challenge))| {
            let (puzzle, receipt) = audit.of_job(Key::of(&id(at)).into())?;
            let ids = (site.address.id.clone(), challenge.address.id.clone());
            Some((ids, (puzzle.is_admitted(receipt), receipt.clone())))
        });
        Some(Self { cells: cells.collect(), lock: audit.lock().clone() })
    }

    /// Whether a pairing could be offered, and its receipt; none if either half is at fault.
    pub fn get(&self, site: &str, challenge: &str) -> Option<(bool, &Receipt)> {
        let (is_admitted, receipt) = self.cells.get(&(site.into(), challenge.into()))?;
        Some((*is_admitted, receipt))
    }

    /// Its receipts, to make the next measurement quick.
    pub fn lock(&self) -> &Lock {
        &self.lock
    }
}
