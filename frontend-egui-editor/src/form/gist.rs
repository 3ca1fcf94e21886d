//! Values as a designer would say them.

use callout_content::internal::edit::Value;
use callout_content::internal::schema::{Kind, Unit};

use crate::desk::Desk;

/// A value in a few words, with none of TOML's punctuation.
pub(crate) fn gist(desk: &Desk<'_>, kind: Kind, value: &Value) -> String {
    match (kind, value) {
        (Kind::Number(Unit::DOLLARS, ..), Value::Number(amount)) => desk.currency.units(*amount),
        (Kind::Number(Unit::PERCENT, ..), Value::Number(share)) => format!("{share}%"),
        (_, Value::Flag(is_set)) => if *is_set { "yes" } else { "no" }.into(),
        (Kind::List(kind, ..), Value::List(items)) => {
            Vec::from_iter(items.iter().map(|item| gist(desk, *kind, item))).join("; ")
        }
        (_, Value::Table(_)) => {
            let parts = value.fields(kind).iter().filter_map(|field| {
                Some(format!(
                    "{} {}",
                    field.name.replace('_', " "),
                    gist(desk, field.kind, value.get(field.name)?)
                ))
            });
            let parts = Vec::from_iter(parts).join(", ");
            match value.get("kind").map(|kind| kind.plain().replace('_', " ")) {
                Some(kind) if parts.is_empty() => kind,
                Some(kind) => format!("{kind} ({parts})"),
                None => parts,
            }
        }
        _ => value.plain(),
    }
}
