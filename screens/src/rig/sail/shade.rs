//! Painting a sail: each panel is shaded smoothly between the light at its corners.

use callout_core::rig::Fabric;

use super::{Mesh, STRIPES, Vertex};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::palette::{CYAN, Color, GOLD, PAPER, RED, SKY, SLATE, STONE, WHITE};

/// From shadow to full light. Only the dither reaches the last.
type Ramp = [Color; 5];

/// The two stripes of a fabric and its hem.
const fn colors(fabric: Fabric) -> ([Ramp; 2], Color) {
    match fabric {
        Fabric::Cloth => (
            [
                [RED[1], RED[2], RED[3], RED[3], RED[4]],
                [STONE[2], PAPER[1], PAPER[2], PAPER[3], PAPER[3]],
            ],
            RED[0],
        ),
        Fabric::Membrane => (
            [
                [SKY[2], SKY[3], SKY[4], SKY[5], SKY[5]],
                [SLATE[4], SLATE[5], SLATE[6], WHITE, WHITE],
            ],
            SKY[1],
        ),
    }
}

/// What is added to the light of alternate pixels. It is less than a step, so most of a panel is
/// flat colour with a narrow dither between shades.
const DITHER: i32 = 14;

/// The most rows of a panel that are worked out at one go.
const ROWS: usize = 32;

/// 65,536 divided by each small number, because the Cortex-M0+ has no instruction to divide.
static RECIPROCALS: [u16; 64] = {
    let (mut table, mut under) = ([u16::MAX; 64], 2);
    while under < table.len() {
        table[under] = (0x1_0000 / under) as u16;
        under += 1;
    }
    table
};

/// A change of `by` spread over `steps`, in 256ths. It never overshoots.
#[inline]
fn slope(by: i32, steps: i32) -> i32 {
    match RECIPROCALS.get(steps as usize) {
        Some(&reciprocal) => by * i32::from(reciprocal) / 256,
        None => (by << 8) / steps,
    }
}

/// Where a row crosses the edge of a panel, and the light there; both in 256ths.
#[derive(Clone, Copy)]
struct Crossing {
    x: i32,
    light: i32,
}

/// The leftmost and rightmost crossings of one row.
type Span = [Crossing; 2];
const UNCROSSED: Span = [Crossing { x: i32::MAX, light: 0 }, Crossing { x: i32::MIN, light: 0 }];

impl Mesh {
    #[inline(never)]
    pub(in crate::rig) fn draw(&self, canvas: &mut Canvas<'_>) {
        let (stripes, hem) = colors(self.fabric);
        for &(tip, end) in &self.ropes {
            canvas.line(tip + Point::new(0, 1), end + Point::new(0, 1), SLATE[1]);
            canvas.line(tip, end, GOLD[4]);
        }
        if canvas.rows(self.rows.clone()).is_empty() {
            return;
        }
        let mut spans = [UNCROSSED; ROWS];
        for pair in self.grid[..=self.panels].windows(2) {
            for stripe in 0..STRIPES {
                let corners = [
                    &pair[0][stripe],
                    &pair[0][stripe + 1],
                    &pair[1][stripe + 1],
                    &pair[1][stripe],
                ];
                panel(canvas, &corners, &stripes[stripe % 2], &mut spans);
            }
            for side in [0, STRIPES] {
                canvas.line(pair[0][side].point(), pair[1][side].point(), hem);
            }
        }
        for edge in [0, self.panels] {
            for pair in self.grid[edge].windows(2) {
                canvas.line(pair[0].point(), pair[1].point(), hem);
            }
        }
        if self.pond > 0 {
            self.draw_pond(canvas);
        }
    }

    fn draw_pond(&self, canvas: &mut Canvas<'_>) {
        let span = |measure: fn(Point) -> i32| {
            let tips = self.ropes.iter().map(|&(tip, _)| measure(tip));
            tips.clone().max().unwrap_or(0) - tips.min().unwrap_or(0)
        };
        let size = (self.pond * 100).isqrt();
        let (middle, w, h) =
            (self.middle(), span(|at| at.x) * size / 230, span(|at| at.y) * size / 330);
        if h >= 3 {
            let water = Rect::new(middle.x - w / 2, middle.y - h / 2, w, h);
            canvas.ellipse(water, SKY[1]);
            canvas.ellipse(water.inset(1, 1), CYAN[0]);
            canvas.span(water.x + w / 4..middle.x, water.y + h / 3, CYAN[1]);
            canvas.span(middle.x..middle.x + w / 5, water.y + h * 2 / 3, CYAN[1]);
        }
    }
}

/// Fills a four-sided panel. Neighbours share their edges exactly, so no gap opens between them.
/// `spans` is working space, which is left as it was found: uncrossed.
#[inline(never)]
fn panel(canvas: &mut Canvas<'_>, corners: &[&Vertex; 4], ramp: &Ramp, spans: &mut [Span; ROWS]) {
    let (mut top, mut bottom) = (i16::MAX, i16::MIN);
    for corner in corners {
        (top, bottom) = (top.min(corner.y), bottom.max(corner.y));
    }
    let mut rows = canvas.rows(top.into()..bottom.into());
    while !rows.is_empty() {
        let spans = &mut spans[..rows.len().min(ROWS)];
        for side in 0..4 {
            cross(corners[side], corners[(side + 1) % 4], rows.start, spans);
        }
        for span in spans {
            shade(canvas, rows.start, span, ramp);
            *span = UNCROSSED;
            rows.start += 1;
        }
    }
}

/// Widens each of `spans`, the first of which is row `top`, to take in the edge from `a` to `b`.
#[inline(never)]
fn cross(a: &Vertex, b: &Vertex, top: i32, spans: &mut [Span]) {
    let (upper, lower) = if a.y <= b.y { (a, b) } else { (b, a) };
    let (from, to) = (i32::from(upper.y) - top, i32::from(lower.y) - top);
    let Some(spans) = spans.get_mut(from.max(0) as usize..to.clamp(0, spans.len() as i32) as usize)
    else {
        return;
    };
    let (x, light, skipped) = (i32::from(upper.x), i32::from(upper.light), (-from).max(0));
    let (x_step, light_step) = (
        slope(i32::from(lower.x) - x, to - from),
        slope(i32::from(lower.light) - light, to - from),
    );
    let mut at = Crossing {
        x: (x << 8) + 128 + x_step / 2 + x_step * skipped,
        light: (light << 8) + light_step * skipped,
    };
    for [left, right] in spans {
        if at.x < left.x {
            *left = at;
        }
        if at.x > right.x {
            *right = at;
        }
        at = Crossing { x: at.x + x_step, light: at.light + light_step };
    }
}

#[inline]
fn shade(canvas: &mut Canvas<'_>, y: i32, [left, right]: &Span, ramp: &Ramp) {
    let (visible, from, to) = (canvas.visible(), left.x >> 8, right.x >> 8);
    let (start, end) = (from.max(visible.x), to.min(visible.right()));
    if start >= end {
        return;
    }
    let step = slope((right.light - left.light) >> 8, to - from);
    let mut light = left.light + step * (start - from);
    let mut dither = ((start + y) & 1) * (DITHER << 8);
    for pixel in &mut canvas.row_mut(y)[(start - visible.x) as usize..(end - visible.x) as usize] {
        *pixel = ramp[((light + dither).max(0) as usize >> 14).min(4)].index();
        light += step;
        dither ^= DITHER << 8;
    }
}
