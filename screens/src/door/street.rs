//! The backdrop: sky, shopfronts, neon, wet footpath and rain.

use callout_core::door::{Facade, Front, Neon, Venue, View};

use super::doll::UNLIT;
use super::pen::Pen;
use crate::art::door::{NEIGHBOUR, facade, neighbour};
use crate::art::painted::{NEIGHBOURS, STREET};
use crate::engine::gfx::{Blit, Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::{noise, scatter};
use crate::engine::palette::{
    CYAN, Color, GOLD, INK, LEAF, PINK, PLUM, RED, Recolor, SEA, SKY, SLATE, WHITE,
};
use crate::engine::text::Font;
use crate::words::street;

pub(super) const WIDTH: i32 = 320;
pub(super) const HEIGHT: i32 = 174;
/// Where the walls meet the footpath.
pub(super) const WALL_FOOT: i32 = 124;
/// Where the shop next door ends and the club begins.
pub(super) const CLUB_LEFT: i32 = 128;
pub(super) const DOORWAY: Rect = Rect::new(273, 75, 26, 49);
pub(super) const SIGN: Rect = Rect::new(257, 49, 58, 15);

const ROOFS: i32 = 16;
const SHOP_SIGN: Rect = Rect::new(81, 50, 44, 11);
const DROPS: u32 = 84;
const SPLASHES: u32 = 10;

/// How the street is lit just now.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lights {
    /// The club has no power. The shop has a generator.
    pub(super) dark: bool,
    /// The music is on the beat.
    pub(super) pulse: bool,
    /// The player has asked for nothing to flash.
    pub(super) is_steady: bool,
    pub(super) door_open: bool,
    pub(super) time_ms: u32,
}

impl Lights {
    /// On, and standing still.
    pub(super) const STILL: Self =
        Self { dark: false, pulse: false, is_steady: true, door_open: false, time_ms: 0 };
}

/// A venue, and what the campaign says of its facade.
#[derive(Clone, Copy, Debug)]
pub(super) struct Premises<'a> {
    pub(super) venue: &'a Venue<'a>,
    pub(super) front: Option<Front<'a>>,
}

impl<'a> Premises<'a> {
    pub(super) fn of(view: View<'a>) -> Self {
        Self { venue: view.venue(), front: view.front() }
    }

    /// Its neon, from its reflection to its brightest.
    pub(super) fn neon(&self) -> [Color; 3] {
        let built_in = match self.venue.facade {
            Facade::Pub => Neon::Red,
            Facade::Surf => Neon::Cyan,
            Facade::Lounge => Neon::Gold,
            _ => Neon::Pink,
        };
        match self.front.map_or(built_in, |front| front.neon) {
            Neon::Red => [RED[1], RED[3], RED[4]],
            Neon::Cyan => [SEA[1], CYAN[0], CYAN[1]],
            Neon::Gold => [GOLD[0], GOLD[3], GOLD[4]],
            Neon::Green => [LEAF[2], LEAF[4], LEAF[5]],
            Neon::Pink | _ => [PINK[0], PINK[2], PINK[3]],
        }
    }
}

/// Draws all but the lettering.
pub(super) fn backdrop(pen: &mut Pen<'_, '_>, premises: &Premises<'_>, lights: &Lights) {
    let (facade, neon) = (premises.venue.facade, premises.neon());
    let how = if lights.dark { Blit::PLAIN.recolor(&UNLIT) } else { Blit::PLAIN };
    let street = pen.canvas.gallery().get(STREET);
    if let Some(street) = &street {
        pen.fill(0, 0, WIDTH, HEIGHT, SKY[0]);
        pen.image(street, 0, 0, if lights.dark { how.recolor(&Recolor::DARKER) } else { how });
    } else {
        pen.fill(0, 0, WIDTH, 10, SKY[0]);
        pen.fill(0, 10, WIDTH, 22, SKY[1]);
    }
    // A facade's built-in shop needs the campaign's entry, which says what its sign reads.
    let shops = if premises.front.is_some() { &neighbour::FOLDER } else { &NEIGHBOURS };
    let shop = pen.canvas.find(shops, facade).unwrap_or(pen.canvas.image_of(&NEIGHBOUR));
    pen.image(&shop, 0, ROOFS, Blit::PLAIN);
    if let Some(front) = pen.canvas.find(&facade::FOLDER, facade) {
        pen.image(&front, CLUB_LEFT, ROOFS, how);
    }
    if lights.door_open {
        let Rect { x, y, w, h } = DOORWAY;
        let glow = if lights.dark { PLUM[0] } else { neon[1 + usize::from(lights.pulse)] };
        pen.fill(x + 3, y + 3, w - 6, h - 3, glow);
        pen.fill(x + 3, y + h - 12, w - 6, 12, glow.darker());
    }
    if pen.reaches(WALL_FOOT, HEIGHT) {
        if street.is_none() {
            pavement(pen, lights);
        }
        reflections(pen, neon, lights);
    }
}

