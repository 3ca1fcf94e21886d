//! Lists in a form: their elements, and adding, moving and removing those.

use std::ops::RangeInclusive;

use callout_content::internal::edit::{Action, Value};
use callout_content::internal::schema::Kind;
use egui::{Button, Ui};

use super::{Form, is_block, is_within};

/// The keys whose text says best which element a table is.
const TELLING_KEYS: [&str; 5] = ["name", "label", "id", "kind", "look"];
/// The most characters of a folded element that are shown.
const SUMMARY: usize = 40;

impl Form<'_> {
    pub(super) fn list(
        &mut self,
        ui: &mut Ui,
        path: &str,
        kind: Kind,
        lengths: RangeInclusive<usize>,
        items: &[Value],
    ) {
        let (count, mut action) = (items.len(), None);
        for (at, item) in items.iter().enumerate() {
            let path = format!("{path}[{at}]");
            let mut buttons = |ui: &mut Ui| {
                let is_fixed = lengths.start() == lengths.end() && lengths.contains(&count);
                if !is_fixed {
                    action = action.take().or(buttons(ui, &path, at, count, *lengths.start()));
                }
            };
            ui.push_id(at, |ui| {
                if is_block(kind, item) {
                    let title = format!("{}. {}", at + 1, summary(item));
                    self.folded(ui, &path, &title, count <= 2, |form, ui| {
                        form.block(ui, &path, kind, item);
                        form.show_problems(ui, |field| field == path);
                        ui.horizontal(buttons);
                    });
                } else {
                    ui.horizontal_top(|ui| {
                        ui.monospace(format!("{:>2}", at + 1));
                        buttons(ui);
                        self.input(ui, &path, kind, item);
                    });
                    self.show_problems(ui, |field| is_within(field, &path));
                }
            });
        }
        self.actions.extend(action.map(|action| (path.into(), action)));
        if count < *lengths.end()
            && ui.button("Add").accessible_name(format!("Add to {path}")).clicked()
        {
            self.act(path, Action::Append);
        }
    }
}

fn summary(table: &Value) -> String {
    let pairs = || table.pairs().iter().map(|(key, value)| format!("{key} {}", value.plain()));
    let telling = TELLING_KEYS.iter().find_map(|key| table.get(key)).map(Value::plain);
    let whole = telling.unwrap_or_else(|| Vec::from_iter(pairs()).join(", "));
    let cut = if whole.chars().count() > SUMMARY { "…" } else { "" };
    format!("{whole:.SUMMARY$}{cut}")
}

fn buttons(ui: &mut Ui, path: &str, at: usize, count: usize, fewest: usize) -> Option<Action> {
    let mut button = |icon, verb: &str, is_enabled| {
        let button = ui.add_enabled(is_enabled, Button::new(icon).small());
        button.accessible_name(format!("{verb} {path}")).on_hover_text(verb).clicked()
    };
    let up = button("↑", "Move up", at > 0).then(|| Action::MoveDown(at - 1));
    let down = button("↓", "Move down", at + 1 < count).then_some(Action::MoveDown(at));
    let remove = button("×", "Remove", count > fewest).then_some(Action::Remove(at));
    up.or(down).or(remove)
}
