//! What the window shows when no folder is open.

use std::path::PathBuf;

use callout_content::internal::{Entry, Template};
use callout_core::rig::Form;
use callout_screens::internal::engine::gfx::{Canvas, Rect};
use callout_screens::internal::rig::draw_site;
use clap::ValueEnum;
use egui::{Align, Layout, RichText, ScrollArea, Ui, vec2};

use crate::command::{Command, Next};
use crate::dialog::{Dialog, Transfer, template_words};
use crate::theme;
use crate::widget::{self, Picture, Pixels};

const POSTCARD: Rect = Rect::new(0, 0, 340, 200);
const GAP: f32 = 20.0;

#[derive(Default)]
pub(super) struct Welcome {
    /// A yard of each template.
    postcards: Vec<Picture>,
}

impl Welcome {
    pub(super) fn show(&mut self, ui: &mut Ui, recent: &[PathBuf], commands: &mut Vec<Command>) {
        let templates = Template::value_variants();
        if self.postcards.is_empty() {
            self.postcards = templates.iter().map(|it| postcard(ui, *it)).collect();
        }
        let width = 2.0 * (POSTCARD.w as f32 + 20.0) + GAP;
        let margin =
            ((ui.available_size() - vec2(width, 600.0)) / vec2(2.0, 2.5)).max(vec2(0.0, 0.0));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(margin.y);
            ui.horizontal_top(|ui| {
                ui.add_space(margin.x);
                ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::LEFT), |ui| {
                    ui.label(RichText::new("Make a Callout campaign").size(32.0).strong());
                    let promise = "Lay out yards, write the story, and see at once that every night can be won.";
                    ui.label(RichText::new(promise).size(15.0).weak());
                    ui.add_space(GAP);
                    ui.horizontal_top(|ui| {
                        ui.spacing_mut().item_spacing.x = GAP;
                        for (nth, (&template, postcard)) in templates.iter().zip(&self.postcards).enumerate() {
                            theme::card().show(ui, |ui| ui.vertical(|ui| offer(ui, template, postcard, nth == 0, commands)));
                        }
                    });
                    ui.add_space(GAP);
                    carry_on(ui, recent, commands);
                });
            });
        });
    }
}

fn postcard(ui: &Ui, template: Template) -> Picture {
    let draft = template.source().draft();
    let (pack, first) = (draft.pack(), draft.entries().iter().find(|it| it.section.name == "yard"));
    let site = first.map(Entry::key).unwrap_or_default().into();
    let draw =
        |canvas: &mut Canvas<'_>| draw_site(canvas, POSTCARD, pack, (site, Form::WRITTEN), None);
    Picture::of(ui.ctx(), &Pixels::of(POSTCARD, pack, draw))
}

fn offer(
    ui: &mut Ui,
    template: Template,
    postcard: &Picture,
    is_first: bool,
    commands: &mut Vec<Command>,
) {
    let ([label, title, about], size) =
        (template_words(template), vec2(POSTCARD.w as f32, POSTCARD.h as f32));
    ui.set_width(size.x);
    let picture = postcard.show(ui, size, title);
    ui.add_space(4.0);
    ui.heading(title);
    ui.allocate_ui(vec2(size.x, 36.0), |ui| {
        ui.set_min_height(36.0);
        ui.weak(about);
    });
    let button = if is_first { widget::main_button(ui, label) } else { ui.button(label) };
    if button.clicked() || picture.is_some_and(|it| it.clicked()) {
        commands.push(Command::Ask(Dialog::path(Transfer::New(template), None)));
    }
}

fn carry_on(ui: &mut Ui, recent: &[PathBuf], commands: &mut Vec<Command>) {
    ui.label(theme::legend("Carry on"));
    for folder in recent {
        if ui.link(folder.display().to_string()).clicked() {
            commands.push(Command::Leave(Next::Open(folder.clone())));
        }
    }
    if ui.button("Open a folder…").clicked() {
        commands.push(Command::Ask(Dialog::path(Transfer::Open, None)));
    }
}
