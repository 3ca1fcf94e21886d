//! The list of entries beside a view.

use std::collections::HashMap;

use callout_content::internal::edit::{Written, titled};
use callout_content::internal::schema::{Count, Section};
use egui::{Align2, Button, Rect, ScrollArea, TextEdit, Ui, vec2};

use super::View;
use crate::command::Command;
use crate::desk::{Desk, name_of, text};
use crate::dialog::Dialog;
use crate::widget::{self, Face, after_click};
use crate::{problems, theme};

/// A longer section starts folded, so that it hides no other.
const FEW: usize = 10;
const PLAIN_ROW: f32 = 23.0;
const PICTURED_ROW: f32 = 38.0;

#[derive(Default)]
pub(super) struct List {
    filters: HashMap<View, String>,
    /// The sections that have been opened or folded.
    open: HashMap<&'static str, bool>,
}

impl List {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, view: View) {
        let filter = self.filters.entry(view).or_default();
        let is_wanted = |entry: Written<'_>, filter: &str| {
            filter.is_empty()
                || entry.address.id.contains(filter)
                || name_of(entry).to_lowercase().contains(filter)
        };
        if desk.jump.is_some()
            && desk.selected().is_some_and(|it| !is_wanted(it, &filter.to_lowercase()))
        {
            filter.clear();
        }
        let edit = TextEdit::singleline(filter).hint_text("Filter").desired_width(f32::INFINITY);
        ui.add(edit).accessible_name("Filter the list");
        let filter = filter.trim().to_lowercase();
        ScrollArea::vertical().id_salt(view).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let (lone, many): (Vec<&Section>, Vec<_>) =
                view.sections().into_iter().partition(|it| it.count == Count::One);
            for (nth, section) in many.iter().copied().enumerate() {
                let entries =
                    desk.outline.section(section.name).filter(|&it| is_wanted(it, &filter));
                let entries: Vec<_> = entries.collect();
                let is_selected =
                    desk.selection.first().is_some_and(|it| it.section == section.name);
                let is_open =
                    self.open.entry(section.name).or_insert(entries.len() <= FEW || nth == 0);
                *is_open |= is_selected && desk.jump.is_some();
                *is_open ^= header(ui, desk, section, entries.len(), *is_open);
                if *is_open || !filter.is_empty() {
                    rows(ui, desk, &entries);
                }
            }
            if !lone.is_empty() {
                ui.add_space(10.0);
                ui.label(theme::legend("Settings"));
                ui.add_space(2.0);
            }
            for section in lone {
                match desk.outline.section(section.name).next() {
                    Some(entry) => rows(ui, desk, &[entry]),
                    None if ui.button(adding(section)).clicked() => desk.add(section),
                    None => {}
                }
            }
        });
    }
}

fn adding(section: &Section) -> String {
    format!("Add {}", section.name.replace('_', " "))
}

/// A section's heading, with its button for adding. It says whether it was clicked.
fn header(
    ui: &mut Ui,
    desk: &mut Desk<'_>,
    section: &'static Section,
    count: usize,
    is_open: bool,
) -> bool {
    ui.add_space(5.0);
    // "Dress rules", but "news".
    let name = format!("{}s ({count})", section.name.trim_end_matches('s').replace('_', " "));
    let row = widget::row(ui, 24.0, (&name, false), Face::default).on_hover_text(section.help);
    let title = format!("{} {}", if is_open { "▾" } else { "▸" }, titled(&name));
    let words = row.rect.shrink2(vec2(3.0, 0.0)).with_max_x(row.rect.right() - 26.0);
    widget::line(ui.painter(), words, Align2::LEFT_CENTER, &title, 13.0, theme::DIM);
    let corner =
        Rect::from_center_size(row.rect.right_center() - vec2(13.0, 0.0), vec2(24.0, 20.0));
    let add = ui.place(corner, Button::new("+")).accessible_name(adding(section));
    if add.on_hover_text(adding(section)).clicked() {
        desk.add(section);
    }
    row.clicked()
}

fn rows(ui: &mut Ui, desk: &mut Desk<'_>, entries: &[Written<'_>]) {
    let is_pictured = entries.first().is_some_and(|it| desk.subject(it.address).is_some());
    let (height, ctx) = (if is_pictured { PICTURED_ROW } else { PLAIN_ROW }, ui.ctx().clone());
    for &entry in entries {
        let address = entry.address;
        let label = if address.id.is_empty() { address.section } else { &address.id };
        let is_selected = desk.selection.contains(address);
        let row = widget::row(ui, height, (label, is_selected), || {
            let title = name_of(entry);
            let is_same = title.eq_ignore_ascii_case(&titled(label));
            Face {
                picture: desk.picture(&ctx, address),
                note: match text(entry.value, "worn") {
                    "never" => "never worn unasked".into(),
                    _ if is_pictured && !is_same => label.into(),
                    _ => String::new(),
                },
                colour: desk.problems_of(address).first().map(|it| problems::colour(it)),
                title,
            }
        });
        if desk.jump.is_some() && desk.selection.first() == Some(address) {
            row.scroll_to_me(None);
        }
        if row.clicked() || row.secondary_clicked() && !is_selected {
            let (listed, modifiers) =
                (entries.iter().map(|it| it.address), ui.input(|it| it.modifiers));
            desk.send(Command::Select(after_click(desk.selection, listed, address, modifiers)));
        }
        if entry.section.count != Count::One {
            row.context_menu(|ui| {
                let dialogs: [(_, &dyn Fn() -> Dialog); 3] = [
                    ("Rename…", &|| Dialog::rename(address)),
                    ("Duplicate…", &|| Dialog::duplicate(desk.outline, address)),
                    ("Delete…", &|| Dialog::delete(desk.outline, desk.selection)),
                ];
                let asked = dialogs.map(|(label, dialog)| ui.button(label).clicked().then(dialog));
                desk.commands.extend(asked.into_iter().flatten().map(Command::Ask));
            });
        }
    }
}
