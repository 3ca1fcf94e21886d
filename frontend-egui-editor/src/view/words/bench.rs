//! One string, to word or translate, over how the game's font sets it.

use callout_content::internal::edit::{Address, Change, Value, is_invisible};
use callout_content::internal::words::{self, Line, State, Table};
use callout_content::{Problem, Source};
use callout_screens::internal::engine::gfx::Rect;
use callout_screens::internal::engine::palette::{INK, PAPER, RED};
use callout_screens::internal::engine::text::Font;
use callout_screens::internal::engine::words::{Verbatim, Words};
use egui::{Key, Label, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::mark;
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widget::{Picture, Pixels};

/// The width of the preview, and of the margin in it, in the game's pixels.
const WIDTH: i32 = 176;
const MARGIN: i32 = 5;
/// A sample with letters in their usual shares, to turn a room in characters into pixels.
const PROSE: &str = "The quick brown fox jumps over it all";

#[derive(Default)]
pub(super) struct Bench {
    /// The string that the drafts are of, and what the table said of it.
    of: Option<(String, Vec<Vec<String>>)>,
    /// What is being typed: the campaign's own forms, and then each language's. Writing a whole PO
    /// file is too slow for each key, so they count when they are left.
    drafts: Vec<Vec<String>>,
    /// The draft to preview, which is the last that had the focus.
    shown: usize,
    wants_focus: bool,
    preview: (String, Picture),
}

impl Bench {
    /// Shows `line`, and says whether Enter has asked for the next.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk<'_>,
        (table, is_current): (&Table, bool),
        line: &Line,
    ) -> bool {
        let counts =
            table.languages.iter().map(|&(_, count)| if line.forms.len() > 1 { count } else { 1 });
        let given = line.translations.iter().zip(counts).map(|(it, count)| {
            it.forms.iter().cloned().chain(std::iter::repeat(String::new())).take(count).collect()
        });
        let known: Vec<Vec<_>> = [line.forms.clone()].into_iter().chain(given).collect();
        let is_other = self.drafts.len() != known.len()
            || self.of.as_ref().is_none_or(|(id, _)| *id != line.id);
        if is_other || is_current && self.of.as_ref().is_some_and(|(_, was)| *was != known) {
            (self.drafts, self.of) = (known.clone(), Some((line.id.clone(), known.clone())));
        }
        self.shown = self.shown.min(known.len() - 1);

        ui.add(Label::new(RichText::new(&line.id).strong().size(15.0)).truncate());
        ui.add(Label::new(RichText::new(&line.about).weak()).wrap());
        let scrolled = ScrollArea::vertical().show(ui, |ui| {
            let mut is_entered = false;
            for (nth, known) in known.iter().enumerate() {
                ui.add_space(6.0);
                is_entered |= ui
                    .push_id((&line.id, nth), |ui| {
                        self.language(ui, desk, (table, line), nth, known)
                    })
                    .inner;
            }
            ui.add_space(8.0);
            ui.label(theme::legend("In the game's font"));
            self.preview(ui, desk, line);
            is_entered
        });
        self.wants_focus = scrolled.inner;
        scrolled.inner
    }

    /// The fields of the `nth` language, where 0 is the campaign's own.
    fn language(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk<'_>,
        (table, line): (&Table, &Line),
        nth: usize,
        known: &[String],
    ) -> bool {
        let tag =
            nth.checked_sub(1).map(|at| (&table.languages[at].0, &line.translations[at].state));
        let length = self.drafts[nth].iter().map(|it| it.chars().count()).max().unwrap_or_default();
        let mut is_confirmed = false;
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::legend(tag.map_or("As written", |(tag, _)| tag.as_str())));
            let colour = if length > line.room { theme::WARNING } else { theme::DIM };
            ui.label(RichText::new(format!("{length} of {}", line.room)).small().color(colour));
            if let Some((_, state)) = tag {
                let (sign, colour, meaning) = mark(state);
                ui.colored_label(colour, format!("{sign} {meaning}"));
                is_confirmed = *state == State::Outdated && ui.button("It still stands").clicked();
            }
        });
        if let Some(entry) = line.entry.as_ref().filter(|_| tag.is_none()) {
            ui.add(Label::new(&known[0]).wrap());
            if ui.link(format!("Change it in {entry}")).clicked() {
                let field = line.id.rsplit(':').next();
                desk.send(Command::Reveal(entry.clone(), field.unwrap_or_default().into()));
            }
            return false;
        }
        let (mut is_left, mut is_entered) = (false, false);
        for (form, draft) in self.drafts[nth].iter_mut().enumerate() {
            let mut name = tag.map_or("Own wording".into(), |(tag, _)| format!("In {tag}"));
            name.extend((form > 0).then(|| format!(", form {}", form + 1)));
            let edit = TextEdit::multiline(draft).desired_rows(2).desired_width(f32::INFINITY);
            let new_line = egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, Key::Enter);
            let edit = ui.add(edit.return_key(new_line)).accessible_name(name);
            if self.wants_focus && nth == self.shown && form == 0 {
                edit.request_focus();
            }
            if edit.has_focus() {
                self.shown = nth;
                is_entered |=
                    ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift);
                is_left |= desk.is_interrupted()
                    || ui.input(|it| it.pointer.any_pressed()) && !edit.contains_pointer();
            }
            is_left |= edit.lost_focus();
            draft.retain(|c| !is_invisible(c));
        }
        if is_left && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.drafts[nth] = known.to_vec();
        }
        let forms = &self.drafts[nth];
        if is_confirmed || (is_left || is_entered) && forms != known {
            match tag.zip(desk.analysis) {
                Some(((tag, _), analysis)) => {
                    let source = words::translated(
                        desk.outline.source(),
                        &analysis.build.draft,
                        tag,
                        (&line.id, forms),
                    );
                    commit(desk, &format!("Translate {} into {tag}", line.id), source);
                }
                None => reword(desk, &line.id, forms),
            }
        }
        is_entered
    }

    /// The text on paper, with a red line where a room of one line ends.
    fn preview(&mut self, ui: &mut Ui, desk: &Desk<'_>, line: &Line) {
        let Some(analysis) = desk.analysis else { return };
        let text =
            Some(&self.drafts[self.shown][0]).filter(|it| !it.is_empty()).unwrap_or(&line.forms[0]);
        if self.preview.0 != *text || !self.preview.1.is_set() {
            let (pack, inner) = (analysis.pack(), WIDTH - 2 * MARGIN);
            let depth = Words::of(pack)
                .depth(Font::Body, Verbatim(text), inner)
                .clamp(Font::Body.height(), 300);
            let frame = Rect::new(0, 0, WIDTH, depth + 2 * MARGIN);
            let room = Font::Body.width(PROSE) * line.room as i32 / PROSE.len() as i32;
            let pixels = Pixels::of(frame, pack, |canvas| {
                canvas.fill(frame, PAPER[2]);
                if room <= inner {
                    canvas.fill(Rect::new(MARGIN + room, 0, 1, frame.h), RED[3]);
                }
                canvas.paragraph(frame.inset(MARGIN, MARGIN), Font::Body.ink(INK), Verbatim(text));
            });
            self.preview = (text.clone(), Picture::of(ui.ctx(), &pixels));
        }
        self.preview.1.show(
            ui,
            vec2(ui.available_width(), 640.0),
            "The string as the game sets it",
        );
    }
}

