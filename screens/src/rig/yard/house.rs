//! The back of the client's house.

use callout_core::rig::{self, AnchorLook, House, Yard};

use super::brush::{Ribs, Shades, Slab, pole};
use super::camera::Detail;
use super::{Hour, Set};
use crate::art::painted::HOUSES;
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::palette::{
    GOLD, INK, LEAF, PAPER, PINK, RED, SEA, SKIN, SKY, SLATE, STONE, WHITE, WOOD,
};

const USUAL_EAVES_CM: i32 = 270;
const ROOF_CM: i32 = 150;
/// The width of wall that has one window or door in it.
const BAY_CM: i32 = 210;

/// The walls, the roof and the door.
const fn scheme(paint: rig::Paint) -> [Shades; 3] {
    const IRON: Shades = [SLATE[5], SLATE[4], SLATE[3]];
    const SLATE_GREY: Shades = [SLATE[4], SLATE[3], SLATE[2]];
    const OXIDE: Shades = [RED[3], RED[2], RED[1]];
    const BOTTLE: Shades = [SEA[2], SEA[1], SEA[0]];
    const NAVY: Shades = [SKY[4], SKY[3], SKY[2]];
    match paint {
        rig::Paint::Cream => [[PAPER[2], PAPER[1], PAPER[0]], OXIDE, BOTTLE],
        rig::Paint::Blue => [[SKY[6], SKY[5], SKY[4]], SLATE_GREY, [GOLD[4], GOLD[3], GOLD[1]]],
        rig::Paint::Green => [[SEA[3], SEA[2], SEA[1]], IRON, OXIDE],
        rig::Paint::Pink => [[PINK[3], SKIN[5], RED[4]], SLATE_GREY, NAVY],
        rig::Paint::White => [[WHITE, SLATE[6], SLATE[5]], BOTTLE, OXIDE],
        _ => [[WHITE, SLATE[6], SLATE[5]], BOTTLE, OXIDE],
    }
}

/// The height of the gutter, which is that of the highest bracket on it.
pub(super) fn eaves_cm(yard: &Yard<'_>) -> i32 {
    let brackets = yard.anchors.iter().filter(|anchor| anchor.look == AnchorLook::Fascia);
    brackets.fold(USUAL_EAVES_CM, |eaves, anchor| eaves.max(anchor.height.into()))
}

