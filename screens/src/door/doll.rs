//! Patrons, as layered paper dolls: close up, in the queue and in an ID photo.

use callout_core::Key;
use callout_core::door::{Drink, Face, Figure, Hint, Likeness, Outfit, Part, Slot, Traits};

use super::pen::Pen;
use crate::art::door::{self as art, eyes, mouth, tiny};
use crate::art::painted::{HABITS, MIENS, TINY_HABITS};
use crate::engine::gfx::{Blit, Folder, Image, Rect, Sprite};
use crate::engine::palette::{
    Color, GOLD, INK, LEAF, PAPER, PINK, PLUM, RED, Recolor, SEA, SKIN, SKY, SLATE, STONE, WOOD,
};

/// The size of a close-up, hat and all. A doll in the queue is a third of it.
pub(super) const WIDTH: i32 = 54;
pub(super) const HEIGHT: i32 = 132;
/// The part of a close-up that an ID photo shows.
pub(super) const PHOTO: Rect = Rect::new(6, 11, 42, 46);

/// Hair above this row is under a hat, if the hat comes down to it in the middle.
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

impl Eyes {
    const fn sprite(self) -> &'static Sprite {
        match self {
            Self::Open => &eyes::OPEN,
            Self::Shut => &eyes::SHUT,
            Self::Bloodshot => &eyes::BLOODSHOT,
            Self::Sad => &eyes::SAD,
            Self::Wincing => &eyes::WINCING,
        }
    }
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

impl Mouth {
    const fn sprite(self) -> &'static Sprite {
        match self {
            Self::Flat => &mouth::FLAT,
            Self::Smiling => &mouth::SMILING,
            Self::Sad => &mouth::SAD,
            Self::Open => &mouth::OPEN,
            Self::Wobbly => &mouth::WOBBLY,
        }
    }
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
    pub(super) flushed: bool,
}

impl Pose {
    /// Standing still, showing whatever they have had.
    pub(super) fn of(figure: &Figure) -> Self {
        match figure.drink {
            Drink::Sober | Drink::Merry => Self { flushed: figure.is_flushed, ..Self::default() },
            Drink::Drunk | Drink::Legless => {
                Self { eyes: Eyes::Bloodshot, mouth: Mouth::Wobbly, ..Self::default() }
            }
        }
    }

    /// How far the head is below where a tall doll's would be.
    pub(super) fn head_drop(&self, figure: &Figure) -> i32 {
        figure.build as i32 * BUILD_STEP + self.slump + self.hang
    }
}

/// One layer of a doll: its pictures in each size, and the rows of a close-up that they cover.
struct Layer {
    close: &'static Folder,
    far: &'static Folder,
    top: i32,
    height: i32,
}

macro_rules! layer {
    ($folder:ident, $top:literal, $height:literal) => {
        Layer {
            close: &art::$folder::FOLDER,
            far: &tiny::$folder::FOLDER,
            top: $top,
            height: $height,
        }
    };
}

static HAIR_BACK: Layer = layer!(hair_back, 27, 33);
static HEAD: Layer = layer!(head, 18, 36);
static WHISKERS: Layer = layer!(whiskers, 33, 27);
static HAIRCUT: Layer = layer!(hair, 3, 63);
/// These are too fine to be drawn in the queue.
static MIEN: Layer = Layer { close: &MIENS, far: &MIENS, top: 30, height: 15 };
static LINES: Layer = Layer { close: &art::lines::FOLDER, top: 24, height: 24, ..MIEN };
static MARK: Layer = Layer { close: &art::mark::FOLDER, ..LINES };

impl Layer {
    const fn of(slot: Slot) -> Self {
        match slot {
            Slot::Hat => layer!(hat, 0, 36),
            Slot::Eyewear => layer!(eyewear, 30, 12),
            Slot::Top => layer!(top, 48, 48),
            Slot::Legs => layer!(legs, 84, 42),
            Slot::Feet => layer!(feet, 108, 24),
            Slot::Prop => layer!(prop, 51, 48),
            Slot::Habit | _ => Self { close: &HABITS, far: &TINY_HABITS, top: 0, height: HEIGHT },
        }
    }
}

/// How many close-up pixels make one of a doll's own.
const CLOSE: i32 = 1;
const FAR: i32 = 3;

/// One doll being drawn.
struct Doll<'a> {
    shrink: i32,
    face: &'a Face,
    traits: &'a Traits,
    outfit: &'a Outfit,
    pose: &'a Pose,
    skin: &'a Recolor,
    clothes: &'a Recolor,
}

/// The close-up picture of what `outfit` has in `slot`.
fn garment<'c>(pen: &Pen<'_, 'c>, outfit: &Outfit, slot: Slot) -> Option<Image<'c>> {
    pen.canvas.find(Layer::of(slot).close, outfit.get(slot).key())
}

