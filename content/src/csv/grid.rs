//! Finding the table in a CSV file.

use unicode_normalization::UnicodeNormalization;

use super::Fault;
use super::column::{Column, folded};
use crate::schema::{Count, Section};

const DELIMITERS: &[u8] = b",;\t|";

/// The headings are among this many rows that have anything in them.
const TITLE_ROWS: usize = 100;
const COLUMN_LIMIT: usize = 256;

/// A heading this near a known one is a misspelling, and not a column of the designer's own.
const MISSPELT: f64 = 0.66;

/// A row's number as a spreadsheet shows it, and its cells.
pub(super) type Row = (usize, Vec<String>);

/// The rows under a sheet's headings.
pub(super) struct Grid {
    pub(super) delimiter: u8,
    /// The known columns that it has, with their positions. The first is the id.
    pub(super) columns: Vec<(usize, Column)>,
    /// The headings that mean nothing here.
    pub(super) ignored: Vec<String>,
    pub(super) rows: Vec<Row>,
}

impl Grid {
    pub(super) fn read(bytes: &[u8], section: &Section) -> Result<Self, Vec<Fault>> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let is_id = |cell: &String| folded(cell) == "id";
        let is_header = |(_, cells): &Row| cells.len() > 1 && cells.iter().any(is_id);
        let found = DELIMITERS.iter().filter_map(|&delimiter| {
            let mut first = rows(&text, delimiter).take(TITLE_ROWS);
            Some((first.position(|row| is_header(&row))?, delimiter))
        });
        let Some((skipped, delimiter)) = found.min() else {
            let cause = "no row has an `id` heading beside others; export a sheet to see them, \
                         and save it as CSV UTF-8";
            return Err(vec![Fault::new(None, cause)]);
        };
        let mut rows = rows(&text, delimiter).skip(skipped);
        let (header_row, headings) = rows.next().unwrap_or_default();
        let most = if let Count::UpTo(most) = section.count { most } else { 1 };
        let rows: Vec<_> = rows.filter(|(_, cells)| *cells != headings).take(most + 1).collect();
        if let Some((row, _)) = rows.get(most) {
            let cause = format!("one `{}` too many: the limit is {most}", section.name);
            return Err(vec![Fault::new(*row, cause)]);
        }
        if headings.len() > COLUMN_LIMIT {
            let cause = format!("it has too many columns: the limit is {COLUMN_LIMIT}");
            return Err(vec![Fault::new(header_row, cause)]);
        }

        let mut grid = Self { delimiter, columns: Vec::new(), ignored: Vec::new(), rows };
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
        if faults.is_empty() { Ok(grid) } else { Err(faults) }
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

/// The rows that have anything in them.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut row = 0;
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let numbered = records.map(move |record| {
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let (before, rest) = text.as_bytes().split_at(start.min(text.len()));
        let gap = rest.iter().take_while(|byte| b"\r\n".contains(byte));
        let ends_last_row = before.ends_with(b"\r") && rest.starts_with(b"\n");
        row += 1 + gap.filter(|&&byte| byte == b'\n').count() - usize::from(ends_last_row);
        (row, cells(&record))
    });
    numbered.filter(|(_, cells)| !cells.is_empty())
}

/// A row as far as its last cell with anything in it, trimmed, with each accent joined to its
/// letter. Past the limit only one such cell is kept, to show that the row is too long.
fn cells(record: &csv::StringRecord) -> Vec<String> {
    let mut all = record.iter().map(str::trim);
    let mut cells: Vec<_> = all.by_ref().take(COLUMN_LIMIT).collect();
    cells.extend(all.find(|cell| !cell.is_empty()));
    let width = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    cells[..width].iter().map(|cell| cell.nfc().collect()).collect()
}
