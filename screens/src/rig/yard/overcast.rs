//! The night sky, which shows what kind of storm this is: from stars to the wall of a cyclone.

use callout_core::rig::Outlook;

use super::sky::Light;
use super::{Set, foliage};
use crate::art::rig::MOON;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::motion::{ONE, scatter, sin};
use crate::engine::palette::{
    Color, GOLD, INK, LEAF, PINK, PLUM, RED, Recolor, SEA, SKY, SLATE, WHITE,
};

/// Clouds are clumps of leaves in other colours: the far bank's, and the near one's.
type Banks = [Recolor; 2];

const fn banks(far: [Color; 3], near: [Color; 3]) -> Banks {
    const fn bank([dark, mid, light]: [Color; 3]) -> Recolor {
        Recolor::NONE.swap(&LEAF, &[dark, dark, dark, mid, mid, light])
    }
    [bank(far), bank(near)]
}

static RAIN: Banks = banks([SLATE[2], SLATE[3], SLATE[3]], [SLATE[1], SLATE[2], SLATE[2]]);
static HAIL: Banks = banks([SEA[0], SEA[1], SEA[1]], [SLATE[1], SEA[0], SEA[1]]);
static GALE: Banks = banks([PLUM[1], SLATE[2], PLUM[2]], [PLUM[0], SLATE[1], PLUM[1]]);
static CYCLONE: Banks = banks([PLUM[1], PLUM[2], PINK[0]], [INK, PLUM[0], PLUM[1]]);
static MOONLIT: Banks = banks([SLATE[3], SLATE[4], SLATE[5]], [SLATE[2], SLATE[3], SLATE[4]]);

/// Once the ground is this wet, the cloud has closed over the stars.
const DRIZZLED: i32 = 10;

const CLEAR: Light = Light {
    sky: &[SKY[0], SKY[1], SKY[2], SKY[3]],
    cloud: SLATE[2],
    cloud_rim: SLATE[4],
    sea: SKY[2],
    land: SLATE[1],
};

