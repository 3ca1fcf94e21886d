//! Sheets as `.xlsx` workbooks, whose cells know text from numbers.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use zip::ZipArchive;

use super::column::{Column, folded};
use super::grid::TITLE_ROWS;
use super::guard::guarded;
use super::rows::COLUMN_LIMIT;
use super::{Fault, Sheet, flag};
use crate::edit::Value;
use crate::schema::Kind;

/// The most parts that a workbook may have.
const PART_LIMIT: usize = 1_000;
/// The most XML elements that it may have besides rows and cells. Those are read one at a time,
/// but the others are held, at up to a few hundred bytes each.
const ELEMENT_LIMIT: usize = 250_000;
/// The most sheets that are searched for headings.
const SEARCHED_SHEETS: usize = 16;
/// The last row that is read: far past the fullest pool, with room for titles and gaps.
const ROW_LIMIT: u32 = 20_000;

/// Whether `bytes` are a zip archive, as a workbook is.
pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// A workbook of one sheet. Text is written as text, so nothing in it is run or rewritten.
pub(super) fn write(
    of: Sheet,
    columns: &[Column],
    headings: &[String],
    rows: impl Iterator<Item = Vec<Option<Value>>>,
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(name(of))?.set_freeze_panes(1, 1)?;
    // This format keeps a cell as text when somebody types over it, too.
    let (text, bold) = (Format::new().set_num_format("@"), Format::new().set_bold());
    for (at, heading) in (0..).zip(headings) {
        sheet.write_string_with_format(0, at, heading, &bold)?;
        let width = match columns.get(usize::from(at)).map(|column| column.kind) {
            Some(Kind::Number(..)) => 0,
            Some(Kind::Text(_, most)) => {
                sheet.set_column_format(at, &text).map(|_| most.min(50))?
            }
            _ => sheet.set_column_format(at, &text).map(|_| 16)?,
        };
        sheet.set_column_width(at, width.max(heading.len() + 2) as f64)?;
    }
    for (row, cells) in (1..).zip(rows) {
        for (at, cell) in (0..).zip(cells).filter_map(|(at, cell)| Some((at, cell?))) {
            match cell {
                Value::Number(number) if number.is_finite() => {
                    sheet.write_number(row, at, number)?
                }
                Value::Flag(is_set) => {
                    sheet.write_string_with_format(row, at, flag::written(is_set), &text)?
                }
                other => sheet.write_string_with_format(row, at, other.plain(), &text)?,
            };
        }
    }
    workbook.save_to_buffer()
}

fn name(sheet: Sheet) -> String {
    format!("{sheet:?}")
}

/// The sheet that an export would have made, or else the only one with headings, or else the first.
fn find(workbook: &mut Xlsx<Cursor<&[u8]>>, wanted: Sheet) -> Result<Option<String>, Fault> {
    let (names, usual) = (workbook.sheet_names(), name(wanted));
    if let Some(own) = names.iter().find(|name| name.trim().eq_ignore_ascii_case(&usual)) {
        return Ok(Some(own.clone()));
    }
    let mut headed = names.iter().take(SEARCHED_SHEETS).filter(|name| has_headings(workbook, name));
    match (headed.next(), headed.next()) {
        (Some(one), Some(other)) => {
            let cause = format!(
                "the sheets {one:.40?} and {other:.40?} both have an `id` heading; \
                                 rename the one to import `{usual}`"
            );
            Err(Fault::new(None, cause))
        }
        (only, _) => Ok(only.or(names.first()).cloned()),
    }
}

