//! Finding words anywhere in the campaign, and replacing them.

use std::collections::HashSet;

use callout_content::internal::edit::{Hit, Search};
use egui::text::LayoutJob;
use egui::{Align, Button, Color32, FontId, Label, Layout, Stroke, TextEdit, TextFormat, Ui};
use egui_extras::{Column, TableBuilder};

use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widget::counted;

/// The most bytes that are shown before a field's first match.
const LEAD: usize = 40;

#[derive(Default)]
pub(super) struct Finder {
    pub(super) wants_focus: bool,
    search: Search,
    replacement: String,
    /// The revision and the search that the hits are of.
    found: Option<(u64, Search)>,
    hits: Vec<Hit>,
    /// The hits that are not to be replaced, by position.
    spared: HashSet<usize>,
}

impl Finder {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ui.horizontal(|ui| {
            let find = ui
                .add(TextEdit::singleline(&mut self.search.words).hint_text("Find"))
                .accessible_name("Find");
            if std::mem::take(&mut self.wants_focus) {
                find.request_focus();
            }
            ui.checkbox(&mut self.search.matches_case, "Match case");
            ui.checkbox(&mut self.search.is_whole_word, "Whole words");
        });
        let wanted = Some((desk.revision, self.search.clone()));
        if self.found != wanted {
            (self.hits, self.spared, self.found) =
                (desk.outline.search(&self.search), HashSet::new(), wanted);
        }
        ui.horizontal(|ui| self.replacing(ui, desk));
        ui.separator();
        self.table(ui, desk);
    }

    fn replacing(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ui.add(TextEdit::singleline(&mut self.replacement).hint_text("Replace with"))
            .accessible_name("Replace with");
        let chosen = self
            .hits
            .iter()
            .enumerate()
            .filter(|(at, hit)| hit.is_prose && !self.spared.contains(at));
        let fields = counted(chosen.clone().count(), "field");
        let button = ui.add_enabled(
            chosen.clone().next().is_some(),
            Button::new(format!("Replace in {fields}")),
        );
        if button.clicked() {
            let step = format!("Replace \"{}\" with \"{}\"", self.search.words, self.replacement);
            desk.commit(
                &step,
                desk.outline.replaced(chosen.map(|(_, hit)| hit), &self.replacement),
            );
            desk.send(Command::Say(format!("Replaced in {fields}")));
        }
        if self.hits.iter().any(|hit| !hit.is_prose) {
            ui.weak("Ids are found but not replaced: rename the entry, and its uses follow.");
        } else if self.hits.is_empty() && !self.search.words.is_empty() {
            ui.weak("Nothing says that.");
        }
    }

    fn table(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let table = TableBuilder::new(ui)
            .striped(true)
            .auto_shrink(false)
            .cell_layout(Layout::left_to_right(Align::Center));
        let table = table.column(Column::exact(20.0)).column(Column::exact(250.0).clip(true));
        let table =
            table.column(Column::exact(140.0).clip(true)).column(Column::remainder().clip(true));
        table.body(|body| {
            body.rows(23.0, self.hits.len(), |mut row| {
                let (at, hit) = (row.index(), &self.hits[row.index()]);
                let place = format!("{} of {}", hit.field, hit.entry);
                row.col(|ui| {
                    let mut is_chosen = !self.spared.contains(&at);
                    if hit.is_prose
                        && ui
                            .checkbox(&mut is_chosen, "")
                            .accessible_name(format!("Replace in {place}"))
                            .changed()
                    {
                        _ = if is_chosen {
                            self.spared.remove(&at)
                        } else {
                            self.spared.insert(at)
                        };
                    }
                });
                row.col(|ui| {
                    if ui
                        .link(hit.entry.to_string().replace('`', ""))
                        .accessible_name(&place)
                        .clicked()
                    {
                        desk.send(Command::Reveal(hit.entry.clone(), hit.field.clone()));
                    }
                });
                row.col(|ui| drop(ui.weak(&hit.field)));
                let is_replaced =
                    hit.is_prose && !self.spared.contains(&at) && !self.replacement.is_empty();
                row.col(|ui| {
                    drop(
                        ui.add(
                            Label::new(marked(hit, is_replaced.then_some(&self.replacement)))
                                .truncate(),
                        ),
                    )
                });
            });
        });
    }
}

/// A hit's text with its matches picked out, each followed by any `replacement`.
fn marked(hit: &Hit, replacement: Option<&String>) -> LayoutJob {
    let format = |colour: Color32| TextFormat::simple(FontId::proportional(13.0), colour);
    let struck = replacement.map_or(Stroke::NONE, |_| Stroke::new(1.0, theme::WARNING));
    let mut job = LayoutJob::default();
    let mut at = hit.text.floor_char_boundary(hit.matches[0].start.saturating_sub(LEAD));
    job.append(if at > 0 { "…" } else { "" }, 0.0, format(theme::DIM));
    for found in &hit.matches {
        job.append(&hit.text[at..found.start], 0.0, format(theme::PALE));
        job.append(
            &hit.text[found.clone()],
            0.0,
            TextFormat { strikethrough: struck, ..format(theme::WARNING) },
        );
        job.append(replacement.map_or("", String::as_str), 0.0, format(theme::GOOD));
        at = found.end;
    }
    job.append(&hit.text[at..], 0.0, format(theme::PALE));
    job
}
