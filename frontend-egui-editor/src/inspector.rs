//! The selected entries: what can be done to them, and the form that edits them.

use callout_content::internal::edit::{Written, titled};
use callout_content::internal::schema::Count;
use egui::{Button, Label, RichText, ScrollArea, Ui};

use crate::command::Command;
use crate::desk::{Desk, name_of};
use crate::dialog::Dialog;
use crate::form::Form;
use crate::theme;
use crate::view::pictures_of;
use crate::widget::counted;

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    ui.add_space(6.0);
    let entries: Vec<_> = desk.selection.iter().filter_map(|it| desk.outline.get(it)).collect();
    let Some(&first) = entries.first() else {
        ui.weak("Nothing is selected.");
        return ui.take_available_space();
    };
    show_heading(ui, desk, first, entries.len());
    ui.separator();

    let differs =
        |name: &&str| entries.iter().any(|it| it.value.get(name) != first.value.get(name));
    let mixed = first.section.fields.iter().map(|field| field.name).filter(differs).collect();
    let scroll = ScrollArea::vertical().id_salt(first.address).auto_shrink(false);
    let shown = scroll.show(ui, |ui| {
        pictures_of(ui, desk, first.address);
        ui.push_id(first.address, |ui| Form::new(desk, first, mixed).show(ui)).inner
    });
    let actions = shown.inner;
    desk.act(desk.selection, actions);
}

fn show_heading(ui: &mut Ui, desk: &mut Desk<'_>, first: Written<'_>, count: usize) {
    let (section, address) = (first.section, first.address);
    let title = if count > 1 { counted(count, section.name) } else { name_of(first) };
    if !address.id.is_empty() && count == 1 {
        ui.horizontal(|ui| {
            ui.label(theme::legend(&titled(section.name)));
            ui.add(Label::new(RichText::new(&address.id).small().monospace().weak()).truncate());
        });
    }
    ui.add(Label::new(RichText::new(title).size(20.0).strong()).truncate());
    if count > 1 {
        ui.weak(format!(
            "These are the fields of {}. A change is made to each: type 95, +10, +10% or *1.1 over a number.",
            address.id
        ));
    } else {
        ui.weak(section.help);
        let aliases = Vec::from_iter(first.aliases()).join(", ");
        if !aliases.is_empty() {
            ui.weak(format!("Old saves know it as {aliases}."));
        }
    }
    ui.horizontal_wrapped(|ui| {
        if section.count != Count::One {
            if ui.add_enabled(count == 1, Button::new("Rename")).clicked() {
                desk.send(Command::Ask(Dialog::rename(address)));
            }
            if ui.add_enabled(count == 1, Button::new("Duplicate")).clicked() {
                desk.send(Command::Ask(Dialog::duplicate(desk.outline, address)));
            }
            if ui.button("Delete").clicked() {
                desk.send(Command::Ask(Dialog::delete(desk.outline, desk.selection)));
            }
        }
        if ui.link(first.file).on_hover_text("Show its text").clicked() {
            let key = if address.id.is_empty() {
                Default::default()
            } else {
                callout_core::Key::of(&address.id)
            };
            let entry = desk.analysis.and_then(|it| it.build.draft.find(&[section.name], key));
            desk.send(Command::RevealLine(first.file.into(), entry.map_or(1, |it| it.place.line)));
        }
    });
}
