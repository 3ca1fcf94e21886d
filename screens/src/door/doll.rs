//! Patrons, as layered paper dolls: close up, in the queue and in an ID photo.

use callout_core::door::{Drink, Face, Feature, Figure, Hint, Outfit, Slot};

use super::pen::Pen;
use crate::art::door as art;
use crate::engine::gfx::{Blit, Rect, Sprite};
use crate::engine::palette::{
    CYAN, Color, GOLD, INK, LEAF, PAPER, PINK, PLUM, RED, Recolor, SEA, SKIN, SKY, SLATE, STONE,
    WOOD,
};

/// The size of a close-up, hat and all. A doll in the queue is a third of it.
pub(super) const WIDTH: i32 = 54;
pub(super) const HEIGHT: i32 = 132;
/// The part of a close-up that an ID photo shows.
const PHOTO: Rect = Rect::new(6, 11, 42, 46);

/// Hair above this row is under the hat.
const BRIM: i32 = 27;
/// Each build is this much shorter than the last.
const BUILD_STEP: i32 = 3;

type Ramp = [Color; 3];

/// What a bulge is drawn in.
const GREY: Ramp = [SLATE[3], SLATE[4], SLATE[5]];
const HAIR: [Ramp; Face::SHADES as usize] = [
    [SLATE[0], SLATE[1], SLATE[2]],
    [WOOD[0], WOOD[1], WOOD[2]],
    [RED[0], RED[1], RED[2]],
    [GOLD[2], GOLD[3], GOLD[4]],
    [SLATE[4], SLATE[5], SLATE[6]],
    [PAPER[0], PAPER[2], PAPER[3]],
];
const DYES: [Ramp; 8] = [
    [SEA[1], SEA[2], SEA[3]],
    [RED[2], RED[3], RED[4]],
    [SKY[4], SKY[5], SKY[6]],
    [PLUM[2], PLUM[3], PINK[3]],
    [LEAF[3], LEAF[4], LEAF[5]],
    [PINK[1], PINK[2], PINK[3]],
    [PAPER[0], PAPER[1], PAPER[2]],
    [SLATE[3], SLATE[4], SLATE[5]],
];