impl Set<'_> {
    /// The wall from the ground to the gutter.
    pub(super) fn house_wall(&self) -> Rect {
        let (from, to) = (self.yard.style.house_from.into(), i32::from(self.yard.style.house_to));
        self.camera.front(Rect::new(from, 0, to - from, 0), 0, eaves_cm(self.yard))
    }

    /// The columns of each window and of the door, which is the middle one.
    pub(super) fn bays(&self) -> impl ExactSizeIterator<Item = Rect> + use<> {
        let (wall, style) = (self.house_wall().inset(2, 0), self.yard.style);
        let bays = i32::from(style.house_to - style.house_from) / BAY_CM;
        (0..bays).map(move |bay| wall.column(bay, bays, 0))
    }

    pub(super) fn house(&self, canvas: &mut Canvas<'_>) {
        let (camera, style) = (self.camera, self.yard.style);
        if style.house_from == style.house_to
            || canvas.visible().y > camera.row(0) + camera.size(25)
        {
            return;
        }
        if let Some(image) = canvas.find(camera.sized(&HOUSES), style.house) {
            return self.pictured_house(canvas, &image);
        }
        let (mut wall, [walls, roof, door]) = (self.house_wall(), scheme(style.paint));
        let (walls, roof) = (self.lit(walls), self.lit(roof));
        canvas.fill(Rect::new(wall.x, wall.bottom(), wall.w + 3, camera.size(22)), Paint::SHADOW);
        canvas.outline(wall.inset(-1, -1), INK);
        let on_stumps = style.house == House::Queenslander;
        let floor_cm = if on_stumps { (eaves_cm(self.yard) - 255).max(60) } else { 25 };
        let footing = wall.cut_bottom(camera.rise(floor_cm));
        self.footing(canvas, footing);
        self.cladding(canvas, wall, walls);
        let middle = self.bays().len() / 2;
        for (nth, bay) in self.bays().enumerate() {
            let bay = Rect { h: wall.h, ..bay };
            if nth == middle {
                self.door(canvas, bay, footing.h, door);
            } else {
                self.window(canvas, bay, door, nth + 1 == middle);
            }
            if on_stumps {
                self.verandah(canvas, bay, nth != middle);
            }
        }
        let pipe = wall.right() - camera.size(22);
        let (top, foot) = (Point::new(pipe, wall.y), Point::new(pipe, footing.bottom()));
        pole(canvas, top, foot, camera.size(11), [SLATE[6], SLATE[5], SLATE[3]]);
        self.roof(canvas, wall, roof, walls);
    }

    fn verandah(&self, canvas: &mut Canvas<'_>, bay: Rect, railed: bool) {
        let (camera, [light, _, dark]) = (self.camera, self.lit([WHITE, SLATE[6], SLATE[4]]));
        if railed {
            let rail = Rect { y: bay.bottom() - camera.rise(80), h: camera.rise(80), ..bay };
            Slab::from(rail).ribbed(canvas, &[light, dark, SLATE[2], SLATE[2]]);
            canvas.fill(Rect { h: camera.pick(1, 2), ..rail }, light);
        }
        let post = Rect { w: camera.size(12), ..bay };
        canvas.fill(post.moved(1, 0), dark);
        canvas.fill(post, light);
    }

    fn footing(&self, canvas: &mut Canvas<'_>, footing: Rect) {
        let ribs: &[_] = match self.yard.style.house {
            House::Queenslander => &[WOOD[3], WOOD[2], WOOD[0], WOOD[0]],
            _ => &[STONE[1], STONE[1], STONE[1], STONE[0]],
        };
        Slab::from(footing).ribbed(canvas, ribs);
        canvas.span(footing.x..footing.right(), footing.y, STONE[0]);
    }

    fn cladding(&self, canvas: &mut Canvas<'_>, wall: Rect, [light, mid, dark]: Shades) {
        let pitch = self.camera.pick(3, 5);
        match self.yard.style.house {
            House::Hall => Slab::from(wall).ribbed(canvas, &[light, light, light, mid]),
            House::Fibro => {
                canvas.fill(wall, light);
                for x in (wall.x..wall.right()).step_by(self.camera.size(90).max(4) as usize) {
                    canvas.fill(Rect::new(x, wall.y, 1, wall.h), mid);
                }
                canvas.fill(Rect::new(wall.x, wall.bottom() - wall.h / 4, wall.w, wall.h / 4), mid);
            }
            House::Brick => {
                let [a, b, joint] = self.lit([SKIN[3], SKIN[2], SKIN[1]]);
                let small = [a, a, a, joint, b, b, b, joint];
                let large = [a, a, a, a, a, a, a, joint, b, b, b, b, b, b, b, joint];
                let course = Ribs::new(self.camera.pick(&small[..], &large));
                let (pitch, bond) = self.camera.pick((3, 2), (4, 4));
                canvas.fill(wall, joint);
                for (nth, y) in (0..).zip((wall.y..wall.bottom()).step_by(pitch as usize)) {
                    let bricks = Rect { y, h: pitch - 1, ..wall }.intersection(wall);
                    course.fill(canvas, bricks, nth * bond);
                }
            }
            _ => Slab::from(wall).boards(canvas, pitch, light, mid),
        }
        canvas.fill(Rect { h: self.camera.rise(38), ..wall }, dark);
        canvas.fill(Rect { w: self.camera.size(8), ..wall }, light.lighter());
    }

    fn window(&self, canvas: &mut Canvas<'_>, bay: Rect, trim: Shades, watched_from: bool) {
        let camera = self.camera;
        let (w, h) = (camera.size(125), camera.rise(120).max(3));
        let frame = Rect::new(bay.center().x - w / 2, bay.bottom() - camera.rise(70) - h, w, h);
        if !canvas.touches(frame.inset(-2, -4)) {
            return;
        }
        let lit = matches!(self.air.hour, Hour::Dusk | Hour::Night);
        let [glow, pane] = match (lit, self.air.is_blacked_out) {
            // Whoever is watching has found a candle.
            (_, true) if watched_from => [GOLD[1], GOLD[2]],
            (_, true) => [SKY[1], SKY[0]],
            (true, false) => [GOLD[4], GOLD[3]],
            (false, false) => [SKY[5], SKY[3]],
        };
        let glass = frame.inset(camera.pick(1, 2), camera.pick(1, 2));
        canvas.fill(frame, WHITE);
        canvas.fill(glass, pane);
        if camera.detail == Detail::Thumbnail {
            return;
        }
        canvas.fill(Rect { h: glass.h / 2, ..glass }, glow);
        if watched_from && lit {
            let head = Point::new(glass.x + glass.w / 3, glass.y + glass.h / 2);
            canvas.disc(head.x, head.y, glass.h / 5, WOOD[2]);
            canvas.fill(
                Rect::new(
                    head.x - glass.h / 3,
                    glass.bottom() - glass.h / 4,
                    glass.h * 2 / 3 + 1,
                    glass.h / 4,
                ),
                WOOD[2],
            );
        }
        let curtain = Rect { w: glass.w / 7, ..glass };
        canvas.fill(curtain, trim[1]);
        canvas.fill(curtain.moved(glass.w - curtain.w, 0), trim[1]);
        canvas.fill(Rect::new(glass.x + glass.w * 3 / 5, glass.y, 1, glass.h), WHITE);
        canvas.span(glass.x..glass.right(), glass.y, trim[2]);
        canvas.span(frame.x - 1..frame.right() + 1, frame.bottom(), SLATE[5]);
        canvas.span(frame.x..frame.right() + 1, frame.bottom() + 1, Paint::SHADOW);
    }

    fn door(&self, canvas: &mut Canvas<'_>, bay: Rect, drop: i32, [light, mid, dark]: Shades) {
        let camera = self.camera;
        let (w, h) = (camera.size(92), camera.rise(200).min(bay.h));
        let frame = Rect::new(bay.center().x - w / 2, bay.bottom() - h, w, h);
        canvas.fill(frame, WHITE);
        let leaf = frame.inset(1, 1).moved(0, 1);
        canvas.fill(leaf, mid);
        let steps = Rect::new(frame.x - 2, frame.bottom(), w + 4, drop + camera.size(12));
        Slab::from(steps).boards(canvas, camera.pick(2, 4), STONE[2], STONE[0]);
        if camera.detail > Detail::Thumbnail {
            let panels = leaf.inset(camera.pick(2, 4), camera.pick(2, 3));
            canvas.fill(
                panels.row(0, 2, 3),
                if self.air.hour == Hour::Morning || self.air.is_blacked_out {
                    SKY[5]
                } else {
                    GOLD[4]
                },
            );
            canvas.outline(panels.row(0, 2, 3), dark);
            canvas.outline(panels.row(1, 2, 3), dark);
            canvas.fill(Rect::new(leaf.right() - 3, leaf.center().y, 2, 1), light);
        }
    }

    fn roof(&self, canvas: &mut Canvas<'_>, wall: Rect, [light, mid, dark]: Shades, walls: Shades) {
        let (camera, house) = (self.camera, self.yard.style.house);
        let eaves = wall.inset(-camera.size(25), 0);
        let rise = camera.rise(if house == House::Fibro { ROOF_CM / 2 } else { ROOF_CM });
        let hip = camera.size(if house == House::Fibro { 20 } else { 150 }).min(eaves.w / 3);
        let ridge = eaves.x + hip..eaves.right() - hip;
        let (top, gutter) = (wall.y - rise, eaves.x..eaves.right());
        self.rooftop(canvas, Point::new(ridge.start, top), ridge.end - ridge.start);
        let slope = Slab::new(top..wall.y, ridge.clone(), gutter.clone());
        if house == House::Brick {
            slope.boards(canvas, camera.pick(3, 4), mid, dark);
        } else {
            slope.ribbed(canvas, &[camera.pick(mid, light), mid, mid, dark]);
        }
        for (from, to) in [(ridge.start, gutter.start), (ridge.end - 1, gutter.end - 1)] {
            canvas.line(Point::new(from, top), Point::new(to, wall.y), light);
            canvas.line(Point::new(from, top - 1), Point::new(to, wall.y - 1), INK);
        }
        canvas.span(ridge.clone(), top - 1, INK);
        canvas.span(ridge, top, light);
        if matches!(house, House::Hall | House::Queenslander) {
            let (middle, half) = (
                wall.center().x,
                camera.size(if house == House::Hall { 230 } else { 130 }).min(wall.w / 3),
            );
            let peak = Point::new(middle, wall.y - half * 5 / 9);
            Slab::new(peak.y..wall.y, middle..middle, middle - half..middle + half)
                .boards(canvas, 3, walls[0], walls[1]);
            for side in [-half, half] {
                pole(
                    canvas,
                    peak,
                    Point::new(middle + side, wall.y),
                    camera.pick(2, 3),
                    [dark, WHITE, WHITE],
                );
            }
            canvas.disc(middle, wall.y - half / 5, half / 10, dark);
        }
        let gutter = Rect::new(eaves.x, wall.y, eaves.w, camera.pick(2, 3));
        canvas.fill(gutter, SLATE[6]);
        canvas.span(gutter.x..gutter.right(), gutter.bottom(), SLATE[3]);
    }

    /// A chimney and an aerial, behind a ridge that starts at `from`.
    fn rooftop(&self, canvas: &mut Canvas<'_>, from: Point, length: i32) {
        let camera = self.camera;
        let stack = Rect::new(
            from.x + length / 6,
            from.y - camera.rise(50),
            camera.size(48),
            camera.rise(50),
        );
        Slab::from(stack).boards(canvas, 3, SKIN[2], SKIN[1]);
        canvas.fill(Rect::new(stack.x - 1, stack.y, stack.w + 2, camera.pick(1, 2)), STONE[2]);
        let foot = from + Point::new(length * 4 / 5, 0);
        let tip = foot + Point::new(self.air.sway(3) / 100, -camera.rise(85));
        canvas.line(foot, tip, LEAF[0]);
        for (down, cm) in [(1, 30), (1 + camera.size(16), 20)] {
            canvas.span(
                tip.x - camera.size(cm)..tip.x + camera.size(cm) + 1,
                tip.y + down,
                LEAF[0],
            );
        }
    }
}
