//! Run-length pictures, compiled from `art/`.

use super::{Canvas, Paint, Rect};
use crate::palette::Recolor;

/// A picture with transparent parts.
///
/// Each row is a byte giving its length, then runs. The top two bits of a run say what its low
/// six are: 0, a count of transparent pixels; 1 or 2, a colour for that many pixels; 3, a colour
/// for as many pixels as the next byte says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    width: u16,
    height: u16,
    rows: &'static [u8],
}

impl Sprite {
    pub(crate) const fn new(width: u16, height: u16, rows: &'static [u8]) -> Self {
        Self { width, height, rows }
    }

    /// Pixels across.
    pub const fn width(&self) -> i32 {
        self.width as i32
    }

    /// Pixels down.
    pub const fn height(&self) -> i32 {
        self.height as i32
    }
}

/// How to draw a sprite.
#[derive(Clone, Copy, Debug)]
pub struct Blit<'a> {
    flip: bool,
    scale: i32,
    recolor: &'a Recolor,
    stencil: Option<Paint>,
}

impl<'a> Blit<'a> {
    /// As it was drawn.
    pub const PLAIN: Self = Self { flip: false, scale: 1, recolor: &Recolor::NONE, stencil: None };

    /// Mirrored left to right, if `flip` is set.
    pub const fn flip(self, flip: bool) -> Self {
        Self { flip, ..self }
    }

    /// Enlarged by a whole number.
    pub const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// With its colours exchanged.
    pub const fn recolor(self, recolor: &'a Recolor) -> Self {
        Self { recolor, ..self }
    }

    /// Only its shape, filled with `paint`: a silhouette or a cast shadow.
    pub fn stencil(self, paint: impl Into<Paint>) -> Self {
        Self { stencil: Some(paint.into()), ..self }
    }
}

impl Canvas<'_> {
    /// Draws a sprite with its top left corner at `x`, `y`.
    #[inline]
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.blit(sprite, x, y, Blit::PLAIN);
    }

    /// Draws a sprite with its top left corner at `x`, `y`, changed as `how` says.
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32, how: Blit<'_>) {
        let bounds = Rect::new(x, y, sprite.width() * how.scale, sprite.height() * how.scale);
        if !self.touches(bounds) {
            return;
        }
        let visible = self.visible();
        let (mut rest, mut top) = (sprite.rows, y);
        while let Some((&length, after)) = rest.split_first()
            && top < visible.bottom()
        {
            let runs;
            (runs, rest) = after.split_at(length.into());
            for row in self.rows(top..top + how.scale) {
                if let Some(paint) = how.stencil {
                    each_run(runs, bounds, &how, |from, to, _| {
                        self.fill_span(from..to, row, paint)
                    });
                } else {
                    copy_row(self.row_mut(row), runs, bounds.moved(-visible.x, 0), &how);
                }
            }
            top += how.scale;
        }
    }
}

fn copy_row(row: &mut [u8], runs: &[u8], bounds: Rect, how: &Blit<'_>) {
    let width = row.len() as i32;
    each_run(runs, bounds, how, |from, to, color| {
        let color = how.recolor.of_index(color);
        match row.get_mut(from.max(0) as usize..to.clamp(0, width) as usize) {
            // Most runs are too short to be worth a call to `memset`.
            Some([a]) => *a = color,
            Some([a, b]) => [*a, *b] = [color; 2],
            Some([a, b, c]) => [*a, *b, *c] = [color; 3],
            Some([a, b, c, d]) => [*a, *b, *c, *d] = [color; 4],
            Some(span) => span.fill(color),
            None => {}
        }
    });
}

/// Calls `paint` with the first column, the column past the last, and the colour of each run.
#[inline(always)]
fn each_run(runs: &[u8], bounds: Rect, how: &Blit<'_>, mut paint: impl FnMut(i32, i32, u8)) {
    let (mut x, step) = if how.flip { (bounds.right(), -how.scale) } else { (bounds.x, how.scale) };
    let mut bytes = runs.iter().copied();
    while let Some(byte) = bytes.next() {
        let length = match byte >> 6 {
            0 => {
                x += i32::from(byte) * step;
                continue;
            }
            3 => bytes.next().unwrap_or(0),
            short => short,
        };
        let end = x + i32::from(length) * step;
        paint(x.min(end), x.max(end), byte & 0x3F);
        x = end;
    }
}
