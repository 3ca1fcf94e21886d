//! Shapes, drawn as horizontal spans over the visible rows only.

use super::{Canvas, Paint, Point, Rect};
use crate::engine::palette::Color;

/// The most edges of a polygon that one row may cross.
const CROSSINGS: usize = 16;

impl Canvas<'_> {
    /// Draws the one-pixel border just inside `rect`.
    pub fn outline(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.border(rect, 0, paint.into());
    }

    /// As [`Self::outline`], without the corner pixels.
    pub fn rounded_outline(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.border(rect, 1, paint.into());
    }

    /// Fills `rect` but for its corner pixels.
    pub fn rounded(&mut self, rect: Rect, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.fill_span(rect.x + 1..rect.right() - 1, rect.y, paint);
        self.fill_rect(rect.inset(0, 1), paint);
        self.fill_span(rect.x + 1..rect.right() - 1, rect.bottom() - 1, paint);
    }

    /// Fills `rect` with `colors` from top to bottom, dithering each into the next.
    pub fn gradient(&mut self, rect: Rect, colors: &[Color]) {
        let Some(last) = colors.len().checked_sub(1) else { return };
        for y in self.rows(rect.y..rect.bottom()) {
            let along = (y - rect.y) * last as i32 * 16 / rect.h;
            let (step, level) = (along as usize / 16, along as u8 % 16);
            let paint = match level {
                0..4 => Paint::Solid(colors[step]),
                13.. => Paint::Solid(colors[step + 1]),
                _ => Paint::Mix(colors[step], colors[step + 1], (level - 1) / 3 * 4),
            };
            self.fill_span(rect.x..rect.right(), y, paint);
        }
    }

    /// Fills the ellipse that fits `rect`, which is at most 4,096 pixels either way.
    pub fn ellipse(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.fill_ellipse(rect, paint.into());
    }

    /// Fills the circle that reaches `radius` pixels out from the pixel at `x`, `y`.
    pub fn disc(&mut self, x: i32, y: i32, radius: i32, paint: impl Into<Paint>) {
        self.fill_ellipse(Rect::new(x, y, 1, 1).inset(-radius, -radius), paint.into());
    }

    /// Fills a polygon, convex or not. Two that share an edge neither overlap nor leave a gap.
    pub fn polygon(&mut self, corners: &[Point], paint: impl Into<Paint>) {
        self.fill_polygon(corners, paint.into());
    }

    /// Draws a line one pixel thick, both ends included.
    pub fn line(&mut self, from: Point, to: Point, color: Color) {
        let (top, bottom) = if from.y <= to.y { (from, to) } else { (to, from) };
        let rows = self.rows(top.y..bottom.y + 1);
        if rows.is_empty() || self.visible().w <= 0 {
            return;
        }
        let (across, down) = (bottom.x - top.x, bottom.y - top.y);
        if across.abs() <= down {
            let slope = (across << 16) / down.max(1);
            let x = ((top.x - self.visible().x) << 16) + slope * (rows.start - top.y) + 0x8000;
            let width = self.visible().w as usize;
            let (block, stride) = self.block_mut(rows);
            return steep_line(block, (width, stride), (x, slope), color);
        }
        let (length, slope) = (across.abs() + 1, ((across.abs() + 1) << 16) / (down + 1));
        let mut along = slope * (rows.start - top.y) + 0x8000;
        for y in rows {
            let (start, end) = (along >> 16, ((along + slope) >> 16).min(length));
            let columns = if across > 0 { start..end } else { 1 - end..1 - start };
            self.solid_span(top.x + columns.start..top.x + columns.end, y, color);
            along += slope;
        }
    }

    fn border(&mut self, rect: Rect, corner: i32, paint: Paint) {
        if self.touches(rect) && !rect.is_empty() {
            self.fill_span(rect.x + corner..rect.right() - corner, rect.y, paint);
            self.fill_rect(Rect::new(rect.x, rect.y + 1, 1, rect.h - 2), paint);
            self.fill_rect(Rect::new(rect.right() - 1, rect.y + 1, 1, rect.h - 2), paint);
            self.fill_span(rect.x + corner..rect.right() - corner, rect.bottom() - 1, paint);
        }
    }

    fn fill_ellipse(&mut self, rect: Rect, paint: Paint) {
        if !self.touches(rect) {
            return;
        }
        let mut chord = None;
        for y in self.rows(rect.y..rect.bottom()) {
            // In half pixels, so that even sizes come out symmetrical.
            let rise = 2 * (y - rect.y) + 1 - rect.h;
            let square = ((rect.h * rect.h - rise * rise) as u32) << 4;
            let root = chord.map_or_else(|| square.isqrt(), |above| root_near(square, above));
            let chord = *chord.insert(root) as i32;
            let margin = (rect.w + 1 - chord * rect.w / (4 * rect.h)) / 2;
            let margin = if chord > 4 * rect.h - 2 { 0 } else { margin };
            self.fill_span(rect.x + margin..rect.right() - margin, y, paint);
        }
    }

    fn fill_polygon(&mut self, corners: &[Point], paint: Paint) {
        let Some(&last) = corners.last() else { return };
        let (top, bottom) = corners.iter().fold((last.y, last.y), |(top, bottom), corner| {
            (top.min(corner.y), bottom.max(corner.y))
        });
        let mut crossings = [0; CROSSINGS];
        for y in self.rows(top..bottom) {
            let (mut count, mut from) = (0, last);
            for &to in corners {
                if (from.y <= y) != (to.y <= y) && count < CROSSINGS {
                    let (a, b) = if from.y < to.y { (from, to) } else { (to, from) };
                    let x = a.x + (b.x - a.x) * (2 * (y - a.y) + 1) / (2 * (b.y - a.y));
                    let mut place = count;
                    while place > 0 && crossings[place - 1] > x {
                        crossings[place] = crossings[place - 1];
                        place -= 1;
                    }
                    crossings[place] = x;
                    count += 1;
                }
                from = to;
            }
            for pair in crossings[..count].chunks_exact(2) {
                self.fill_span(pair[0]..pair[1], y, paint);
            }
        }
    }
}

/// Sets one pixel in each row of `block`. The column `x` and its `slope` are in 65,536ths.
#[inline(never)]
fn steep_line(
    block: &mut [u8],
    (width, stride): (usize, usize),
    (mut x, slope): (i32, i32),
    color: Color,
) {
    let mut row = 0;
    while row < block.len() {
        let column = (x >> 16) as usize;
        if column < width
            && let Some(pixel) = block.get_mut(row + column)
        {
            *pixel = color.index();
        }
        (row, x) = (row + stride, x + slope);
    }
}

/// The square root of `square`, rounded down. From a good `guess` this is quicker than `isqrt`.
#[inline(always)]
fn root_near(square: u32, mut guess: u32) -> u32 {
    while guess * guess <= square {
        guess += 2;
    }
    while guess * guess > square {
        guess -= 1;
    }
    guess
}
