//! One form for every kind of entry, built from the schema, so that no field is out of reach.

mod gist;
mod input;
mod list;
mod script;

use callout_content::Problem;
use callout_content::internal::edit::{Action, Value, Written, titled};
use callout_content::internal::schema::{Field, Kind, Need};
use egui::{Align, CollapsingHeader, ComboBox, Label, Layout, Response, RichText, Ui, vec2};

pub(crate) use gist::gist;
pub(crate) use script::{Beat, SCRIPTED};

use crate::desk::Desk;
use crate::notice::Notice;
use crate::{problems, theme};

const LABEL_WIDTH: f32 = 100.0;

/// The form for one entry, for one frame. Fields go by the paths that problems use.
pub(crate) struct Form<'a> {
    desk: &'a Desk<'a>,
    entry: Written<'a>,
    problems: Vec<&'a Problem>,
    /// The fields in which the selected entries differ.
    mixed: Vec<&'static str>,
    notice: Option<&'a Notice>,
    /// What the designer has done, and to which fields.
    actions: Vec<(String, Action)>,
}

impl<'a> Form<'a> {
    pub(crate) fn new(desk: &'a Desk<'a>, entry: Written<'a>, mixed: Vec<&'static str>) -> Self {
        Self {
            desk,
            entry,
            problems: desk.problems_of(entry.address),
            mixed,
            notice: desk.notice.filter(|notice| notice.entry == *entry.address),
            actions: Vec::new(),
        }
    }

    /// Shows it, and gives what the designer did to which fields.
    pub(crate) fn show(mut self, ui: &mut Ui) -> Vec<(String, Action)> {
        self.table(ui, "", self.entry.section.fields, &["id", "aliases"], self.entry.value);
        // Below the fields, so that one coming and going moves nothing under the pointer.
        self.show_problems(ui, |field| matches!(field, "" | "id" | "aliases"));
        self.actions
    }

    fn act(&mut self, path: &str, action: Action) {
        self.actions.push((path.into(), action));
    }

    fn table(&mut self, ui: &mut Ui, path: &str, fields: &[Field], others: &[&str], table: &Value) {
        let is_known = |key: &str| others.contains(&key) || fields.iter().any(|it| it.name == key);
        for (key, _) in table.pairs().iter().filter(|(key, _)| !is_known(key)) {
            ui.push_id(key, |ui| self.stray(ui, path, key, fields, table));
        }
        let is_scripted = |field: &&Field| {
            path.is_empty() && self.entry.section.name == "scene" && SCRIPTED.contains(&field.name)
        };
        for field in Vec::from_iter(fields.iter().filter(|field| !is_scripted(field))) {
            let default = Value::default_of(field);
            let value = table.get(field.name).or(default.as_ref());
            ui.push_id(field.name, |ui| self.field(ui, &inner(path, field.name), field, value));
        }
    }

