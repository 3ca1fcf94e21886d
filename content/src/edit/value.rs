//! What a file says, without how it says it.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::schema::{Field, Kind, Need};

/// A TOML value. It need not be one that the schema allows.
#[derive(Clone, Debug)]
pub enum Value {
    /// `true` or `false`.
    Flag(bool),
    /// A number, whole or not.
    Number(f64),
    /// Text, an id or a choice.
    Text(String),
    /// A date or a time, as TOML writes it.
    Date(String),
    /// An array.
    List(Vec<Value>),
    /// Keys and their values, in the order written.
    Table(Vec<(String, Value)>),
}

impl Value {
    /// A table with no keys.
    pub const EMPTY: Self = Self::Table(Vec::new());

    /// Reads one value as TOML writes it.
    pub fn parse(toml: &str) -> Option<Self> {
        Some(super::syntax::inline(&toml.parse().ok()?).1)
    }

    /// What leaving `field` out means, if it means a value.
    pub fn default_of(field: &Field) -> Option<Self> {
        match field.need {
            Need::Default(toml) => Self::parse(toml),
            Need::Required | Need::Optional => None,
        }
    }

    /// The value of a table's key.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.pairs().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The value of a table's key, to change.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Self::Table(pairs) = self else { return None };
        pairs.iter_mut().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Sets a table's key, or removes it for `None`. Any other value becomes a table first.
    pub fn set(&mut self, key: &str, value: impl Into<Option<Self>>) {
        let Self::Table(pairs) = self else {
            *self = Self::EMPTY;
            return self.set(key, value);
        };
        match (pairs.iter().position(|(name, _)| name == key), value.into()) {
            (Some(at), Some(value)) => pairs[at].1 = value,
            (Some(at), None) => drop(pairs.remove(at)),
            (None, Some(value)) => pairs.push((key.into(), value)),
            (None, None) => {}
        }
    }

    /// This table with a key set.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Self>) -> Self {
        self.set(key, value.into());
        self
    }

    /// The value at a path of keys and list positions, such as `anchors.2.at`.
    pub fn at(&self, path: &str) -> Option<&Self> {
        path.split('.').try_fold(self, |value, step| match step.parse::<usize>() {
            Ok(position) => value.items().get(position),
            Err(_) => value.get(step),
        })
    }

    /// The value at a path, to change.
    pub fn at_mut(&mut self, path: &str) -> Option<&mut Self> {
        path.split('.').try_fold(self, |value, step| match step.parse::<usize>() {
            Ok(position) => value.items_mut().get_mut(position),
            Err(_) => value.get_mut(step),
        })
    }

    /// Its text, if it is text.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its number, if it is one.
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// Its first two numbers, if it is a list that starts with two finite ones.
    pub fn as_point(&self) -> Option<[f64; 2]> {
        let number = |at: usize| self.items().get(at)?.number().filter(|it| it.is_finite());
        Some([number(0)?, number(1)?])
    }

    /// The point at a path.
    pub fn point(&self, path: &str) -> Option<[f64; 2]> {
        self.at(path)?.as_point()
    }

    /// The elements of a list; none for any other value.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The elements of a list, to change.
    pub fn items_mut(&mut self) -> &mut [Self] {
        if let Self::List(items) = self { items } else { &mut [] }
    }

    /// The keys and values of a table; none for any other value.
    pub fn pairs(&self) -> &[(String, Self)] {
        if let Self::Table(pairs) = self { pairs } else { &[] }
    }

    /// The `id` of an entry or of an element of a list.
    pub fn id(&self) -> Option<&str> {
        self.get("id")?.text()
    }

    /// It as a person reads it: text without quotes on one line, anything else as TOML.
    pub fn plain(&self) -> String {
        match self {
            Self::Text(text) => as_shown(text),
            other => other.to_string(),
        }
    }

    /// The fields of a table of this `kind`. Those of a choice depend on what is chosen.
    pub fn fields(&self, kind: Kind) -> &'static [Field] {
        match kind {
            Kind::Group(fields) => fields,
            Kind::OneOf(variants) => {
                let chosen = self.get("kind").and_then(Self::text).unwrap_or_default().trim();
                let variant = variants.iter().find(|it| it.name.eq_ignore_ascii_case(chosen));
                variant.map_or(&[], |variant| variant.fields)
            }
            _ => &[],
        }
    }

    /// Calls `visit` with the kind and the path of everything inside a value of this `kind`.
    pub(super) fn walk(
        &mut self,
        kind: Kind,
        path: &str,
        visit: &mut impl FnMut(Kind, &str, &mut Self),
    ) {
        visit(kind, path, self);
        for field in self.fields(kind) {
            let dot = if path.is_empty() { "" } else { "." };
            if let Some(value) = self.get_mut(field.name) {
                value.walk(field.kind, &format!("{path}{dot}{}", field.name), visit);
            }
        }
        for (at, item) in self.items_mut().iter_mut().enumerate() {
            match kind {
                Kind::List(kind, ..) => item.walk(*kind, &format!("{path}[{at}]"), visit),
                Kind::Tuple(fields) if at < fields.len() => {
                    item.walk(fields[at].kind, &format!("{path}.{}", fields[at].name), visit);
                }
                _ => {}
            }
        }
    }
}

/// Whether a character takes no room and shows nothing: a soft hyphen, or one of the marks for
/// joining, breaking and direction that come along with pasted text.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Text as the game shows it. The game wraps text itself, so line breaks mean nothing. An accent
/// may be typed apart from its letter, and the font has only the two as one.
pub(crate) fn as_shown(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    visible.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// The order of a table's keys does not count, and TOML's `nan` equals itself.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Flag(a), Self::Flag(b)) => a == b,
            (Self::Number(a), Self::Number(b)) => a == b || (a.is_nan() && b.is_nan()),
            (Self::Text(a), Self::Text(b)) | (Self::Date(a), Self::Date(b)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Table(a), Self::Table(b)) => {
                let in_step = a.iter().zip(b).take_while(|(a, b)| a.0 == b.0).count();
                a.len() == b.len()
                    && a[..in_step] == b[..in_step]
                    && by_key(&a[in_step..]) == by_key(&b[in_step..])
            }
            _ => false,
        }
    }
}

fn by_key(pairs: &[(String, Value)]) -> BTreeMap<&String, &Value> {
    pairs.iter().map(|(key, value)| (key, value)).collect()
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<[f64; 2]> for Value {
    fn from(point: [f64; 2]) -> Self {
        Self::List(point.map(Self::Number).into())
    }
}
