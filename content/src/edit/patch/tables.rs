//! Changes to tables that are written as whole lines.

use std::ops::Range;

use toml_edit::Key;

use super::{Form, Node, Patch, Scope, Value, align, render};

impl Scope {
    fn within(&self, key: &str, form: Form) -> Self {
        let key = Key::new(key);
        let dot = if self.header.is_empty() { "" } else { "." };
        let dotted =
            if form == Form::Dotted { format!("{}{key}.", self.dotted) } else { String::new() };
        Self { header: format!("{}{dot}{key}", self.header), dotted }
    }
}

/// Whether `new` can be written the way that `node` is.
fn suits(node: &Node, new: &Value) -> bool {
    match node.form {
        Form::Atom | Form::Brackets => true,
        Form::Tables => is_tables(new),
        Form::Root | Form::Headed => matches!(new, Value::Table(_)),
        Form::Implied | Form::Dotted => !new.pairs().is_empty(),
    }
}

fn is_tables(value: &Value) -> bool {
    !value.items().is_empty() && value.items().iter().all(|item| matches!(item, Value::Table(_)))
}

impl Patch<'_> {
    pub(super) fn table(
        &mut self,
        node: &Node,
        scope: &Scope,
        old: &[(String, Value)],
        new: &[(String, Value)],
    ) {
        let mut origins = align::keys(old, new);
        for (origin, (_, value)) in origins.iter_mut().zip(new) {
            *origin = origin.filter(|&at| suits(&node.children[at], value));
        }
        self.remove_unless(node, &origins);

        let mut lines = String::new();
        for (origin, (key, value)) in origins.into_iter().zip(new) {
            let form = origin.map_or(Form::Headed, |at| node.children[at].form);
            let inner = scope.within(key, form);
            match origin {
                Some(at) => self.value(&node.children[at], &inner, &old[at].1, value),
                None if node.form == Form::Root => self.section(&inner.header, value),
                None => lines += &(scope.dotted.clone() + &render::line(key, value)),
            }
        }
        if lines.is_empty() {
        } else if node.form == Form::Implied {
            let start = self.extent(node).iter().map(|range| range.start).min();
            self.insert(start.unwrap_or_default(), format!("\n[{}]\n{lines}", scope.header));
        } else {
            self.insert(self.line_end(node.last_value_end().unwrap_or(node.span.start)), lines);
        }
    }

    pub(super) fn tables(&mut self, node: &Node, scope: &Scope, old: &[Value], new: &[Value]) {
        let origins = align::elements(old, new);
        self.remove_unless(node, &origins);
        let mut previous = None;
        for (origin, value) in origins.into_iter().zip(new) {
            let block = || render::block(&format!("[[{}]]", scope.header), value);
            match (origin, previous) {
                (Some(at), _) => {
                    self.value(&node.children[at], scope, &old[at], value);
                    previous = Some(&node.children[at]);
                }
                (None, Some(previous)) => {
                    let end = self.extent(previous).iter().map(|range| range.end).max();
                    self.insert(end.unwrap_or_default(), format!("\n{}", block()));
                }
                (None, None) => {
                    self.insert(self.block(&node.children[0]).start, format!("\n{}", block()));
                }
            }
        }
    }

    /// Adds a section that the file does not have yet, at its end.
    fn section(&mut self, name: &str, value: &Value) {
        let blocks: String = if let Value::List(entries) = value {
            entries.iter().map(|entry| render::block(&format!("\n[[{name}]]"), entry)).collect()
        } else {
            render::block(&format!("\n[{name}]"), value)
        };
        self.insert(self.text.len(), blocks);
    }

    fn remove_unless(&mut self, node: &Node, origins: &[Option<usize>]) {
        for (child, kept) in node.children.iter().zip(align::kept(origins, node.children.len())) {
            if !kept {
                self.extent(child).into_iter().for_each(|range| self.replace(range, ""));
            }
        }
    }

    /// Every line of a value. A table's parts need not be next to each other.
    fn extent(&self, node: &Node) -> Vec<Range<usize>> {
        let own = match node.form {
            _ if node.is_inline() => Some(self.line_start(node.lead)..self.line_end(node.span.end)),
            Form::Headed => Some(self.block(node)),
            _ => None,
        };
        let children = node.children.iter().filter(|_| !node.is_inline());
        own.into_iter().chain(children.flat_map(|child| self.extent(child))).collect()
    }

    /// A header and its lines, with the comment that touches it and the blank line above that.
    /// A comment at the very top is the file's, and not the first table's.
    fn block(&self, node: &Node) -> Range<usize> {
        let header = self.line_start(node.span.start);
        let line_above = |at: usize| Some(&self.text[self.line_start(at.checked_sub(1)?)..at]);
        let mut start = header;
        while let Some(comment) = line_above(start).filter(|line| line.trim().starts_with('#')) {
            start -= comment.len();
        }
        let blank = line_above(start).filter(|line| line.trim().is_empty());
        let start = blank.map_or(header, |blank| start - blank.len());
        start..self.line_end(node.last_value_end().unwrap_or(node.span.start))
    }
}
