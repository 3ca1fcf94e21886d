//! The selected entry's whole section as cards to read through; for a lone one, what its fields mean.

use callout_content::internal::edit::{Value, Written, titled};
use callout_content::internal::schema::{Count, Field, Kind};
use egui::{Grid, Label, RichText, ScrollArea, Sense, Stroke, Ui, vec2};

use crate::command::Command;
use crate::desk::{Desk, name_of};
use crate::form::gist;
use crate::theme;
use crate::widget::after_click;

const CARD_WIDTH: f32 = 320.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    let Some(selected) = desk.selected() else { return };
    let section = selected.section;
    ScrollArea::vertical().id_salt(section.name).auto_shrink(false).show(ui, |ui| {
        if section.count == Count::One {
            return glossary(ui, desk, selected);
        }
        let entries: Vec<_> = desk.outline.section(section.name).collect();
        let across = (ui.available_width() / CARD_WIDTH).max(1.0) as usize;
        for line in entries.chunks(across) {
            ui.columns(across, |columns| {
                columns
                    .iter_mut()
                    .zip(line)
                    .for_each(|(ui, &entry)| card(ui, desk, entry, &entries));
            });
            ui.add_space(3.0);
        }
    });
}

fn glossary(ui: &mut Ui, desk: &mut Desk<'_>, entry: Written<'_>) {
    Grid::new("fields").num_columns(2).striped(true).spacing([20.0, 8.0]).show(ui, |ui| {
        for field in entry.section.fields {
            let link = ui.link(titled(field.name)).accessible_name(format!("Go to {}", field.name));
            if link.clicked() {
                desk.send(Command::Reveal(entry.address.clone(), field.name.into()));
            }
            ui.add(Label::new(field.help).wrap());
            ui.end_row();
        }
    });
}

fn card(ui: &mut Ui, desk: &mut Desk<'_>, entry: Written<'_>, listed: &[Written<'_>]) {
    let is_selected = desk.selection.contains(entry.address);
    let edge = Stroke::new(1.5, if is_selected { theme::BLUE } else { theme::CARD });
    let shown = theme::card().stroke(edge).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            if desk.subject(entry.address).is_some() {
                let width = if matches!(entry.section.name, "ute" | "ending" | "remark") {
                    96.0
                } else {
                    48.0
                };
                let (place, _) = ui.allocate_exact_size(vec2(width, 56.0), Sense::hover());
                desk.picture(ui.ctx(), entry.address).paint(ui.painter(), place);
            }
            ui.vertical(|ui| contents(ui, desk, entry));
        });
    });
    let response =
        ui.interact(shown.response.rect, ui.scope_id().with(entry.address), Sense::CLICK);
    let name = format!("Go to {}", entry.address.id);
    response.widget_info(|| {
        egui::WidgetInfo::selected(egui::accesskit::Role::Button, true, is_selected, &name)
    });
    if is_selected && desk.jump.is_some() {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        let (listed, modifiers) = (listed.iter().map(|it| it.address), ui.input(|it| it.modifiers));
        desk.send(Command::Select(after_click(desk.selection, listed, entry.address, modifiers)));
    }
}

fn contents(ui: &mut Ui, desk: &Desk<'_>, entry: Written<'_>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(RichText::new(name_of(entry)).strong().size(14.5));
    let fields = entry.section.fields.iter().filter(|it| !["name", "title"].contains(&it.name));
    let written = fields.filter_map(|field| Some((field, entry.value.get(field.name)?)));
    let written = written.filter(|(field, _)| field.name != "doll");
    let is_prose =
        |field: &Field| matches!(field.kind, Kind::Text(..) | Kind::List(Kind::Text(..), ..));
    let (prose, facts): (Vec<_>, Vec<_>) = written.partition(|(field, _)| is_prose(field));
    for (_, value) in prose {
        let lines =
            if value.text().is_some() { std::slice::from_ref(value) } else { value.items() };
        ui.add(Label::new(Vec::from_iter(lines.iter().map(Value::plain)).join("\n")).wrap());
    }
    let fact = |&(field, value): &(&Field, &Value)| {
        format!("{}: {}", titled(field.name), gist(desk, field.kind, value))
    };
    if !facts.is_empty() {
        ui.add(
            Label::new(
                RichText::new(Vec::from_iter(facts.iter().map(fact)).join("  ·  ")).small().weak(),
            )
            .wrap(),
        );
    }
}
