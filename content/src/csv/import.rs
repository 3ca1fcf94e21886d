//! What importing a sheet would change.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::comparison::Comparison;
use super::grid::Grid;
use super::{Difference, Fault, Sheet, workbook};
use crate::audit::{Depth, Lock};
use crate::edit::{Address, Change, Outline, Refusal};
use crate::wording::without_controls;
use crate::{Build, Problem, Progress};

/// The most cells that one import may change: a dozen for each job of the fullest pool.
const CELL_LIMIT: usize = 50_000;

/// What becomes of entries that have no row in the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Missing {
    /// They stay, so that a sheet of a few rows is safe.
    Keep,
    /// They are deleted.
    Delete,
}

/// What becomes of a cell that is as it was exported, when the content has been edited there since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stale {
    /// The later edit stays.
    Withhold,
    /// The later edit is undone.
    Apply,
}

/// How far a sheet overrules the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    /// About entries that have no row.
    pub missing: Missing,
    /// About edits that are newer than the sheet.
    pub stale: Stale,
}

/// A sheet that can be applied whole. Nothing has been written yet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// What it changes.
    pub differences: Vec<Difference>,
    /// What it leaves unchanged, because it is [`Stale`].
    pub withheld: Vec<Difference>,
    /// The entries that have no row, and stay.
    pub kept: Vec<Address>,
    /// The headings of columns that were passed over.
    pub ignored: Vec<String>,
    /// The content with the sheet applied.
    pub outline: Outline,
    /// Its receipts, unless it has faults that hide some of its jobs. They leave out each changed
    /// puzzle that has variants to search for.
    pub lock: Option<Lock>,
}

impl Sheet {
    /// Works out what a CSV file or a workbook would change. Columns that it lacks are left as they are, and an
    /// empty cell unsets its field. It is refused if it would give the content an error, such as
    /// a job that cannot be won.
    pub fn import(
        self,
        outline: &Outline,
        bytes: &[u8],
        choices: Choices,
        lock: &Lock,
        progress: &dyn Progress,
    ) -> Result<Import, Vec<Fault>> {
        let Choices { missing, stale } = choices;
        let whole = |cause: &dyn fmt::Display| vec![Fault::new(None, cause)];
        if let Some(file) = outline.unparsed().next() {
            return Err(whole(&Refusal::Unparsed(file.into())));
        }
        let section = self.section().name;
        let unpacked = workbook::is_workbook(bytes).then(|| workbook::as_csv(bytes, self));
        let unpacked = unpacked.transpose().map_err(|fault| vec![fault])?;
        let grid = Grid::read(unpacked.as_deref().unwrap_or(bytes), self.section())?;
        let mut plan = Comparison::new(section, outline, &grid, stale);
        for row in &grid.rows {
            plan.read(row);
            if plan.cells > CELL_LIMIT {
                let cause = format!("it changes too many cells: the limit is {CELL_LIMIT}");
                return Err(vec![Fault::new(row.0, cause)]);
            }
        }
        let Comparison { mut changes, mut differences, withheld, rows, faults, .. } = plan;
        if !faults.is_empty() {
            return Err(faults);
        }

        let rowless = outline.section(section).filter(|it| !rows.contains_key(it.address));
        let mut kept: Vec<_> = rowless.map(|entry| entry.address.clone()).collect();
        if missing == Missing::Delete {
            changes.extend(kept.iter().cloned().map(Change::Delete));
            differences.extend(kept.drain(..).map(Difference::Deleted));
        }
        let edited = outline.changed(changes).map_err(|refusal| whole(&refusal))?;
        let would_be = |excess| whole(&format_args!("the content would be {excess}"));
        edited.source().check_size().map_err(would_be)?;
        let build = |outline: &Outline, lock| {
            Build::to_depth(outline.source(), lock, Depth::Written, progress)
                .ok_or_else(|| whole(&"it was cancelled"))
        };
        // Two drafts at once could take twice the memory that the limits allow for.
        let (errors, new_lock) = build(&edited, lock).map(|after| {
            (after.errors, after.draft.is_sound().then(|| after.audit.lock().clone()))
        })?;
        if !errors.is_empty() {
            let faults = new_errors(&build(outline, lock)?.errors, &errors, &rows);
            if !faults.is_empty() {
                return Err(faults);
            }
        }
        let ignored = grid.ignored.iter().map(|heading| without_controls(heading)).collect();
        Ok(Import { differences, withheld, kept, ignored, outline: edited, lock: new_lock })
    }
}

/// The errors that the content did not have before, each under the row that it is about.
fn new_errors(
    before: &[Problem],
    after: &[Problem],
    rows: &BTreeMap<Address, usize>,
) -> Vec<Fault> {
    let gist = |error: &Problem| (error.code, Address::of(&error.place), error.place.field.clone());
    let known: BTreeSet<_> = before.iter().map(gist).collect();
    let fault = |error: &Problem| match Address::of(&error.place).and_then(|it| rows.get(&it)) {
        Some(&row) => Fault::new(row, &error.message),
        None => Fault::new(None, format!("it would break {}: {}", error.place.file, error.message)),
    };
    let mut faults: Vec<_> =
        after.iter().filter(|it| !known.contains(&gist(it))).map(fault).collect();
    faults.sort_by_key(|fault| fault.row.unwrap_or(usize::MAX));
    faults
}
