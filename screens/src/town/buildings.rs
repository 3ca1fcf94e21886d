//! Structures, whole and damaged, and what has been done about it.

use callout_core::town::Look;

use super::light;
use super::survey::{Building, Trait, point};
use crate::art::town::*;
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect, Sprite};
use crate::engine::motion::{TURN, cos, sin};
use crate::engine::palette::{SLATE, WHITE};

/// The condition below which holes in a roof become a gash.
const BADLY_DAMAGED: u8 = 55;

/// A look's picture, and how far below its top the roof is.
const fn whole(look: Look) -> (&'static Sprite, u8) {
    match look {
        Look::Cottage => (&COTTAGE, 6),
        Look::House => (&HOUSE, 5),
        Look::Villa => (&VILLA, 5),
        Look::Flats => (&FLATS, 7),
        Look::Shop => (&SHOP, 6),
        Look::Pub => (&PUB, 7),
        Look::Club => (&CLUB, 8),
        Look::Hall => (&HALL, 9),
        Look::Church => (&CHURCH, 17),
        Look::Farm => (&FARM, 9),
        Look::Factory => (&FACTORY, 11),
        Look::Mill => (&MILL, 19),
        Look::Mine => (&MINE, 20),
        Look::Tanks => (&TANKS, 8),
        Look::PowerStation => (&POWER_STATION, 19),
        Look::Turbine => (&TURBINE, 21),
        Look::Solar => (&SOLAR, 6),
        Look::Battery => (&BATTERY, 4),
        Look::Wharf => (&WHARF, 21),
        Look::Radar => (&RADAR, 7),
        Look::LaunchPad => (&LAUNCH_PAD, 22),
        Look::Lighthouse => (&LIGHTHOUSE, 18),
        _ => (&PLOT, 0),
    }
}

impl Building {
    fn picture(&self) -> &'static Sprite {
        match self.condition {
            _ if !self.is(Trait::Stands) => &PLOT,
            0 => &RUBBLE,
            _ => whole(self.look).0,
        }
    }

    /// The pixels of the map that it covers.
    pub(super) fn bounds(&self) -> Rect {
        let (at, picture) = (point(self.at), self.picture());
        Rect::new(
            at.x - picture.width() / 2,
            at.y - picture.height(),
            picture.width(),
            picture.height(),
        )
    }

    /// The pixels that it would cover if it stood whole.
    pub(super) fn footprint(&self) -> Rect {
        let (at, picture) = (point(self.at), whole(self.look).0);
        let (w, h) = (picture.width().max(PLOT.width()), picture.height());
        Rect::new(at.x - w / 2, at.y - h, w, h)
    }

    /// Draws it `scale` times its size, standing on `foot`.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, foot: Point, scale: i32, time_ms: u32) {
        if !canvas
            .touches(Rect::new(foot.x, foot.y - 22 * scale, 0, 0).inset(-28 * scale, -28 * scale))
        {
            return;
        }
        let picture = self.picture();
        let (width, height) = (picture.width(), picture.height());
        let is_up = self.is(Trait::Stands) && self.condition > 0;
        let mut stage =
            Stage { canvas, foot, scale, how: light::blit(self.is(Trait::Dark)).scale(scale) };
        if is_up {
            let reach = width / 2 * scale;
            let shadow =
                Rect::new(foot.x - reach + 2, foot.y - 5 * scale, 2 * reach + 2 * scale, 7 * scale);
            stage.canvas.ellipse(shadow, Paint::SHADOW);
        }
        stage.put(picture, 0, 0);
        let roof = if is_up { i32::from(whole(self.look).1) - height } else { -8 };
        if is_up && self.condition < 100 {
            stage.put(if self.condition < BADLY_DAMAGED { &GASH } else { &HOLES }, -2, roof + 2);
            stage.put(&DEBRIS, 0, 3);
        } else if is_up {
            self.draw_workings(&mut stage, time_ms);
        }
        if self.is(Trait::Hardened) && is_up {
            stage.put(&SANDBAGS, -width / 4, 2);
        }
        if self.is(Trait::Covered) {
            stage.put(&TARP, -1, roof + 5);
        }
        if self.is(Trait::Shielded) {
            stage.put(&SAIL, width / 2, 3);
        }
        if self.is(Trait::BeingMended) {
            stage.put(&WORKER[time_ms as usize / 300 % 2], -width / 2 - 1, 2);
        }
    }

    /// What moves when it is whole: blades and smoke.
    fn draw_workings(&self, stage: &mut Stage<'_, '_, '_>, time_ms: u32) {
        let chimney = match self.look {
            Look::Factory => Point::new(9, -25),
            Look::Mill => Point::new(-13, -33),
            Look::PowerStation => Point::new(-11, -34),
            Look::Turbine => {
                let hub = stage.foot + Point::new(0, -24) * stage.scale;
                for blade in 0..3 {
                    let angle = (time_ms / 12 % TURN as u32) as i32 + blade * TURN / 3;
                    let tip = hub + Point::new(cos(angle), sin(angle)) * stage.scale / 24;
                    for (drop, color) in [(1, SLATE[4]), (0, WHITE)] {
                        let drop = Point::new(0, drop);
                        stage.canvas.line(hub + drop, tip + drop, color);
                    }
                }
                return;
            }
            Look::Cottage
            | Look::House
            | Look::Villa
            | Look::Flats
            | Look::Shop
            | Look::Pub
            | Look::Club
            | Look::Hall
            | Look::Church
            | Look::Farm
            | Look::Mine
            | Look::Tanks
            | Look::Solar
            | Look::Battery
            | Look::Wharf
            | Look::Radar
            | Look::LaunchPad
            | Look::Lighthouse => return,
            _ => return,
        };
        for puff in 0..3 {
            let age = ((time_ms / 160 + puff * 4) % 12) as i32;
            let at = stage.foot + (chimney + Point::new(-age * age / 16, -age)) * stage.scale;
            let smoke = Paint::Dither(SLATE[6], 16 - age as u8);
            stage.canvas.disc(at.x, at.y, (1 + age / 4) * stage.scale, smoke);
        }
    }
}

/// Puts sprites around a building's foot.
struct Stage<'a, 'c, 'l> {
    canvas: &'a mut Canvas<'c>,
    foot: Point,
    scale: i32,
    how: Blit<'l>,
}

impl Stage<'_, '_, '_> {
    /// Stands a sprite so many of its own pixels from the foot.
    fn put(&mut self, sprite: &Sprite, dx: i32, dy: i32) {
        let corner = Point::new(dx - sprite.width() / 2, dy - sprite.height());
        let at = self.foot + corner * self.scale;
        self.canvas.blit(sprite, at.x, at.y, self.how);
    }
}
