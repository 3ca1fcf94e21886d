//! The scripted nights as a calendar.

use callout_content::internal::edit::{Action, Value, Written};
use callout_core::Day;
use egui::{Id, Label, RichText, ScrollArea, Ui};

use crate::command::Command;
use crate::desk::{Desk, elements, number, text};
use crate::theme;
use crate::widget::{counted, picker};

const WEEK: usize = 7;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    let Some(season) = desk.outline.section("season").next() else {
        let section = callout_content::internal::schema::section_named("season");
        return section
            .filter(|_| ui.button("Add season").clicked())
            .into_iter()
            .for_each(|it| desk.add(it));
    };
    let nights: Vec<_> = elements(season.value, "spine").collect();
    ui.horizontal(|ui| {
        let last = nights.len().saturating_sub(1);
        for (label, action) in
            [("Add a night", Action::Append), ("Drop the last night", Action::Remove(last))]
        {
            if ui.button(label).clicked() {
                desk.act(std::slice::from_ref(season.address), [("spine".into(), action)]);
            }
        }
        ui.weak("Drag a night's heading onto another night to swap their jobs.");
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for week in nights.chunks(WEEK) {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.columns(WEEK, |columns| {
                for (ui, &(at, job)) in columns.iter_mut().zip(week) {
                    let frame = theme::card().inner_margin(6);
                    let cell =
                        frame.show(ui, |ui| ui.vertical(|ui| night(ui, desk, season, at, job)));
                    if let Some(from) = cell.response.dnd_release_payload::<usize>() {
                        let mut value = season.value.clone();
                        let spine =
                            value.get_mut("spine").map(Value::items_mut).unwrap_or_default();
                        spine.swap((*from).min(spine.len() - 1), at);
                        desk.set("Swap two nights", season, value);
                    }
                }
            });
        }
    });
}

fn night(ui: &mut Ui, desk: &mut Desk<'_>, season: Written<'_>, at: usize, id: &Value) {
    ui.set_min_size(egui::vec2(ui.available_width(), 206.0));
    ui.spacing_mut().item_spacing.y = 3.0;
    let line = |ui: &mut Ui, text: RichText| ui.add(Label::new(text).truncate());
    let day = Day(at as u16 + 1);
    let date = desk.analysis.and_then(|analysis| Some(analysis.rules()?.date(day)));
    ui.dnd_drag_source(Id::unique(("night", at)), at, |ui| {
        line(ui, RichText::new(format!("Night {}", day.0)).strong());
        let date = date.map(|it| {
            format!("{:.3} {} {:.3}", it.weekday().to_string(), it.day(), it.month_name())
        });
        line(ui, RichText::new(date.unwrap_or_default()).weak());
    });

    let mut chosen = id.plain();
    let name = format!("Job of night {}", day.0);
    let jobs = || desk.outline.section("job").map(|job| job.address.id.as_str()).collect();
    picker(ui, &name, &mut chosen, jobs).accessible_name(&name).on_hover_text(id.plain());
    if chosen != id.plain() {
        let mut value = season.value.clone();
        value
            .at_mut(&format!("spine.{at}"))
            .into_iter()
            .for_each(|it| *it = chosen.as_str().into());
        desk.set(&format!("Change night {}", day.0), season, value);
    }

    let Some(job) = desk.outline.find(&["job"], &chosen) else {
        return drop(line(ui, RichText::new("No such job").color(theme::ERROR)));
    };
    let size = egui::vec2(ui.available_width(), ui.available_width() * 0.625);
    let (place, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    desk.picture(ui.ctx(), job.address).paint(ui.painter(), place);
    let colour = desk.problems_of(job.address).first().map(|it| crate::problems::colour(it));
    let site = RichText::new(text(job.value, "site"))
        .color(colour.unwrap_or(theme::trade(text(job.value, "trade"))));
    let site = ui.add(Label::new(site).truncate().sense(egui::Sense::CLICK));
    if site.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        desk.send(Command::Reveal(job.address.clone(), String::new()));
    }
    line(ui, text(job.value, "challenge").into());
    let is_key = job.value.get("key_night") == Some(&Value::Flag(true));
    let fee = desk.currency.units(number(job.value, "fee").unwrap_or_default());
    line(ui, format!("{fee}{}", if is_key { ", key night" } else { "" }).into());
    let texts =
        desk.outline.section("text").filter(|it| number(it.value, "day") == Some(day.0.into()));
    let texts: Vec<_> = texts.collect();
    if let Some(first) = texts.first().filter(|_| ui.link(counted(texts.len(), "text")).clicked()) {
        desk.send(Command::Reveal(first.address.clone(), String::new()));
    }
}
