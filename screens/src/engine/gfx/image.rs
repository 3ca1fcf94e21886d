//! Drawing run-length pictures.

use super::runs::{DITTO, LONG};
use super::{Canvas, Paint, Rect};
use crate::engine::palette::{Color, Recolor};

/// A picture with transparent parts, as [`encode`](super::encode) writes it. Any bytes are safe
/// to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image<'a> {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) rows: &'a [u8],
}

impl<'a> Image<'a> {
    /// The picture whose top row starts `rows`.
    pub const fn new(width: u16, height: u16, rows: &'a [u8]) -> Self {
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

    /// The colour of one pixel, unless it is transparent.
    pub fn color_at(&self, x: i32, y: i32) -> Option<Color> {
        const UNPAINTED: u8 = u8::MAX;
        let mut pixel = [UNPAINTED];
        Canvas::new(&mut pixel, 1, 0).image(self, -x, -y, Blit::PLAIN);
        (pixel != [UNPAINTED]).then(|| Color::of_index(pixel[0]))
    }

    const fn rows(&self) -> Rows<'a> {
        Rows { runs: &[], rest: self.rows }
    }
}

/// How to draw a picture.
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

    /// What `image` covers when its top left corner is at `x`, `y`.
    pub(super) const fn bounds(&self, image: &Image<'_>, x: i32, y: i32) -> Rect {
        Rect::new(x, y, image.width() * self.scale, image.height() * self.scale)
    }
}

impl Canvas<'_> {
    /// Draws a picture with its top left corner at `x`, `y`, changed as `how` says.
    pub fn image(&mut self, image: &Image<'_>, x: i32, y: i32, how: Blit<'_>) {
        let bounds = how.bounds(image, x, y);
        if self.touches(bounds) {
            self.place(image, bounds, &how);
        }
    }

    #[inline(always)]
    pub(super) fn place(&mut self, image: &Image<'_>, bounds: Rect, how: &Blit<'_>) {
        if how.scale == 1 && how.stencil.is_none() {
            self.copy(image, bounds, how);
        } else {
            self.paint_runs(image.rows(), bounds, how);
        }
    }

    /// The usual case, and a large share of every frame.
    #[inline(never)]
    fn copy(&mut self, image: &Image<'_>, bounds: Rect, how: &Blit<'_>) {
        let (visible, wanted) = (self.visible(), self.rows(bounds.y..bounds.bottom()));
        if wanted.is_empty() || visible.w <= 0 {
            return;
        }
        let mut rows = image.rows();
        for _ in bounds.y..wanted.start {
            rows.advance();
        }
        let (block, stride) = self.block_mut(wanted);
        let columns = (bounds.x - visible.x).max(0) as usize
            ..(bounds.right().min(visible.right()) - visible.x).max(0) as usize;
        let hidden = if how.flip { bounds.right() - visible.right() } else { visible.x - bounds.x };
        let mut start = 0;
        while let Some(row) = block.get_mut(start + columns.start..start + columns.end) {
            let runs = rows.advance();
            match (how.flip, hidden > 0) {
                (false, false) => _ = copy_row::<false>(row, runs, how.recolor),
                (true, false) => _ = copy_row::<true>(row, runs, how.recolor),
                (false, true) => _ = copy_row_from::<false>(hidden, row, runs, how.recolor),
                (true, true) => _ = copy_row_from::<true>(hidden, row, runs, how.recolor),
            }
            start += stride;
        }
    }

    #[inline(never)]
    fn paint_runs(&mut self, mut rows: Rows<'_>, bounds: Rect, how: &Blit<'_>) {
        let mut top = bounds.y;
        while top < bounds.bottom().min(self.visible().bottom()) {
            let runs = rows.advance();
            for y in self.rows(top..top + how.scale) {
                match how.stencil {
                    Some(paint) => self.stencil_row(runs, bounds, how, y, paint),
                    None => each_run(runs, bounds, how, |from, to, color| {
                        self.solid_span(from..to, y, how.recolor.of(Color::of_index(color)));
                    }),
                }
            }
            top += how.scale;
        }
    }

    /// A stencil has no colours, so runs that meet are filled as one.
    fn stencil_row(&mut self, runs: &[u8], bounds: Rect, how: &Blit<'_>, y: i32, paint: Paint) {
        let mut joined = bounds.x..bounds.x;
        each_run(runs, bounds, how, |from, to, _| {
            if from == joined.end {
                joined.end = to;
            } else if to == joined.start {
                joined.start = from;
            } else {
                self.fill_span(core::mem::replace(&mut joined, from..to), y, paint);
            }
        });
        self.fill_span(joined, y, paint);
    }
}

/// A place among the rows of a picture.
struct Rows<'a> {
    runs: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Rows<'a> {
    /// Moves down a row, and returns its runs.
    #[inline(always)]
    fn advance(&mut self) -> &'a [u8] {
        let (length, rest) = match self.rest {
            [length, rest @ ..] if *length < LONG => (usize::from(*length), rest),
            [DITTO, rest @ ..] => {
                self.rest = rest;
                return self.runs;
            }
            [LONG, low, high, rest @ ..] => (u16::from_le_bytes([*low, *high]).into(), rest),
            _ => (0, self.rest),
        };
        (self.runs, self.rest) = rest.split_at_checked(length).unwrap_or_default();
        self.runs
    }
}