/// What anything looks like with the power off.
pub(super) static UNLIT: Recolor = Recolor::tint(&[INK, SKY[0], SKY[0], SKY[1], SKY[1], SKY[2]]);
static SILHOUETTE: Recolor = Recolor::flat(SLATE[2]).swap(&[INK], &[INK]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Eyes {
    #[default]
    Open,
    Shut,
    Bloodshot,
    Sad,
    Wincing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mouth {
    #[default]
    Flat,
    Smiling,
    Sad,
    Open,
    Wobbly,
}

/// How a doll is standing and looking at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pose {
    pub(super) eyes: Eyes,
    pub(super) mouth: Mouth,
    /// How far the head is to the right of the feet.
    pub(super) lean: i32,
    /// How far the body has sunk onto the legs.
    pub(super) slump: i32,
    /// How far the head has sunk into the body.
    pub(super) hang: i32,
    /// How far the left foot is lifted, or if negative the right.
    pub(super) stride: i32,
    /// Whether the clothes are too dark to make out.
    pub(super) unlit: bool,
    /// Whether the glasses are off, for a look at the eyes.
    pub(super) peeking: bool,
}

impl Pose {
    /// Standing still, showing whatever they have had.
    pub(super) fn of(figure: &Figure) -> Self {
        match figure.drink {
            Drink::Sober | Drink::Merry => Self::default(),
            _ => Self { eyes: Eyes::Bloodshot, mouth: Mouth::Wobbly, ..Self::default() },
        }
    }

    /// How far the head is below where a tall doll's would be.
    pub(super) fn head_drop(&self, figure: &Figure) -> i32 {
        figure.build as i32 * BUILD_STEP + self.slump + self.hang
    }
}

/// The sprites of one size of doll. Those of a slot are in the order of its features.
struct Layers {
    /// How many close-up pixels make one of these.
    shrink: i32,
    hair_back: &'static [Sprite],
    head: &'static [Sprite],
    whiskers: &'static [Sprite],
    hair: &'static [Sprite],
    /// In the order of `Slot`. A habit has no sprite of its own.
    worn: [&'static [Sprite]; 6],
}

static CLOSE: Layers = Layers {
    shrink: 1,
    hair_back: &art::HAIR_BACK,
    head: &art::HEAD,
    whiskers: &art::WHISKERS,
    hair: &art::HAIR,
    worn: [&art::HAT, &art::EYEWEAR, &art::TOP, &art::LEGS, &art::FEET, &art::PROP],
};
static FAR: Layers = Layers {
    shrink: 3,
    hair_back: &art::SMALL_HAIR_BACK,
    head: &art::SMALL_HEAD,
    whiskers: &art::SMALL_WHISKERS,
    hair: &art::SMALL_HAIR,
    worn: [
        &art::SMALL_HAT,
        &art::SMALL_EYEWEAR,
        &art::SMALL_TOP,
        &art::SMALL_LEGS,
        &art::SMALL_FEET,
        &art::SMALL_PROP,
    ],
};
/// The row of a close-up at which each slot's sprites start.
const WORN_TOPS: [i32; 6] = [0, 30, 48, 84, 108, 51];

/// One doll being drawn.
struct Doll<'a> {
    layers: &'a Layers,
    face: &'a Face,
    outfit: &'a Outfit,
    pose: &'a Pose,
    skin: &'a Recolor,
    clothes: &'a Recolor,
}

impl Doll<'_> {
    fn layer(
        &self,
        pen: &mut Pen<'_, '_>,
        sprites: &[Sprite],
        nth: usize,
        top: i32,
        ink: &Recolor,
    ) {
        if let Some(sprite) = sprites.get(nth) {
            let y = if self.layers.shrink == 1 { top } else { (top * 86) >> 8 };
            pen.blit(sprite, 0, y, Blit::PLAIN.recolor(ink));
        }
    }

    fn wear(&self, pen: &mut Pen<'_, '_>, slot: Slot) {
        let nth = self.outfit.get(slot) as usize - slot.features()[0] as usize;
        let slot = slot as usize;
        self.layer(pen, self.layers.worn[slot], nth, WORN_TOPS[slot], self.clothes);
    }

    fn legs(&self, pen: &mut Pen<'_, '_>) {
        let (half, stride) = (WIDTH / 2 / self.layers.shrink, self.pose.stride);
        let mut both = |pen: &mut Pen<'_, '_>| {
            self.wear(pen, Slot::Legs);
            self.wear(pen, Slot::Feet);
        };
        if stride == 0 {
            return both(pen);
        }
        for (x, lift) in [(0, stride.max(0)), (half, (-stride).max(0))] {
            pen.at(0, -lift).clipped(Rect::new(x, 0, half, HEIGHT), &mut both);
        }
    }

    fn hair_back(&self, pen: &mut Pen<'_, '_>) {
        self.layer(pen, self.layers.hair_back, self.face.hair as usize, 27, self.skin);
    }

    fn head(&self, pen: &mut Pen<'_, '_>) {
        let (layers, face, skin) = (self.layers, self.face, self.skin);
        self.layer(pen, layers.head, face.jaw as usize, 18, skin);
        self.layer(pen, layers.whiskers, face.whiskers as usize, 33, skin);
        if layers.shrink == 1 {
            self.layer(pen, &art::MIEN, face.mien.into(), 30, skin);
            self.layer(pen, &art::EYES, self.pose.eyes as usize, 33, skin);
            self.layer(pen, &art::MOUTH, self.pose.mouth as usize, 45, skin);
        }
        let mut hair =
            |pen: &mut Pen<'_, '_>| self.layer(pen, layers.hair, face.hair as usize, 3, skin);
        match self.outfit.get(Slot::Hat) {
            Feature::Hatless | Feature::Tiara => hair(pen),
            _ => pen.clipped(Rect::new(0, BRIM / layers.shrink, WIDTH, HEIGHT), &mut hair),
        }
        if !self.pose.peeking {
            self.wear(pen, Slot::Eyewear);
        }
        self.wear(pen, Slot::Hat);
    }

    /// Draws it all, with the body `drop` lower than a tall doll's.
    fn whole(&self, pen: &mut Pen<'_, '_>, drop: i32) {
        let Pose { lean, hang, .. } = *self.pose;
        self.hair_back(&mut pen.at(lean, drop + hang));
        self.legs(&mut pen.at(lean / 4, 0));
        self.wear(&mut pen.at(lean / 2, drop), Slot::Top);
        self.head(&mut pen.at(lean, drop + hang));
        self.wear(&mut pen.at(lean / 2, drop), Slot::Prop);
    }
}

