//! The campaign's pictures: each look as the game draws it, and every picture that can be replaced.

mod gallery;

use callout_content::internal::edit::Address;
use callout_screens::internal::door::{FITTING_SIZE, draw_fitting};
use callout_screens::internal::draw_ending;
use callout_screens::internal::engine::gfx::Rect;
use egui::{Ui, vec2};

use crate::analysis::Analysis;
use crate::command::Command;
use crate::desk::Desk;
use crate::dialog::{Dialog, Transfer};
use crate::thumbnail::{self, Subject};
use crate::widget::{Picture, Pixels};
pub(crate) use gallery::pictures_of;

#[derive(Default)]
pub(super) struct Art {
    shows_all: bool,
    gallery: gallery::Gallery,
    picture: Picture,
    /// The revision and the entry that the picture is of.
    drawn: Option<(u64, Address)>,
}

impl Art {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let Some(analysis) = desk.analysis else { return };
        let look = desk.selected();
        if desk.jump.is_some() || self.drawn.as_ref().map(|(_, it)| it) != look.map(|it| it.address)
        {
            self.shows_all = false;
        }
        self.shows_all |= look.is_none();
        ui.horizontal(|ui| {
            ui.add_enabled_ui(look.is_some(), |ui| {
                ui.selectable_value(&mut self.shows_all, false, "This look")
            });
            ui.selectable_value(&mut self.shows_all, true, "Every picture");
            ui.separator();
            if ui.button("Bring in a picture…").clicked() {
                desk.send(Command::Ask(Dialog::path(Transfer::PictureIn(None), Some(desk.folder))));
            }
        });
        let Some(look) = look.filter(|_| !self.shows_all) else {
            return self.gallery.show(ui, desk, analysis);
        };
        let wanted = Some((analysis.revision, look.address.clone()));
        if self.drawn != wanted {
            let subject = desk.subject(look.address);
            self.picture = match subject.as_ref().and_then(|it| in_use(it, desk, analysis)) {
                Some(pixels) => Picture::of(ui.ctx(), &pixels),
                None => desk.thumbnail(ui.ctx(), subject.as_ref()),
            };
            self.drawn = wanted;
        }
        let room = (ui.available_size() - vec2(0.0, 20.0)).min(vec2(800.0, 560.0));
        ui.vertical_centered(|ui| self.picture.show(ui, room, "The look in use"));
    }
}

/// A look worn by patrons, standing in a yard, or as whatever else it is for.
fn in_use(subject: &Subject, desk: &Desk<'_>, analysis: &Analysis) -> Option<Pixels> {
    let draft = &analysis.build.draft;
    match subject {
        Subject::Garment(id) => {
            let (feature, frame) =
                (thumbnail::feature(draft, id)?, Rect::new(0, 0, FITTING_SIZE.x, FITTING_SIZE.y));
            Some(Pixels::of(frame, draft.pack(), |canvas| draw_fitting(canvas, feature)))
        }
        Subject::Ending(id) => {
            let (frame, look) = (Rect::new(0, 0, 320, 100), callout_core::Key::of(id).into());
            Some(Pixels::of(frame, draft.pack(), |canvas| draw_ending(canvas, frame, look, 0)))
        }
        _ => thumbnail::furnished(subject, desk.outline, draft),
    }
}
