//! One parsed file, and the entries in it.

use std::ops::Range;

use toml_edit::{Item, TableLike, Value};

use super::FAULT_LIMIT;
use super::names::suggestion;
use crate::schema::{self, Count, Section};
use crate::{Code, Place, Problem};

/// A TOML value, whether it was written as a `[table]` or inline.
#[derive(Clone, Copy)]
pub(super) enum Node<'d> {
    Item(&'d Item),
    Table(&'d toml_edit::Table),
    Value(&'d Value),
}

impl<'d> Node<'d> {
    pub(super) fn span(self) -> Option<Range<usize>> {
        match self {
            Self::Item(item) => item.span(),
            Self::Table(table) => table.span(),
            Self::Value(value) => value.span(),
        }
    }

    pub(super) fn value(self) -> Option<&'d Value> {
        match self {
            Self::Item(item) => item.as_value(),
            Self::Table(_) => None,
            Self::Value(value) => Some(value),
        }
    }

    pub(super) fn text(self) -> Option<&'d str> {
        self.value()?.as_str()
    }

    pub(super) fn table(self) -> Option<&'d dyn TableLike> {
        match self {
            Self::Item(item) => item.as_table_like(),
            Self::Table(table) => Some(table),
            Self::Value(value) => Some(value.as_inline_table()?),
        }
    }

    pub(super) fn get(self, key: &str) -> Option<Self> {
        self.table()?.get(key).map(Self::Item)
    }

    pub(super) fn elements(self) -> Option<Vec<Self>> {
        match self {
            Self::Item(Item::ArrayOfTables(tables)) => {
                Some(tables.iter().map(Self::Table).collect())
            }
            _ => Some(self.value()?.as_array()?.iter().map(Self::Value).collect()),
        }
    }
}

/// A file that is valid TOML.
pub(super) struct Document {
    lines: Lines,
    toml: toml_edit::Document<String>,
}

impl Document {
    pub(super) fn parse(name: &str, text: &str) -> Result<Self, Box<Problem>> {
        let lines = Lines::of(name, text);
        let syntax =
            |span, message: &str| Box::new(Problem::new(Code::Syntax, lines.place(span), message));
        if let Some((at, found)) = text.match_indices([char::REPLACEMENT_CHARACTER, '\0']).next() {
            return Err(syntax(
                at..at + found.len(),
                "this is not UTF-8 text; save the file as UTF-8",
            ));
        }
        match toml_edit::Document::parse(text.to_owned()) {
            Ok(toml) => Ok(Self { lines, toml }),
            Err(error) => {
                let span = error.span().unwrap_or_default();
                let cause = text.get(span.start..).and_then(lookalike);
                Err(syntax(span, cause.as_deref().unwrap_or(error.message())))
            }
        }
    }

    pub(super) fn place(&self, span: Range<usize>) -> Place {
        self.lines.place(span)
    }

    /// Its entries, in the order written.
    pub(super) fn entries(&self, problems: &mut Vec<Problem>) -> Vec<(&'static Section, Node<'_>)> {
        let mut entries = Vec::new();
        for (name, item) in self.toml.iter() {
            if problems.len() >= FAULT_LIMIT {
                break;
            }
            let place =
                self.place(self.toml.key(name).and_then(toml_edit::Key::span).unwrap_or_default());
            let Some(section) = schema::section_named(name) else {
                let hint = suggestion(name, schema::sections().map(|section| section.name));
                problems.push(Problem::new(
                    Code::UnknownKey,
                    place,
                    format!("unknown section `{name}`{hint}"),
                ));
                continue;
            };
            let node = Node::Item(item);
            match (section.count, node.elements()) {
                (Count::One, None) => entries.push((section, node)),
                (Count::UpTo(_), Some(nodes)) => {
                    entries.extend(nodes.into_iter().map(|node| (section, node)))
                }
                (Count::One, Some(_)) => {
                    let message = format!("there is only one `{name}`: write `[{name}]`");
                    problems.push(Problem::new(Code::BadValue, place, message));
                }
                (Count::UpTo(_), None) => {
                    let message = format!("there can be many of `{name}`: write `[[{name}]]`");
                    problems.push(Problem::new(Code::BadValue, place, message));
                }
            }
        }
        entries
    }
}

/// Names the mark that `text` starts with, if it is one that passes for TOML's own. Word
/// processors put these in, and the parser's message would ask for what seems to be there already.
fn lookalike(text: &str) -> Option<String> {
    let found = text.chars().next()?;
    let meant = match found {
        '“' | '”' | '„' | '‘' | '’' => "a straight quote",
        '–' | '—' | '−' => "a hyphen",
        _ if found.is_whitespace() && !found.is_ascii() => "an ordinary space",
        _ => return None,
    };
    Some(format!("TOML needs {meant} here, not `{found}` (U+{:04X})", u32::from(found)))
}

/// Where each line of a file starts.
struct Lines {
    file: String,
    starts: Vec<usize>,
}

impl Lines {
    fn of(file: &str, text: &str) -> Self {
        let later = text.match_indices('\n').map(|(at, _)| at + 1);
        Self { file: file.into(), starts: std::iter::once(0).chain(later).collect() }
    }

    fn place(&self, span: Range<usize>) -> Place {
        let line = self.starts.partition_point(|&start| start <= span.start);
        Place { file: self.file.clone(), line, span, ..Place::default() }
    }
}
