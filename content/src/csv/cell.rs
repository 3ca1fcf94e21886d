//! One value as a spreadsheet writes it.

use super::guard::{guarded, unguarded};
use crate::edit::Value;
use crate::schema::{Kind, Unit};

pub(super) fn written(value: Option<&Value>) -> String {
    let text = value.map(Value::plain).unwrap_or_default();
    let is_text = value.is_some_and(|value| value.text().is_some());
    if is_text { guarded(text) } else { text }
}

/// The value of a cell that is not empty, in a file whose cells are parted by `delimiter`.
pub(super) fn read(cell: &str, kind: Kind, delimiter: u8) -> Result<Value, String> {
    match kind {
        Kind::Flag => match cell.to_lowercase().as_str() {
            "true" | "yes" | "y" | "1" | "x" => Ok(Value::Flag(true)),
            "false" | "no" | "n" | "0" => Ok(Value::Flag(false)),
            _ => Err(format!("`{cell}` is neither true nor false")),
        },
        Kind::Number(unit, ..) => number(cell, unit, delimiter).map(Value::Number),
        Kind::Text(..) => {
            Ok(Value::Text(unguarded(cell).split_whitespace().collect::<Vec<_>>().join(" ")))
        }
        _ => Ok(Value::Text(unguarded(cell).to_lowercase())),
    }
}

fn number(cell: &str, unit: Unit, delimiter: u8) -> Result<f64, String> {
    let not_a_number = || format!("`{cell}` is not a number; write it like 1250.5");
    let mut bare = cell.trim_start_matches('\'').replace('\u{2212}', "-");
    let symbols: &[&str] = match unit {
        Unit::PERCENT => &["%"],
        _ => &["AUD", "AU$", "A$", "$"],
    };
    symbols.iter().for_each(|symbol| bare = bare.replace(symbol, ""));
    let bare = bare.trim();
    let bracketed = bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let (sign, digits) = bracketed.or(bare.strip_prefix('-')).map_or((1.0, bare), |it| (-1.0, it));
    let digits = digits.trim();

    let read = |point| ungrouped(digits, point).and_then(|plain| plain.parse::<f64>().ok());
    let size = match (read('.'), read(',')) {
        // Only a file parted by commas is sure to have been written with decimal points.
        (Some(a), Some(b)) if a != b && delimiter != b',' => {
            return Err(format!("`{cell}` could be {a} or {b}; write it without thousands marks"));
        }
        (a, b) => a.or(b).filter(|size| size.is_finite()).ok_or_else(not_a_number)?,
    };
    // Sums in a spreadsheet leave dust in the fifteenth digit.
    Ok(sign * (size * 1e9).round() / 1e9)
}

/// `digits` as Rust reads a number, if `point` is its decimal mark and any other marks part thousands.
fn ungrouped(digits: &str, point: char) -> Option<String> {
    let (whole, fraction) = digits.split_once(point).unwrap_or((digits, ""));
    let is_mark = |c: char| matches!(c, ',' | '.' | '\'' | '’') || c.is_whitespace();
    let groups: Vec<_> = whole.split(is_mark).collect();
    let (first, rest) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_grouped = rest.is_empty() || (leads && rest.iter().all(|group| group.len() == 3));
    let point = if fraction.is_empty() { "" } else { "." };
    is_grouped.then(|| format!("{}{point}{fraction}", groups.concat()))
}
