//! What lies beyond the back fence: the sky, the sea and the neighbours.

use callout_core::rig::Ground;

use super::brush::Slab;
use super::{Hour, Set, foliage};
use crate::art::painted::HORIZON;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::motion::scatter;
use crate::engine::palette::{
    Color, GOLD, LEAF, PAPER, PINK, PLUM, RED, Recolor, SEA, SKY, SLATE, WHITE, WOOD,
};

/// How high on the picture the sea meets the sky, as a height at the back fence.
const HORIZON_CM: i32 = 300;
const CLOUDS: u32 = 7;

static FAR_LEAVES: Recolor =
    Recolor::NONE.swap(&LEAF, &[LEAF[1], LEAF[1], LEAF[1], SEA[1], SEA[1], SEA[1]]);

#[derive(Clone, Copy)]
pub(super) struct Light {
    pub(super) sky: &'static [Color],
    pub(super) cloud: Color,
    pub(super) cloud_rim: Color,
    pub(super) sea: Color,
    pub(super) land: Color,
}

impl Set<'_> {
    fn light(&self) -> Light {
        match self.air.hour {
            Hour::Morning => Light {
                sky: &[SKY[4], SKY[5], SKY[6]],
                cloud: WHITE,
                cloud_rim: SLATE[6],
                sea: SKY[4],
                land: SEA[1],
            },
            Hour::Dusk => Light {
                sky: &[SKY[2], PLUM[2], PINK[1], RED[4], GOLD[3]],
                cloud: PLUM[1],
                cloud_rim: RED[4],
                sea: SKY[3],
                land: PLUM[1],
            },
            Hour::Night => self.night_light(),
            Hour::Dawn => Light {
                sky: &[SKY[3], SKY[5], PINK[3], GOLD[4]],
                cloud: PAPER[3],
                cloud_rim: PINK[3],
                sea: SKY[4],
                land: SKY[3],
            },
        }
    }

    pub(super) fn sky(&self, canvas: &mut Canvas<'_>) {
        let (camera, light) = (self.camera, self.light());
        let (frame, ground) = (camera.frame, camera.row(0));
        if canvas.rows(frame.y..ground).is_empty() {
            return;
        }
        let horizon = ground - camera.rise(HORIZON_CM);
        let sky = Rect::new(frame.x, frame.y, frame.w, horizon - frame.y);
        canvas.gradient(sky, light.sky);
        match self.air.hour {
            Hour::Night => self.overcast(canvas, sky, &light),
            Hour::Morning | Hour::Dusk | Hour::Dawn => self.clouds(canvas, sky, &light),
        }
        if let Some(seed) = self.air.bolt {
            bolt(canvas, sky, seed);
        }
        let is_seaside = self.yard.style.ground == Ground::Sand || self.is_surging();
        let shore = horizon + camera.rise(if is_seaside { 210 } else { 70 });
        canvas.fill(Rect::new(frame.x, horizon, frame.w, shore - horizon), light.sea);
        for glint in 0..if self.is_surging() { 0 } else { (shore - horizon) as u32 * 2 / 3 } {
            let x = frame.x + scatter(glint, 5, frame.w);
            let y = horizon + scatter(glint, 6, shore - horizon);
            canvas.span(x..x + camera.size(45), y, light.sea.lighter());
        }
        let pictured = canvas.gallery().get(*camera.sized(&HORIZON));
        if pictured.is_none() {
            self.headland(canvas, horizon, light.land);
        }
        canvas.fill(Rect::new(frame.x, shore, frame.w, ground - shore), self.next_door());
        if self.is_surging() {
            self.surge(canvas, Rect::new(frame.x, horizon, frame.w, shore - horizon));
        }
        if let Some(image) = pictured {
            self.pictured_horizon(canvas, &image);
        } else if !is_seaside {
            self.treeline(canvas, shore);
        }
    }

    /// The colour of the land outside the fences.
    pub(super) fn next_door(&self) -> Color {
        if self.air.flood > 0 {
            SKY[2]
        } else if self.yard.style.ground == Ground::Sand {
            self.shade(self.shade(WOOD[4]))
        } else {
            LEAF[1]
        }
    }

    pub(super) fn clouds(&self, canvas: &mut Canvas<'_>, sky: Rect, light: &Light) {
        let thick = self.camera.size(22).max(2);
        for cloud in 0..CLOUDS {
            let width = self.camera.size(200 + scatter(cloud, self.seed(), 220));
            let lap = sky.w + width;
            let drift = (self.air.drift.x * (2 + cloud as i32 % 3)) >> 11;
            let x = sky.x - width + (scatter(cloud, self.seed() + 1, lap) + drift).rem_euclid(lap);
            let y = sky.y + thick + (sky.h - 2 * thick) * cloud as i32 / CLOUDS as i32;
            canvas.rounded(
                Rect::new(x + width / 3, y - thick * 3 / 2, width / 4, thick),
                light.cloud,
            );
            canvas.rounded(
                Rect::new(x + width / 6, y - thick + 1, width * 5 / 8, thick),
                light.cloud,
            );
            canvas.rounded(Rect::new(x, y, width, thick), light.cloud);
            canvas.span(x + 2..x + width * 7 / 8, y + thick - 1, light.cloud_rim);
        }
    }

    /// The point and its lighthouse, on whichever side the house leaves more room.
    fn headland(&self, canvas: &mut Canvas<'_>, horizon: i32, land: Color) {
        let (camera, frame, style) = (self.camera, self.camera.frame, self.yard.style);
        let on_left = style.house_from > self.yard.size.x - style.house_to;
        let reach = |cm| match camera.size(cm) {
            reach if on_left => frame.x..frame.x + reach,
            reach => frame.right() - reach..frame.right(),
        };
        let top = horizon - camera.rise(45);
        Slab::new(top..horizon + 2, reach(130), reach(270)).fill(canvas, land);
        let x = if on_left { reach(100).end } else { reach(100).start };
        let tower = Rect::new(x, top - camera.rise(55), camera.size(13), camera.rise(55));
        canvas.fill(tower, SLATE[6]);
        canvas.fill(Rect { h: camera.size(10), ..tower }, GOLD[4]);
        canvas.span(tower.x - 1..tower.right() + 1, tower.y - 1, RED[2]);
    }

    fn treeline(&self, canvas: &mut Canvas<'_>, shore: i32) {
        let (camera, frame, house) = (self.camera, self.camera.frame, self.house_wall());
        let pitch = camera.size(125).max(4);
        for tree in 0..=frame.w / pitch {
            let x = frame.x + tree * pitch + self.air.sway(tree) / camera.pick(80, 40);
            if x < house.x + pitch / 2 || x > house.right() - pitch / 2 {
                let y = shore + camera.rise(scatter(tree as u32, self.seed(), 60));
                let draw =
                    camera.pick(foliage::billow as fn(&mut Canvas<'_>, _, _, &_), foliage::clump);
                draw(canvas, Point::new(x, y), camera.size(170), &FAR_LEAVES);
            }
        }
    }
}

fn bolt(canvas: &mut Canvas<'_>, sky: Rect, seed: u32) {
    const KINKS: i32 = 6;
    let mut from = Point::new(sky.x + scatter(seed, 0, sky.w), sky.y);
    for kink in 1..=KINKS {
        let aside = scatter(seed, kink as u32, sky.h / 2) - sky.h / 4;
        let to = Point::new(from.x + aside, sky.y + sky.h * kink / KINKS);
        canvas.line(from, to, WHITE);
        canvas.line(from + Point::new(1, 0), to + Point::new(1, 0), WHITE);
        if kink == 2 {
            canvas.line(to, to + Point::new(-2 * aside, sky.h / 4), SKY[6]);
        }
        from = to;
    }
}
