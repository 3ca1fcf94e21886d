//! Where in a file's text each value is, and which of TOML's spellings it uses.

use std::ops::Range;

use toml_edit::{Document, Item, Key, Table};

use super::Value;

/// How a value is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Only ever replaced whole: a scalar, or an inline table with dotted keys.
    Atom,
    /// `[a, b]` or `{ a = 1 }`.
    Brackets,
    /// The file itself.
    Root,
    /// Lines under a `[header]` or a `[[header]]`.
    Headed,
    /// A table known only from the headers of the tables in it.
    Implied,
    /// Lines of `table.key = value`.
    Dotted,
    /// A list of `[[header]]` tables.
    Tables,
}

/// The place of a [`Value`]. Its children are in the order of the value's own.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) form: Form,
    /// Where its key starts, or the value if it has no key.
    pub(super) lead: usize,
    /// The value, or from its header on.
    pub(super) span: Range<usize>,
    pub(super) children: Vec<Node>,
}

impl Node {
    pub(super) fn is_inline(&self) -> bool {
        matches!(self.form, Form::Atom | Form::Brackets)
    }

    /// Where the last of its `key = value` lines ends, not counting those under other headers.
    pub(super) fn last_value_end(&self) -> Option<usize> {
        let ends = self.children.iter().filter_map(|child| match child.form {
            Form::Atom | Form::Brackets => Some(child.span.end),
            Form::Dotted => child.last_value_end(),
            _ => None,
        });
        ends.max()
    }
}

/// Reads a file, if it is TOML.
pub(super) fn parse(text: &str) -> Option<(Node, Value)> {
    let (node, value) = table(Document::parse(text).ok()?.as_table());
    Some((Node { form: Form::Root, ..node }, value))
}

fn node(form: Form, span: Option<Range<usize>>, children: Vec<Node>) -> Node {
    let span = span.unwrap_or_default();
    Node { form, lead: span.start, span, children }
}

fn keyed(key: Option<&Key>, name: &str, (node, value): (Node, Value)) -> (Node, (String, Value)) {
    let lead = key.and_then(Key::span).map_or(node.lead, |span| span.start);
    (Node { lead, ..node }, (name.into(), value))
}

fn table(written: &Table) -> (Node, Value) {
    let read = |(name, item): (&str, &Item)| {
        let child = match item {
            Item::Value(value) => inline(value),
            Item::Table(inner) => table(inner),
            Item::ArrayOfTables(tables) => {
                let (children, items) = tables.iter().map(table).unzip();
                (node(Form::Tables, tables.span(), children), Value::List(items))
            }
            Item::None => return None,
        };
        Some(keyed(written.key(name), name, child))
    };
    let (children, pairs) = written.iter().filter_map(read).unzip();
    let form = match (written.is_dotted(), written.is_implicit()) {
        (true, _) => Form::Dotted,
        (false, true) => Form::Implied,
        (false, false) => Form::Headed,
    };
    (node(form, written.span(), children), Value::Table(pairs))
}

pub(super) fn inline(written: &toml_edit::Value) -> (Node, Value) {
    use toml_edit::Value as Toml;
    let atom = |value| (node(Form::Atom, written.span(), Vec::new()), value);
    match written {
        Toml::Boolean(flag) => atom(Value::Flag(*flag.value())),
        Toml::Integer(number) => atom(Value::Number(*number.value() as f64)),
        Toml::Float(number) => atom(Value::Number(*number.value())),
        Toml::String(text) => atom(Value::Text(text.value().clone())),
        Toml::Datetime(date) => atom(Value::Date(date.value().to_string())),
        Toml::Array(array) => {
            let (children, items) = array.iter().map(inline).unzip();
            (node(Form::Brackets, written.span(), children), Value::List(items))
        }
        Toml::InlineTable(table) => {
            let read = |(name, value)| keyed(table.key(name), name, inline(value));
            let (children, pairs) = table.iter().map(read).unzip();
            let mut inner = table.iter().filter_map(|(_, value)| value.as_inline_table());
            if inner.any(toml_edit::InlineTable::is_dotted) {
                return atom(Value::Table(pairs));
            }
            (node(Form::Brackets, written.span(), children), Value::Table(pairs))
        }
    }
}
