//! Every string beside its translations, with marks for those that are missing or out of date.

mod bench;

use callout_content::internal::words::{self, Line, State, Table, Tag};
use egui::{
    Align, Button, Color32, Frame, Key, Label, Layout, Margin, Panel, RichText, Sense, TextEdit, Ui,
};
use egui_extras::{Column, TableBuilder};

use crate::command::Command;
use crate::desk::Desk;
use crate::dialog::{Dialog, Transfer};
use crate::theme;
use crate::work::{Watch, Work};

const ROW_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Campaign,
    Interface,
    ToDo,
}

#[derive(Default)]
pub(super) struct Words {
    table: Work<u64, Table>,
    search: String,
    filter: Filter,
    /// The lines that pass, for a revision, a search and a filter.
    listed: (Option<(u64, String, Filter)>, Vec<usize>),
    /// The id of the selected string.
    selected: Option<String>,
    new_tag: String,
    bench: bench::Bench,
}

/// How a state is marked, and what that means.
fn mark(state: &State) -> (&'static str, Color32, &str) {
    match state {
        State::Done => ("●", theme::GOOD, "Translated"),
        State::Missing => ("○", theme::DIM, "Missing"),
        State::Outdated => ("◐", theme::WARNING, "Out of date: the original has changed since"),
        State::Long => ("↔", theme::WARNING, "Longer than its room"),
        State::Faulty(why) => ("▲", theme::ERROR, why),
    }
}

impl Words {
    pub(super) fn is_busy(&self) -> bool {
        self.table.is_running()
    }

    pub(super) fn list_unfinished(&mut self) {
        (self.filter, self.selected) = (Filter::ToDo, None);
        self.search.clear();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        self.table.want(ui.ctx(), desk.revision, |_| {
            let source = desk.outline.source().clone();
            move |_: &Watch| Some(Table::of(&source, &source.draft()))
        });
        let Some((&revision, table)) = self.table.key().zip(self.table.latest().cloned()) else {
            return;
        };
        ui.horizontal_wrapped(|ui| self.languages(ui, desk, &table));
        ui.horizontal(|ui| self.filters(ui));
        let wanted = Some((revision, self.search.to_lowercase(), self.filter));
        if self.listed.0 != wanted {
            let passing = table.lines.iter().enumerate().filter(|(_, line)| self.passes(line));
            let mut listed: Vec<_> = passing.map(|(at, _)| at).collect();
            listed.sort_by_key(|&at| table.lines[at].entry.is_none());
            self.listed = (wanted, listed);
        }
        let listed = self.listed.1.iter().map(|&at| &table.lines[at]);
        let line = table
            .lines
            .iter()
            .find(|it| Some(&it.id) == self.selected.as_ref())
            .or(listed.clone().next());
        let next = listed.skip_while(|it| Some(&it.id) != line.map(|it| &it.id)).nth(1);
        let frame = Frame::NONE.inner_margin(Margin { left: 10, ..Margin::ZERO });
        let is_current = revision == desk.revision;
        let mut has_moved = false;
        Panel::right("string").default_size(400.0).size_range(360.0..=700.0).frame(frame).show(
            ui,
            |ui| {
                has_moved =
                    line.is_some_and(|line| self.bench.show(ui, desk, (&table, is_current), line));
                ui.take_available_space();
            },
        );
        self.selected = next.filter(|_| has_moved).or(line).map(|it| it.id.clone());
        self.rows(ui, &table, has_moved);
    }

    fn passes(&self, line: &Line) -> bool {
        let search = self.search.trim().to_lowercase();
        let mut texts =
            line.translations.iter().flat_map(|it| &it.forms).chain(&line.forms).chain([&line.id]);
        let is_kind = match self.filter {
            Filter::All => true,
            Filter::Campaign => line.entry.is_some(),
            Filter::Interface => line.entry.is_none(),
            Filter::ToDo => line.translations.iter().any(|it| it.state != State::Done),
        };
        is_kind && (search.is_empty() || texts.any(|text| text.to_lowercase().contains(&search)))
    }

    fn filters(&mut self, ui: &mut Ui) {
        let search = TextEdit::singleline(&mut self.search).hint_text("Search every language");
        let mut has_changed =
            ui.add(search.desired_width(220.0)).accessible_name("Search the strings").changed();
        let filters = [
            (Filter::All, "All"),
            (Filter::Campaign, "The campaign's"),
            (Filter::Interface, "The interface's"),
            (Filter::ToDo, "Needing work"),
        ];
        for (filter, label) in filters {
            has_changed |= ui.selectable_value(&mut self.filter, filter, label).changed();
        }
        self.selected.take_if(|_| has_changed);
        ui.weak(crate::widget::counted(self.listed.1.len(), "string"));
    }

