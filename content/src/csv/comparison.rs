//! Comparing the rows of a sheet with the content.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::column::{Column, tidy};
use super::grid::{Grid, Row};
use super::guard::{guarded, unguarded};
use super::stamp::Stamp;
use super::{Difference, Fault, Stale, cell};
use crate::edit::numeral::{Mark, rounded};
use crate::edit::{Address, Change, Outline, Refusal, Value, Written};
use crate::is_valid_id;
use crate::schema::{Kind, Unit};

/// The changes that the rows read so far come to.
pub(super) struct Comparison<'a> {
    section: &'static str,
    grid: &'a Grid,
    stale: Stale,
    /// The entries there already, by id and by alias.
    known: HashMap<&'a str, Written<'a>>,
    pub(super) rows: BTreeMap<Address, usize>,
    pub(super) changes: Vec<Change>,
    pub(super) differences: Vec<Difference>,
    pub(super) withheld: Vec<Difference>,
    /// How many cells differ from the content.
    pub(super) cells: usize,
    pub(super) faults: Vec<Fault>,
}

/// A cell that does not say what the content does.
struct Departure {
    value: Option<Value>,
    is_rounded: bool,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(
        section: &'static str,
        outline: &'a Outline,
        grid: &'a Grid,
        stale: Stale,
    ) -> Self {
        let names =
            |it: Written<'a>| it.aliases().chain([it.address.id.as_str()]).map(move |id| (id, it));
        let known = outline.section(section).flat_map(names).collect();
        let (rows, changes, differences, withheld, cells, faults) = Default::default();
        Self { section, grid, stale, known, rows, changes, differences, withheld, cells, faults }
    }

    pub(super) fn read(&mut self, (row, cells): &Row) {
        let cell_at = |at: usize| cells.get(at).map_or("", String::as_str);
        let [(id_at, _), columns @ ..] = self.grid.columns.as_slice() else { return };
        if let Some(id) = self.swallowed(cells, *id_at) {
            let cause = format!("a quote is left open, and takes in the row of `{id}`");
            return self.faults.push(Fault::new(*row, cause));
        }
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
        let stamp = self.grid.stamps.and_then(|at| Stamp::read(cell_at(at), &guarded(id.clone())));

        let before =
            old.map_or_else(|| Value::EMPTY.with("id", id.as_str()), |old| old.value.clone());
        let (mut after, mut touched) = (before.clone(), BTreeSet::new());
        for (at, column) in columns {
            let (heading, typed) = (&column.heading, cell_at(*at));
            let Departure { value, is_rounded } = match self.compare(column, &before, typed) {
                Ok(None) => continue,
                Ok(Some(departure)) => departure,
                Err(why) => {
                    self.faults.push(Fault::new(*row, format!("`{heading}`: {why}")));
                    continue;
                }
            };
            self.cells += 1;
            if old.is_some() {
                let (from, to) =
                    (cell::written(column.shown(&before)), cell::written(value.as_ref()));
                let was = |cell: &str| stamp.is_some_and(|stamp| stamp.has(heading, cell));
                // A stamp has nothing for an empty cell, so the other side is all there is to go by.
                let was_edited =
                    if from.is_empty() { was(&to) } else { stamp.is_some() && !was(&from) };
                let is_stale = was_edited && (to.is_empty() || was(&to));
                let changed = Difference::Changed {
                    entry: address.clone(),
                    column: heading.clone(),
                    from,
                    to,
                    unrounded: is_rounded.then(|| typed.into()),
                    was_edited,
                };
                if is_stale && self.stale == Stale::Withhold {
                    self.withheld.push(changed);
                    continue;
                }
                self.differences.push(changed);
            }
            column.put(&mut after, value);
            touched.insert(column.field());
        }
        touched.iter().for_each(|field| after.set(field, after.get(field).and_then(tidy)));
        if old.is_none() {
            self.changes.push(Change::Add(self.section, after, None));
            let added = if stamp.is_some() { Difference::Restored } else { Difference::Added };
            self.differences.push(added(address));
        } else if after != before {
            self.changes.push(Change::Set(address, after));
        }
    }

    fn compare(
        &self,
        column: &Column,
        entry: &Value,
        typed: &str,
    ) -> Result<Option<Departure>, String> {
        let from = cell::written(column.shown(entry));
        if typed == from || (typed.is_empty() && column.is_unset(entry)) {
            return Ok(None);
        } else if typed.is_empty() {
            return Ok(Some(Departure { value: None, is_rounded: false }));
        }
        let exact = cell::read(typed, column.kind, self.grid.mark)?;
        let value = match (column.kind, &exact) {
            (Kind::Number(Unit::DOLLARS, ..), Value::Number(dollars)) => {
                Value::Number(rounded(*dollars, Unit::DOLLARS))
            }
            _ => exact.clone(),
        };
        let old = cell::read(&from, column.kind, Some(Mark::Point));
        let is_same = old.is_ok_and(|old| old == value || old == exact);
        Ok((!is_same).then(|| Departure { is_rounded: value != exact, value: Some(value) }))
    }

    /// The entry whose row is inside one of `cells`, as when one stray quote is closed by another.
    fn swallowed(&self, cells: &[String], id_at: usize) -> Option<&'a str> {
        let delimiter = char::from(self.grid.delimiter);
        let lines = cells.iter().flat_map(|cell| cell.split(['\r', '\n']).skip(1));
        let rows = lines.filter(|line| line.contains(delimiter));
        let mut ids = rows.filter_map(|line| line.split(delimiter).nth(id_at));
        ids.find_map(|id| Some(*self.known.get_key_value(unguarded(id.trim()))?.0))
    }
}