    /// A key that the schema does not have, which can go or become one that it does.
    fn stray(&mut self, ui: &mut Ui, path: &str, key: &str, fields: &[Field], table: &Value) {
        let name = inner(path, key);
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(theme::ERROR, format!("`{key}` is not a field."));
            ComboBox::from_id_salt("meant")
                .selected_text("Make it…")
                .show_ui(ui, |ui| {
                    for field in fields.iter().filter(|field| table.get(field.name).is_none()) {
                        if ui.selectable_label(false, field.name).clicked() {
                            self.act(path, Action::Rekey(key.into(), Some(field.name)));
                        }
                    }
                })
                .response
                .accessible_name(format!("Correct {name}"));
            if ui.button("Remove").accessible_name(format!("Remove {name}")).clicked() {
                self.act(path, Action::Rekey(key.into(), None));
            }
        });
    }

    fn field(&mut self, ui: &mut Ui, path: &str, field: &Field, slot: Option<&Value>) {
        let is_block = slot.is_some_and(|value| is_block(field.kind, value));
        if let Some(value) = slot.filter(|_| is_block && field.need != Need::Optional) {
            let count =
                matches!(field.kind, Kind::List(..)).then(|| format!(" ({})", value.items().len()));
            let title = self.title(path, field.name).to_string() + &count.unwrap_or_default();
            let is_small = value.to_string().len() < 400;
            self.folded(ui, path, &title, is_small, |form, ui| {
                form.block(ui, path, field.kind, value);
            })
            .on_hover_text(field.help);
        } else {
            ui.horizontal_top(|ui| {
                self.label(ui, path, field, slot);
                match slot {
                    Some(_) if is_block => {}
                    Some(value) => drop(self.input(ui, path, field.kind, value)),
                    None if field.need == Need::Optional => {
                        drop(ui.horizontal(|ui| ui.weak("not set")));
                    }
                    None => {
                        let add = ui.button("Add").accessible_name(format!("Add {path}"));
                        if self.arrive(path, add).clicked() {
                            self.act(
                                path,
                                Action::Fill(self.desk.outline.blank(field.kind, self.entry.value)),
                            );
                        }
                    }
                }
            });
            if let Some(value) = slot.filter(|_| is_block) {
                ui.indent(path, |ui| self.block(ui, path, field.kind, value));
            }
        }
        self.show_problems(ui, |field| field == path || (!is_block && is_within(field, path)));
    }

    /// A field's name. That of an optional one is a tick box that sets and unsets it.
    fn label(&mut self, ui: &mut Ui, path: &str, field: &Field, slot: Option<&Value>) {
        let text = RichText::new(self.title(path, field.name)).color(self.colour(ui, path));
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            if field.need != Need::Optional {
                return drop(ui.add(Label::new(text).extend()).on_hover_text(field.help));
            }
            let mut is_set = slot.is_some();
            let tick = ui.checkbox(&mut is_set, text).accessible_name(format!("Set {path}"));
            if tick.on_hover_text(field.help).changed() {
                let fill =
                    Action::Fill(self.desk.outline.first_value(self.entry, path, field.kind));
                self.act(path, if is_set { fill } else { Action::Unset });
            }
        });
    }

    /// The rows of a table or a list.
    fn block(&mut self, ui: &mut Ui, path: &str, kind: Kind, value: &Value) {
        match (kind, value) {
            (Kind::List(kind, fewest, most), Value::List(items)) => {
                self.list(ui, path, *kind, fewest..=most, items);
            }
            (Kind::OneOf(variants), _) => {
                self.variant(ui, path, variants, value);
                self.table(ui, path, value.fields(kind), &["kind"], value);
            }
            _ => self.table(ui, path, value.fields(kind), &[], value),
        }
    }

    /// A heading that folds away what is under it, unless that is being jumped to.
    fn folded(
        &mut self,
        ui: &mut Ui,
        path: &str,
        title: &str,
        starts_open: bool,
        body: impl FnOnce(&mut Self, &mut Ui),
    ) -> Response {
        let is_target = self.desk.jump.is_some_and(|jump| is_within(jump, path));
        let header = CollapsingHeader::new(RichText::new(title).color(self.colour(ui, path)));
        // A jump to one element of a list folds the others, so that picking in a picture shows one.
        let list = path.strip_suffix(']').and_then(|it| it.rsplit_once('[')).map(|(list, _)| list);
        let is_passed = self
            .desk
            .jump
            .zip(list)
            .is_some_and(|(jump, list)| jump != list && is_within(jump, list));
        let is_open = (is_target || is_passed).then_some(is_target);
        let header = header.id_salt(path).default_open(starts_open).open(is_open);
        let header = header.show(ui, |ui| body(self, ui)).header_response;
        if self.desk.jump == Some(path) {
            header.scroll_to_me(Some(Align::TOP));
        }
        header
    }

    /// Gives a widget the focus if its field is being jumped to.
    fn arrive(&self, path: &str, widget: Response) -> Response {
        if self.desk.jump == Some(path) {
            widget.scroll_to_me(Some(Align::Center));
            widget.request_focus();
        }
        widget
    }

    fn title(&self, path: &str, name: &str) -> String {
        let mixed = if self.mixed.contains(&path) { " (mixed)" } else { "" };
        format!("{}{mixed}", titled(name))
    }

    fn colour(&self, ui: &Ui, path: &str) -> egui::Color32 {
        let problem = self.problems.iter().find(|problem| is_within(&problem.place.field, path));
        problem.map_or(ui.visuals().text_color(), |problem| problems::colour(problem))
    }

    fn show_problems(&self, ui: &mut Ui, is_here: impl Fn(&str) -> bool) {
        self.notice.filter(|notice| is_here(&notice.path)).inspect(|notice| notice.show(ui));
        for problem in self.problems.iter().filter(|problem| is_here(&problem.place.field)) {
            let own_name = format!("`{}`: ", problem.place.field);
            let message = problem.message.strip_prefix(&own_name).unwrap_or(&problem.message);
            let message = self.desk.currency.reworded(message);
            ui.add(Label::new(RichText::new(message).color(problems::colour(problem))).wrap());
        }
    }
}

/// The path of a key of the table at `path`.
fn inner(path: &str, key: &str) -> String {
    if path.is_empty() { key.into() } else { format!("{path}.{key}") }
}

/// Whether a value takes rows of its own. One of the wrong type does not: it can only be reset.
fn is_block(kind: Kind, value: &Value) -> bool {
    matches!(
        (kind, value),
        (Kind::List(..), Value::List(_)) | (Kind::Group(_) | Kind::OneOf(_), Value::Table(_))
    )
}

/// Whether the field at `inner` is the one at `outer`, or a part of it.
fn is_within(inner: &str, outer: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}