impl Set<'_> {
    /// Whether the eye of a cyclone is overhead.
    const fn is_in_the_eye(&self) -> bool {
        self.air.eye > ONE / 2
    }

    pub(super) fn night_light(&self) -> Light {
        let dull = |sky, sea| Light { sky, sea, cloud: SLATE[1], cloud_rim: SLATE[3], ..CLEAR };
        match self.air.outlook {
            _ if self.is_in_the_eye() => CLEAR,
            Some(Outlook::Calm) => CLEAR,
            Some(Outlook::Rain) => dull(&[SLATE[2], SLATE[3], SLATE[4]], SLATE[2]),
            Some(Outlook::Hail) => dull(&[SEA[0], SEA[0], SEA[1], SEA[2]], SEA[0]),
            Some(Outlook::Gale) => dull(&[PLUM[0], PLUM[1], PLUM[2], PLUM[3]], SKY[1]),
            Some(Outlook::Cyclone) => {
                dull(&[INK, PLUM[0], PLUM[1], PINK[0], RED[3], GOLD[3]], SEA[0])
            }
            _ => dull(&[SKY[0], SKY[1], SLATE[2], SLATE[3]], SKY[1]),
        }
    }

    /// What is overhead at night. A light storm has loose clouds, and a heavy one banks of them.
    pub(super) fn overcast(&self, canvas: &mut Canvas<'_>, sky: Rect, light: &Light) {
        let banks = match self.air.outlook {
            _ if self.is_in_the_eye() => &MOONLIT,
            Some(Outlook::Rain) => &RAIN,
            Some(Outlook::Hail) => &HAIL,
            Some(Outlook::Gale) => &GALE,
            Some(Outlook::Cyclone) => &CYCLONE,
            _ => {
                if self.air.wet < DRIZZLED {
                    self.stars(canvas, sky);
                }
                return self.clouds(canvas, sky, light);
            }
        };
        if self.is_in_the_eye() {
            self.stars(canvas, sky);
        }
        // As the eye comes over, the near bank lifts away and the far one sinks into a wall.
        let (far, near) = (self.camera.size(95), self.camera.size(150));
        let sink = sky.h * 5 / 8 * self.air.eye / ONE;
        // A handheld has time for only one bank.
        if self.camera.pick(self.is_in_the_eye(), true) {
            self.bank(canvas, sky.y + sky.h * 3 / 8 + sink, far, 3, &banks[0]);
        }
        self.bank(canvas, sky.y + near / 8 - near * self.air.eye / ONE, near, 7, &banks[1]);
    }

    /// A row of billows, each about `size` across, that the wind drives at its own `pace`.
    fn bank(&self, canvas: &mut Canvas<'_>, y: i32, size: i32, pace: i32, colors: &Recolor) {
        if canvas.rows(y - size..y + size).is_empty() {
            return;
        }
        let (frame, pitch) = (self.camera.frame, (size * self.camera.pick(7, 6) / 8).max(4));
        let driven = (self.air.drift.x * pace) >> 11;
        let (first, offset) = (-driven.div_euclid(pitch), driven.rem_euclid(pitch));
        for step in -1..=frame.w / pitch + 1 {
            let billow = first + step;
            let heave = scatter(billow as u32, pace as u32, size / 2) - size / 4
                + sin(self.air.phase / 4 + billow * 53) * size / 2_048;
            let middle = Point::new(frame.x + step * pitch + offset, y + heave);
            foliage::billow(canvas, middle, size, colors);
        }
    }

    fn stars(&self, canvas: &mut Canvas<'_>, sky: Rect) {
        for star in 0..self.camera.pick(18, 60) {
            let color = if star % 3 == 0 { WHITE } else { SKY[5] };
            canvas.pixel(sky.x + scatter(star, 8, sky.w), sky.y + scatter(star, 9, sky.h), color);
        }
        let house = self.house_wall();
        let is_left = house.x - sky.x > sky.right() - house.right();
        let x = if is_left { sky.x + sky.w / 9 } else { sky.right() - sky.w / 9 - MOON.width() };
        canvas.sprite(&MOON, x, sky.y + sky.h / 4);
    }

    /// Whether the sea has come up to the back fence.
    pub(super) fn is_surging(&self) -> bool {
        self.air.outlook == Some(Outlook::Cyclone)
    }

    /// Ranks of breakers across `sea`, larger as they come nearer.
    pub(super) fn surge(&self, canvas: &mut Canvas<'_>, sea: Rect) {
        let (camera, house) = (self.camera, self.house_wall());
        let ranks = camera.pick(3, 4);
        for rank in 0..ranks {
            let (y, length) =
                (sea.y + 1 + sea.h * rank / (ranks + 1), camera.size(110 + rank * 45).max(4));
            let most = camera.rise(18 + rank * 14) * (ONE / 4 + self.air.force) / ONE;
            if canvas.rows(y - most - 1..y + 2).is_empty() {
                continue;
            }
            let driven = ((self.air.drift.x * (rank + 1)) >> 11) + rank * length / 3;
            let (first, offset) = (-driven.div_euclid(length), driven.rem_euclid(length));
            for step in -1..=sea.w / length {
                let x = sea.x + step * length + offset;
                if x > house.x && x + length < house.right() {
                    continue;
                }
                let swell = ONE + sin(self.air.phase / 3 + (first + step) * 71 + rank * 40) / 2;
                self.breaker(canvas, Rect::new(x, y, length, 0), (most * swell / 384).max(1));
            }
        }
    }

    /// One wave that stands `height` above `foot` and curls downwind.
    fn breaker(&self, canvas: &mut Canvas<'_>, foot: Rect, height: i32) {
        let crest = foot.x + foot.w * if self.air.lean < 0 { 1 } else { 3 } / 4;
        for y in canvas.rows(foot.y - height..foot.y + 1) {
            let down = y - (foot.y - height) + 1;
            let spread = ONE * down * down / ((height + 1) * (height + 1));
            let left = crest - 2 - (((crest - foot.x) * spread) >> 8);
            let right = crest + 2 + (((foot.right() - crest) * spread) >> 8);
            let is_foam = down * 3 <= height + 2;
            canvas.span(left - 1..right + 1, y, if is_foam { WHITE } else { SEA[2] });
            if !is_foam {
                canvas.span(left + 1..right - 1, y, SEA[1]);
            }
        }
    }
}