/// Draws `runs` along `pixels`, until either ends. It is written to fit a Cortex-M0+'s registers.
#[inline(never)]
fn copy_row<const FLIP: bool>(pixels: &mut [u8], runs: &[u8], recolor: &Recolor) -> Option<()> {
    let (mut bytes, mut pixels) = (runs.iter(), pixels.iter_mut());
    loop {
        let byte = usize::from(*bytes.next()?);
        if byte < 0x40 {
            let last = byte.wrapping_sub(1);
            if FLIP { pixels.nth_back(last) } else { pixels.nth(last) }?;
            continue;
        }
        let color = recolor.of_index(byte as u8);
        if byte >= 0xC0 {
            let (run, rest) = cut::<FLIP>(pixels.into_slice(), usize::from(*bytes.next()?));
            run.fill(color);
            pixels = rest.iter_mut();
            continue;
        }
        *if FLIP { pixels.next_back() } else { pixels.next() }? = color;
        if byte >= 0x80 {
            *if FLIP { pixels.next_back() } else { pixels.next() }? = color;
        }
    }
}

/// As [`copy_row`], leaving out the first `hidden` pixels of `runs`.
#[inline(never)]
fn copy_row_from<const FLIP: bool>(
    mut hidden: i32,
    pixels: &mut [u8],
    runs: &[u8],
    recolor: &Recolor,
) -> Option<()> {
    let (mut bytes, mut byte) = (runs.iter(), 0);
    while hidden > 0 {
        byte = *bytes.next()?;
        hidden -= i32::from(match byte >> 6 {
            0 => byte,
            3 => *bytes.next()?,
            short => short,
        });
    }
    let (end_of_run, rest) = cut::<FLIP>(pixels, hidden.unsigned_abs() as usize);
    if byte >= 0x40 {
        end_of_run.fill(recolor.of_index(byte));
    }
    copy_row::<FLIP>(rest, bytes.as_slice(), recolor)
}

/// The next `count` pixels to be drawn, or as many as there are, and the rest.
#[inline(always)]
fn cut<const FLIP: bool>(pixels: &mut [u8], count: usize) -> (&mut [u8], &mut [u8]) {
    let count = count.min(pixels.len());
    let (left, right) = pixels.split_at_mut(if FLIP { pixels.len() - count } else { count });
    if FLIP { (right, left) } else { (left, right) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_row_is_drawn_even_when_its_original_is_above_the_band() {
        let sprite = Image::new(2, 4, &[2, 0x41, 0x42, DITTO, DITTO, 1, 0x83]);
        let mut last_two_rows = [0; 4];
        Canvas::new(&mut last_two_rows, 2, 2).image(&sprite, 0, 0, Blit::PLAIN);
        assert_eq!(last_two_rows, [1, 2, 3, 3]);
    }

    #[test]
    fn what_is_encoded_is_what_is_drawn_however_busy_its_rows_are() {
        const WIDTH: usize = 320;
        let pixel = |at: usize| match (at / WIDTH, at % WIDTH) {
            (0 | 1, x) => Some(x as u8 % 64),
            (2, x) => (x > 200).then_some(7),
            (3, _) => Some(9),
            (y, x) => (x < 248 + y).then_some(x as u8 % 2),
        };
        let (pixels, mut rows) = (core::array::from_fn::<_, { WIDTH * 9 }, _>(pixel), std::vec![]);
        crate::engine::gfx::encode(&pixels, WIDTH, &mut rows);
        let image = Image::new(WIDTH as u16, 9, &rows);
        for (at, pixel) in pixels.into_iter().enumerate() {
            let found = image.color_at((at % WIDTH) as i32, (at / WIDTH) as i32);
            assert_eq!(found.map(Color::index), pixel, "pixel {at}");
        }
    }

    #[test]
    fn the_quick_copy_matches_painting_run_by_run_however_it_is_clipped() {
        let sprite = Image::new(13, 2, &[6, 0x41, 2, 0x82, 0xC3, 7, 0x44, 4, 3, 0xC5, 4, 0x86]);
        for case in 0..2 * 4 * 30 {
            let (how, y, x) = (Blit::PLAIN.flip(case % 2 == 1), case / 2 % 4 - 1, case / 8 - 14);
            let (bounds, clip) = (Rect::new(x, y, 13, 2), Rect::new(1, 0, 9, 3));
            let (mut quick, mut plain) = ([0; 36], [0; 36]);
            Canvas::new(&mut quick, 12, 0).clipped(clip, |canvas| canvas.image(&sprite, x, y, how));
            Canvas::new(&mut plain, 12, 0)
                .clipped(clip, |it| it.paint_runs(sprite.rows(), bounds, &how));
            assert_eq!(quick, plain, "at {x}, {y}: {how:?}");
        }
    }
}
