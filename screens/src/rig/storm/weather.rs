//! Rain, hail, leaves and spray. No particle is stored: each is a function of its number and the clock.

use super::tempest::Tempest;
use crate::art::rig::LEAF as LEAVES;
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::motion::{noise, scatter, sin};
use crate::engine::palette::{CYAN, GOLD, LEAF, RED, SKY, SLATE, WHITE};
use crate::rig::yard::Camera;

const BURST_MS: u32 = 650;
/// From this force up, the wind lays the rain over and tears things off roofs.
const WILD: i32 = 190;

pub(super) fn draw(canvas: &mut Canvas<'_>, tempest: &Tempest, camera: &Camera) {
    let top = camera.row(0);
    let ground = Rect { y: top, h: camera.frame.bottom() - top, ..camera.frame };
    // Rain that is driven flat does not splash, and the time goes to what the wind carries.
    match tempest.force() - WILD {
        ..0 => splashes(canvas, tempest, camera, ground),
        excess => wreckage(canvas, tempest, camera, excess),
    }
    hail(canvas, tempest, camera, ground);
    leaves(canvas, tempest, camera);
    rain(canvas, tempest, camera);
}

/// The pixel of `rect` that two 16-bit fractions name. They wrap, so things leave by one side
/// and come back by the other.
fn wrapped(rect: Rect, across: u32, down: u32) -> Point {
    let part = |fraction: u32, size: i32| ((fraction & 0xffff) as i32 * size) >> 16;
    Point::new(rect.x + part(across, rect.w), rect.y + part(down, rect.h))
}

/// How many of `most` things fall at `percent`. A little goes a long way, or it would not be seen.
fn amount(percent: i32, most: i32) -> i32 {
    most * percent * (200 - percent) / 10_000
}

fn rain(canvas: &mut Canvas<'_>, tempest: &Tempest, camera: &Camera) {
    let (sky, flatness) = (camera.frame.inset(-16, -16), (tempest.force() - WILD + 40).max(0));
    let slope = tempest.slant().x * (48 + flatness) / 48;
    let (run, shortening) = ((slope.abs() >> 8) + 1, (slope.abs() >> 9).min(1));
    if camera.pick(false, true) {
        squalls(canvas, tempest, camera.frame, slope);
    }
    for drop in 0..amount(tempest.rain, camera.pick(84, 560)) {
        let (bits, near) = (noise(drop as u32, 1), drop % 4 == 0);
        let pace = if near { 3 } else { 2 };
        let blown = (tempest.drift.x * pace / 2).cast_unsigned();
        let head = wrapped(
            sky,
            bits.wrapping_add(blown),
            (bits >> 16).wrapping_add(tempest.clock_ms * 44 * pace as u32),
        );
        let length = (camera.pick(3, 5) - shortening) * pace - 1;
        let color = if near { SKY[6] } else { SKY[4] };
        for y in canvas.rows(head.y..head.y + length) {
            let x = head.x + (((y - head.y) * slope) >> 8);
            match run {
                1 => canvas.pixel(x, y, color),
                _ => canvas.span(x..x + run, y, color),
            }
        }
    }
}

/// Sheets of the heaviest rain, sweeping through.
fn squalls(canvas: &mut Canvas<'_>, tempest: &Tempest, frame: Rect, slope: i32) {
    const SHEETS: i32 = 3;
    let width = (tempest.rain - 50) * tempest.force() / 96;
    for sheet in 0..if width > 8 { SHEETS } else { 0 } {
        let lap = 2 * frame.w;
        let start = sheet * lap / SHEETS + tempest.drift.x / 80;
        for y in canvas.rows(frame.y..frame.bottom()) {
            let x = (start + ((y * slope) >> 8) + sin(y * 2 + sheet * 80) / 24).rem_euclid(lap);
            let x = frame.x + x - frame.w / 2;
            canvas.span(x..x + width, y, Paint::Dither(SKY[4], 1));
        }
    }
}

/// Palings, tiles and roofing from other yards, going by over the fences. They are kept to the
/// sky, so that none is taken for a threat.
fn wreckage(canvas: &mut Canvas<'_>, tempest: &Tempest, camera: &Camera, excess: i32) {
    let sky =
        Rect { h: camera.row(0) - camera.rise(170) - camera.frame.y, ..camera.frame.inset(-12, 0) };
    for piece in 0..(excess * camera.pick(5, 14) / 128).min(camera.pick(5, 14)) {
        let (bits, pace) = (noise(piece as u32, 7), 3 + piece % 3);
        let at = wrapped(
            sky,
            bits.wrapping_add((tempest.drift.x * pace / 5).cast_unsigned()),
            bits >> 16,
        );
        let (spin, reach) =
            (tempest.clock_ms as i32 * pace / 9 + piece * 70, camera.size(20 + piece % 3 * 14));
        let half = Point::new(sin(spin + 64) * reach, sin(spin) * reach) / 256;
        let at = at + Point::new(0, sin(spin / 3) / 40);
        let face = [SLATE[5], RED[2], GOLD[1]][piece as usize % 3];
        for (aside, color) in
            [(0, face), (1, face.darker()), (2, SLATE[0])].into_iter().take(camera.pick(2, 3))
        {
            let aside = if half.x.abs() > half.y.abs() {
                Point::new(0, aside)
            } else {
                Point::new(aside, 0)
            };
            canvas.line(at - half + aside, at + half + aside, color);
        }
    }
}

