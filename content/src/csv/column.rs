//! The columns of a sheet, which come from the schema.

use crate::edit::Value;
use crate::schema::{Kind, Section};
use crate::story::schema::{UNLESS, WHEN};

/// One plain value of an entry, however deep, or a whole list of conditions.
#[derive(Clone, Debug)]
pub(super) struct Column {
    /// Such as `fee`, `days.first` or `constraints.1.label`.
    pub(super) heading: String,
    pub(super) kind: Kind,
    /// Keys, and positions from 0, as [`Value::at`] takes them.
    path: String,
    default: Option<Value>,
}

impl Column {
    pub(super) fn all(section: &Section) -> Vec<Self> {
        let mut columns = Vec::new();
        flatten("id", "id", Kind::Label, None, &mut columns);
        for field in section.fields {
            flatten(field.name, field.name, field.kind, Value::default_of(field), &mut columns);
        }
        columns
    }

    /// The field of the entry that it is part of.
    pub(super) fn field(&self) -> &str {
        self.path.split('.').next().unwrap_or_default()
    }

    /// What an entry has in this column, written or by default.
    pub(super) fn shown<'a>(&'a self, entry: &'a Value) -> Option<&'a Value> {
        entry.at(&self.path).or(self.default.as_ref())
    }

    /// Whether an empty cell means what the entry has already.
    pub(super) fn is_unset(&self, entry: &Value) -> bool {
        self.shown(entry) == self.default.as_ref()
    }

    /// Sets or empties this column of an entry. [`tidy`] must follow.
    pub(super) fn put(&self, entry: &mut Value, value: Option<Value>) {
        let slot = self.path.split('.').fold(entry, |outer, step| match step.parse::<usize>() {
            Ok(at) => {
                let mut items = outer.items().to_vec();
                items.resize(items.len().max(at + 1), Value::EMPTY);
                *outer = Value::List(items);
                &mut outer.items_mut()[at]
            }
            Err(_) => {
                outer.set(step, outer.get(step).cloned().unwrap_or(Value::EMPTY));
                outer.get_mut(step).expect("it was just set")
            }
        });
        *slot = value.unwrap_or(Value::EMPTY);
    }
}

/// `value` without the parts that have nothing in them; none if that is all of it.
pub(super) fn tidy(value: &Value) -> Option<Value> {
    match value {
        Value::List(items) => {
            let items: Vec<_> = items.iter().filter_map(tidy).collect();
            (!items.is_empty()).then_some(Value::List(items))
        }
        Value::Table(pairs) => {
            let pairs = pairs.iter().filter_map(|(key, value)| Some((key.clone(), tidy(value)?)));
            Some(Value::Table(pairs.collect())).filter(|table| !table.pairs().is_empty())
        }
        plain => Some(plain.clone()),
    }
}

/// A heading with case, spaces and punctuation taken out, so that `Min Tier` is `min_tier`.
pub(super) fn folded(heading: &str) -> String {
    let name = heading.split('(').next().unwrap_or_default();
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn flatten(heading: &str, path: &str, kind: Kind, default: Option<Value>, out: &mut Vec<Column>) {
    let mut inner = |name: &str, step: &str, kind, default| {
        flatten(&format!("{heading}.{name}"), &format!("{path}.{step}"), kind, default, out);
    };
    match kind {
        Kind::Group(fields) => fields.iter().for_each(|it| inner(it.name, it.name, it.kind, None)),
        Kind::Tuple(fields) => {
            fields
                .iter()
                .enumerate()
                .for_each(|(at, it)| inner(it.name, &at.to_string(), it.kind, None));
        }
        // Every part of every condition would come to more columns than a sheet may have.
        Kind::List(..) if [WHEN.name, UNLESS.name].contains(&path) => {
            out.push(Column { heading: heading.into(), kind, path: path.into(), default: None });
        }
        Kind::List(kind, _, most) => {
            (0..most).for_each(|at| inner(&(at + 1).to_string(), &at.to_string(), *kind, None));
        }
        Kind::OneOf(variants) => {
            inner("kind", "kind", Kind::Choice(&[]), None);
            let fields = variants.iter().flat_map(|variant| variant.fields);
            fields.for_each(|it| inner(it.name, it.name, it.kind, None));
        }
        // Variants share the columns of the fields that they have in common.
        _ if out.iter().any(|column| column.path == path) => {}
        _ => out.push(Column { heading: heading.into(), kind, path: path.into(), default }),
    }
}
