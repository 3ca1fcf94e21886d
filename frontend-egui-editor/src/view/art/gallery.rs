//! Pictures by name, each of which can be given a file.

use callout_content::internal::edit::Address;
use egui::{Label, RichText, ScrollArea, Sense, TextEdit, Ui, Vec2};

use crate::analysis::{Analysis, Slot};
use crate::command::Command;
use crate::desk::Desk;
use crate::dialog::{Dialog, Transfer};
use crate::theme;
use crate::thumbnail::Subject;
use crate::widget::{Face, Picture, tile};

const TILE: Vec2 = Vec2::new(92.0, 66.0);

#[derive(Default)]
pub(super) struct Gallery {
    search: String,
    is_own_only: bool,
}

impl Gallery {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, analysis: &Analysis) {
        ui.horizontal(|ui| {
            let search = TextEdit::singleline(&mut self.search).hint_text("Search by name");
            ui.add(search.desired_width(200.0)).accessible_name("Search the pictures");
            ui.checkbox(&mut self.is_own_only, "Only this campaign's");
            ui.weak("Click one to replace it.");
        });
        let search = self.search.trim().to_lowercase();
        let is_wanted =
            |slot: &&Slot| slot.name.contains(&search) && (slot.is_own || !self.is_own_only);
        let mut slots: Vec<_> = analysis.pictures.iter().filter(is_wanted).collect();
        slots.sort_by_key(|slot| slot.folder());
        let ctx = ui.ctx().clone();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for folder in slots.chunk_by(|a, b| a.folder() == b.folder()) {
                ui.add_space(6.0);
                ui.label(theme::legend(folder[0].folder()));
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = Vec2::splat(4.0);
                    for slot in folder {
                        let face = || Face {
                            colour: slot.is_own.then_some(theme::SEA),
                            ..Face::new(
                                picture(&ctx, desk, slot),
                                slot.name.rsplit('/').next().unwrap_or_default(),
                            )
                        };
                        let tile = tile(ui, TILE, (&slot.name, false), face);
                        if tile.on_hover_ui(|ui| drop(ui.label(file(slot)))).clicked() {
                            replace(desk, slot);
                        }
                    }
                });
            }
        });
    }
}

/// The pictures that go with an entry, if any do, for the top of its form.
pub(crate) fn pictures_of(ui: &mut Ui, desk: &mut Desk<'_>, entry: &Address) {
    let slots = desk.analysis.into_iter().flat_map(|analysis| &analysis.pictures);
    for slot in slots.filter(|slot| slot.owner.as_ref() == Some(entry)) {
        ui.horizontal(|ui| {
            let (place, _) = ui.allocate_exact_size(Vec2::splat(48.0), Sense::hover());
            ui.painter().rect_filled(place, theme::ROUNDING, theme::RAISED);
            picture(ui.ctx(), desk, slot).paint(ui.painter(), place);
            ui.vertical(|ui| {
                let words = match slot.is_missing {
                    true => {
                        RichText::new(format!("{}, is missing", file(slot))).color(theme::ERROR)
                    }
                    false => RichText::new(file(slot)).weak(),
                };
                ui.add(Label::new(words).wrap());
                if ui
                    .button("Choose a file…")
                    .accessible_name(format!("Choose {}", slot.name))
                    .clicked()
                {
                    replace(desk, slot);
                }
            });
        });
    }
}

fn file(slot: &Slot) -> String {
    format!("art/{}.png, {}", slot.name, slot.size)
}

fn picture(ctx: &egui::Context, desk: &Desk<'_>, slot: &Slot) -> Picture {
    desk.thumbnail(ctx, Some(&Subject::Named(vec![slot.name.clone()])))
}

fn replace(desk: &mut Desk<'_>, slot: &Slot) {
    desk.send(Command::Ask(Dialog::path(
        Transfer::PictureIn(Some(slot.name.clone())),
        Some(desk.folder),
    )));
}
