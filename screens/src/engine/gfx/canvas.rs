//! The surface that everything is drawn on.

use core::fmt;
use core::ops::Range;

use super::paint::set_every;
use super::{Gallery, Paint, Point, Rect};
use crate::engine::palette::Color;
use crate::engine::text::Mark;
use crate::engine::words::Words;

/// A rectangle up to this wide is quicker to fill down its columns than along its rows.
const NARROW: usize = 5;

/// Some whole rows of the screen, a byte to a pixel. Each is an index into the
/// [`Palette`](crate::Palette).
///
/// Drawing uses screen coordinates, whichever rows the band holds.
///
/// ```
/// use callout_screens::internal::engine::gfx::{Canvas, Rect};
/// use callout_screens::internal::engine::palette::WHITE;
///
/// let mut rows_10_and_11 = [0; 8];
/// Canvas::new(&mut rows_10_and_11, 4, 10).fill(Rect::new(1, 0, 2, 11), WHITE);
/// assert_eq!(rows_10_and_11.map(|pixel| pixel == WHITE.index()).map(u8::from), [0, 1, 1, 0, 0, 0, 0, 0]);
/// ```
pub struct Canvas<'a> {
    pixels: &'a mut [u8],
    stride: i32,
    /// Where the first pixel of `pixels` lies in drawing coordinates.
    origin: Point,
    /// The part of the band that may be drawn on, in drawing coordinates.
    clip: Rect,
    /// How far drawing is shifted from screen coordinates.
    shift: Point,
    probe: Option<&'a mut dyn FnMut(Mark<'_>)>,
    words: Words<'a>,
    gallery: Gallery<'a>,
}

impl<'a> Canvas<'a> {
    /// As many rows of `width` as fit in `pixels`, from row `top` of the screen down. The width
    /// is [`Layout::width`](crate::Layout::width).
    pub fn new(pixels: &'a mut [u8], width: usize, top: usize) -> Self {
        let rows = pixels.len().checked_div(width).unwrap_or(0);
        let clip = Rect::new(0, top as i32, width as i32, rows as i32);
        let origin = Point::new(0, clip.y);
        let (shift, words, gallery) = (Point::zero(), Words::default(), Gallery::default());
        Self { pixels, stride: clip.w, origin, clip, shift, probe: None, words, gallery }
    }

