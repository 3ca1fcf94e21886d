//! The story: a scene as a script beside its preview, what its replies lead to, and who meets it.

mod graph;
mod rates;
mod rehearsal;
mod web;

use callout_content::internal::edit::{Address, Written};
use egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::overview;
use crate::command::Command;
use crate::desk::{Desk, elements};
use crate::form::{Form, SCRIPTED};
use crate::theme;
use crate::work::{Watch, Work};
use rates::Rates;
use rehearsal::Rehearsal;
use web::Web;

const PREVIEW_WIDTH: f32 = 330.0;
/// The most that are listed under a reply. The graph has them all.
const LISTED: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Write,
    Graph,
    Rates,
}

#[derive(Default)]
pub(super) struct Story {
    tab: Tab,
    web: Work<u64, Web>,
    rates: Rates,
    rehearsal: Rehearsal,
}

impl Story {
    pub(super) fn is_busy(&self) -> bool {
        self.web.is_running() || self.rates.is_busy()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let Some(entry) = desk.selected() else {
            return drop(ui.weak("There is no story yet. Press + beside Scenes to begin one."));
        };
        self.web.want(ui.ctx(), desk.revision, |_| {
            let source = desk.outline.source().clone();
            move |_: &Watch| Some(Web::of(&source.draft()))
        });
        if desk.jump.is_some_and(|field| SCRIPTED.iter().any(|list| field.starts_with(list))) {
            self.tab = Tab::Write;
        }
        ui.horizontal(|ui| {
            for (tab, label) in [
                (Tab::Write, "Write"),
                (Tab::Graph, "What leads where"),
                (Tab::Rates, "Who meets what"),
            ] {
                ui.selectable_value(&mut self.tab, tab, label);
            }
            ui.separator();
            self.rates.controls(ui, desk);
        });
        let web = self.web.latest().cloned().unwrap_or_default();
        match self.tab {
            Tab::Write => self.write(ui, desk, entry, &web),
            Tab::Graph => graph::show(ui, desk, entry.address, &web, &self.rates),
            Tab::Rates => self.rates.show(ui, desk),
        }
    }

    fn write(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, entry: Written<'_>, web: &Web) {
        if Rehearsal::can_show(entry.section.name) {
            let frame = Frame::NONE.inner_margin(Margin { left: 10, ..Margin::ZERO });
            let width =
                PREVIEW_WIDTH.max((ui.available_width() / 640.0).floor().min(2.0) * 320.0 + 10.0);
            let panel = Panel::right("rehearsal").resizable(false).exact_size(width).frame(frame);
            panel.show_separator_line(false).show(ui, |ui| {
                self.rehearsal.show(ui, desk, entry.address);
                self.rates.note(ui, entry.address);
                let causes = web.causes(entry.address);
                if !causes.is_empty() {
                    ui.add_space(6.0);
                    ui.label(theme::legend("Comes of"));
                    let causes =
                        causes.iter().map(|(scene, nth)| (scene, format!("replies[{nth}]")));
                    ScrollArea::vertical().show(ui, |ui| {
                        causes.for_each(|(scene, field)| link(ui, desk.commands, scene, field))
                    });
                }
            });
        }
        if entry.section.name != "scene" {
            return overview::show(ui, desk);
        }
        let mut commands = Vec::new();
        let scrolled =
            ScrollArea::vertical().id_salt(entry.address).auto_shrink(false).show(ui, |ui| {
                let under_reply =
                    |ui: &mut Ui, nth| leads(ui, desk, (entry, nth), web, &mut commands);
                ui.push_id(entry.address, |ui| {
                    Form::new(desk, entry, Vec::new()).script(ui, under_reply)
                })
                .inner
            });
        self.rehearsal.beat = scrolled.inner.beat.or(self.rehearsal.beat);
        desk.commands.append(&mut commands);
        desk.act(std::slice::from_ref(entry.address), scrolled.inner.actions);
    }
}

fn link(ui: &mut Ui, commands: &mut Vec<Command>, entry: &Address, field: String) {
    if ui.link(entry.to_string().replace('`', "")).clicked() {
        commands.push(Command::Reveal(entry.clone(), field));
    }
}

/// What a reply leads to, and buttons that add to that.
fn leads(
    ui: &mut Ui,
    desk: &Desk<'_>,
    (scene, nth): (Written<'_>, usize),
    web: &Web,
    commands: &mut Vec<Command>,
) {
    let results = web.results(scene.address, nth);
    ui.horizontal_wrapped(|ui| {
        ui.weak(if results.is_empty() { "Nothing comes of it yet." } else { "Leads to" });
        results.iter().take(LISTED).for_each(|entry| link(ui, commands, entry, String::new()));
        if results.len() > LISTED {
            ui.weak(format!("and {} more", results.len() - LISTED));
        }
    });
    let Some(reply) = elements(scene.value, "replies").nth(nth).and_then(|(_, it)| it.id()) else {
        return;
    };
    ui.horizontal(|ui| {
        for section in ["scene", "text"] {
            let button = ui.small_button(format!("+ A later {section}"));
            if button.accessible_name(format!("Follow {reply} with a {section}")).clicked() {
                commands.extend(match desk.outline.with_sequel(section, scene.address, reply) {
                    Ok((edited, sequel)) => vec![
                        Command::Commit(format!("Add {sequel}"), edited),
                        Command::Reveal(sequel, String::new()),
                    ],
                    Err(refusal) => vec![Command::Complain(refusal.to_string())],
                });
            }
        }
    });
}
