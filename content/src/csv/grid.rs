//! Finding the table in a CSV file.

use std::collections::BTreeSet;

use super::column::{Column, folded};
use super::rows::{COLUMN_LIMIT, Line, lines};
use super::{Fault, flag, stamp};
use crate::edit::numeral::{Mark, Numeral};
use crate::schema::{Count, Kind, Section};

const DELIMITERS: &[u8] = b",;\t|";

/// The headings are among this many rows that have anything in them.
pub(super) const TITLE_ROWS: usize = 100;
/// The most words that one message lists.
const LISTED: usize = 4;

/// A heading this near a known one is a misspelling, and not a column of the designer's own.
const MISSPELT: f64 = 0.66;

/// A row's number as a spreadsheet shows it, and its cells.
pub(super) type Row = (usize, Vec<String>);

/// The rows under a sheet's headings.
pub(super) struct Grid {
    pub(super) delimiter: u8,
    /// The decimal mark that its numbers are written with, if that can be told.
    pub(super) mark: Option<Mark>,
    /// The known columns that it has, with their positions. The first is the id.
    pub(super) columns: Vec<(usize, Column)>,
    /// The position of the column of stamps.
    pub(super) stamps: Option<usize>,
    /// The headings that mean nothing here.
    pub(super) ignored: Vec<String>,
    pub(super) rows: Vec<Row>,
}

impl Grid {
    pub(super) fn read(bytes: &[u8], section: &Section) -> Result<Self, Vec<Fault>> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let is_id = |cell: &String| folded(cell) == "id";
        let is_header = |Line { cells, .. }: &Line<'_>| cells.len() > 1 && cells.iter().any(is_id);
        let found = DELIMITERS.iter().filter_map(|&delimiter| {
            let mut first = lines(&text, delimiter).take(TITLE_ROWS);
            Some((first.position(|row| is_header(&row))?, delimiter))
        });
        let Some((skipped, delimiter)) = found.min() else {
            let cause = "no row has an `id` heading beside others; export a sheet to see them, \
                         and save it as CSV UTF-8";
            return Err(vec![Fault::new(None, cause)]);
        };
        let most = if let Count::UpTo(most) = section.count { most } else { 1 };
        let mut rows = Vec::<Row>::new();
        for line in lines(&text, delimiter).skip(skipped) {
            // Nothing after it can be trusted to be in its own row.
            if let Some(cause) = line.misquoting() {
                return Err(vec![Fault::new(line.row, cause)]);
            }
            if rows.first().is_none_or(|(_, headings)| line.cells != *headings) {
                rows.push((line.row, line.cells));
            }
            if rows.len() > most + 1 {
                break;
            }
        }
        let (header_row, headings) = rows.remove(0);
        if let Some((row, _)) = rows.get(most) {
            let cause = format!("one `{}` too many: the limit is {most}", section.name);
            return Err(vec![Fault::new(*row, cause)]);
        }
        if headings.len() > COLUMN_LIMIT {
            let cause = format!("it has too many columns: the limit is {COLUMN_LIMIT}");
            return Err(vec![Fault::new(header_row, cause)]);
        }

        let (mark, columns, stamps, ignored) = Default::default();
        let mut grid = Self { delimiter, mark, columns, stamps, ignored, rows };
        let mut faults = grid.match_headings(header_row, &headings, &Column::all(section));
        for (row, cells) in &grid.rows {
            let is_headless = |at| headings.get(at).is_none_or(String::is_empty);
            let stray = cells.iter().enumerate().skip_while(|(at, _)| is_headless(*at));
            if cells.iter().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER)) {
                faults.push(Fault::new(*row, "this is not UTF-8; save the sheet as CSV UTF-8"));
            } else if let Some((_, cell)) =
                { stray }.find(|(at, it)| is_headless(*at) && !it.is_empty())
            {
                let cause = format!("`{cell}` has no heading; does a cell before it need quotes?");
                faults.push(Fault::new(*row, cause));
            }
        }
        if faults.is_empty() {
            faults.extend(grid.unknown_flags());
        }
        grid.mark = grid.usual_mark();
        if faults.is_empty() { Ok(grid) } else { Err(faults) }
    }

    /// Each cell of a known column that has anything in it, with its row.
    fn cells(&self) -> impl Iterator<Item = (usize, &Column, &str)> {
        self.rows.iter().flat_map(|(row, cells)| {
            let known = self.columns.iter().filter_map(|(at, it)| Some((it, cells.get(*at)?)));
            known.filter(|(_, cell)| !cell.is_empty()).map(|(it, cell)| (*row, it, cell.as_str()))
        })
    }

    /// The mark of every number that can be read only one way. If none can, a file that is parted
    /// by commas was written with decimal points.
    fn usual_mark(&self) -> Option<Mark> {
        let mut marks = self.cells().filter_map(|(_, column, cell)| match column.kind {
            Kind::Number(unit, ..) => Numeral::of(cell, unit).mark(),
            _ => None,
        });
        match marks.next() {
            Some(first) => marks.all(|mark| mark == first).then_some(first),
            None => (self.delimiter == b',').then_some(Mark::Point),
        }
    }

    /// One fault for them all, since a spreadsheet that translates one flag translates every one.
    fn unknown_flags(&self) -> Option<Fault> {
        let is_unknown = |(_, column, cell): &(usize, &Column, &str)| {
            matches!(column.kind, Kind::Flag) && flag::read(cell).is_none()
        };
        let unknown: Vec<_> = self.cells().filter(is_unknown).collect();
        let [(row, column, _), _, ..] = unknown.as_slice() else { return None };
        let words: BTreeSet<_> = unknown.iter().map(|(.., cell)| format!("`{cell}`")).collect();
        let words = Vec::from_iter(words.into_iter().take(LISTED)).join(", ");
        let cause = format!(
            "`{}`: {} cells from here on are neither yes nor no; replace {words} with `yes` or `no`",
            column.heading,
            unknown.len()
        );
        Some(Fault::new(*row, cause))
    }

    fn match_headings(&mut self, row: usize, headings: &[String], known: &[Column]) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut unknown = Vec::new();
        for (at, heading) in headings.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            match known.iter().find(|column| folded(&column.heading) == folded(heading)) {
                Some(column) if self.has(column) => {
                    faults.push(Fault::new(row, format!("two columns are headed `{heading}`")));
                }
                Some(column) => self.columns.push((at, column.clone())),
                None if folded(heading) == folded(stamp::HEADING) => self.stamps = Some(at),
                None => unknown.push(heading),
            }
        }
        for heading in unknown {
            let typed: String = folded(heading).chars().take(64).collect();
            let likeness = |column: &Column| {
                strsim::normalized_damerau_levenshtein(&typed, &folded(&column.heading))
            };
            let absent = known.iter().filter(|it| !self.has(it) && likeness(it) >= MISSPELT);
            match absent.max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
                Some(Column { heading: meant, .. }) => {
                    let cause = format!("unknown column `{heading}`; did you mean `{meant}`?");
                    faults.push(Fault::new(row, cause));
                }
                None => self.ignored.push(heading.clone()),
            }
        }
        self.columns.sort_by_key(|(_, it)| known.iter().position(|to| to.heading == it.heading));
        faults
    }

    fn has(&self, column: &Column) -> bool {
        self.columns.iter().any(|(_, had)| had.heading == column.heading)
    }
}
