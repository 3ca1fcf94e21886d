//! Finding an entry: the list beside a view, and an overview for sections with no picture.

use callout_content::internal::edit::{Value, Written};
use callout_content::internal::schema::{Count, Kind};
use egui::{Align, Button, CollapsingHeader, Label, Layout, RichText, ScrollArea, Ui};

use super::View;
use crate::command::Command;
use crate::desk::Desk;
use crate::problems;

/// A longer section starts folded, so that it hides no other.
const FEW: usize = 10;

pub(super) fn list(ui: &mut Ui, desk: &mut Desk<'_>, view: View) {
    ScrollArea::vertical().id_salt(view).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().indent = 12.0;
        for section in view.sections() {
            let entries: Vec<_> = desk.outline.section(section.name).collect();
            let is_selected = desk.selection.first().is_some_and(|it| it.section == section.name);
            let (count, is_revealed) = (entries.len(), is_selected && desk.jump.is_some());
            let rows = |ui: &mut Ui| {
                ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                    entries.iter().for_each(|&entry| row(ui, desk, entry));
                });
                let has_room = section.count != Count::One || entries.is_empty();
                if has_room
                    && ui.button(format!("Add {}", section.name.replace('_', " "))).clicked()
                {
                    desk.add(section);
                }
            };
            if section.count == Count::One {
                ui.scope(rows);
            } else {
                let title = RichText::new(format!("{} ({count})", plural(section.name))).strong();
                let header = CollapsingHeader::new(title).id_salt(section.name);
                header
                    .default_open(count <= FEW || view.sections().count() == 1)
                    .open(is_revealed.then_some(true))
                    .show(ui, rows);
            }
        }
    });
}

/// What to call many of a section's entries: "dress rules", but "news".
fn plural(section: &str) -> String {
    format!("{}s", section.trim_end_matches('s').replace('_', " "))
}

fn row(ui: &mut Ui, desk: &mut Desk<'_>, entry: Written<'_>) {
    let address = entry.address;
    let mut text = RichText::new(if address.id.is_empty() { address.section } else { &address.id });
    if let Some(problem) = desk.problems_of(address).first() {
        text = text.color(problems::colour(problem));
    }
    let is_selected = desk.selection.contains(address);
    let button = ui.add(Button::selectable(is_selected, text).truncate());
    if is_selected && desk.jump.is_some() {
        button.scroll_to_me(None);
    }
    if button.clicked() {
        desk.select(address);
    }
}

/// The selected entry's whole section, to read through; or, for a lone one, what its fields mean.
pub(super) fn overview(ui: &mut Ui, desk: &mut Desk<'_>) {
    let Some(selected) = desk.selected() else { return };
    let section = selected.section;
    ui.heading(section.help);
    ScrollArea::vertical().id_salt(section.name).auto_shrink(false).show(ui, |ui| {
        if section.count == Count::One {
            for field in section.fields {
                ui.horizontal_wrapped(|ui| {
                    if ui
                        .link(field.name)
                        .accessible_name(format!("Go to {}", field.name))
                        .clicked()
                    {
                        desk.send(Command::Reveal(selected.address.clone(), field.name.into()));
                    }
                    ui.label(field.help);
                });
            }
            return;
        }
        for entry in desk.outline.section(section.name) {
            let written =
                section.fields.iter().filter_map(|it| Some((it, entry.value.get(it.name)?)));
            let (words, facts): (Vec<_>, Vec<_>) = written.partition(|(it, _)| {
                matches!(it.kind, Kind::Text(..) | Kind::List(Kind::Text(..), ..))
            });
            let words = words.iter().flat_map(|(_, it)| {
                if it.text().is_some() { std::slice::from_ref(*it) } else { it.items() }
            });
            let words = Vec::from_iter(words.map(Value::plain)).join("\n");
            let facts = Vec::from_iter(
                facts.iter().map(|(it, value)| format!("{}: {}", it.name, value.plain())),
            );
            if passage(
                ui,
                &entry.address.id,
                entry.address == selected.address,
                &words,
                &facts.join("    "),
            ) {
                desk.select(entry.address);
            }
        }
    });
}

/// A name to click, with words and smaller print under it.
fn passage(ui: &mut Ui, name: &str, is_selected: bool, words: &str, small_print: &str) -> bool {
    ui.separator();
    let name = ui
        .selectable_label(is_selected, RichText::new(name).strong())
        .accessible_name(format!("Go to {name}"));
    ui.add(Label::new(words).wrap());
    if !small_print.is_empty() {
        ui.add(Label::new(RichText::new(small_print).weak()).wrap());
    }
    name.clicked()
}
