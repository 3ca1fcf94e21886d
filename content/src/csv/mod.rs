//! The pool and the tiers as spreadsheets: a row to an entry, and a column to each plain field.

mod cell;
mod column;
mod comparison;
mod difference;
mod flag;
mod grid;
mod guard;
mod import;
mod rows;
mod stamp;

use std::fmt;

pub use difference::Difference;
pub use import::{Choices, Import, Missing, Stale};

use crate::edit::Outline;
use crate::schema::{self, Section};
use column::Column;
use stamp::Stamp;

/// The part of the content that a spreadsheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sheet {
    /// Every job, scripted ones included.
    Pool,
    /// The ladder.
    Tiers,
}

impl Sheet {
    /// The most bytes that an imported file may have.
    pub const BYTE_LIMIT: usize = crate::Source::BYTE_LIMIT;

    /// The section of its rows.
    pub fn section(self) -> &'static Section {
        let name = if self == Self::Pool { "job" } else { "tier" };
        schema::section_named(name).expect("the schema has jobs and tiers")
    }

    /// The sheet as CSV in UTF-8. A file that is not TOML could hide rows, so it is refused.
    pub fn export(self, outline: &Outline) -> Result<Vec<u8>, crate::edit::Refusal> {
        if let Some(file) = outline.unparsed().next() {
            return Err(crate::edit::Refusal::Unparsed(file.into()));
        }
        let columns = Column::all(self.section());
        let mut headings: Vec<_> = columns.iter().map(|column| column.heading.clone()).collect();
        headings.push(stamp::HEADING.into());
        let rows = outline.section(self.section().name).map(|entry| {
            let cells = columns.iter().map(|column| cell::written(column.shown(entry.value)));
            let mut cells: Vec<_> = cells.collect();
            cells.push(Stamp::written(headings.iter().zip(&cells)));
            cells
        });
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [headings.clone()].into_iter().chain(rows) {
            writer.write_record(row).expect("every row has the same length");
        }
        let text = writer.into_inner().expect("memory takes any write");
        // Excel reads a file as UTF-8 only if it starts with a byte order mark.
        let mark = if text.is_ascii() { "" } else { "\u{feff}" };
        Ok([mark.as_bytes(), &text].concat())
    }
}

/// Why a sheet cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The row, as a spreadsheet numbers it; none if it is the sheet as a whole.
    pub row: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl Fault {
    fn new(row: impl Into<Option<usize>>, cause: impl fmt::Display) -> Self {
        Self { row: row.into(), cause: cause.to_string() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row.map_or(Ok(()), |row| write!(f, "row {row}: "))?;
        f.write_str(&self.cause)
    }
}
