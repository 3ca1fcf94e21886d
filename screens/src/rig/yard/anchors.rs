//! The posts, frames and brackets that anchors are fixed to.

use callout_core::rig::{Anchor, AnchorLook};

use super::brush::{Shades, Slab, contact_shadow, pole, stand};
use super::camera::{Detail, Spot};
use super::{Set, foliage};
use crate::art::rig::{POLE_FOOT, SCARECROW, small};
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect};
use crate::engine::motion::sin;
use crate::engine::palette::{GOLD, INK, LEAF, RED, Recolor, SKY, SLATE, STONE, WHITE, WOOD};

const TIMBER: Shades = [WOOD[5], WOOD[4], WOOD[1]];
const OLD_TIMBER: Shades = [STONE[2], STONE[1], WOOD[1]];
const STEEL: Shades = [SLATE[6], SLATE[4], SLATE[1]];
const WHITE_PAINT: Shades = [WHITE, SLATE[6], SLATE[3]];
const RED_PAINT: Shades = [RED[4], RED[3], RED[1]];
/// Uprights of one structure that are further apart than this have no beam between them.
const LONGEST_BEAM_CM: u32 = 560;

const fn is_tree(look: AnchorLook) -> bool {
    matches!(
        look,
        AnchorLook::Gum
            | AnchorLook::Palm
            | AnchorLook::Jacaranda
            | AnchorLook::Pine
            | AnchorLook::Fig
            | AnchorLook::Poinciana
    )
}

/// How far what an anchor is fixed to may reach behind it, and above it.
pub(super) const fn reach_cm(look: AnchorLook) -> (i16, i32) {
    match look {
        _ if is_tree(look) => (0, foliage::CROWN_CM),
        AnchorLook::Pergola | AnchorLook::Carport | AnchorLook::SwingFrame => {
            (LONGEST_BEAM_CM as i16, 400)
        }
        AnchorLook::Flagpole | AnchorLook::LightPole | AnchorLook::Hoist => (0, 130),
        _ => (0, 20),
    }
}