fn pavement(pen: &mut Pen<'_, '_>, lights: &Lights) {
    const JOINTS: [i32; 4] = [WALL_FOOT, 137, 152, 171];
    let slab = if lights.dark { SLATE[1] } else { SLATE[2] };
    pen.fill(0, WALL_FOOT, WIDTH, HEIGHT - WALL_FOOT, slab);
    for (course, pair) in (0..).zip(JOINTS.windows(2)) {
        if pen.reaches(pair[0], pair[1]) {
            pen.fill(0, pair[0], WIDTH, 1, slab.darker());
            for x in (course * 17..WIDTH).step_by(44 + 14 * course as usize) {
                pen.fill(x, pair[0], 1, pair[1] - pair[0], slab.darker());
            }
        }
    }
}

fn reflections(pen: &mut Pen<'_, '_>, neon: [Color; 3], lights: &Lights) {
    let sources = [
        (78, 84, [GOLD[0], GOLD[1]]),
        (166, 50, [SLATE[3], neon[0]]),
        (286, 52, [neon[0], neon[1]]),
    ];
    let lit = if lights.dark { &sources[..1] } else { &sources[..] };
    for ripple in 0..15 {
        let y = WALL_FOOT + 2 + ripple * 3;
        if !pen.reaches(y, y + 1) {
            continue;
        }
        let shimmer = (lights.time_ms + ripple as u32 * 90) >> 9;
        for &(middle, width, [faint, bright]) in lit {
            let w = ((width * (17 - ripple)) >> 4) - scatter(ripple as u32, middle as u32, 14);
            let x = middle - w / 2 + scatter(ripple as u32, shimmer, 7) - 3;
            pen.fill(x, y, w.max(3), 1, faint);
            pen.fill(x + scatter(middle as u32, ripple as u32, w / 2 + 1), y, w / 3, 1, bright);
        }
    }
}

/// Letters the shop, and lights the club's sign.
pub(super) fn signs(pen: &mut Pen<'_, '_>, premises: &Premises<'_>, lights: &Lights) {
    let font = if pen.lens.zoom > 1 { Font::Display } else { Font::Bold };
    let (board, style) = (pen.lens.rect(SHOP_SIGN), font.ink(RED[1]).centered());
    match premises.front {
        Some(front) => pen.canvas.label(board, style, front.neighbour),
        None => pen.canvas.label(board, style, street::NEIGHBOUR),
    }
    club_sign(pen, premises, font, lights);
}

pub(super) fn club_sign(
    pen: &mut Pen<'_, '_>,
    premises: &Premises<'_>,
    font: Font,
    lights: &Lights,
) {
    let [glow, tube, flare] = premises.neon();
    let style = match (lights.dark, lights.pulse) {
        (true, _) => font.ink(SLATE[2]).shadow(INK),
        (false, false) => font.ink(tube).shadow(glow),
        (false, true) => font.ink(flare).shadow(tube),
    };
    pen.canvas.label(pen.lens.rect(SIGN), style.centered(), premises.venue.sign);
}

/// The street with everybody gone, behind the summary.
pub(super) fn after_hours(canvas: &mut Canvas<'_>, layout: Layout, premises: &Premises<'_>) {
    const OFF: Lights = Lights { dark: true, ..Lights::STILL };
    // A compact summary leaves only a margin showing.
    if layout.is_wide() {
        backdrop(&mut Pen::new(canvas, 0, 0, 2), premises, &OFF);
    } else {
        canvas.fill(layout.stage(), SKY[0]);
    }
}

pub(super) fn rain(pen: &mut Pen<'_, '_>, time_ms: u32) {
    for drop in 0..DROPS {
        // Each drop falls 256 rows, the last of them out of sight, and starts again elsewhere.
        let fallen = (time_ms >> 2).wrapping_add(drop * 151);
        let y = (fallen & 255) as i32 - 8;
        if pen.reaches(y, y + 6) {
            let x = scatter(drop, fallen >> 8, WIDTH + 30) - y / 6;
            pen.fill(x + 1, y, 1, 3, SKY[3]);
            pen.fill(x, y + 3, 1, 3, SKY[5]);
        }
    }
    for splash in 0..SPLASHES {
        let phase = (time_ms >> 6).wrapping_add(splash * 3);
        let (seed, spread) = (noise(splash, phase >> 2), (phase & 3) as i32 + 1);
        let y = WALL_FOOT + 3 + scatter(seed, 1, HEIGHT - WALL_FOOT - 4);
        if pen.reaches(y, y + 1) {
            let (x, color) = (scatter(seed, 0, WIDTH), if spread == 1 { WHITE } else { SKY[4] });
            pen.fill(x - spread, y, 1, 1, color);
            pen.fill(x + spread, y, 1, 1, color);
        }
    }
}