fn colors(face: &Face, dye: u8) -> Recolor {
    Recolor::NONE
        .swap(&SKIN[2..5], &SKIN[usize::from(face.tone % Face::TONES)..])
        .swap(&PLUM[1..], &HAIR[usize::from(face.shade % Face::SHADES)])
        .swap(&SEA[1..], &DYES[usize::from(dye) % DYES.len()])
}

/// Draws a patron close up, standing with the middle of their soles at `x`, `y`.
pub(super) fn close(pen: &mut Pen<'_, '_>, x: i32, y: i32, figure: &Figure, pose: &Pose) {
    if !pen.reaches(y - HEIGHT, y) {
        return;
    }
    let pen = &mut pen.at(x - WIDTH / 2, y - HEIGHT);
    let (face, outfit) = (&figure.face, &figure.outfit);
    let skin = &colors(face, outfit.dye);
    let clothes = if pose.unlit { &SILHOUETTE } else { skin };
    let drop = pose.head_drop(figure) - pose.hang;
    Doll { layers: &CLOSE, face, outfit, pose, skin, clothes }.whole(pen, drop);
    match figure.hint {
        Some(Hint::Clink) => pen.sprite(&art::BOTTLES, 32 + pose.lean / 3, 80 + drop),
        Some(_) => {
            let cloth = pocket(outfit).filter(|_| !pose.unlit).unwrap_or(GREY);
            let colors = Recolor::NONE.swap(&GREY, &cloth);
            pen.blit(&art::BULGE, pose.lean / 3, 84 + drop, Blit::PLAIN.recolor(&colors));
        }
        None => (),
    }
}

/// The cloth that a bulge stretches, a shade lighter than the rest so that it stands out.
fn pocket(outfit: &Outfit) -> Option<Ramp> {
    Some(match outfit.get(Slot::Legs) {
        Feature::Jeans => [SKY[3], SKY[4], SKY[5]],
        Feature::Slacks => [STONE[1], STONE[2], SLATE[6]],
        Feature::Skirt => [PINK[1], PINK[2], PINK[3]],
        Feature::Boardies => [CYAN[0], CYAN[1], SLATE[7]],
        _ => return None,
    })
}

/// Draws a patron at the size of the queue, likewise.
pub(super) fn far(pen: &mut Pen<'_, '_>, x: i32, y: i32, figure: &Figure, pose: &Pose) {
    if !pen.reaches(y - HEIGHT / 3, y) {
        return;
    }
    let (face, outfit) = (&figure.face, &figure.outfit);
    let skin = if pose.unlit { &UNLIT } else { &colors(face, outfit.dye) };
    let doll = Doll { layers: &FAR, face, outfit, pose, skin, clothes: skin };
    doll.whole(&mut pen.at(x - WIDTH / 6, y - HEIGHT / 3), figure.build as i32 + pose.slump);
}

/// Draws an ID photo with its top left corner at the pen's origin.
pub(super) fn photo(pen: &mut Pen<'_, '_>, face: &Face) {
    pen.at(-PHOTO.x, -PHOTO.y).clipped(PHOTO, &mut |pen| {
        pen.fill(PHOTO.x, PHOTO.y, PHOTO.w, PHOTO.h, SKY[4]);
        let (outfit, pose, skin) = (&Outfit::default(), &Pose::default(), &colors(face, 6));
        let doll = Doll { layers: &CLOSE, face, outfit, pose, skin, clothes: skin };
        doll.hair_back(pen);
        doll.wear(pen, Slot::Top);
        doll.head(pen);
    });
}
