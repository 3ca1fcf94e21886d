//! Writing new values in the style of the shipped campaign.

use std::fmt;

use toml_edit::Key;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::Value;

/// A list longer than this is written one element to a line.
const LINE_WIDTH: usize = 100;

/// The value as TOML, on one line.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                write!(f, "{}", *number as i64)
            }
            Self::Number(number) => f.write_str(&number.to_toml_value()),
            Self::Text(text) => {
                f.write_str(&TomlStringBuilder::new(text).as_basic().to_toml_value())
            }
            Self::Date(date) => f.write_str(date),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Table(pairs) if pairs.is_empty() => f.write_str("{}"),
            Self::Table(pairs) => {
                let pairs: Vec<_> = pairs.iter().map(|(key, value)| pair(key, value)).collect();
                write!(f, "{{ {} }}", pairs.join(", "))
            }
        }
    }
}

/// `key = value`, on one line.
pub(super) fn pair(key: &str, value: &Value) -> String {
    format!("{} = {value}", Key::new(key))
}

/// A value that has its lines to itself.
pub(super) fn spread(value: &Value) -> String {
    let flat = value.to_string();
    if flat.len() <= LINE_WIDTH || value.items().is_empty() {
        return flat;
    }
    let lines: String = value.items().iter().map(|item| format!("  {item},\n")).collect();
    format!("[\n{lines}]")
}

/// `key = value`, ending its line.
pub(super) fn line(key: &str, value: &Value) -> String {
    format!("{} = {}\n", Key::new(key), spread(value))
}

/// A header and the keys under it.
pub(super) fn block(header: &str, table: &Value) -> String {
    let lines: String = table.pairs().iter().map(|(key, value)| line(key, value)).collect();
    format!("{header}\n{lines}")
}
