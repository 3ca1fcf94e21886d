//! What is written over the map: names, shortages, damage and storms.

use callout_core::season::Game;
use callout_core::town;

use super::TownScreen;
use super::column::condition_color;
use super::page::heading;
use super::survey::{Building, District, Trait, point};
use crate::art::town::{BARRIER, FLAG, NO_POWER, THANKS};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;

/// The most shortages that are shown under a district's name.
const SHORTAGES: usize = 3;

impl TownScreen {
    /// Draws in the map's coordinates, of which `shown` is on the screen.
    pub(super) fn draw_overlay(
        &self,
        canvas: &mut Canvas<'_>,
        game: &Game<'_>,
        shown: Rect,
        time_ms: u32,
    ) {
        self.draw_storms(canvas, shown, time_ms);
        for (index, district) in self.survey.districts.iter().enumerate() {
            let area = plate(district);
            // Half a name is no use, so a plate that the edge or another would cut is left out.
            if canvas.touches(area.inset(-14, -14))
                && area.intersection(shown) == area
                && !self.survey.districts[..index].iter().any(|other| plate(other).overlaps(area))
            {
                draw_plate(canvas, game, district, area);
            }
        }
        for building in &self.survey.buildings {
            if canvas.touches(building.bounds().inset(-12, -12)) {
                draw_badges(canvas, building, time_ms);
            }
        }
        if self.survey.is_port_shut {
            let y = self.survey.port.y - 2;
            canvas.sprite(&BARRIER, self.survey.coast_x(y) + 26, y);
        }
    }
}

/// Where a district's name goes.
fn plate(district: &District) -> Rect {
    let (at, width) = (point(district.at), i32::from(district.name_width) + 6);
    Rect::new(at.x - width / 2, at.y - 6, width, 12)
}

fn draw_plate(canvas: &mut Canvas<'_>, game: &Game<'_>, district: &District, plate: Rect) {
    let name = game.pack().get::<town::District>(district.key).map_or("", |it| it.name);
    let count = district.shortages().count().min(SHORTAGES) as i32;
    if count > 0 {
        let tag =
            Rect::new(plate.center().x - 6 * count - 1, plate.bottom() - 1, 12 * count + 3, 15);
        canvas.rounded(tag, RED[1]);
        for (nth, good) in (0..count).zip(district.shortages()) {
            canvas.sprite(heading(good.resource()).0, tag.x + 2 + 12 * nth, tag.y + 2);
        }
    }
    canvas.rounded(plate, if district.is_dark { RED[0] } else { SLATE[1] });
    let ink = Font::Body.ink(if district.is_dark { RED[4] } else { SLATE[6] });
    canvas.text(plate.center().x, plate.y + 2, ink.centered(), name);
    if district.is_dark {
        canvas.sprite(&NO_POWER, plate.x - 10, plate.y);
    }
}

fn draw_badges(canvas: &mut Canvas<'_>, building: &Building, time_ms: u32) {
    let (area, condition) = (building.bounds(), building.condition.into());
    if building.is(Trait::Grateful) {
        canvas.sprite(&THANKS, area.right() - 5, area.y - 3 - (time_ms / 400 % 2) as i32);
    } else if building.is(Trait::Site) {
        canvas.sprite(&FLAG[time_ms as usize / 400 % 2], area.right() - 4, area.y - 2);
    }
    if condition < 100 {
        let bar = Rect::new(area.center().x - 12, area.y - 6, 24, 6);
        canvas.rounded(bar.inset(-1, -1), if condition == 0 { RED[3] } else { WHITE });
        ui::meter(canvas, bar, condition, 100, condition_color(condition));
    }
}