impl Set<'_> {
    /// The taller a post, the longer its shadow.
    pub(super) fn anchor_shadow(&self, canvas: &mut Canvas<'_>, anchor: &Anchor<'_>) {
        let (camera, eye) = (self.camera, Spot::eye_of(anchor));
        let (row, reach) = (camera.row(eye.y), camera.size(80) + 2);
        if canvas.rows(row - reach / 2..row + reach).is_empty() {
            return;
        }
        if is_tree(anchor.look) {
            self.tree_shadow(canvas, anchor);
        } else if anchor.look != AnchorLook::Fascia {
            let (foot, tip) =
                (camera.foot(anchor.at), camera.at(eye.x + eye.z / 3, eye.y + eye.z / 6, 0));
            let width = camera.size(26);
            Slab::new(foot.y..tip.y + 1, foot.x..foot.x + width, tip.x..tip.x + width)
                .fill(canvas, Paint::SHADOW);
        }
    }

    pub(super) fn anchor(&self, canvas: &mut Canvas<'_>, index: usize, torn: bool) {
        let (camera, anchor) = (self.camera, &self.yard.anchors[index]);
        if is_tree(anchor.look) {
            return self.tree(canvas, anchor, torn);
        }
        let (foot, eye) = (camera.foot(anchor.at), camera.spot(Spot::eye_of(anchor)));
        // A post that has given way leans into the yard.
        let inward = if anchor.at.x < self.yard.size.x / 2 { 1 } else { -1 };
        let top =
            if torn { eye + Point::new(inward * camera.size(85), camera.rise(35)) } else { eye };
        let post = |canvas: &mut Canvas<'_>, top: Point, thick_cm, shades: Shades| {
            let width = camera.size(thick_cm).max(camera.pick(1, 3));
            contact_shadow(canvas, foot, width + 2);
            pole(canvas, foot, top, width, shades);
        };
        let raised = |cm| top - Point::new(0, camera.rise(cm));
        match anchor.look {
            _ if anchor.is_pole() => {
                post(canvas, raised(12), 12, STEEL);
                let base = canvas.image_of(camera.pick(&small::POLE_FOOT, &POLE_FOOT));
                stand(canvas, &base, foot, Blit::PLAIN);
            }
            AnchorLook::Fascia if torn => {
                let sag = Point::new(camera.size(120), camera.rise(95));
                canvas.fill(Rect::new(eye.x, eye.y, sag.x, camera.pick(3, 4)), INK);
                pole(
                    canvas,
                    eye,
                    eye + Point::new(sag.x + self.air.sway(0) / 64, sag.y),
                    3,
                    WHITE_PAINT,
                );
            }
            AnchorLook::Fascia => {
                canvas.fill(Rect::new(eye.x - 1, eye.y - 1, 3, camera.size(25)), SLATE[2]);
            }
            AnchorLook::TimberPost => post(canvas, raised(15), 20, TIMBER),
            AnchorLook::FencePost => post(canvas, raised(10), 17, OLD_TIMBER),
            AnchorLook::Scarecrow => {
                post(canvas, raised(10), 12, OLD_TIMBER);
                if camera.detail > Detail::Thumbnail {
                    let (body, nod) =
                        (camera.pick(&small::SCARECROW, &SCARECROW), self.air.flutter(2) / 128);
                    canvas.sprite(
                        body,
                        (top.x * 2 + foot.x) / 3 - body.width() / 2 + nod,
                        top.y + 2,
                    );
                }
            }
            AnchorLook::Pergola => {
                post(canvas, top, 20, TIMBER);
                self.beams(canvas, index, top, TIMBER);
            }
            AnchorLook::Carport => {
                post(canvas, top, 15, WHITE_PAINT);
                self.beams(canvas, index, top, WHITE_PAINT);
            }
            AnchorLook::SwingFrame => {
                for splay in [-1, 1] {
                    let leg = foot + Point::new(splay * camera.size(42), splay * camera.size(14));
                    pole(canvas, leg, top, camera.size(12), RED_PAINT);
                }
                self.beams(canvas, index, top, [GOLD[4], GOLD[3], GOLD[1]]);
            }
            AnchorLook::Hoist => {
                post(canvas, top, 13, STEEL);
                self.hoist_arms(canvas, top);
            }
            AnchorLook::Flagpole => {
                post(canvas, raised(110), 12, WHITE_PAINT);
                self.flag(canvas, raised(108));
            }
            AnchorLook::LightPole => {
                post(canvas, raised(90), 16, [SLATE[4], SLATE[3], SLATE[1]]);
                let lamp = Rect::new(raised(90).x, raised(90).y, 0, camera.size(16))
                    .inset(-camera.size(28), 0);
                canvas.fill(lamp.inset(1, 0).moved(0, 2), GOLD[4]);
                canvas.rounded(lamp, SLATE[2]);
            }
            _ => {
                canvas.rounded(
                    Rect::new(foot.x, foot.y, 1, 1).inset(-camera.size(15), -camera.size(7)),
                    STONE[2],
                );
                post(canvas, raised(12), 16, STEEL);
            }
        }
    }

    /// Joins the upright at `index` to the nearest one of its kind that is listed before it.
    fn beams(&self, canvas: &mut Canvas<'_>, index: usize, top: Point, shades: Shades) {
        let (camera, anchor) = (self.camera, &self.yard.anchors[index]);
        let Some(other) =
            self.yard.anchors[..index].iter().rfind(|other| other.look == anchor.look)
        else {
            return;
        };
        if other.at.distance_cm(anchor.at) > LONGEST_BEAM_CM {
            return;
        }
        let far = camera.spot(Spot::eye_of(other));
        pole(canvas, far, top, camera.size(16), shades);
        for nth in 1..=2 {
            let hook = far + (top - far) * nth / 3;
            if anchor.look == AnchorLook::SwingFrame {
                let seat = hook
                    + Point::new(
                        camera.size(50) * self.air.sway(nth * 2) / 256,
                        camera.rise(i32::from(anchor.height) - 55),
                    );
                for side in [-1, 1] {
                    let aside = Point::new(side * camera.size(18), 0);
                    canvas.line(hook + aside, seat + aside, SLATE[5]);
                }
                canvas.fill(
                    Rect::new(seat.x, seat.y, 1, camera.pick(2, 3)).inset(-camera.size(24), 0),
                    SKY[4],
                );
            } else if anchor.look == AnchorLook::Pergola {
                foliage::clump(canvas, hook, camera.size(75), &Recolor::NONE);
            }
        }
    }

    /// A rotary clothes line, which the wind turns.
    fn hoist_arms(&self, canvas: &mut Canvas<'_>, hub: Point) {
        let (reach, turned) =
            (self.camera.size(115), 20 + (self.air.drift.x + self.air.drift.y) / 512);
        let arm = |nth: i32| {
            let angle = turned + nth * 64;
            Point::new((reach * sin(angle + 64)) >> 8, (reach * sin(angle)) >> 9)
        };
        for nth in 0..4 {
            canvas.line(hub + arm(nth), hub + arm(nth + 1), SLATE[5]);
            canvas.line(hub + arm(nth) * 2 / 3, hub + arm(nth + 1) * 2 / 3, SLATE[5]);
            canvas.line(hub, hub + arm(nth), SLATE[2]);
        }
    }

    fn flag(&self, canvas: &mut Canvas<'_>, hoist: Point) {
        let (length, drop) = (self.camera.size(85), self.camera.rise(55).max(2));
        let fly = if self.air.lean < 0 { -1 } else { 1 };
        for along in 1..=length {
            let ripple = (sin(along * 22 - self.air.phase * 3) * along / length) >> 7;
            let droop = along * (256 - self.air.force).max(0) / 700;
            let strip = Rect::new(hoist.x + fly * along, hoist.y + ripple + droop, 1, drop);
            canvas.fill(strip, LEAF[2]);
            canvas.fill(strip.row(1, 3, 0), GOLD[3]);
        }
    }
}