impl Doll<'_> {
    fn layer(&self, pen: &mut Pen<'_, '_>, layer: &Layer, name: Key, ink: &Recolor) {
        let (folder, y, height) = match self.shrink {
            CLOSE => (layer.close, layer.top, layer.height),
            _ => (layer.far, (layer.top * 86) >> 8, (layer.height * 86) >> 8),
        };
        if pen.reaches(y, y + height)
            && let Some(image) = pen.canvas.find(folder, name)
        {
            pen.image(&image, 0, y, Blit::PLAIN.recolor(ink));
        }
    }

    fn wear(&self, pen: &mut Pen<'_, '_>, slot: Slot) {
        self.layer(pen, &Layer::of(slot), self.outfit.get(slot).key(), self.clothes);
    }

    /// Whether the hat hides any hair that this band would show.
    fn is_hair_covered(&self, pen: &Pen<'_, '_>) -> bool {
        let hat = || garment(pen, self.outfit, Slot::Hat)?.color_at(WIDTH / 2, BRIM - 1);
        pen.reaches(0, BRIM / self.shrink) && hat().is_some()
    }

    fn legs(&self, pen: &mut Pen<'_, '_>) {
        let (half, stride) = (WIDTH / 2 / self.shrink, self.pose.stride);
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
        self.layer(
            pen,
            &HAIR_BACK,
            self.traits.get(Part::Hair).unwrap_or(self.face.hair.key()),
            self.skin,
        );
    }

    fn head(&self, pen: &mut Pen<'_, '_>) {
        let (face, skin) = (self.face, self.skin);
        let own = |part| self.traits.get(part);
        self.layer(pen, &HEAD, own(Part::Head).unwrap_or(face.jaw.key()), skin);
        if let Some(lines) = own(Part::Lines).filter(|_| self.shrink == CLOSE) {
            self.layer(pen, &LINES, lines, skin);
        }
        self.layer(pen, &WHISKERS, own(Part::Whiskers).unwrap_or(face.whiskers.key()), skin);
        if self.shrink == CLOSE {
            let how = Blit::PLAIN.recolor(skin);
            match own(Part::Mien) {
                Some(mien) => self.layer(pen, &MIEN, mien, skin),
                None => pen.blit(&art::MIEN[usize::from(face.mien % Face::MIENS)], 0, 30, how),
            }
            if self.pose.flushed {
                pen.sprite(&art::FLUSH, 0, 39);
            }
            pen.blit(self.pose.eyes.sprite(), 0, 33, how);
            pen.blit(self.pose.mouth.sprite(), 0, 45, how);
            if let Some(mark) = own(Part::Mark) {
                self.layer(pen, &MARK, mark, skin);
            }
        }
        let haircut = own(Part::Hair).unwrap_or(face.hair.key());
        let mut hair = |pen: &mut Pen<'_, '_>| self.layer(pen, &HAIRCUT, haircut, skin);
        if self.is_hair_covered(pen) {
            pen.clipped(Rect::new(0, BRIM / self.shrink, WIDTH, HEIGHT), &mut hair);
        } else {
            hair(pen);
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
        self.wear(&mut pen.at(lean / 2, drop), Slot::Habit);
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
    Doll { shrink: CLOSE, face, traits: &figure.traits, outfit, pose, skin, clothes }
        .whole(pen, drop);
    if figure.is_gatecrasher {
        pen.sprite(&art::HEDGE, pose.lean, drop);
    }
    match figure.hint {
        Some(Hint::Clink) => pen.sprite(&art::BOTTLES, 32 + pose.lean / 3, 80 + drop),
        Some(_) => {
            let cloth = garment(pen, outfit, Slot::Legs).and_then(|legs| legs.color_at(20, 3));
            let cloth = cloth.filter(|_| !pose.unlit).map_or(GREY, |it| stretched(skin.of(it)));
            let colors = Recolor::NONE.swap(&GREY, &cloth);
            pen.blit(&art::BULGE, pose.lean / 3, 84 + drop, Blit::PLAIN.recolor(&colors));
        }
        None => (),
    }
}

/// The shades of `cloth` over a bulge, which are lighter than the rest so that it stands out.
fn stretched(cloth: Color) -> Ramp {
    match cloth {
        _ if SLATE[..3].contains(&cloth) => GREY,
        _ if cloth == STONE[1] => [STONE[1], STONE[2], SLATE[6]],
        _ => [cloth, cloth.lighter(), cloth.lighter().lighter()],
    }
}

/// Draws a patron at the size of the queue, likewise.
pub(super) fn far(pen: &mut Pen<'_, '_>, x: i32, y: i32, figure: &Figure, pose: &Pose) {
    if !pen.reaches(y - HEIGHT / 3, y) {
        return;
    }
    let (face, outfit) = (&figure.face, &figure.outfit);
    let skin = if pose.unlit { &UNLIT } else { &colors(face, outfit.dye) };
    let doll =
        Doll { shrink: FAR, face, traits: &figure.traits, outfit, pose, skin, clothes: skin };
    doll.whole(&mut pen.at(x - WIDTH / 6, y - HEIGHT / 3), figure.build as i32 + pose.slump);
    if figure.is_gatecrasher {
        pen.sprite(&tiny::HEDGE, x - WIDTH / 6, y - HEIGHT / 3 + figure.build as i32);
    }
}

/// Draws an ID photo with its top left corner at the pen's origin.
pub(super) fn photo(pen: &mut Pen<'_, '_>, Likeness { face, traits }: &Likeness) {
    pen.at(-PHOTO.x, -PHOTO.y).clipped(PHOTO, &mut |pen| {
        pen.fill(PHOTO.x, PHOTO.y, PHOTO.w, PHOTO.h, SKY[4]);
        let (outfit, pose, skin) = (&Outfit::default(), &Pose::default(), &colors(face, 6));
        let doll = Doll { shrink: CLOSE, face, traits, outfit, pose, skin, clothes: skin };
        doll.hair_back(pen);
        doll.wear(pen, Slot::Top);
        doll.head(pen);
    });
}