/// Which life the nth short-lived thing is on, as random bits, and how far through it, out of 256.
fn life(nth: i32, clock: u32) -> (u32, i32) {
    let time = clock + nth as u32 * 97;
    (noise(nth as u32, time >> 8), (time & 255) as i32)
}

fn splashes(canvas: &mut Canvas<'_>, tempest: &Tempest, camera: &Camera, ground: Rect) {
    for splash in 0..amount(tempest.rain, camera.pick(22, 80)) {
        let (bits, age) = life(splash, tempest.clock_ms);
        let (at, spread) = (wrapped(ground, bits, bits >> 16), 1 + (age >> 7));
        canvas.pixel(at.x - spread, at.y - spread, SKY[6]);
        canvas.pixel(at.x + spread, at.y - spread, SKY[6]);
        if spread == 1 {
            canvas.pixel(at.x, at.y, SKY[5]);
        }
    }
}

/// Each stone falls, bounces once and lies a moment.
fn hail(canvas: &mut Canvas<'_>, tempest: &Tempest, camera: &Camera, ground: Rect) {
    const LANDS: i32 = 96;
    const RESTS: i32 = 192;
    let (slope, drop, bounce) = (tempest.slant().x, camera.pick(130, 240), camera.pick(9, 16));
    for stone in 0..amount(tempest.hail, camera.pick(48, 190)) {
        let (bits, age) = life(stone, tempest.clock_ms / 4);
        let lands = wrapped(ground, bits, bits >> 16);
        let (aside, height) = if age < LANDS {
            let height = ((LANDS - age) * drop * 171) >> 14;
            (-((height * slope) >> 9), height)
        } else {
            let since = age.min(RESTS) - LANDS;
            (
                (since * (slope + (bits & 127) as i32 - 64)) >> 11,
                (since * (RESTS - LANDS - since) * bounce) >> 11,
            )
        };
        let (x, y) = (lands.x + aside, lands.y - height);
        if !canvas.rows(y..y + 2).is_empty() {
            for (right, down, color) in
                [(0, 0, WHITE), (1, 0, WHITE), (0, 1, WHITE), (1, 1, SLATE[5])]
            {
                canvas.pixel(x + right, y + down, color);
            }
        }
    }
}

fn leaves(canvas: &mut Canvas<'_>, tempest: &Tempest, camera: &Camera) {
    let air = camera.frame.inset(-8, -8);
    for leaf in 0..tempest.force() * camera.pick(12, 44) / 256 {
        let (bits, pace) = (noise(leaf as u32, 2), 2 + leaf % 4);
        let blown = |drift: i32| (drift * pace / 4).cast_unsigned();
        let at = wrapped(
            air,
            bits.wrapping_add(blown(tempest.drift.x)),
            (bits >> 16).wrapping_add(blown(tempest.drift.y)),
        );
        let tumble = tempest.clock_ms as i32 / 4 + leaf * 50;
        let y = at.y + sin(tumble) / 32;
        if leaf % 4 == 3 {
            let streak = tempest.slant() * camera.pick(1, 2) / 16;
            canvas.line(at, at + Point::new(streak.x, streak.y / 4), SLATE[4]);
        } else {
            canvas.sprite(&LEAVES[(tumble >> 5) as usize % LEAVES.len()], at.x, y);
        }
    }
}

/// What flies out of a [`Burst`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Spray {
    Sparks,
    Shards,
    Leaves,
    Water,
}

/// Bits thrown from one place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    from: Point,
    spray: Spray,
    age_ms: u32,
}

impl Burst {
    pub(super) const fn new(from: Point, spray: Spray) -> Self {
        Self { from, spray, age_ms: 0 }
    }

    pub(super) fn older(self, elapsed_ms: u32) -> Option<Self> {
        Some(Self { age_ms: self.age_ms + elapsed_ms, ..self })
            .filter(|burst| burst.age_ms < BURST_MS)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, camera: &Camera) {
        let (count, reach, colors) = match self.spray {
            Spray::Sparks => (12, 50, [GOLD[4], WHITE]),
            Spray::Shards => (14, 40, [SLATE[6], GOLD[2]]),
            Spray::Leaves => (22, 60, [LEAF[4], LEAF[3]]),
            Spray::Water => (36, 80, [CYAN[0], CYAN[1]]),
        };
        let (age, scale) = (self.age_ms as i32, camera.pick(1, 2));
        for bit in 0..count {
            let x = (scatter(bit, 3, 2 * reach) - reach) * age;
            let y = age * age / 7 - (20 + scatter(bit, 4, 60)) * age;
            let size = if self.age_ms > BURST_MS * 2 / 3 { scale } else { scale + 1 };
            let at = self.from + Point::new(x, y) * scale / 1024;
            canvas.fill(Rect::new(at.x, at.y, size, size), colors[bit as usize % 2]);
        }
    }
}