fn has_headings(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> bool {
    let Ok(mut reader) = workbook.worksheet_cells_reader(sheet) else { return false };
    let cells = std::iter::from_fn(|| reader.next_cell().ok()?);
    let mut top = cells.take_while(|cell| (cell.get_position().0 as usize) < TITLE_ROWS);
    let is_id = |text: &str| folded(&text[..text.floor_char_boundary(64)]) == "id";
    top.any(|cell| match cell.get_value() {
        DataRef::String(text) => is_id(text),
        DataRef::SharedString(text) => is_id(text),
        _ => false,
    })
}

/// The `wanted` sheet of a workbook as the CSV that says the same, row for row.
pub(super) fn as_csv(bytes: &[u8], wanted: Sheet) -> Result<Vec<u8>, Fault> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        Fault::new(None, format!("it is not an .xlsx workbook that can be read: {cause}"))
    };
    check_unpacked_size(bytes).map_err(|cause| unreadable(&cause))??;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|cause| unreadable(&cause))?;
    let name = find(&mut workbook, wanted)?.ok_or_else(|| unreadable(&"it has no sheets"))?;
    // Cells are read one at a time, because a sheet may claim to be a million rows deep.
    let mut reader = workbook.worksheet_cells_reader(&name).map_err(|cause| unreadable(&cause))?;
    let (mut rows, mut size) = (Vec::<Vec<String>>::new(), 0);
    while let Some(cell) = reader.next_cell().map_err(|cause| unreadable(&cause))? {
        let (row, column) = cell.get_position();
        let fault = |cause: String| Fault::new(row as usize + 1, cause);
        let text = written(cell.get_value()).map_err(fault)?;
        if text.is_empty() {
            continue;
        }
        let column = column as usize;
        if row >= ROW_LIMIT || column >= COLUMN_LIMIT {
            let cause = format!(
                "a cell is too far out: the limit is {ROW_LIMIT} rows of {COLUMN_LIMIT} columns"
            );
            return Err(fault(cause));
        }
        rows.resize(rows.len().max(row as usize + 1), Vec::new());
        let cells = &mut rows[row as usize];
        // One stored string can stand in any number of cells.
        size += text.len() + (column + 1).saturating_sub(cells.len());
        if size > Sheet::BYTE_LIMIT {
            return Err(fault(format!(
                "it has too much text: the limit is {} bytes",
                Sheet::BYTE_LIMIT
            )));
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    rows.iter().for_each(|cells| writer.write_record(cells).expect("memory takes any write"));
    Ok(writer.into_inner().expect("memory takes any write"))
}

fn written(cell: &DataRef<'_>) -> Result<String, String> {
    Ok(match cell {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(is_set) => flag::written(*is_set).into(),
        DataRef::String(text) => guarded(text.clone()),
        DataRef::SharedString(text) => guarded((*text).into()),
        DataRef::Error(error) => return Err(format!("a formula gives {error}")),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            return Err("a cell has become a date; format it as text and type it again".into());
        }
    })
}

/// Unpacks every part to measure it, since the sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> io::Result<Result<(), Fault>> {
    let refusal = |cause: String| Ok(Err(Fault::new(None, cause)));
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    if archive.len() > PART_LIMIT {
        return refusal(format!("it has too many parts: the limit is {PART_LIMIT}"));
    }
    let (mut room, mut elements) = (Sheet::UNPACKED_LIMIT + 1, 0);
    for nth in 0..archive.len() {
        let mut part = Vec::new();
        room -= archive.by_index(nth)?.take(room as u64).read_to_end(&mut part)?;
        elements += part.split(|&byte| byte == b'<').skip(1).filter(|tag| is_held(tag)).count();
        if elements > ELEMENT_LIMIT {
            return refusal(format!(
                "it has too many strings, styles and names: the limit is {ELEMENT_LIMIT}"
            ));
        }
        if room == 0 {
            let limit = Sheet::UNPACKED_LIMIT;
            return refusal(format!("it unpacks to too much: the limit is {limit} bytes"));
        }
    }
    Ok(Ok(()))
}

/// Whether `tag`, which follows a `<`, opens something other than a row, a cell or a cell's value.
fn is_held(tag: &[u8]) -> bool {
    let name = tag.split(|byte| b" />".contains(byte)).next().unwrap_or_default();
    !matches!(name.rsplit(|&byte| byte == b':').next(), Some(b"" | b"row" | b"c" | b"v"))
}
