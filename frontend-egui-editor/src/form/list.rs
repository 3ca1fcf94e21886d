//! Lists in a form: their elements, and adding, moving and removing those.

use std::ops::RangeInclusive;

use callout_content::internal::edit::{Action, Value};
use callout_content::internal::schema::Kind;
use egui::{Button, Popup, RichText, ScrollArea, TextWrapMode, Ui};

use super::{Form, gist, is_block, is_within};

/// The keys whose text says best which element a table is.
const TELLING_KEYS: [&str; 4] = ["name", "label", "id", "look"];
/// The most characters of a folded element that are shown.
const SUMMARY: usize = 40;
const MENU_HEIGHT: f32 = 460.0;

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
                    let title = format!("{}. {}", at + 1, self.summary(kind, item));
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
        if count < *lengths.end() {
            self.appender(ui, path, kind);
        }
    }

    /// The button that adds an element. For a choice, it is a menu of what each means.
    fn appender(&mut self, ui: &mut Ui, path: &str, kind: Kind) {
        let button = ui.button("Add").accessible_name(format!("Add to {path}"));
        let Kind::OneOf(variants) = kind else {
            return self.actions.extend(button.clicked().then(|| (path.into(), Action::Append)));
        };
        Popup::menu(&button).show(|ui| {
            ScrollArea::vertical().max_height(MENU_HEIGHT).show(ui, |ui| {
                for variant in variants {
                    let name = RichText::new(variant.name.replace('_', " ")).weak();
                    let item =
                        Button::new(variant.help).right_text(name).wrap_mode(TextWrapMode::Extend);
                    if ui.add(item).accessible_name(variant.help).clicked() {
                        self.act(path, Action::AppendAs(variant));
                    }
                }
            });
        });
    }

    fn summary(&self, kind: Kind, table: &Value) -> String {
        let telling = TELLING_KEYS.iter().find_map(|key| table.get(key)).map(Value::plain);
        let whole = telling.unwrap_or_else(|| gist(self.desk, kind, table));
        let cut = if whole.chars().count() > SUMMARY { "…" } else { "" };
        format!("{whole:.SUMMARY$}{cut}")
    }
}

pub(super) fn buttons(
    ui: &mut Ui,
    path: &str,
    at: usize,
    count: usize,
    fewest: usize,
) -> Option<Action> {
    let mut button = |icon, verb: &str, is_enabled| {
        let button = ui.add_enabled(is_enabled, Button::new(icon).small());
        button.accessible_name(format!("{verb} {path}")).on_hover_text(verb).clicked()
    };
    let up = button("↑", "Move up", at > 0).then(|| Action::MoveDown(at - 1));
    let down = button("↓", "Move down", at + 1 < count).then_some(Action::MoveDown(at));
    let remove = button("×", "Remove", count > fewest).then_some(Action::Remove(at));
    up.or(down).or(remove)
}