    fn languages(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, table: &Table) {
        for (nth, (tag, _)) in table.languages.iter().enumerate() {
            let count = |is_it: fn(&State) -> bool| {
                table.lines.iter().filter(|it| is_it(&it.translations[nth].state)).count()
            };
            let (missing, outdated) =
                (count(|it| *it == State::Missing), count(|it| *it == State::Outdated));
            let colour = if missing + outdated == 0 { theme::GOOD } else { theme::WARNING };
            ui.colored_label(colour, format!("{tag}: {missing} missing, {outdated} out of date"));
            if ui.button("Export…").accessible_name(format!("Export {tag}")).clicked() {
                desk.send(Command::Ask(Dialog::path(
                    Transfer::WordsOut(tag.clone()),
                    Some(desk.folder),
                )));
            }
            if ui.button("Remove").accessible_name(format!("Remove {tag}")).clicked() {
                let mut source = desk.outline.source().clone();
                source.remove_file(&tag.file_in(desk.outline.source()));
                let step = format!("Remove the language {tag}");
                desk.send(Command::Commit(step, desk.outline.updated(source)));
            }
            ui.separator();
        }
        let edit =
            TextEdit::singleline(&mut self.new_tag).hint_text("de, pt-BR…").desired_width(100.0);
        let is_entered = ui.add(edit).accessible_name("New language").lost_focus()
            && ui.input(|it| it.key_pressed(Key::Enter));
        let tag = self
            .new_tag
            .parse::<Tag>()
            .ok()
            .filter(|tag| table.languages.iter().all(|(it, _)| it != tag));
        let add = ui
            .add_enabled(tag.is_some(), Button::new("Add language"))
            .on_disabled_hover_text("Type a new language's tag first.");
        if let Some((tag, analysis)) =
            tag.zip(desk.analysis).filter(|_| add.clicked() || is_entered)
        {
            let added =
                words::translated(desk.outline.source(), &analysis.build.draft, &tag, ("", &[]));
            bench::commit(desk, &format!("Add the language {tag}"), added);
            self.new_tag.clear();
        }
        if ui.button("Import a PO file…").clicked() {
            desk.send(Command::Ask(Dialog::path(Transfer::WordsIn, Some(desk.folder))));
        }
    }

    fn rows(&mut self, ui: &mut Ui, table: &Table, has_moved: bool) {
        let (listed, share) =
            (&self.listed.1, (ui.available_width() - 250.0) / (table.languages.len() + 1) as f32);
        let rows = TableBuilder::new(ui)
            .id_salt(table.languages.len())
            .striped(true)
            .sense(Sense::CLICK)
            .auto_shrink(false);
        let rows = rows.column(Column::exact(170.0).clip(true)).column(Column::exact(36.0));
        let rows = rows
            .columns(Column::exact((share - 8.0).max(90.0)).clip(true), table.languages.len() + 1);
        let at = listed.iter().position(|&at| Some(&table.lines[at].id) == self.selected.as_ref());
        let rows = at
            .filter(|_| has_moved)
            .into_iter()
            .fold(rows, |rows, at| rows.scroll_to_row(at, None));
        let rows = rows.cell_layout(Layout::left_to_right(Align::Center)).header(
            ROW_HEIGHT,
            |mut header| {
                let tags = table.languages.iter().map(|(tag, _)| tag.as_str());
                for heading in ["String", "Room", "As written"].into_iter().chain(tags) {
                    header.col(|ui| drop(ui.label(theme::legend(heading))));
                }
            },
        );
        let words = |ui: &mut Ui, text: RichText| drop(ui.add(Label::new(text).truncate()));
        rows.body(|body| {
            body.rows(ROW_HEIGHT, listed.len(), |mut row| {
                let line = &table.lines[listed[row.index()]];
                row.set_selected(at == Some(row.index()));
                row.col(|ui| words(ui, RichText::new(&line.id).small()));
                row.col(|ui| words(ui, RichText::new(line.room.to_string()).small()));
                row.col(|ui| words(ui, line.forms[0].replace('\n', " ").into()));
                for translated in &line.translations {
                    let (sign, colour, _) = mark(&translated.state);
                    row.col(|ui| {
                        ui.colored_label(colour, sign);
                        words(
                            ui,
                            translated
                                .forms
                                .first()
                                .map(|it| it.replace('\n', " "))
                                .unwrap_or_default()
                                .into(),
                        );
                    });
                }
                if row.response().clicked() {
                    self.selected = Some(line.id.clone());
                }
            });
        });
    }
}
