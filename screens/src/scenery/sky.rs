//! Sky, sea and weather.

use crate::art::shell::GULL;
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::motion::{scatter, wave};
use crate::engine::palette::{Color, GOLD, PAPER, PINK, PLUM, RED, SEA, SKY, SLATE, WHITE};

/// The colours of a time of day.
pub(crate) struct Hour {
    sky: &'static [Color],
    sea: &'static [Color],
    /// The sun and its halo.
    sun: [Color; 2],
    swell: Color,
    /// A cloud's body, its shaded folds and its lit edge.
    cloud: [Color; 3],
}

impl Hour {
    pub(crate) const DUSK: Self = Self {
        sky: &[SKY[0], PLUM[0], PLUM[1], PINK[0], RED[2], GOLD[2], GOLD[3]],
        sea: &[PINK[0], PLUM[1], SKY[1], SKY[0]],
        sun: [GOLD[4], GOLD[3]],
        swell: PLUM[2],
        cloud: [PLUM[1], PLUM[0], PINK[1]],
    };
    pub(crate) const DAWN: Self = Self {
        sky: &[SKY[2], SKY[3], PLUM[3], RED[4], GOLD[3], GOLD[4]],
        sea: &[RED[4], PLUM[3], SKY[3], SKY[2]],
        sun: [PAPER[3], GOLD[4]],
        swell: PINK[3],
        cloud: [PLUM[3], PLUM[2], PINK[3]],
    };
    pub(crate) const MORNING: Self = Self {
        sky: &[SKY[3], SKY[4], SKY[5], SKY[6], PAPER[3]],
        sea: &[SKY[5], SKY[4], SKY[3]],
        sun: [WHITE, GOLD[4]],
        swell: SKY[6],
        cloud: [WHITE, PAPER[3], SKY[6]],
    };
    /// The morning before a cyclone.
    pub(crate) const BROODING: Self = Self {
        sky: &[SLATE[0], PLUM[0], SLATE[1], SLATE[2], SEA[1], GOLD[1]],
        sea: &[SEA[1], SEA[0], SLATE[1]],
        sun: [GOLD[2], GOLD[1]],
        swell: WHITE,
        cloud: [SLATE[2], SLATE[1], SLATE[4]],
    };
}

/// Fills `area` with sky down to `horizon` and sea below it, with the sun centred on `sun`.
pub(crate) fn seascape(
    canvas: &mut Canvas<'_>,
    area: Rect,
    horizon: i32,
    sun: Point,
    hour: &Hour,
    time_ms: u32,
) {
    let mut sea = area;
    canvas.gradient(sea.cut_top(horizon), hour.sky);
    let [disc, halo] = hour.sun;
    canvas.disc(sun.x, sun.y, 19, Paint::Dither(halo, 4));
    canvas.disc(sun.x, sun.y, 14, halo);
    canvas.disc(sun.x, sun.y, 12, disc);
    canvas.gradient(sea, hour.sea);
    for y in canvas.rows(sea.y..sea.bottom()).filter(|y| (y - sea.y) % 2 == 0) {
        let (depth, row) = (y - sea.y, y as u32);
        let sway = wave(time_ms + row * 700, 4_000, 2 + depth / 10);
        for index in 0..4 {
            let x = scatter(row, index, sea.w) + sway;
            canvas.span(x..x + 3 + scatter(index, row, 5 + depth / 3), y, hour.swell);
        }
        if depth < 36 {
            let reach = 3 + scatter(row, 9, 14 - depth / 3);
            canvas.span(
                sun.x + sway - reach..sun.x + sway + reach,
                y,
                hour.sun[usize::from(depth > 10)],
            );
        }
    }
}

/// A bank of cloud that heaps up toward the middle of `bank`, lit from below.
pub(crate) fn clouds(canvas: &mut Canvas<'_>, bank: Rect, hour: &Hour, time_ms: u32) {
    const PUFF_SPACING: i32 = 11;
    if !canvas.touches(bank.inset(-bank.h - 20, -bank.h - 8)) {
        return;
    }
    let [body, fold, rim] = hour.cloud;
    let (puffs, salt) = (bank.w / PUFF_SPACING, bank.y as u32);
    let drift = wave(time_ms + salt * 900, 30_000, 6);
    for (color, lift, shrink) in [(rim, 0, 0), (body, 2, 0), (fold, 4 + bank.h / 6, bank.h / 5)] {
        for puff in 0..puffs {
            let heap = (puff + 1).min(puffs - puff) * 2 * bank.h / (puffs + 1);
            let height = 4 + heap / 2 + scatter(puff as u32, salt, heap / 2 + 1) - shrink;
            let width = 16 + height * 3 / 2 - shrink;
            let x = bank.x + puff * PUFF_SPACING + drift - width / 2 + lift / 2;
            let base = bank.bottom() - lift - scatter(salt, puff as u32, 2 + bank.h / 6);
            canvas.ellipse(Rect::new(x, base - height, width, height), color);
        }
    }
}

/// Slanting rain over `area`.
pub(crate) fn rain(canvas: &mut Canvas<'_>, area: Rect, drops: u32, time_ms: u32) {
    for drop in 0..drops {
        let fallen =
            (scatter(drop, 1, area.h) + (time_ms % 600_000 / (5 + drop % 3)) as i32) % area.h;
        let top = Point::new(area.x + scatter(drop, 2, area.w) - fallen / 3, area.y + fallen);
        canvas.line(top, top + Point::new(-2, 5), if drop % 3 == 0 { SLATE[4] } else { SLATE[3] });
    }
}

/// Three gulls hanging on the wind near `at`.
pub(crate) fn gulls(canvas: &mut Canvas<'_>, at: Point, time_ms: u32) {
    for (bird, (dx, dy)) in (0..).zip([(0, 0), (15, -7), (27, 3)]) {
        let time_ms = time_ms + bird * 1_300;
        let (x, y) = (at.x + dx + wave(time_ms, 11_000, 8), at.y + dy + wave(time_ms, 3_700, 2));
        canvas.sprite(&GULL[(time_ms / 400 % 2) as usize], x, y);
    }
}
