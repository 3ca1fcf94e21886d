//! A venue's street as the game draws it, the fronts that it could have, and how its jobs fare.

use callout_content::internal::edit::{Action, Address};
use callout_core::door::{Facade, Venue};
use callout_core::{Key, Look};
use callout_screens::internal::door::{STREET_SIZE, draw_street};
use callout_screens::internal::engine::gfx::Rect;
use egui::{Pos2, Ui, vec2};

use super::{crowd, palette};
use crate::command::Command;
use crate::desk::{Desk, text};
use crate::theme;
use crate::thumbnail::Subject;
use crate::widget::{Picture, Pixels, Stage};

/// Parts of the street that lead to the fields which set them: a name, a field and their pixels.
const PARTS: [(&str, &str, [f32; 4]); 2] = [
    ("The sign", "sign", [257.0, 49.0, 315.0, 64.0]),
    ("The door", "capacity", [273.0, 75.0, 299.0, 124.0]),
];

#[derive(Default)]
pub(super) struct Street {
    picture: Picture,
    drawn: Option<(u64, Address)>,
}

impl Street {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let Some((analysis, venue)) = desk.analysis.zip(desk.selected()) else { return };
        let (pack, site) = (analysis.pack(), Key::of(&venue.address.id).into());
        let wanted = Some((analysis.revision, venue.address.clone()));
        if self.drawn != wanted && pack.has::<Venue>(site) {
            let frame = Rect::new(0, 0, STREET_SIZE.x, STREET_SIZE.y);
            self.picture.set(ui.ctx(), &Pixels::of(frame, pack, |it| draw_street(it, pack, site)));
            self.drawn = wanted;
        }
        let room = ui.available_size() - vec2(0.0, 220.0);
        if let Some(street) =
            ui.vertical_centered(|ui| self.picture.show(ui, room, "The street")).inner
        {
            let stage = Stage::over(ui, street.rect, [STREET_SIZE.x, STREET_SIZE.y]);
            for (name, field, [left, top, right, bottom]) in PARTS {
                let area = egui::Rect::from_min_max(Pos2::new(left, top), Pos2::new(right, bottom));
                if stage.link(ui, name, area).clicked() {
                    desk.send(Command::Reveal(venue.address.clone(), field.into()));
                }
            }
        }

        ui.label(theme::legend("Street front"));
        let looks = desk.looks("facade", Facade::BUILT_IN);
        let looks = looks.into_iter().map(|id| (id, Subject::of(desk.outline, "facade", id)));
        let chosen = Some(text(venue.value, "facade"));
        if let Some(look) =
            palette::show(ui, desk, ("Front it as", vec2(112.0, 63.0)), looks, chosen)
        {
            desk.act(desk.selection, [("facade".into(), Action::Set(look.into()))]);
        }
        ui.add_space(4.0);
        crowd::jobs(ui, desk, venue);
    }
}
