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
mod workbook;

use std::fmt;
use std::path::Path;

pub use difference::Difference;
pub use import::{Choices, Import, Missing, Stale};

use crate::edit::{Outline, Refusal, Value};
use crate::schema::{self, Section};
use crate::wording::without_controls;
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
    /// The most bytes that the parts of an imported workbook may unpack to.
    pub const UNPACKED_LIMIT: usize = 32 << 20;

    /// The section of its rows.
    pub fn section(self) -> &'static Section {
        let name = if self == Self::Pool { "job" } else { "tier" };
        schema::section_named(name).expect("the schema has jobs and tiers")
    }

    /// The sheet as a file of this name should hold it: a workbook for `.xlsx`, and otherwise CSV.
    pub fn export_as(self, file: &Path, outline: &Outline) -> Result<Vec<u8>, Refusal> {
        if !file.extension().is_some_and(|it| it.eq_ignore_ascii_case("xlsx")) {
            return self.export(outline);
        }
        let (columns, headings) = self.columns(outline)?;
        let rows = self.rows(outline, &columns, &headings);
        workbook::write(self, &columns, &headings, rows)
            .map_err(|cause| Refusal::Workbook(cause.to_string()))
    }

    /// The columns and their headings. A file that is not TOML could hide rows, so it is refused.
    fn columns(self, outline: &Outline) -> Result<(Vec<Column>, Vec<String>), Refusal> {
        if let Some(file) = outline.unparsed().next() {
            return Err(Refusal::Unparsed(file.into()));
        }
        let columns = Column::all(self.section());
        let headings = columns.iter().map(|column| column.heading.clone());
        let headings = headings.chain([stamp::HEADING.into()]).collect();
        Ok((columns, headings))
    }

    /// Each entry's cells, and then their stamp.
    fn rows(
        self,
        outline: &Outline,
        columns: &[Column],
        headings: &[String],
    ) -> impl Iterator<Item = Vec<Option<Value>>> {
        outline.section(self.section().name).map(move |entry| {
            let values = columns.iter().map(|column| column.shown(entry.value));
            let cells: Vec<_> = values.clone().map(cell::written).collect();
            let stamp = Value::Text(Stamp::written(headings.iter().zip(&cells)));
            values.map(Option::<&Value>::cloned).chain([Some(stamp)]).collect()
        })
    }

    /// The sheet as CSV in UTF-8.
    pub fn export(self, outline: &Outline) -> Result<Vec<u8>, Refusal> {
        let (columns, headings) = self.columns(outline)?;
        let rows = self.rows(outline, &columns, &headings);
        let rows = rows.map(|row| row.iter().map(|it| cell::written(it.as_ref())).collect());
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
        Self { row: row.into(), cause: without_controls(&cause.to_string()) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row.map_or(Ok(()), |row| write!(f, "row {row}: "))?;
        f.write_str(&self.cause)
    }
}
