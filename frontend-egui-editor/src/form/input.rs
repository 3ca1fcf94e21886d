//! The widget for each kind of value that fits in one row.

use callout_content::internal::edit::{Action, Value, is_invisible};
use callout_content::internal::schema::{Kind, Variant};
use callout_core::Date;
use egui::{Label, Response, RichText, TextEdit, Ui};

use super::{Form, LABEL_WIDTH};
use crate::theme;
use crate::widget::{self, picker};

/// Text that may be longer than this gets several lines.
const ONE_LINE: usize = 32;

impl Form<'_> {
    pub(super) fn input(&mut self, ui: &mut Ui, path: &str, kind: Kind, value: &Value) {
        let mut edited = value.clone();
        let widget = match (kind, &mut edited) {
            (Kind::Flag, Value::Flag(flag)) => ui.checkbox(flag, ""),
            (Kind::Number(unit, least, most), Value::Number(it)) if it.is_finite() => {
                let (widget, action) =
                    widget::number(ui, *it, unit, least..=most, self.is_interrupted);
                self.actions.extend(action.map(|action| (path.into(), action)));
                widget
            }
            (Kind::Text(_, most), Value::Text(it)) => words(ui, it, most),
            (Kind::Label | Kind::LabelIn(..) | Kind::CampaignId, Value::Text(it)) => {
                ui.add(TextEdit::singleline(it).desired_width(140.0))
            }
            (Kind::Choice(words), Value::Text(it)) => picker(ui, path, it, || words.to_vec()),
            (Kind::Word, Value::Text(it)) => {
                picker(ui, path, it, || callout_content::internal::words::ids().collect())
            }
            (Kind::Ref(sections), Value::Text(it)) => picker(ui, path, it, || {
                let entries = sections.iter().flat_map(|section| self.outline.section(section));
                entries.map(|entry| entry.address.id.as_str()).collect()
            }),
            (Kind::Look(built_in, section), Value::Text(it)) => picker(ui, path, it, || {
                let added = self.outline.section(section).map(|entry| entry.address.id.as_str());
                added.filter(|id| !built_in.contains(id)).chain(built_in.iter().copied()).collect()
            }),
            (Kind::Sibling(list), Value::Text(it)) => picker(ui, path, it, || {
                let items = self.entry.value.get(list).map(Value::items).unwrap_or_default();
                items.iter().filter_map(Value::id).collect()
            }),
            (Kind::Date, Value::Date(it)) if parsed(it).is_some() => date(ui, it),
            (Kind::Tuple(fields), Value::List(items)) if items.len() == fields.len() => {
                ui.horizontal_wrapped(|ui| {
                    for (field, item) in fields.iter().zip(items) {
                        let path = format!("{path}.{}", field.name);
                        ui.push_id(field.name, |ui| self.input(ui, &path, field.kind, item))
                            .response
                            .on_hover_text(format!("{}: {}", field.name, field.help));
                    }
                });
                return;
            }
            _ => {
                let reset = ui.button("Reset").accessible_name(format!("Reset {path}"));
                ui.add(Label::new(RichText::new(value.to_string()).color(theme::ERROR)).truncate());
                if self.arrive(path, reset).clicked() {
                    self.act(path, Action::Set(self.outline.blank(kind, self.entry.value)));
                }
                return;
            }
        };
        self.arrive(path, widget.accessible_name(path));
        if edited != *value {
            self.act(path, Action::Set(edited));
        }
    }

    /// The row that chooses which variant a table is.
    pub(super) fn variant(
        &mut self,
        ui: &mut Ui,
        table_path: &str,
        variants: &'static [Variant],
        table: &Value,
    ) {
        let path = &format!("{table_path}.kind");
        let before = table.get("kind").map(Value::plain).unwrap_or_default();
        let mut chosen = before.clone();
        let named = |name: &str| variants.iter().find(|variant| variant.name == name);
        ui.horizontal(|ui| {
            let label = ui.label("Kind");
            ui.add_space(LABEL_WIDTH - label.rect.width());
            let widget =
                picker(ui, path, &mut chosen, || variants.iter().map(|it| it.name).collect());
            let help = named(&chosen).map_or("", |variant| variant.help);
            self.arrive(path, widget.accessible_name(path).on_hover_text(help));
        });
        if let Some(variant) = named(&chosen).filter(|_| chosen != before) {
            self.act(table_path, Action::Become(variant));
        }
        self.show_problems(ui, |field| field == path);
    }
}

fn words(ui: &mut Ui, text: &mut String, most: usize) -> Response {
    let plain = Value::Text(text.clone()).plain();
    let length = plain.chars().count();
    // The game wraps text itself, so the line breaks of a long TOML string are not shown.
    let mut shown = if text.contains('\n') { plain } else { text.clone() };
    let edit = match most {
        ..=ONE_LINE => TextEdit::singleline(&mut shown),
        _ => TextEdit::multiline(&mut shown).desired_rows(2).return_key(None),
    };
    let widget = ui.add(edit.desired_width((ui.available_width() - 44.0).max(60.0)));
    if widget.changed() {
        *text = shown.replace(is_invisible, "");
    }
    let colour = if length > most { theme::ERROR } else { ui.visuals().weak_text_color() };
    let room = RichText::new((most as i64 - length as i64).to_string()).small().color(colour);
    ui.label(room).on_hover_text(format!("Characters left, of {most}"));
    widget
}

fn parsed(date: &str) -> Option<Date> {
    Date::new(
        date.get(..4)?.parse().ok()?,
        date.get(5..7)?.parse().ok()?,
        date.get(8..10)?.parse().ok()?,
    )
}

fn date(ui: &mut Ui, written: &mut String) -> Response {
    let old = parsed(written);
    let (mut year, mut month, mut day) =
        old.map_or((1, 1, 1), |it| (it.year(), it.month(), it.day()));
    let widget = widget::whole(ui, &mut year, 1..=9_999);
    widget::whole(ui, &mut month, 1..=12).accessible_name("month");
    widget::whole(ui, &mut day, 1..=31).accessible_name("day");
    // A day past the end of a shorter month becomes its last.
    let new = (1..=day).rev().find_map(|day| Date::new(year, month, day));
    if let Some(new) = new.filter(|_| new != old) {
        *written = format!("{:04}-{:02}-{:02}", new.year(), new.month(), new.day());
    }
    widget
}
