//! Changes inside `[a, b]` and `{ a = 1 }`, where commas must be kept right.

use super::{Node, Patch, Scope, Value, align, render};

impl Patch<'_> {
    pub(super) fn array(&mut self, node: &Node, old: &[Value], new: &[Value], whole: &Value) {
        let origins = align::elements(old, new);
        if origins.iter().all(Option::is_none) {
            return self.replace(node.span.clone(), render::spread(whole));
        }
        for (origin, new) in origins.iter().zip(new) {
            origin.inspect(|&at| self.value(&node.children[at], &Scope::default(), &old[at], new));
        }
        self.separated(node, &origins, |at| new[at].to_string());
    }

    pub(super) fn inline_table(
        &mut self,
        node: &Node,
        old: &[(String, Value)],
        new: &[(String, Value)],
        whole: &Value,
    ) {
        let origins = align::keys(old, new);
        if origins.iter().all(Option::is_none) {
            return self.replace(node.span.clone(), whole.to_string());
        }
        for (origin, (_, new)) in origins.iter().zip(new) {
            origin
                .inspect(|&at| self.value(&node.children[at], &Scope::default(), &old[at].1, new));
        }
        self.separated(node, &origins, |at| render::pair(&new[at].0, &new[at].1));
    }

    /// Takes out the children that are no origin, and puts in those that have none. One stays.
    fn separated(
        &mut self,
        node: &Node,
        origins: &[Option<usize>],
        text: impl Fn(usize) -> String,
    ) {
        let kept = align::kept(origins, node.children.len());
        let last_kept = kept.iter().rposition(|&kept| kept).unwrap_or_default();
        for (at, child) in node.children.iter().enumerate().filter(|&(at, _)| !kept[at]) {
            let before = node.children[at.saturating_sub(1)].span.end.min(child.lead);
            let range = if self.indent(child).is_some() {
                self.line_start(child.lead)..self.line_end(child.span.end)
            } else if at > last_kept && self.text[before..child.lead].trim_matches(' ') == "," {
                before..child.span.end
            } else {
                child.lead..self.after_comma(child).unwrap_or(child.span.end)
            };
            self.replace(range, "");
        }

        let first = &node.children[kept.iter().position(|&kept| kept).unwrap_or_default()];
        let (mut previous, mut given_comma) = (None, None);
        for (at, origin) in origins.iter().enumerate() {
            if let Some(origin) = *origin {
                previous = Some(&node.children[origin]);
                continue;
            }
            let text = text(at);
            match (previous, self.indent(previous.unwrap_or(first))) {
                (None, None) => self.insert(first.lead, format!("{text}, ")),
                (None, Some(indent)) => {
                    self.insert(self.line_start(first.lead), format!("{indent}{text},\n"));
                }
                (Some(previous), None) => self.insert(previous.span.end, format!(", {text}")),
                (Some(previous), Some(indent)) => {
                    let end = previous.span.end;
                    if self.after_comma(previous).is_none() && given_comma.replace(end) != Some(end)
                    {
                        self.insert(end, ",");
                    }
                    self.insert(self.line_end(end), format!("{indent}{text},\n"));
                }
            }
        }
    }

    /// The end of the comma that follows `child` on its line, and of the spaces after that.
    fn after_comma(&self, child: &Node) -> Option<usize> {
        let rest = self.text[child.span.end..].trim_start_matches([' ', '\t']).strip_prefix(',')?;
        Some(self.text.len() - rest.trim_start_matches(' ').len())
    }

    /// The indentation of a child that has its lines to itself.
    fn indent(&self, child: &Node) -> Option<String> {
        let before = &self.text[self.line_start(child.lead)..child.lead];
        let end = self.after_comma(child).unwrap_or(child.span.end);
        let after = self.text[end..self.line_end(end)].trim();
        let is_alone = before.trim().is_empty() && (after.is_empty() || after.starts_with('#'));
        is_alone.then(|| before.into())
    }
}
