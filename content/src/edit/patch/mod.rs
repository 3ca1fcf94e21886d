//! The smallest change to a file's text that makes it say something else.

mod align;
mod brackets;
mod tables;

use std::ops::Range;

use super::syntax::{Form, Node};
use super::{Value, render};

/// `text`, which says `old` at the places in `root`, changed to say `new`.
pub(super) fn patched(text: &str, root: &Node, old: &Value, new: &Value) -> String {
    let mut patch = Patch { text, splices: Vec::new() };
    patch.value(root, &Scope::default(), old, new);
    patch.finish()
}

/// Replacements in one text.
struct Patch<'t> {
    text: &'t str,
    splices: Vec<(Range<usize>, String)>,
}

/// The keys that lead to a table.
#[derive(Clone, Default)]
struct Scope {
    /// From the top of the file, as a header gives them.
    header: String,
    /// From the nearest header, each followed by a dot.
    dotted: String,
}

impl Patch<'_> {
    fn value(&mut self, node: &Node, scope: &Scope, old: &Value, new: &Value) {
        match (node.form, old, new) {
            _ if old == new => {}
            (Form::Brackets, Value::List(old), Value::List(items)) => {
                self.array(node, old, items, new);
            }
            (Form::Brackets, Value::Table(old), Value::Table(pairs)) => {
                self.inline_table(node, old, pairs, new);
            }
            (Form::Atom | Form::Brackets, ..) => self.replace(node.span.clone(), new.to_string()),
            (Form::Tables, ..) => self.tables(node, scope, old.items(), new.items()),
            _ => self.table(node, scope, old.pairs(), new.pairs()),
        }
    }

    fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.splices.push((range, with.into()));
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// The start of the next line.
    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |newline| at + newline + 1)
    }

    fn finish(mut self) -> String {
        let is_crlf = self.text[..self.line_end(0)].ends_with("\r\n");
        let newline = if is_crlf { "\r\n" } else { "\n" };
        self.splices.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut out, mut copied) = (String::with_capacity(self.text.len()), 0);
        for (range, with) in &self.splices {
            out.push_str(&self.text[copied..range.start.max(copied)]);
            let is_unended = range.start == self.text.len() && !out.ends_with('\n');
            if is_unended && !out.is_empty() {
                out.push_str(newline);
            }
            let with = if out.is_empty() { with.trim_start_matches('\n') } else { with };
            out.push_str(&with.replace('\n', newline));
            copied = copied.max(range.end);
        }
        out + &self.text[copied..]
    }
}
