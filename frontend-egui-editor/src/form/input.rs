//! The widget for each kind of value that fits in one row.

use callout_content::internal::edit::{Action, Address, PLACEHOLDER, Value, is_invisible};
use callout_content::internal::schema::{Kind, Variant};
use callout_core::Date;
use egui::{Key, Label, Response, RichText, TextEdit, Ui};

use super::{Form, LABEL_WIDTH};
use crate::theme;
use crate::thumbnail::Subject;
use crate::widget::{self, Shown, picker, picture_picker};

/// Text that may be longer than this gets several lines.
const ONE_LINE: usize = 32;

impl Form<'_> {
    /// It gives the widget, if there is just one.
    pub(super) fn input(
        &mut self,
        ui: &mut Ui,
        path: &str,
        kind: Kind,
        value: &Value,
    ) -> Option<Response> {
        let (desk, ctx, mut edited) = (self.desk, ui.ctx().clone(), value.clone());
        let widget = match (kind, &mut edited) {
            (Kind::Flag, Value::Flag(flag)) => ui.checkbox(flag, ""),
            (Kind::Number(unit, least, most), Value::Number(it)) if it.is_finite() => {
                let (widget, action) = widget::number(ui, self.desk, *it, unit, least..=most);
                self.actions.extend(action.map(|action| (path.into(), action)));
                widget
            }
            (Kind::Text(_, most), Value::Text(it)) => words(ui, it, most),
            (Kind::LabelIn(..), Value::Text(it)) => {
                picker(ui, path, it, || desk.outline.labels(self.entry.value, path, kind))
            }
            (Kind::Label | Kind::CampaignId, Value::Text(it)) => self.typed_id(ui, it),
            (Kind::Choice(looks), Value::Text(it))
                if (self.entry.section.name, path) == ("structure", "look") =>
            {
                let picture = |look: &str| desk.thumbnail(&ctx, Some(&Subject::building(look)));
                pictured(ui, path, it, Shown::Tiles(&picture), || looks.to_vec())
            }
            (Kind::Choice(words), Value::Text(it)) => picker(ui, path, it, || words.to_vec()),
            (Kind::Word, Value::Text(it)) => {
                picker(ui, path, it, || callout_content::internal::words::ids().collect())
            }
            (Kind::Ref(sections), Value::Text(it)) => {
                let named = |id: &str| desk.outline.find(sections, id).map(|entry| entry.address);
                let picture =
                    |id: &str| named(id).map(|it| desk.picture(&ctx, it)).unwrap_or_default();
                let is_pictured = named(it).is_some_and(|it| desk.subject(it).is_some());
                let shown = if is_pictured { Shown::Rows(&picture) } else { Shown::Plain };
                pictured(ui, path, it, shown, || {
                    let entries = sections.iter().flat_map(|section| desk.outline.section(section));
                    entries.map(|entry| entry.address.id.as_str()).collect()
                })
            }
            (Kind::Look(built_in, section), Value::Text(it)) => {
                let picture = |id: &str| desk.picture(&ctx, &Address::new(section, id));
                pictured(ui, path, it, Shown::Tiles(&picture), || desk.looks(section, built_in))
            }
            (Kind::Sibling(list), Value::Text(it)) => picker(ui, path, it, || {
                let items = self.entry.value.get(list).map(Value::items).unwrap_or_default();
                items.iter().filter_map(Value::id).collect()
            }),
            (Kind::Date, Value::Date(it)) if parsed(it).is_some() => date(ui, it),
            (Kind::Tuple(fields), Value::List(items)) if items.len() == fields.len() => {
                ui.horizontal_wrapped(|ui| {
                    for (field, item) in fields.iter().zip(items) {
                        let path = format!("{path}.{}", field.name);
                        let part = |ui: &mut Ui| {
                            ui.spacing_mut().item_spacing.x = 2.0;
                            ui.label(RichText::new(field.name).small().weak());
                            self.input(ui, &path, field.kind, item)
                        };
                        ui.push_id(field.name, part)
                            .response
                            .on_hover_text(format!("{}: {}", field.name, field.help));
                    }
                });
                return None;
            }
            _ => {
                let reset = ui.button("Reset").accessible_name(format!("Reset {path}"));
                ui.add(Label::new(RichText::new(value.to_string()).color(theme::ERROR)).truncate());
                if self.arrive(path, reset).clicked() {
                    self.act(path, Action::Set(self.desk.outline.blank(kind, self.entry.value)));
                }
                return None;
            }
        };
        if edited != *value {
            self.act(path, Action::Set(edited));
        }
        Some(self.arrive(path, widget.accessible_name(path)))
    }

    /// An id counts only once it is left, since each change is a rename, and on the way to its
    /// own it may pass through another's.
    fn typed_id(&self, ui: &mut Ui, id: &mut String) -> Response {
        let store = ui.next_auto_id().with(self.entry.address);
        let kept = ui.data_mut(|data| data.remove_temp::<String>(store));
        let mut typed = kept.unwrap_or_else(|| id.clone());
        let widget = ui.add(TextEdit::singleline(&mut typed).desired_width(200.0));
        let (is_cancelled, is_pressed) =
            ui.input(|input| (input.key_pressed(Key::Escape), input.pointer.any_pressed()));
        let is_left = !ui.memory(|memory| memory.has_focus(widget.id))
            || (is_pressed && !widget.contains_pointer());
        if typed != *id && !is_cancelled {
            if is_left || self.desk.is_interrupted() {
                *id = typed;
            } else {
                ui.data_mut(|data| data.insert_temp(store, typed));
            }
        }
        widget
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

/// A picker, and after it the picture of what is chosen.
fn pictured<'w>(
    ui: &mut Ui,
    path: &str,
    chosen: &mut String,
    shown: Shown<'_>,
    words: impl FnOnce() -> Vec<&'w str>,
) -> Response {
    const THUMBNAIL: egui::Vec2 = egui::vec2(36.0, 24.0);
    let room = (ui.available_size() - egui::vec2(THUMBNAIL.x + 24.0, 0.0)).max(egui::Vec2::ZERO);
    let widget = ui.allocate_ui(room, |ui| picture_picker(ui, path, chosen, shown, words)).inner;
    if let Shown::Rows(picture) | Shown::Tiles(picture) = shown {
        let (place, _) = ui.allocate_exact_size(THUMBNAIL, egui::Sense::hover());
        if ui.is_rect_visible(place) {
            picture(chosen).paint(ui.painter(), place);
        }
    }
    widget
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
    let widget = ui.add(edit.desired_width((ui.available_width() - 36.0).max(60.0)));
    if widget.changed() {
        *text = shown.replace(is_invisible, "");
    } else if widget.has_focus() && shown == PLACEHOLDER {
        widget::select_all(ui, widget.id, &shown);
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
