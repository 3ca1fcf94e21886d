//! Scenery that stands up: hedges, sheds, boats and the like.

use callout_core::rig::{Scenery, SceneryLook};

use super::brush::{Slab, pole, stand};
use super::camera::{Detail, patch};
use super::ground::bounds;
use super::{Set, foliage};
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect};
use crate::engine::motion::scatter;
use crate::engine::palette::{
    INK, LEAF, PAPER, PINK, RED, Recolor, SEA, SKY, SLATE, STONE, WHITE, WOOD,
};

const ROOF_CM: i32 = 240;

/// How tall a piece of scenery is, in centimetres, if it stands up at all.
pub(super) const fn height_cm(look: SceneryLook) -> Option<i32> {
    match look {
        SceneryLook::Trampoline | SceneryLook::Compost => Some(90),
        SceneryLook::Boat | SceneryLook::ChookRun => Some(150),
        SceneryLook::Hedge | SceneryLook::Shrub => Some(220),
        SceneryLook::Shed | SceneryLook::Tank | SceneryLook::Caravan | SceneryLook::Roof => {
            Some(340)
        }
        _ => None,
    }
}

impl Set<'_> {
    pub(super) fn standing_scenery(&self, canvas: &mut Canvas<'_>, piece: &Scenery) {
        let area = patch(piece.area);
        match piece.look {
            SceneryLook::Hedge => self.hedge(canvas, area),
            SceneryLook::Shrub => self.shrub(canvas, area),
            SceneryLook::Shed => self.shed(canvas, area),
            SceneryLook::Tank => self.tank(canvas, area),
            SceneryLook::Trampoline => self.trampoline(canvas, area),
            SceneryLook::Boat => self.boat(canvas, area),
            SceneryLook::Caravan => self.caravan(canvas, area),
            SceneryLook::ChookRun => self.chook_run(canvas, area),
            SceneryLook::Compost => self.compost(canvas, area),
            SceneryLook::Roof => self.carport_roof(canvas, area),
            _ => {}
        }
    }

    fn hedge(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (camera, count) = (self.camera, (area.w.max(area.h) / 85).max(1));

        for bush in 0..count {
            let middle = if area.w > area.h {
                area.column(bush, count, 0)
            } else {
                area.row(bush, count, 0)
            }
            .center();
            let at = camera.at(middle.x + self.air.sway(bush) / 32, middle.y, 45 + bush % 2 * 12);
            foliage::clump(canvas, at, camera.size(145), &Recolor::NONE);
        }
    }

    fn shrub(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (camera, middle) = (self.camera, area.center());
        let width = camera.size(area.w.clamp(70, 180) * 5 / 4);
        let at = camera.at(middle.x + self.air.sway(area.x) / 32, area.bottom(), 0)
            - Point::new(0, width / 3);
        foliage::clump(canvas, at, width, &Recolor::NONE);
        let bloom = [PINK[2], PAPER[3], RED[3]][(area.x + area.y) as usize / 10 % 3];
        for flower in 0..width as u32 / 4 {
            let (x, y) = (
                scatter(flower, 1, width * 5 / 8) - width * 5 / 16,
                scatter(flower, 2, width / 2) - width / 4,
            );
            canvas.fill(Rect::new(at.x + x, at.y + y, camera.pick(1, 2), camera.pick(1, 2)), bloom);
        }
    }

    fn shed(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let camera = self.camera;
        let wall = camera.front(area, 0, 200);
        canvas.outline(wall.inset(-1, -1), INK);
        Slab::from(wall).ribbed(canvas, &[SEA[2], SEA[1], SEA[1], SEA[0]]);
        let door = Rect::new(
            wall.x + wall.w / 6,
            wall.y + wall.h / 5,
            camera.size(75).min(wall.w / 2),
            wall.h - wall.h / 5,
        );
        canvas.fill(door, WOOD[3]);
        canvas.outline(door, WOOD[1]);
        canvas.line(
            Point::new(door.x, door.bottom() - 1),
            Point::new(door.right() - 1, door.y),
            WOOD[2],
        );
        let window = Rect::new(wall.x + wall.w * 5 / 8, door.y + 1, wall.w / 4, wall.h / 3);
        canvas.fill(window, SKY[3]);
        canvas.outline(window, PAPER[1]);
        self.iron_roof(canvas, area.inset(-12, -8), 200);
    }

    /// Corrugated iron, rusting at one corner.
    fn iron_roof(&self, canvas: &mut Canvas<'_>, area: Rect, z: i32) {
        let (sheet, edge) = (self.camera.level(area, z), self.camera.front(area, z - 12, z));
        let [light, mid, dark] = self.lit([SLATE[6], SLATE[5], SLATE[4]]);
        sheet.ribbed(canvas, &[mid, mid, dark, light]);
        let rust = Rect::new(area.x + area.w * 5 / 8, area.y + area.h / 2, area.w / 4, area.h / 2);
        let [light, mid, dark] = self.lit([STONE[2], WOOD[3], WOOD[2]]);
        self.camera.level(rust, z).ribbed(canvas, &[mid, light, dark, light]);
        let corners = [(sheet.top.start, sheet.bottom.start), (sheet.top.end, sheet.bottom.end)];
        for (back, front) in corners {
            canvas.line(
                Point::new(back, sheet.rows.start),
                Point::new(front, sheet.rows.end),
                SLATE[2],
            );
        }
        canvas.span(sheet.top, sheet.rows.start, SLATE[2]);
        canvas.fill(edge, SLATE[3]);
        canvas.span(edge.x..edge.right(), edge.bottom(), INK);
    }

    /// The roof rests on whichever anchors stand under it.
    fn carport_roof(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let holds = |at: Point| area.inset(-40, -40).contains(at);
        let under = self
            .yard
            .anchors
            .iter()
            .filter(|anchor| holds(Point::new(anchor.at.x.into(), anchor.at.y.into())));
        let z = under.map(|anchor| i32::from(anchor.height)).min().unwrap_or(ROOF_CM).min(300) + 14;
        for x in [area.x + 8, area.right() - 8] {
            for y in [area.y + 8, area.bottom() - 2] {
                let (foot, top) = (self.camera.at(x, y, 0), self.camera.at(x, y, z));
                pole(canvas, foot, top, self.camera.size(11), [SLATE[6], SLATE[5], SLATE[3]]);
            }
        }
        self.iron_roof(canvas, area, z);
    }

    fn tank(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (base, height) = (bounds(&self.camera.level(area, 0)), self.camera.rise(190));
        let side = Rect::new(base.x, base.center().y - height, base.w, height);
        canvas.ellipse(base, SLATE[3]);
        Slab::from(side).boards(canvas, 3, self.shade(SLATE[5]), self.shade(SLATE[4]));
        canvas.fill(side.column(1, 6, 0), Paint::LIGHT);
        canvas.fill(Rect { x: side.right() - side.w / 4, w: side.w / 4, ..side }, Paint::SHADOW);
        canvas.fill(Rect { w: 1, ..side }, SLATE[2]);
        canvas.fill(Rect { x: side.right() - 1, w: 1, ..side }, SLATE[2]);
        let lid = base.moved(0, -height);
        canvas.ellipse(lid, SLATE[3]);
        canvas.ellipse(lid.inset(1, 1), self.shade(SLATE[6]));
        canvas.ellipse(lid.centered(lid.w / 4, lid.h / 4), SLATE[3]);
    }

    fn trampoline(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let camera = self.camera;
        let mat = bounds(&camera.level(area, 65 + self.air.sway(5).abs() / 24));
        for (across, down) in [(1, 10), (5, 15), (11, 15), (15, 10)] {
            let top = Point::new(mat.x + mat.w * across / 16, mat.y + mat.h * down / 16);
            pole(
                canvas,
                top,
                top + Point::new(0, camera.rise(65)),
                camera.size(8),
                [SLATE[5], SLATE[4], SLATE[3]],
            );
        }
        canvas.ellipse(mat.moved(0, camera.pick(1, 2)), SKY[2]);
        canvas.ellipse(mat, SKY[4]);
        canvas.ellipse(mat.inset(camera.size(24), camera.size(15)), SLATE[1]);
    }

    fn boat(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let camera = self.camera;
        let hull = camera.front(area, 25, 85);
        let beam = camera.size(area.h.min(150) / 3);
        let (stern, bow, taper) = (hull.x, hull.right(), hull.w / 4);
        Slab::new(hull.y - beam..hull.y, stern + 2..bow - taper, stern..bow).fill(canvas, SLATE[6]);
        Slab::new(hull.y - beam + 1..hull.y, stern + 4..bow - taper - 1, stern + 2..bow - 5)
            .fill(canvas, SLATE[3]);
        for seat in [1, 3] {
            canvas.fill(
                Rect::new(stern + hull.w * seat / 6, hull.y - beam + 1, camera.size(25), beam),
                WOOD[4],
            );
        }
        Slab::new(hull.y..hull.bottom(), stern..bow, stern + 1..bow - taper * 2 / 3).boards(
            canvas,
            camera.pick(3, 4),
            SLATE[5],
            SLATE[4],
        );
        canvas.span(stern..bow, hull.y, WHITE);
        canvas.fill(Rect::new(stern, hull.y + 1, hull.w - 3, camera.pick(1, 2)), RED[2]);
        canvas.span(stern..bow + 3, hull.bottom(), SLATE[1]);
        canvas.rounded(
            Rect::new(
                stern - camera.size(20),
                hull.y - beam,
                camera.size(32),
                beam + camera.size(14),
            ),
            SLATE[1],
        );
        self.wheel(canvas, Point::new(stern + hull.w * 2 / 5, hull.bottom()));
    }

    fn caravan(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let camera = self.camera;
        let side = camera.front(area, 25, 200);
        let crown = camera.size(area.h.min(220) / 3);
        let body = Rect::new(side.x, side.y - crown, side.w, side.h + crown);
        canvas.rounded(body.inset(-1, -1), INK);
        canvas.rounded(body, SLATE[6]);
        canvas.rounded(side, PAPER[2]);
        canvas.fill(side.row(2, 3, 0), SEA[2]);
        canvas.span(side.x..side.right(), side.row(2, 3, 0).y - 1, RED[3]);
        canvas.fill(
            Rect::new(body.center().x, body.y + crown / 3, camera.size(45), crown / 3 + 1),
            SLATE[4],
        );
        for window in [0, 2] {
            let glass = side
                .inset(side.w / 12, 0)
                .column(window, 3, 2)
                .row(0, 2, 0)
                .moved(0, side.h / 7)
                .inset(0, 1);
            canvas.rounded(glass, SKY[3]);
            canvas.span(glass.x + 1..glass.right() - 1, glass.y + 1, SKY[5]);
        }
        canvas.outline(side.centered(side.w / 6, side.h - 3).moved(0, 1), SLATE[3]);
        self.wheel(canvas, Point::new(side.x + side.w / 4, side.bottom()));
    }

    fn wheel(&self, canvas: &mut Canvas<'_>, hub: Point) {
        canvas.disc(hub.x, hub.y, self.camera.size(24), INK);
        canvas.disc(hub.x, hub.y, self.camera.size(24) / 2, SLATE[5]);
    }

    fn chook_run(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let camera = self.camera;
        let coop = Rect::new(area.x, area.y, area.w.min(220) / 2, area.h / 2);
        let wall = camera.front(coop, 0, 95);
        Slab::from(wall).boards(canvas, 3, RED[2], RED[1]);
        canvas.rounded(wall.centered(wall.w / 3, wall.h / 2).moved(0, wall.h / 4), INK);
        self.iron_roof(canvas, coop.inset(-8, -4), 100);
        if camera.detail > Detail::Thumbnail {
            for hen in 0..2 {
                let hop = self.air.sway(hen * 3).max(0) / 16;
                let foot = camera.at(
                    area.x + area.w * (4 + 2 * hen) / 8,
                    area.y + area.h * (3 - hen) / 4,
                    hop,
                );
                stand(canvas, &self.chook(canvas), foot, Blit::PLAIN.flip(hen == 1));
            }
        }
        let mesh = camera.front(area, 0, 70);
        canvas.fill(mesh, Paint::hatch(SLATE[5]));
        canvas.outline(mesh, WOOD[4]);
    }

    fn compost(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let camera = self.camera;
        camera.level(area, 70).fill(canvas, WOOD[4]);
        camera.level(area.inset(10, 10), 70).fill(canvas, Paint::Mix(WOOD[1], LEAF[3], 3));
        let front = camera.front(area, 0, 70);
        Slab::from(front).boards(canvas, camera.pick(3, 4), WOOD[3], WOOD[1]);
        canvas.outline(front, WOOD[2]);
    }
}
