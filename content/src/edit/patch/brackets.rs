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
        for (child, _) in node.children.iter().zip(&kept).filter(|(_, kept)| !**kept) {
            let range = match self.indent(child) {
                Some(_) => self.line_start(child.lead)..self.line_end(child.span.end),
                None => child.lead..self.after_comma(child).unwrap_or(child.span.end),
            };
            self.replace(range, "");
        }
        // A list that ended without a comma still does.
        if let [end, next, ..] = &node.children[last_kept..]
            && self.after_comma(end) == Some(next.lead)
            && node.children.last().is_some_and(|last| self.after_comma(last).is_none())
        {
            self.replace(end.span.end..next.lead, "");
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
