//! Painting a sail: each panel is shaded smoothly between the light at its corners.

use callout_core::rig::Fabric;

use super::{Mesh, PANELS, Vertex};
use crate::gfx::{Canvas, Point, Rect};
use crate::palette::{CYAN, Color, GOLD, PAPER, RED, SKY, SLATE, STONE, WHITE};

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

/// Where a row crosses the edge of a panel, and the light there; both in 256ths.
#[derive(Clone, Copy)]
struct Crossing {
    x: i32,
    light: i32,
}

impl Mesh {
    pub(in crate::rig) fn draw(&self, canvas: &mut Canvas<'_>) {
        let (stripes, hem) = colors(self.fabric);
        for &(tip, end) in &self.ropes {
            canvas.line(tip + Point::new(0, 1), end + Point::new(0, 1), SLATE[1]);
            canvas.line(tip, end, GOLD[4]);
        }
        if canvas.rows(self.rows.clone()).is_empty() {
            return;
        }
        for (row, pair) in self.grid.windows(2).enumerate() {
            for column in 0..PANELS {
                let corners =
                    [pair[0][column], pair[0][column + 1], pair[1][column + 1], pair[1][column]];
                panel(canvas, corners, &stripes[column % 2]);
            }
            for side in [0, PANELS] {
                canvas.line(self.grid[row][side].point(), self.grid[row + 1][side].point(), hem);
            }
        }
        for pair in [0, PANELS].into_iter().flat_map(|edge| self.grid[edge].windows(2)) {
            canvas.line(pair[0].point(), pair[1].point(), hem);
        }
        self.draw_pond(canvas);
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
fn panel(canvas: &mut Canvas<'_>, corners: [Vertex; 4], ramp: &Ramp) {
    let (top, bottom) = corners
        .iter()
        .fold((i16::MAX, i16::MIN), |(top, bottom), at| (top.min(at.y), bottom.max(at.y)));
    let rows = canvas.rows(top.into()..bottom.into());
    if rows.is_empty() {
        return;
    }
    let edges = [0, 1, 2, 3].map(|side| Edge::between(corners[side], corners[(side + 1) % 4]));
    for y in rows {
        let (mut left, mut right) =
            (Crossing { x: i32::MAX, light: 0 }, Crossing { x: i32::MIN, light: 0 });
        for edge in &edges {
            let Some(crossing) = edge.at(y) else { continue };
            if crossing.x < left.x {
                left = crossing;
            }
            if crossing.x > right.x {
                right = crossing;
            }
        }
        shaded_span(canvas, y, left, right, ramp);
    }
}

fn shaded_span(canvas: &mut Canvas<'_>, y: i32, left: Crossing, right: Crossing, ramp: &Ramp) {
    let (visible, from, to) = (canvas.visible(), (left.x + 128) >> 8, (right.x + 128) >> 8);
    let (start, end) = (from.max(visible.x), to.min(visible.right()));
    if start >= end {
        return;
    }
    let slope = (right.light - left.light) / (to - from);
    let mut light = left.light + slope * (start - from);
    let mut dither = ((start + y) & 1) * (DITHER << 8);
    for pixel in &mut canvas.row_mut(y)[(start - visible.x) as usize..(end - visible.x) as usize] {
        *pixel = ramp[(((light + dither) >> 14) as usize).min(4)].index();
        light += slope;
        dither ^= DITHER << 8;
    }
}

/// One side of a panel, from its upper end.
struct Edge {
    top: i32,
    height: i32,
    start: Crossing,
    slope: Crossing,
}

impl Edge {
    fn between(a: Vertex, b: Vertex) -> Self {
        let (upper, lower) = if a.y <= b.y { (a, b) } else { (b, a) };
        let height = i32::from(lower.y) - i32::from(upper.y);
        let slope = |from: i32, to: i32| ((to - from) << 8) / height.max(1);
        let slope = Crossing {
            x: slope(upper.x.into(), lower.x.into()),
            light: slope(upper.light.into(), lower.light.into()),
        };
        let start = Crossing {
            x: (i32::from(upper.x) << 8) + slope.x / 2,
            light: i32::from(upper.light) << 8,
        };
        Self { top: upper.y.into(), height, start, slope }
    }

    fn at(&self, y: i32) -> Option<Crossing> {
        let down = y - self.top;
        (0..self.height).contains(&down).then(|| Crossing {
            x: self.start.x + self.slope.x * down,
            light: self.start.light + self.slope.light * down,
        })
    }
}
