//! Trees. Each is a trunk and a few clumps of leaves that the wind moves separately.

use callout_core::rig::{Anchor, AnchorLook};

use super::Set;
use super::brush::{Shades, Slab, pole};
use super::camera::Spot;
use crate::art::painted::Sizes;
use crate::art::rig::{
    BILLOW_12, BILLOW_17, BILLOW_24, BILLOW_33, BILLOW_46, CLUMP_5, CLUMP_8, CLUMP_12, CLUMP_17,
    CLUMP_24, CLUMP_33, CLUMP_46, FRONDS, small, tiny,
};
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect, Sprite};
use crate::engine::palette::{GOLD, LEAF, PAPER, PINK, PLUM, RED, Recolor, SEA, STONE, WOOD};

static CLUMPS: [&Sprite; 7] =
    [&CLUMP_5, &CLUMP_8, &CLUMP_12, &CLUMP_17, &CLUMP_24, &CLUMP_33, &CLUMP_46];
static BILLOWS: [&Sprite; 7] =
    [&CLUMP_5, &CLUMP_8, &BILLOW_12, &BILLOW_17, &BILLOW_24, &BILLOW_33, &BILLOW_46];
/// Each is still, blown to the right, and blown hard.
static PALM_CROWNS: Sizes<&[Sprite; 3]> =
    Sizes { tiny: &tiny::FRONDS, small: &small::FRONDS, large: &FRONDS };
static GUM_LEAVES: Recolor =
    Recolor::NONE.swap(&LEAF, &[LEAF[0], SEA[0], SEA[1], SEA[2], LEAF[4], LEAF[5]]);
static BLOSSOM: Recolor =
    Recolor::NONE.swap(&LEAF, &[PLUM[0], PLUM[1], PLUM[2], PLUM[3], PLUM[3], PINK[3]]);

static FLAME: Recolor =
    Recolor::NONE.swap(&LEAF, &[LEAF[0], LEAF[2], RED[1], RED[2], RED[3], GOLD[3]]);

/// A clump's place right of and above the fork, and its width, in centimetres; back to front.
type Crown = [(i16, i16, i16)];
const GUM: &Crown = &[(15, 190, 165), (-80, 125, 125), (85, 110, 160), (-35, 65, 95)];
const JACARANDA: &Crown = &[(0, 145, 170), (-85, 85, 160), (85, 85, 160), (0, 70, 120)];
const DOME: &Crown = &[(0, 170, 160), (-70, 100, 160), (70, 105, 160), (0, 85, 160)];
const UMBRELLA: &Crown =
    &[(0, 120, 160), (-115, 75, 120), (115, 75, 120), (-45, 70, 120), (50, 65, 120)];

/// The most that a tree adds to the height of its anchor.
pub(super) const CROWN_CM: i32 = 330;

/// Draws the clump of leaves that is nearest to `width` across.
pub(super) fn clump(canvas: &mut Canvas<'_>, middle: Point, width: i32, recolor: &Recolor) {
    nearest(canvas, &CLUMPS, middle, width, recolor);
}

/// The same with no leaves to be made out, for a far tree or a cloud. It takes half the time.
pub(super) fn billow(canvas: &mut Canvas<'_>, middle: Point, width: i32, recolor: &Recolor) {
    nearest(canvas, &BILLOWS, middle, width, recolor);
}

fn nearest(
    canvas: &mut Canvas<'_>,
    sizes: &[&Sprite; 7],
    middle: Point,
    width: i32,
    recolor: &Recolor,
) {
    let sprite = sizes.iter().find(|it| it.width() * 6 >= width * 5).unwrap_or(&sizes[6]);
    let how = Blit::PLAIN.recolor(recolor);
    canvas.blit(sprite, middle.x - sprite.width() / 2, middle.y - sprite.height() / 2, how);
}

