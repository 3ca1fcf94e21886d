//! The ground, and the scenery that lies flat on it.

use callout_core::rig::{Bearing, Ground, Scenery, SceneryLook};

use super::brush::{Shades, Slab, center};
use super::camera::{Detail, patch};
use super::{Hour, Set};
use crate::art::painted::SCENERY;
use crate::art::rig::TUFT;
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect};
use crate::engine::motion::{ONE, noise, scatter, sin};
use crate::engine::palette::{
    CYAN, Color, GOLD, INK, LEAF, PAPER, PINK, RED, Recolor, SEA, SKY, SLATE, STONE, WHITE, WOOD,
};

/// The width of a mower's pass, or of a paver.
const STRIPE_CM: i32 = 80;

static STRAW: Recolor =
    Recolor::NONE.swap(&LEAF, &[WOOD[2], WOOD[2], WOOD[3], LEAF[3], WOOD[5], PAPER[1]]);

impl Set<'_> {
    pub(super) fn ground(&self, canvas: &mut Canvas<'_>) {
        let (camera, frame, ground) = (self.camera, self.camera.frame, self.yard.style.ground);
        let (day, night, fleck) = match ground {
            Ground::Lawn => (LEAF[3], LEAF[2], Some(LEAF[4])),
            Ground::Dry => (WOOD[4], WOOD[2], Some(LEAF[4])),
            Ground::Sand => (WOOD[5], WOOD[3], None),
            Ground::Paving => (STONE[2], STONE[1], None),
            _ => (STONE[2], STONE[1], None),
        };
        let base = if self.air.hour == Hour::Night { night } else { day };
        let fleck = fleck
            .filter(|_| {
                camera.detail == Detail::Large || camera.detail == Detail::Small && base == day
            })
            .map(|fleck| self.shade(fleck));
        let stripes = [base.into(), fleck.map_or(base.into(), |fleck| Paint::Mix(base, fleck, 1))];
        let shore = self.flood(canvas);
        let mut top = shore;
        for stripe in 1.. {
            if top >= canvas.visible().bottom() {
                break;
            }
            let bottom = camera.row(stripe * STRIPE_CM);
            if bottom <= top {
                continue;
            }
            let band = Rect::new(frame.x, top, frame.w, bottom - top);
            canvas.fill(band, stripes[stripe as usize % 2]);
            if ground == Ground::Paving && canvas.touches(band) {
                self.pavers(canvas, band, stripe);
            }
            top = bottom;
        }
        self.foam(canvas, shore);
        let dry = Rect::new(frame.x, shore, frame.w, frame.bottom() - shore);
        canvas.clipped(dry, |canvas| self.ground_marks(canvas, night));
    }

    /// Weeds, puddles and lamplight on ground that is this colour at `night`.
    fn ground_marks(&self, canvas: &mut Canvas<'_>, night: Color) {
        let (camera, ground) = (self.camera, self.yard.style.ground);
        if ground == Ground::Dry {
            self.blotches(canvas, 7, 190, self.lit([LEAF[3], LEAF[3], LEAF[4]]));
        }
        if self.air.hour == Hour::Night && !self.air.is_blacked_out {
            self.lamplight(canvas, night.lighter());
        }
        self.blotches(canvas, 13, self.air.wet * 3 / 2, [SKY[2], SKY[1], SKY[4]]);
        if camera.detail > Detail::Thumbnail {
            self.tufts(canvas);
        }
    }

    /// An arrow on the ground that comes at the bed as the wind will.
    pub(super) fn wind_arrow(&self, canvas: &mut Canvas<'_>, from: Bearing, color: Color) {
        const OUTLINE: [(i32, i32); 7] =
            [(0, 0), (70, 60), (70, 22), (160, 22), (160, -22), (70, -22), (70, -60)];
        let (bed, way) = (patch(self.yard.bed.area), from.downwind());
        let (x, y) = (i32::from(way.x), i32::from(way.y));
        let clear_cm = (x.abs() * bed.w + y.abs() * bed.h) / 200 + 80;
        let outline = OUTLINE.map(|(back, aside)| {
            let back = clear_cm + back;
            let at = bed.center() + Point::new(aside * y - back * x, -aside * x - back * y) / 100;
            self.camera.at(at.x, at.y, 0)
        });
        canvas.polygon(&outline, color);
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            canvas.line(from, to, INK);
        }
    }

    /// The sea, which comes through the back fence and up the yard. Returns the row of its edge.
    fn flood(&self, canvas: &mut Canvas<'_>) -> i32 {
        let (camera, frame, top) = (self.camera, self.camera.frame, self.camera.row(0));
        if self.air.flood == 0 {
            return top;
        }
        let lap = sin(self.air.phase / 6) * camera.size(14) / ONE;
        let edge = (top + (frame.bottom() + 12 - top) * self.air.flood / ONE + lap).max(top);
        canvas.fill(Rect::new(frame.x, top, frame.w, edge - top), SKY[2]);
        let (count, calm) = (camera.pick(30, 170), self.air.force < ONE / 3);
        let pitch = ((frame.bottom() - top) << 8) / count;
        for ripple in 0..count {
            let y = top + ((ripple * pitch) >> 8);
            if y < edge && !canvas.rows(y..y + 1).is_empty() {
                let bits = noise(ripple as u32, 11);
                let driven =
                    bits.wrapping_add((self.air.drift.x * (2 + (ripple & 1)) / 16).cast_unsigned());
                let x = frame.x + (((driven & 0xffff) as i32 * frame.w) >> 16);
                let reach = camera.pick(3, 5) + (bits >> camera.pick(29, 28)) as i32;
                let glint = if calm { SKY[5] } else { SEA[2] };
                canvas.span(x - reach..x + reach, y, if ripple & 3 == 0 { glint } else { SKY[3] });
            }
        }
        edge
    }

    /// The foam at the `edge` of a flood.
    fn foam(&self, canvas: &mut Canvas<'_>, edge: i32) {
        let (frame, length) = (self.camera.frame, self.camera.size(90).max(4));
        if self.air.flood == 0 || canvas.rows(edge - 1..edge + 8).is_empty() {
            return;
        }
        for (nth, x) in (0..).zip((frame.x..frame.right()).step_by(length as usize)) {
            let reach = (sin(nth * 47 + self.air.phase / 5) + ONE) * self.camera.pick(3, 5) / 512;
            canvas.fill(Rect::new(x, edge, length, reach), SKY[2]);
            canvas.span(x - 1..x + length + 1, edge + reach, SEA[3]);
            canvas.span(x + 2..x + length - 2, edge + reach - 1, SEA[2]);
        }
    }

    /// The light that falls from each window, in which the ground is `lit`.
    fn lamplight(&self, canvas: &mut Canvas<'_>, lit: Color) {
        let (camera, reach) = (self.camera, self.camera.size(55));
        let (near, far) = (camera.row(45), camera.row(200));
        if canvas.rows(near..far + 4).is_empty() {
            return;
        }
        for bay in self.bays() {
            let from = bay.center().x;
            let to = from + (from - camera.frame.center().x) / 8;
            let end = to - reach - reach / 4..to + reach + reach / 4;
            Slab::new(near..far, from - reach..from + reach, end.clone()).fill(canvas, lit);
            for fading in [1, 3] {
                canvas.span(end.clone(), far + fading, lit);
            }
        }
    }

    /// Ragged patches up to `size_cm` across, such as puddles, placed by `salt`.
    fn blotches(
        &self,
        canvas: &mut Canvas<'_>,
        salt: u32,
        size_cm: i32,
        [face, rim, glint]: Shades,
    ) {
        const COUNT: i32 = 6;
        let (camera, size) = (self.camera, self.yard.size);
        let thick = camera.pick(2, 3);
        for nth in 0..if size_cm > 30 { COUNT } else { 0 } {
            let x = 60 + scatter(nth as u32 + salt, self.seed(), (i32::from(size.x) - 120).max(1));
            let at = camera.at(x, i32::from(size.y) * (nth + 2) / (COUNT + 2), 0);
            let half = camera.size(size_cm * (5 + nth % 4) / 16) + 1;
            let middle = Rect::new(at.x - half, at.y, 2 * half, thick + 1);
            if canvas.touches(middle.inset(0, -2 * thick)) {
                let back = Rect::new(at.x - half * 5 / 8, at.y - thick + 1, half, thick - 1);
                canvas.span(middle.x + 1..middle.right() - 1, middle.y - 1, rim);

                for part in [back, middle, middle.inset(-1, 1), back.moved(half / 2, 2 * thick)] {
                    canvas.fill(part, face);
                }
                canvas.span(at.x - half / 2..at.x + half / 4, at.y + 1, glint);
            }
        }
    }

    fn pavers(&self, canvas: &mut Canvas<'_>, band: Rect, course: i32) {
        let joint = self.shade(STONE[1]);
        canvas.span(band.x..band.right(), band.y, joint);
        let length_cm = self.camera.pick(260, 120);
        for x in (course % 2 * length_cm / 2..self.yard.size.x.into()).step_by(length_cm as usize) {
            canvas
                .fill(Rect { x: self.camera.at(x, course * STRIPE_CM, 0).x, w: 1, ..band }, joint);
        }
    }

    fn tufts(&self, canvas: &mut Canvas<'_>) {
        let (camera, frame) = (self.camera, self.camera.frame);
        let (count, recolor) = match self.yard.style.ground {
            Ground::Lawn if self.air.hour == Hour::Night => (camera.pick(16, 90), &Recolor::DARKER),
            Ground::Lawn => (camera.pick(24, 110), &Recolor::NONE),
            Ground::Dry => (camera.pick(30, 120), &STRAW),
            Ground::Sand => (camera.pick(16, 60), &STRAW),
            Ground::Paving => (camera.pick(5, 14), &Recolor::DARKER),
            _ => (camera.pick(5, 14), &Recolor::DARKER),
        };
        let top = camera.row(0);
        let pitch = ((frame.bottom() - top) << 8) / count;
        for tuft in 0..count {
            let y = top + ((tuft * pitch) >> 8);
            if !canvas.rows(y..y + 3).is_empty() {
                let x = frame.x + scatter(tuft as u32, self.seed(), frame.w);
                canvas.blit(
                    &TUFT[[0, 2, 1, 2, 0, 2, 1, 3][tuft as usize % 8]],
                    x,
                    y,
                    Blit::PLAIN.recolor(recolor),
                );
            }
        }
    }

    /// Draws `piece` if it is flat, and otherwise its shadow. A campaign's picture has neither.
    pub(super) fn flat_scenery(&self, canvas: &mut Canvas<'_>, piece: &Scenery) {
        let (camera, area) = (self.camera, patch(piece.area));
        let margin = camera.size(45) + 3;
        if canvas.rows(camera.row(area.y) - margin..camera.row(area.bottom()) + margin).is_empty() {
            return;
        }
        if canvas.find(camera.sized(&SCENERY), piece.look).is_some() {
            return;
        }
        let level = |inset, z| camera.level(area.inset(inset, inset), z);
        match piece.look {
            SceneryLook::Path => {
                self.slabs(canvas, area, 60, self.lit([PAPER[1], PAPER[0], STONE[1]]));
            }
            SceneryLook::Driveway => {
                level(0, 0).boards(
                    canvas,
                    camera.size(120).max(2),
                    self.shade(SLATE[4]),
                    self.shade(SLATE[3]),
                );
                let (middle, stain) = (area.center(), camera.size(50));
                let at = camera.at(middle.x, middle.y, 0);
                canvas.rounded(Rect::new(at.x, at.y, stain, stain / 3 + 1), self.shade(SLATE[3]));
            }
            SceneryLook::Deck => {
                level(0, 20).boards(
                    canvas,
                    camera.pick(3, 4),
                    self.shade(WOOD[4]),
                    self.shade(WOOD[3]),
                );
                let edge = camera.front(area, 0, 20);
                canvas.fill(edge, WOOD[2]);
                canvas.span(edge.x..edge.right(), edge.y, WOOD[5]);
                canvas.span(edge.x + 1..edge.right() + 2, edge.bottom(), Paint::SHADOW);
            }
            SceneryLook::Pool => {
                level(0, 0).fill(canvas, self.shade(PAPER[1]));
                canvas.fill(camera.front(area, -8, 0), PAPER[0]);
                level(28, 0).fill(canvas, SKY[4]);
                let water = Rect { y: area.y + 60, h: area.h - 88, ..area.inset(28, 0) };
                camera.level(water, 0).fill(canvas, CYAN[0]);
                self.ripples(canvas, water, CYAN[1]);
                let ring = camera.at(
                    water.x + water.w * 2 / 3 + self.air.sway(1) / 16,
                    water.center().y,
                    0,
                );
                let float =
                    Rect::new(ring.x, ring.y, 0, 0).inset(-camera.size(38), -camera.size(22));
                canvas.ellipse(float, PINK[2]);
                canvas.ellipse(float.inset(float.w / 4, float.h / 3), SKY[4]);
            }
            SceneryLook::Pond => {
                let rim = bounds(&level(0, 0));
                canvas.ellipse(rim, STONE[1]);
                canvas.ellipse(rim.inset(camera.size(14), camera.size(10)), SEA[1]);
                self.ripples(canvas, area.inset(area.w / 4, area.h / 4), SEA[2]);
                if camera.detail > Detail::Thumbnail {
                    center(canvas, &TUFT[3], rim.center());
                }
            }
            SceneryLook::Sandpit => {
                level(0, 15).fill(canvas, WOOD[4]);
                level(14, 15).fill(canvas, Paint::Mix(PAPER[2], GOLD[4], 3));
                canvas.fill(camera.front(area, 0, 15), WOOD[2]);
                let bucket =
                    camera.front(Rect::new(area.center().x, area.center().y, 26, 0), 10, 42);
                canvas.fill(bucket, RED[3]);
                canvas.span(bucket.x - 1..bucket.right() + 1, bucket.y, WHITE);
            }
            SceneryLook::ChookRun => level(0, 0).fill(canvas, Paint::Mix(WOOD[3], GOLD[3], 1)),
            SceneryLook::Roof | SceneryLook::Trampoline => level(10, 0).fill(canvas, Paint::SHADOW),
            SceneryLook::Hedge => level(0, 0).fill(canvas, Paint::SHADOW),
            SceneryLook::Shrub | SceneryLook::Tank => canvas.ellipse(
                bounds(&level(0, 0)).moved(camera.size(22), camera.size(12)),
                Paint::SHADOW,
            ),
            _ => camera
                .level(Rect::new(area.x + 15, area.bottom() - 30, area.w + 10, 55), 0)
                .fill(canvas, Paint::SHADOW),
        }
    }

    /// Paving stones about `size_cm` square, laid along the longer way of `area`.
    fn slabs(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        size_cm: i32,
        [light, mid, dark]: [Color; 3],
    ) {
        let count = (area.w.max(area.h) / size_cm).max(1);
        for stone in 0..count {
            let stone = if area.w > area.h {
                area.column(stone, count, 10)
            } else {
                area.row(stone, count, 12)
            };
            let top = self.camera.level(stone, 0);
            top.fill(canvas, mid);
            canvas.span(top.top, top.rows.start, light);
            canvas.span(top.bottom, top.rows.end, dark);
        }
    }

    fn ripples(&self, canvas: &mut Canvas<'_>, water: Rect, color: Color) {
        for ripple in 0..8 {
            let drift = sin(self.air.phase / 4 + ripple as i32 * 70) / 32;
            let x = water.x + 12 + scatter(ripple, 1, (water.w - 60).max(1)) + drift;
            let at = self.camera.at(x, water.y + water.h * (2 * ripple as i32 + 1) / 16, 0);
            canvas.span(at.x..at.x + self.camera.size(36), at.y, color);
        }
    }
}

/// The rectangle that a level patch roughly fills.
pub(super) fn bounds(slab: &Slab) -> Rect {
    let (left, right) =
        ((slab.top.start + slab.bottom.start) / 2, (slab.top.end + slab.bottom.end) / 2);
    Rect::new(left, slab.rows.start, right - left, slab.rows.end - slab.rows.start)
}