    /// Reports all text drawn to `probe`, so that a test can read the screen.
    pub fn with_probe(self, probe: &'a mut dyn FnMut(Mark<'_>)) -> Self {
        Self { probe: Some(probe), ..self }
    }

    /// This canvas, with what is written on it put into `words`.
    pub fn in_words<'b>(&'b mut self, words: Words<'b>) -> Canvas<'b> {
        let probe = self.probe.as_deref_mut().map(|probe| probe as _);
        Canvas { pixels: self.pixels, probe, words, ..*self }
    }

    /// The words that it is written in, for measuring text.
    #[inline]
    pub fn words(&self) -> Words<'a> {
        self.words
    }

    /// This canvas, with `gallery`'s pictures in place of the program's.
    pub fn with_gallery<'b>(&'b mut self, gallery: Gallery<'b>) -> Canvas<'b> {
        let probe = self.probe.as_deref_mut().map(|probe| probe as _);
        Canvas { pixels: self.pixels, probe, gallery, ..*self }
    }

    /// The pictures that came with the content.
    #[inline]
    pub fn gallery(&self) -> &Gallery<'a> {
        &self.gallery
    }

    /// The pixels that drawing can still change.
    #[inline]
    pub fn visible(&self) -> Rect {
        self.clip
    }

    /// Whether drawing in `rect` could change anything. Ask before any costly work.
    #[inline]
    pub fn touches(&self, rect: Rect) -> bool {
        let clip = self.clip;
        rect.y < clip.bottom()
            && rect.bottom() > clip.y
            && rect.x < clip.right()
            && rect.right() > clip.x
    }

    /// The visible ones among `rows`.
    #[inline]
    pub fn rows(&self, rows: Range<i32>) -> Range<i32> {
        rows.start.max(self.clip.y)..rows.end.min(self.clip.bottom())
    }

    /// Draws only inside `rect`. If none of that is visible, `draw` is not called.
    #[inline]
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let (outer, inner) = (self.clip, self.clip.intersection(rect));
        if !inner.is_empty() {
            self.clip = inner;
            draw(self);
            self.clip = outer;
        }
    }

    /// Draws everything moved right by `dx` and down by `dy`.
    #[inline]
    pub fn shifted(&mut self, dx: i32, dy: i32, draw: impl FnOnce(&mut Self)) {
        self.shift_by(Point::new(dx, dy));
        draw(self);
        self.shift_by(Point::new(-dx, -dy));
    }

    /// Fills `rect` with a picture that `draw` makes at half the size, in the rectangle that it
    /// is given. It is drawn a few rows at a time, so `draw` is called many times.
    pub fn magnified(&mut self, rect: Rect, draw: &dyn Fn(&mut Canvas<'_>, Rect)) {
        const SCRATCH_BYTES: usize = 320 * 12;
        let small = Rect::new(0, 0, (rect.w + 1) / 2, (rect.h + 1) / 2);
        let (mut scratch, width) = ([0; SCRATCH_BYTES], small.w as usize);
        self.clipped(rect, |canvas| {
            let visible = canvas.clip.moved(-rect.x, -rect.y);
            let mut drawn = 0..0;
            for y in visible.y..visible.bottom() {
                let row = y as usize / 2;
                if !drawn.contains(&row) {
                    drawn = row..row + SCRATCH_BYTES / width;
                    let mut band = Canvas::new(&mut scratch, width, row);
                    draw(&mut band.in_words(canvas.words).with_gallery(canvas.gallery), small);
                }
                let source = &scratch[(row - drawn.start) * width..][..width];
                for (x, pixel) in (visible.x as usize..).zip(canvas.row_mut(rect.y + y)) {
                    *pixel = source[x / 2];
                }
            }
        });
    }

    fn shift_by(&mut self, by: Point) {
        self.shift += by;
        self.origin -= by;
        self.clip = self.clip.moved(-by.x, -by.y);
    }

    /// Sets one pixel.
    #[inline]
    pub fn pixel(&mut self, x: i32, y: i32, color: Color) {
        let at = self.offset(x, y);
        if self.clip.contains(Point::new(x, y))
            && let Some(pixel) = self.pixels.get_mut(at)
        {
            *pixel = color.index();
        }
    }

    /// Fills `columns` of row `y`.
    #[inline]
    pub fn span(&mut self, columns: Range<i32>, y: i32, paint: impl Into<Paint>) {
        self.fill_span(columns, y, paint.into());
    }

    /// Fills a rectangle.
    #[inline]
    pub fn fill(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.fill_rect(rect, paint.into());
    }

    /// Declares that text drawn earlier in `rect` is meant to be hidden, as under a pop-up.
    pub fn cover(&mut self, rect: Rect) {
        let bounds = self.on_screen(rect);
        self.report(Mark::Cover { bounds });
    }

    /// Most spans are solid, and where the caller's paint is known to be, this choice compiles away.
    #[inline(always)]
    pub(super) fn fill_span(&mut self, columns: Range<i32>, y: i32, paint: Paint) {
        match paint {
            Paint::Solid(color) => self.solid_span(columns, y, color),
            Paint::Dither(..) | Paint::Mix(..) | Paint::Pattern(..) | Paint::Map(_) => {
                self.painted_span(columns, y, &paint)
            }
        }
    }

    #[inline(never)]
    pub(super) fn solid_span(&mut self, columns: Range<i32>, y: i32, color: Color) {
        match self.visible_span(columns, y) {
            Some([only]) => *only = color.index(),
            Some(span) => span.fill(color.index()),
            None => {}
        }
    }

    #[inline(never)]
    fn painted_span(&mut self, columns: Range<i32>, y: i32, paint: &Paint) {
        let start = Point::new(columns.start.max(self.clip.x), y) + self.shift;
        if let Some(span) = self.visible_span(columns, y) {
            paint.apply(span, start.x as usize, start.y as usize);
        }
    }

    #[inline(always)]
    fn visible_span(&mut self, columns: Range<i32>, y: i32) -> Option<&mut [u8]> {
        if y < self.clip.y || y >= self.clip.bottom() {
            return None;
        }
        let (left, right) = (columns.start.max(self.clip.x), columns.end.min(self.clip.right()));
        let row = self.offset(0, y);
        let within = row.wrapping_add(left as usize)..row.wrapping_add(right as usize);
        if left < right { self.pixels.get_mut(within) } else { None }
    }

    #[inline(never)]
    pub(super) fn fill_rect(&mut self, rect: Rect, paint: Paint) {
        let rows = self.rows(rect.y..rect.bottom());
        if rows.is_empty() {
            return;
        }
        let (left, right) = (rect.x.max(self.clip.x), rect.right().min(self.clip.right()));
        if left >= right {
            return;
        }
        let (width, stride) = ((right - left) as usize, self.stride as usize);
        let within = self.offset(left, rows.start)..self.offset(right, rows.end - 1);
        let block = &mut self.pixels[within];
        if let Paint::Solid(color) = paint {
            return fill_block(block, width, stride, color);
        }
        let (x, y) = ((left + self.shift.x) as usize, (rows.start + self.shift.y) as usize);
        for row in 0..rows.len() {
            paint.apply(&mut block[row * stride..][..width], x, y + row);
        }
    }

    /// The pixels from the first visible one of `rows` to the last, and the distance between rows.
    #[inline(always)]
    pub(crate) fn block_mut(&mut self, rows: Range<i32>) -> (&mut [u8], usize) {
        let within =
            self.offset(self.clip.x, rows.start)..self.offset(self.clip.right(), rows.end - 1);
        (&mut self.pixels[within], self.stride as usize)
    }

    /// The visible pixels of row `y`, which must be one of [`Self::rows`]. The first is in the
    /// column where [`Self::visible`] starts.
    #[inline(always)]
    pub(crate) fn row_mut(&mut self, y: i32) -> &mut [u8] {
        let start = self.offset(self.clip.x, y);
        &mut self.pixels[start..start + self.clip.w as usize]
    }

    #[inline]
    fn offset(&self, x: i32, y: i32) -> usize {
        (y - self.origin.y).wrapping_mul(self.stride).wrapping_add(x - self.origin.x) as usize
    }

    pub(crate) fn on_screen(&self, rect: Rect) -> Rect {
        rect.moved(self.shift.x, self.shift.y)
    }

    pub(crate) fn is_probed(&self) -> bool {
        self.probe.is_some()
    }

    pub(crate) fn report(&mut self, mark: Mark<'_>) {
        if let Some(probe) = &mut self.probe {
            probe(mark);
        }
    }
}

/// Fills the first `width` pixels of each `stride`.
#[inline(never)]
fn fill_block(block: &mut [u8], width: usize, stride: usize, color: Color) {
    if width <= NARROW {
        (0..width).for_each(|column| set_every(block, column, stride, color));
    } else if width == stride {
        block.fill(color.index());
    } else {
        let mut start = 0;
        while let Some(row) = block.get_mut(start..start + width) {
            row.fill(color.index());
            start += stride;
        }
    }
}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas").field("visible", &self.clip).finish_non_exhaustive()
    }
}
