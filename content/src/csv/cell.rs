//! One value as a spreadsheet writes it.

use super::flag;
use super::guard::{guarded, unguarded};
use crate::edit::Value;
use crate::edit::numeral::{Mark, Numeral};
use crate::schema::Kind;

/// The longest cell that is read as TOML.
const LIST_BYTES: usize = 2_000;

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
        Kind::List(..) if cell.len() > LIST_BYTES => {
            return Err(format!("it is too long: the limit is {LIST_BYTES} bytes"));
        }
        Kind::List(..) => Value::parse(cell)
            .filter(|value| matches!(value, Value::List(_)))
            .ok_or(r#"is not a list like `[{ kind = "standing", at_least = 7 }]`"#.into()),
        _ => Ok(Value::Text(unguarded(cell).to_lowercase())),
    };
    value.map_err(|why| format!("`{cell}` {why}"))
}
