//! A scene's lines and replies, laid out as a script.

use callout_content::internal::edit::{Action, Address, PLACEHOLDER, Value};
use callout_content::internal::schema::{Field, Kind};
use egui::{Align, Layout, Sense, Ui, Vec2};

use super::{Form, is_within, list};
use crate::desk::{elements, text};
use crate::theme;
use crate::thumbnail::Subject;

/// The fields of a scene that the script shows, and the form beside it leaves out.
pub(crate) const SCRIPTED: [&str; 2] = ["lines", "replies"];
/// What a scene at the door calls its two replies.
const VERDICTS: [&str; 2] = ["admit", "deny"];
const PORTRAIT: f32 = 48.0;

/// The part of a scene that is being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Line(usize),
    /// The replies, as they are offered.
    Choice,
    /// What is said to one.
    Answer(usize),
}

/// What was done to a script in one frame.
#[derive(Default)]
pub(crate) struct Scripted {
    pub(crate) actions: Vec<(String, Action)>,
    /// What has the keyboard.
    pub(crate) beat: Option<Beat>,
}

/// One of the two lists.
#[derive(Clone, Copy)]
struct Part {
    name: &'static str,
    fields: &'static [Field],
    fewest: usize,
    most: usize,
}

impl Form<'_> {
    /// Shows the scene. `under_reply` adds to the foot of each reply.
    pub(crate) fn script(
        mut self,
        ui: &mut Ui,
        mut under_reply: impl FnMut(&mut Ui, usize),
    ) -> Scripted {
        let [Some(lines), Some(replies)] = SCRIPTED.map(|name| self.part(name)) else {
            return Scripted::default();
        };
        let (scene, mut beat) = (self.entry.value, None);
        for (nth, line) in elements(scene, lines.name) {
            self.card(ui, lines, nth, |form, ui, path| {
                let who = Some(text(line, "who"))
                    .filter(|it| !it.is_empty())
                    .unwrap_or(text(scene, "who"));
                let is_typed = form.speech(ui, (lines, path), line, who, "says");
                beat = beat.or(is_typed.then_some(Beat::Line(nth)));
            });
        }
        self.adder(ui, lines, "+ Line", Value::EMPTY.with("says", PLACEHOLDER));

        ui.add_space(8.0);
        ui.label(theme::legend("The player replies"));
        let last = elements(scene, lines.name).last().map_or("", |(_, line)| text(line, "who"));
        let who = if last.is_empty() { text(scene, "who") } else { last };
        for (nth, reply) in elements(scene, replies.name) {
            self.card(ui, replies, nth, |form, ui, path| {
                let is_typed =
                    ui.horizontal_top(|ui| form.typed(ui, (replies, path), reply, "says")).inner;
                beat = beat.or(is_typed.then_some(Beat::Choice));
                ui.label(theme::legend("The answer to that, if any"));
                let is_typed = form.speech(ui, (replies, path), reply, who, "then");
                beat = beat.or(is_typed.then_some(Beat::Answer(nth)));
                for field in
                    replies.fields.iter().filter(|it| !["says", "then", "mood"].contains(&it.name))
                {
                    let default = Value::default_of(field);
                    let value = reply.get(field.name).or(default.as_ref());
                    ui.push_id(field.name, |ui| {
                        form.field(ui, &format!("{path}.{}", field.name), field, value)
                    });
                }
                under_reply(ui, nth);
            });
        }
        self.adder(ui, replies, "+ Reply", self.next_reply());
        self.show_problems(ui, |field| SCRIPTED.contains(&field));
        Scripted { actions: self.actions, beat }
    }

    fn part(&self, name: &'static str) -> Option<Part> {
        match self.entry.section.field(name)?.kind {
            Kind::List(&Kind::Group(fields), fewest, most) => {
                Some(Part { name, fields, fewest, most })
            }
            _ => None,
        }
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        part: Part,
        nth: usize,
        body: impl FnOnce(&mut Self, &mut Ui, &str),
    ) {
        let (path, count) =
            (format!("{}[{nth}]", part.name), elements(self.entry.value, part.name).count());
        let card = ui.push_id(&path, |ui| {
            theme::card().inner_margin(8).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    let noun = if part.name == SCRIPTED[0] { "Line" } else { "Reply" };
                    ui.label(theme::legend(&format!("{noun} {}", nth + 1)));
                    ui.add_space(ui.available_width() - 92.0);
                    ui.spacing_mut().item_spacing.x = 3.0;
                    let action = list::buttons(ui, &path, nth, count, part.fewest);
                    self.actions.extend(action.map(|action| (part.name.into(), action)));
                });
                body(self, ui, &path);
                let is_spoken = |field: &str| {
                    ["says", "then", "who", "mood"]
                        .iter()
                        .any(|it| is_within(field, &format!("{path}.{it}")))
                };
                self.show_problems(ui, |field| field == path || is_spoken(field));
            });
        });
        if self.desk.jump == Some(&path) {
            card.response.scroll_to_me(None);
        }
    }

    /// A portrait beside what is said, who says it and how. It says whether that has the keyboard.
    fn speech(
        &mut self,
        ui: &mut Ui,
        at: (Part, &str),
        value: &Value,
        who: &str,
        words: &str,
    ) -> bool {
        let row = ui.horizontal_top(|ui| {
            let (place, _) = ui.allocate_exact_size(Vec2::splat(PORTRAIT), Sense::hover());
            let subject = Subject::portrait(who, text(value, "mood"));
            self.desk.thumbnail(ui.ctx(), Some(&subject)).paint(ui.painter(), place);
            let column = ui.vertical(|ui| {
                let is_typed = ui.horizontal_top(|ui| self.typed(ui, at, value, words)).inner;
                ui.with_layout(Layout::left_to_right(Align::TOP), |ui| {
                    ui.allocate_ui(Vec2::new(90.0, 20.0), |ui| self.typed(ui, at, value, "mood"));
                    if at.0.name == SCRIPTED[0] {
                        self.speaker(ui, at.1, who);
                    }
                });
                is_typed
            });
            column.inner
        });
        row.inner
    }

    /// Who says a line. Choosing the scene's own character leaves the field out.
    fn speaker(&mut self, ui: &mut Ui, line: &str, who: &str) {
        let (desk, ctx, path, mut chosen) =
            (self.desk, ui.ctx().clone(), format!("{line}.who"), who.to_owned());
        let picture = |id: &str| desk.picture(&ctx, &Address::new("character", id));
        let cast = || desk.outline.section("character").map(|it| it.address.id.as_str()).collect();
        let picker = crate::widget::picture_picker(
            ui,
            &path,
            &mut chosen,
            crate::widget::Shown::Tiles(&picture),
            cast,
        );
        self.arrive(&path, picker.accessible_name(&path));
        if chosen != who {
            let is_own = chosen == text(self.entry.value, "who");
            self.act(&path, if is_own { Action::Unset } else { Action::Set(Value::Text(chosen)) });
        }
    }

    /// The input for one field of a line or a reply. It says whether that has the keyboard.
    fn typed(
        &mut self,
        ui: &mut Ui,
        (part, path): (Part, &str),
        value: &Value,
        name: &str,
    ) -> bool {
        let Some(field) = part.fields.iter().find(|field| field.name == name) else { return false };
        let value = value.get(name).cloned().or(Value::default_of(field)).unwrap_or("".into());
        let shown =
            ui.push_id(name, |ui| self.input(ui, &format!("{path}.{name}"), field.kind, &value));
        shown.inner.is_some_and(|input| input.has_focus())
    }

    fn adder(&mut self, ui: &mut Ui, part: Part, label: &str, new: Value) {
        let items = self.entry.value.get(part.name).map(Value::items).unwrap_or_default();
        if items.len() < part.most
            && ui.button(label).accessible_name(format!("Add to {}", part.name)).clicked()
        {
            self.act(part.name, Action::Set(Value::List([items, &[new]].concat())));
        }
    }

    fn next_reply(&self) -> Value {
        let is_at_door = text(self.entry.value, "at") == "door";
        let ids = if is_at_door { &VERDICTS[..] } else { &["yes", "no", "maybe"] };
        let is_free =
            |id: &&&str| elements(self.entry.value, SCRIPTED[1]).all(|(_, it)| it.id() != Some(id));
        let reply = Value::EMPTY.with("id", *ids.iter().find(is_free).unwrap_or(&"other"));
        if is_at_door { reply } else { reply.with("says", PLACEHOLDER) }
    }
}
