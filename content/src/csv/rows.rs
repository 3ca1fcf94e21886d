//! Cutting CSV text into rows and cells.

use unicode_normalization::UnicodeNormalization;

pub(super) const COLUMN_LIMIT: usize = 256;

/// A row that has anything in it.
pub(super) struct Line<'t> {
    /// Its number, as a spreadsheet shows it.
    pub(super) row: usize,
    pub(super) cells: Vec<String>,
    text: &'t str,
    delimiter: char,
}

impl Line<'_> {
    /// What is wrong with its quotes. The reader takes any, and would run on to the end of the file.
    pub(super) fn misquoting(&self) -> Option<&'static str> {
        let mut rest = self.text.trim_start_matches(['\r', '\n']);
        loop {
            let is_quoted = rest.starts_with('"');
            // A doubled quote is one quoted stretch straight after another.
            while let Some(inside) = rest.strip_prefix('"') {
                let Some((_, after)) = inside.split_once('"') else {
                    return Some("a quote is opened and never closed");
                };
                rest = after;
            }
            let end = rest.split_once(self.delimiter);
            if is_quoted && !end.map_or(rest, |(tail, _)| tail).trim().is_empty() {
                return Some(
                    "a cell goes on after its closing quote; is a quote left open, or not doubled?",
                );
            }
            rest = end?.1;
        }
    }
}

pub(super) fn lines(text: &str, delimiter: u8) -> impl Iterator<Item = Line<'_>> {
    let mut builder = csv::ReaderBuilder::new();
    let builder = builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut record, mut row) = (csv::StringRecord::new(), 0);
    let all = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let (before, text) =
            text.get(..reader.position().byte() as usize)?.split_at_checked(start)?;
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let gap = text.bytes().take_while(|byte| b"\r\n".contains(byte));
        let ends_last_row = before.ends_with('\r') && text.starts_with('\n');
        row += 1 + gap.filter(|&byte| byte == b'\n').count() - usize::from(ends_last_row);
        Some(Line { row, cells: cells(&record), text, delimiter: delimiter.into() })
    });
    all.filter(|line| !line.cells.is_empty())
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