impl Set<'_> {
    pub(super) fn tree_shadow(&self, canvas: &mut Canvas<'_>, anchor: &Anchor<'_>) {
        let (foot, width) = (self.camera.foot(anchor.at), self.camera.size(190));
        canvas.ellipse(
            Rect::new(foot.x - width / 3, foot.y - width / 7, width, width / 3),
            Paint::SHADOW,
        );
    }

    /// The trunk is still as far up as the anchor, so that the sail stays tied to it.
    pub(super) fn tree(&self, canvas: &mut Canvas<'_>, anchor: &Anchor<'_>, torn: bool) {
        let (camera, eye) = (self.camera, Spot::eye_of(anchor));
        let (foot, fork) = (camera.foot(anchor.at), camera.spot(eye));
        let (bark, girth_cm): (Shades, _) = match anchor.look {
            AnchorLook::Gum => ([PAPER[2], PAPER[0], STONE[1]], 30),
            AnchorLook::Palm => ([WOOD[5], WOOD[4], WOOD[2]], 22),
            _ => ([WOOD[3], WOOD[2], WOOD[1]], 28),
        };
        let girth = camera.size(girth_cm);
        let flare = foot.x - girth / 2 - 2..foot.x + girth - girth / 2 + 2;
        Slab::new(foot.y - girth..foot.y + 1, flare.start + 2..flare.end - 2, flare)
            .fill(canvas, bark[2]);
        pole(canvas, foot, fork, girth, bark);
        for (scar, y) in (fork.y + 3..foot.y - 2).step_by(8).enumerate() {
            let x = foot.x - girth / 2 + scar as i32 % 2 * girth / 4;
            canvas.span(x + 1..x + 1 + girth / 2, y, bark[2]);
        }
        let bough = |right: i32, up: i32, nth: i32| {
            // The push of the wind goes with its square.
            let bend =
                (self.air.sway(eye.x / 32 + nth) * (up + 120) * (160 + self.air.force)) >> 18;
            camera.at(eye.x + right + bend, eye.y, eye.z + up - bend.abs() / 3)
        };
        match anchor.look {
            AnchorLook::Palm => self.palm(canvas, fork, bark, &bough),
            AnchorLook::Pine => self.pine(canvas, fork, bark, &bough),
            AnchorLook::Gum => self.crown(canvas, fork, bark, (GUM, &GUM_LEAVES), &bough),
            AnchorLook::Fig => self.crown(canvas, fork, bark, (DOME, &Recolor::NONE), &bough),
            AnchorLook::Poinciana => self.crown(canvas, fork, bark, (UMBRELLA, &FLAME), &bough),
            _ => self.crown(canvas, fork, bark, (JACARANDA, &BLOSSOM), &bough),
        }
        if torn {
            let limb = foot + Point::new(camera.size(70), 2);
            pole(canvas, foot + Point::new(girth, 1), limb, camera.size(13), bark);
            clump(canvas, limb, camera.size(75), &Recolor::NONE);
            canvas.fill(Rect::new(fork.x - 1, fork.y, girth / 2 + 1, girth), WOOD[5]);
        }
    }

    fn crown(
        &self,
        canvas: &mut Canvas<'_>,
        fork: Point,
        bark: Shades,
        (crown, leaves): (&Crown, &Recolor),
        bough: &Bough<'_>,
    ) {
        let place = |nth: usize| bough(crown[nth].0.into(), crown[nth].1.into(), nth as i32);
        (0..3).for_each(|nth| pole(canvas, fork, place(nth), self.camera.size(14), bark));
        for (nth, &(_, _, width)) in crown.iter().enumerate() {
            clump(canvas, place(nth), self.camera.size(width.into()), leaves);
        }
    }

    fn palm(&self, canvas: &mut Canvas<'_>, fork: Point, bark: Shades, bough: &Bough<'_>) {
        const TRUNK_CM: i32 = 130;
        let heart = bough(0, TRUNK_CM, 0);
        pole(canvas, fork, heart, self.camera.size(19), bark);
        let fronds = self.camera.sized(&PALM_CROWNS);
        let fronds =
            &fronds[((self.air.force / 2 + self.air.sway(fork.x).abs()) / 96).min(2) as usize];
        let (x, y) = (heart.x - fronds.width() / 2, heart.y - fronds.height() / 2);
        canvas.blit(fronds, x, y, Blit::PLAIN.flip(self.air.lean < 0));
    }

    /// A Norfolk Island pine, in tiers.
    fn pine(&self, canvas: &mut Canvas<'_>, fork: Point, bark: Shades, bough: &Bough<'_>) {
        const TIERS: i32 = 5;
        pole(canvas, fork, bough(0, 250, 0), self.camera.size(16), bark);
        for tier in 0..TIERS {
            let (skirt, tip) = (bough(0, 35 + tier * 56, 0), bough(0, 100 + tier * 56, 0));
            let reach = self.camera.size(125 - tier * 23);
            let rows = tip.y..skirt.y;
            Slab::new(rows.clone(), tip.x..tip.x + 1, skirt.x - reach..skirt.x + reach)
                .fill(canvas, LEAF[1]);
            Slab::new(
                rows.start..rows.end - 1,
                tip.x..tip.x + 1,
                skirt.x - reach..skirt.x + reach / 4,
            )
            .fill(canvas, LEAF[2]);
            canvas.line(tip, Point::new(skirt.x - reach, skirt.y - 1), LEAF[4]);
            canvas.span(skirt.x - reach..skirt.x + reach, skirt.y, Paint::Dither(LEAF[0], 8));
        }
    }
}

/// Where the nth bough is now, given how far right of and above the fork it is in still air.
type Bough<'a> = dyn Fn(i32, i32, i32) -> Point + 'a;
