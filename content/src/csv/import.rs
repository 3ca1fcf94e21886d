//! What importing a sheet would change.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;

use super::column::tidy;
use super::grid::{Grid, Row};
use super::guard::unguarded;
use super::{Fault, Sheet, cell};
use crate::audit::Lock;
use crate::edit::{Address, Change, Outline, Refusal, Value, Written};
use crate::{Build, Problem, Progress, is_valid_id};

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

/// One thing that an import changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difference {
    /// A new entry.
    Added(Address),
    /// An entry that goes.
    Deleted(Address),
    /// A cell of an entry.
    Changed {
        /// The entry.
        entry: Address,
        /// The heading of the column.
        column: String,
        /// The cell before; empty if there was nothing.
        from: String,
        /// The cell after.
        to: String,
    },
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_nothing =
            |cell: &str| if cell.is_empty() { "nothing".into() } else { format!("`{cell}`") };
        match self {
            Self::Added(entry) => write!(f, "add {entry}"),
            Self::Deleted(entry) => write!(f, "delete {entry}"),
            Self::Changed { entry, column, from, to } => {
                write!(
                    f,
                    "change {column} of {entry} from {} to {}",
                    or_nothing(from),
                    or_nothing(to)
                )
            }
        }
    }
}

/// A sheet that can be applied whole. Nothing has been written yet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// What it changes.
    pub differences: Vec<Difference>,
    /// The entries that have no row, and stay.
    pub kept: Vec<Address>,
    /// The headings of columns that were passed over.
    pub ignored: Vec<String>,
    /// The content with the sheet applied.
    pub outline: Outline,
    /// Its receipts, unless it has faults that hide some of its jobs.
    pub lock: Option<Lock>,
}

impl Sheet {
    /// Works out what a CSV file would change. Columns that it lacks are left as they are, and an
    /// empty cell unsets its field. It is refused if it would give the content an error, such as
    /// a job that cannot be won.
    pub fn import(
        self,
        outline: &Outline,
        bytes: &[u8],
        missing: Missing,
        lock: &Lock,
        progress: &dyn Progress,
    ) -> Result<Import, Vec<Fault>> {
        let whole = |cause: &dyn fmt::Display| vec![Fault::new(None, cause)];
        if let Some(file) = outline.unparsed().next() {
            return Err(whole(&Refusal::Unparsed(file.into())));
        }
        let section = self.section().name;
        let grid = Grid::read(bytes, self.section())?;
        let mut plan = Plan::new(section, outline, &grid);
        for row in &grid.rows {
            plan.read(row);
            if plan.cells > CELL_LIMIT {
                let cause = format!("it changes too many cells: the limit is {CELL_LIMIT}");
                return Err(vec![Fault::new(row.0, cause)]);
            }
        }
        let Plan { mut changes, mut differences, rows, faults, .. } = plan;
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
            Build::watched(outline.source(), lock, progress)
                .ok_or_else(|| whole(&"it was cancelled"))
        };
        let after = build(&edited, lock)?;
        if !after.errors.is_empty() {
            let faults = new_errors(&build(outline, lock)?.errors, &after.errors, &rows);
            if !faults.is_empty() {
                return Err(faults);
            }
        }
        let lock = after.draft.problems.is_empty().then(|| after.audit.lock().clone());
        Ok(Import { differences, kept, ignored: grid.ignored, outline: edited, lock })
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

/// The changes that the rows read so far come to.
struct Plan<'a> {
    section: &'static str,
    grid: &'a Grid,
    /// The entries there already, by id and by alias.
    known: HashMap<&'a str, Written<'a>>,
    rows: BTreeMap<Address, usize>,
    changes: Vec<Change>,
    differences: Vec<Difference>,
    /// How many cells differ from the content.
    cells: usize,
    faults: Vec<Fault>,
}

impl<'a> Plan<'a> {
    fn new(section: &'static str, outline: &'a Outline, grid: &'a Grid) -> Self {
        let names =
            |it: Written<'a>| it.aliases().chain([it.address.id.as_str()]).map(move |id| (id, it));
        let known = outline.section(section).flat_map(names).collect();
        let (rows, changes, differences, cells, faults) = Default::default();
        Self { section, grid, known, rows, changes, differences, cells, faults }
    }

    fn read(&mut self, (row, cells): &Row) {
        let cell_at = |at: usize| cells.get(at).map_or("", String::as_str);
        let [(id_at, _), columns @ ..] = self.grid.columns.as_slice() else { return };
        let id = unguarded(cell_at(*id_at)).to_lowercase();
        if !is_valid_id(&id) {
            let cause =
                if id.is_empty() { "it has no id".into() } else { Refusal::BadId(id).to_string() };
            return self.faults.push(Fault::new(*row, cause));
        }
        let old = self.known.get(id.as_str()).copied();
        let address =
            old.map_or_else(|| Address::new(self.section, &id), |old| old.address.clone());
        if let Some(first) = self.rows.insert(address.clone(), *row) {
            return self.faults.push(Fault::new(*row, format!("{address} is in row {first} too")));
        }

        let before =
            old.map_or_else(|| Value::EMPTY.with("id", id.as_str()), |old| old.value.clone());
        let (mut after, mut touched) = (before.clone(), BTreeSet::new());
        for (at, column) in columns {
            let (from, typed) = (cell::written(column.shown(&before)), cell_at(*at));
            let read = |cell, delimiter| cell::read(cell, column.kind, delimiter);
            let value = match (typed, read(typed, self.grid.delimiter)) {
                _ if typed == from => continue,
                ("", _) if column.is_unset(&before) => continue,
                ("", _) => None,
                (_, Ok(value)) if read(&from, b',').as_ref() == Ok(&value) => continue,
                (_, Ok(value)) => Some(value),
                (_, Err(why)) => {
                    self.faults.push(Fault::new(*row, format!("`{}`: {why}", column.heading)));
                    continue;
                }
            };
            let (entry, to) = (address.clone(), cell::written(value.as_ref()));
            let changed = Difference::Changed { entry, column: column.heading.clone(), from, to };
            self.differences.extend(old.map(|_| changed));
            self.cells += 1;
            column.put(&mut after, value);
            touched.insert(column.field());
        }
        touched.iter().for_each(|field| after.set(field, after.get(field).and_then(tidy)));
        if old.is_none() {
            self.changes.push(Change::Add(self.section, after, None));
            self.differences.push(Difference::Added(address));
        } else if after != before {
            self.changes.push(Change::Set(address, after));
        }
    }
}