/// Makes `source` the content, ahead of any save that was asked for in this frame.
pub(super) fn commit(desk: &mut Desk<'_>, step: &str, source: Result<Source, Vec<Problem>>) {
    let command = match source {
        Ok(source) => Command::Commit(step.into(), desk.outline.updated(source)),
        Err(problems) => Command::Complain(callout_content::Error::Content(problems).to_string()),
    };
    desk.commands.insert(0, command);
}

/// Has the campaign say `forms` in place of a string of the interface.
fn reword(desk: &mut Desk<'_>, id: &str, forms: &[String]) {
    let words = desk.outline.get(&Address::new("words", ""));
    let mut value = words.map_or(Value::EMPTY, |words| words.value.clone());
    let mut own = Value::EMPTY.with("id", id);
    ["text", "plural"]
        .iter()
        .zip(forms)
        .for_each(|(key, form)| own.set(key, Value::Text(form.clone())));
    let others = value
        .get("replace")
        .map(Value::items)
        .unwrap_or_default()
        .iter()
        .filter(|it| it.id() != Some(id));
    value.set("replace", Value::List(others.cloned().chain([own]).collect()));
    let change = match words {
        Some(words) => Change::Set(words.address.clone(), value),
        None => Change::Add("words", value, None),
    };
    desk.commands.insert(0, Command::Edit(format!("Reword {id}"), vec![change]));
}
