//! One value as a spreadsheet writes it.

use super::flag;
use super::guard::{guarded, unguarded};
use crate::edit::Value;
use crate::edit::numeral::{Mark, Numeral};
use crate::schema::Kind;

pub(super) fn written(value: Option<&Value>) -> String {
    match value {
        Some(Value::Flag(flag)) => flag::written(*flag).into(),
        Some(text @ Value::Text(_)) => guarded(text.plain()),
        other => other.map(Value::plain).unwrap_or_default(),
    }
}

/// The value of a cell that is not empty, in a file that writes decimals with `mark`.
pub(super) fn read(cell: &str, kind: Kind, mark: Option<Mark>) -> Result<Value, String> {
    let value = match kind {
        Kind::Flag => flag::read(cell).map(Value::Flag).ok_or("is neither yes nor no".into()),
        Kind::Number(unit, ..) => Numeral::of(cell, unit).value(mark).map(Value::Number),
        Kind::Text(..) => {
            let text = Value::from(unguarded(cell)).plain();
            Ok(Value::Text(text.split_whitespace().collect::<Vec<_>>().join(" ")))
        }
        _ => Ok(Value::Text(unguarded(cell).to_lowercase())),
    };
    value.map_err(|why| format!("`{cell}` {why}"))
}
