//! The strokes that a yard is painted with. Each is cheap enough to repeat in every band.

use core::ops::Range;

use crate::gfx::{Blit, Canvas, Paint, Point, Rect, Sprite};
use crate::palette::Color;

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

    /// Calls `paint` with the columns of each visible row.
    pub(super) fn each_row(
        &self,
        canvas: &mut Canvas<'_>,
        paint: &mut dyn FnMut(&mut Canvas<'_>, Range<i32>, i32),
    ) {
        let visible = canvas.rows(self.rows.clone());
        if visible.is_empty() {
            return;
        }
        let slope = |from: i32, to: i32| ((to - from) << 8) / (self.rows.end - self.rows.start);
        let (left, right) =
            (slope(self.top.start, self.bottom.start), slope(self.top.end, self.bottom.end));
        for y in visible {
            let shift = |slope: i32| (slope * (y - self.rows.start) + slope / 2 + 128) >> 8;
            paint(canvas, self.top.start + shift(left)..self.top.end + shift(right), y);
        }
    }

    pub(super) fn fill(&self, canvas: &mut Canvas<'_>, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.each_row(canvas, &mut |canvas, columns, y| canvas.span(columns, y, paint));
    }

    /// Fills it with boards that run across, `pitch` rows apart.
    pub(super) fn boards(&self, canvas: &mut Canvas<'_>, pitch: i32, board: Color, gap: Color) {
        self.each_row(canvas, &mut |canvas, columns, y| {
            canvas.span(columns, y, if (self.rows.end - y) % pitch == 1 { gap } else { board });
        });
    }

    /// Fills it with upright `ribs`.
    pub(super) fn ribbed(&self, canvas: &mut Canvas<'_>, colors: &[Color]) {
        if !canvas.rows(self.rows.clone()).is_empty() {
            let ribs = Ribs::new(colors);
            self.each_row(canvas, &mut |canvas, columns, y| ribs.span(canvas, columns, y, 0));
        }
    }
}

impl From<Rect> for Slab {
    fn from(rect: Rect) -> Self {
        Self::new(rect.y..rect.bottom(), rect.x..rect.right(), rect.x..rect.right())
    }
}

/// Colours that repeat along a row, laid out once so that they can be copied in bulk.
pub(super) struct Ribs([u8; 2 * Self::REPEAT]);

impl Ribs {
    /// Every pattern's length divides this.
    const REPEAT: usize = 48;

    pub(super) fn new(colors: &[Color]) -> Self {
        let mut line = [0; 2 * Self::REPEAT];
        line.iter_mut()
            .zip(colors.iter().cycle())
            .for_each(|(pixel, color)| *pixel = color.index());
        Self(line)
    }

    /// Paints `columns` of the visible row `y`, with the pattern moved left by `shift`.
    pub(super) fn span(&self, canvas: &mut Canvas<'_>, columns: Range<i32>, y: i32, shift: i32) {
        let visible = canvas.visible();
        let (left, right) = (columns.start.max(visible.x), columns.end.min(visible.right()));
        if left < right {
            let pattern = &self.0[(left + shift).rem_euclid(Self::REPEAT as i32) as usize..];
            let span =
                &mut canvas.row_mut(y)[(left - visible.x) as usize..(right - visible.x) as usize];
            span.chunks_mut(Self::REPEAT)
                .for_each(|piece| piece.copy_from_slice(&pattern[..piece.len()]));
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

/// Draws `sprite` with the middle of its bottom edge at `foot`.
pub(in crate::rig) fn stand(canvas: &mut Canvas<'_>, sprite: &Sprite, foot: Point, how: Blit<'_>) {
    canvas.blit(sprite, foot.x - sprite.width() / 2, foot.y + 1 - sprite.height(), how);
}

/// Draws `sprite` with its middle at `at`.
pub(in crate::rig) fn center(canvas: &mut Canvas<'_>, sprite: &Sprite, at: Point) {
    canvas.sprite(sprite, at.x - sprite.width() / 2, at.y - sprite.height() / 2);
}

/// The patch of shade under something `width` across.
pub(super) fn contact_shadow(canvas: &mut Canvas<'_>, foot: Point, width: i32) {
    let reach = width / 2;
    for (down, trim) in [(-1, 1), (0, -1), (1, 1)] {
        canvas.span(
            foot.x - reach + trim + 1..foot.x + reach - trim + 2,
            foot.y + down,
            Paint::SHADOW,
        );
    }
}
