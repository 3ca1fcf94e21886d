//! The strokes that a yard is painted with. Each is cheap enough to repeat in every band.

use core::ops::Range;

use crate::engine::gfx::{Blit, Canvas, Image, Paint, Point, Rect, Sprite};
use crate::engine::palette::Color;

/// A shape with a level top and bottom and straight sides.
#[derive(Clone, Debug)]
pub(super) struct Slab {
    pub(super) rows: Range<i32>,
    pub(super) top: Range<i32>,
    pub(super) bottom: Range<i32>,
}

impl Slab {
    pub(super) fn new(rows: Range<i32>, top: Range<i32>, bottom: Range<i32>) -> Self {
        Self { rows, top, bottom }
    }

    /// The visible part, as rectangles. Steep sides make few of them, which is what saves time.
    #[inline(never)]
    fn each_run(&self, canvas: &mut Canvas<'_>, paint: &mut dyn FnMut(&mut Canvas<'_>, Rect)) {
        let visible = canvas.rows(self.rows.clone());
        if visible.is_empty() {
            return;
        }
        if self.top == self.bottom {
            return paint(canvas, run(self.top.clone(), visible));
        }
        let side = |top: i32, bottom: i32| {
            let slope = ((bottom - top) << 8) / (self.rows.end - self.rows.start);
            ((top << 8) + slope * (visible.start - self.rows.start) + slope / 2 + 128, slope)
        };
        let (mut left, left_slope) = side(self.top.start, self.bottom.start);
        let (mut right, right_slope) = side(self.top.end, self.bottom.end);
        let mut from = visible.start;
        for next in visible.start + 1..visible.end + 1 {
            let columns = left >> 8..right >> 8;
            (left, right) = (left + left_slope, right + right_slope);
            if columns != (left >> 8..right >> 8) || next == visible.end {
                paint(canvas, run(columns, from..next));
                from = next;
            }
        }
    }

    pub(super) fn fill(&self, canvas: &mut Canvas<'_>, paint: impl Into<Paint>) {
        self.paint(canvas, paint.into());
    }

    fn paint(&self, canvas: &mut Canvas<'_>, paint: Paint) {
        self.each_run(canvas, &mut |canvas, rect| canvas.fill(rect, paint));
    }

    /// Fills it with boards that run across, `pitch` rows apart.
    pub(super) fn boards(&self, canvas: &mut Canvas<'_>, pitch: i32, board: Color, gap: Color) {
        let mut joint = self.rows.start + pitch - 1;
        self.each_run(canvas, &mut |canvas, rect| {
            canvas.fill(rect, board);
            while joint < rect.bottom() {
                if joint >= rect.y {
                    canvas.span(rect.x..rect.right(), joint, gap);
                }
                joint += pitch;
            }
        });
    }

    /// Fills it with upright `ribs`.
    pub(super) fn ribbed(&self, canvas: &mut Canvas<'_>, colors: &[Color]) {
        if !canvas.rows(self.rows.clone()).is_empty() {
            let ribs = Ribs::new(colors);
            self.each_run(canvas, &mut |canvas, rect| ribs.fill(canvas, rect, 0));
        }
    }
}

const fn run(columns: Range<i32>, rows: Range<i32>) -> Rect {
    Rect::new(columns.start, rows.start, columns.end - columns.start, rows.end - rows.start)
}

impl From<Rect> for Slab {
    fn from(rect: Rect) -> Self {
        Self::new(rect.y..rect.bottom(), rect.x..rect.right(), rect.x..rect.right())
    }
}

/// Colours that repeat along a row, laid out once so that they can be copied in bulk.
pub(super) struct Ribs([u8; Self::STRETCH + Self::LONGEST]);

impl Ribs {
    /// Every pattern's length divides this.
    const LONGEST: usize = 16;
    /// The pixels that one copy paints.
    const STRETCH: usize = 128;

    pub(super) fn new(colors: &[Color]) -> Self {
        debug_assert!(Self::LONGEST.is_multiple_of(colors.len()));
        let mut line = [0; Self::STRETCH + Self::LONGEST];
        line.iter_mut().zip(colors).for_each(|(pixel, color)| *pixel = color.index());
        let mut done = colors.len();
        while done < line.len() {
            let count = done.min(line.len() - done);
            line.copy_within(..count, done);
            done += count;
        }
        Self(line)
    }

    /// Paints `rect`, with the pattern moved left by `shift`.
    #[inline(never)]
    pub(super) fn fill(&self, canvas: &mut Canvas<'_>, rect: Rect, shift: i32) {
        let visible = canvas.visible();
        let rect = rect.intersection(visible);
        let pattern = &self.0[(rect.x + shift) as usize % Self::LONGEST..];
        for y in rect.y..if rect.w > 0 { rect.bottom() } else { rect.y } {
            let span = &mut canvas.row_mut(y)[(rect.x - visible.x) as usize..][..rect.w as usize];
            for piece in span.chunks_mut(Self::STRETCH) {
                piece.copy_from_slice(&pattern[..piece.len()]);
            }
        }
    }
}

/// The light, middle and dark of a material.
pub(super) type Shades = [Color; 3];

/// A round pole between two points, lit from the upper left.
pub(super) fn pole(canvas: &mut Canvas<'_>, from: Point, to: Point, width: i32, shades: Shades) {
    let along = to - from;
    for strand in 0..width {
        let color = match strand {
            0 => shades[0],
            _ if strand == width - 1 => shades[2],
            _ => shades[1],
        };
        let aside = strand - width / 2;
        if along.x == 0 {
            canvas.fill(Rect::new(from.x + aside, from.y.min(to.y), 1, along.y.abs() + 1), color);
        } else {
            let steep = along.y.abs() > along.x.abs();
            let offset = if steep { Point::new(aside, 0) } else { Point::new(0, aside) };
            canvas.line(from + offset, to + offset, color);
        }
    }
}

/// Draws `image` with the middle of its bottom edge at `foot`.
pub(super) fn stand(canvas: &mut Canvas<'_>, image: &Image<'_>, foot: Point, how: Blit<'_>) {
    canvas.image(image, foot.x - image.width() / 2, foot.y + 1 - image.height(), how);
}

/// Draws `sprite` with its middle at `at`.
pub(in crate::rig) fn center(canvas: &mut Canvas<'_>, sprite: &Sprite, at: Point) {
    canvas.sprite(sprite, at.x - sprite.width() / 2, at.y - sprite.height() / 2);
}

/// The patch of shade under something `width` across.
pub(super) fn contact_shadow(canvas: &mut Canvas<'_>, foot: Point, width: i32) {
    canvas.fill(Rect::new(foot.x - width / 2 + 1, foot.y, width + 1, 2), Paint::SHADOW);
}
