//! Putting text on a canvas.

use super::font::Glyph;
use super::{Font, Mark, format};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::Color;
use crate::engine::words::Say;

/// More bytes than the widest screen can show on one line.
const LINE_BYTES: usize = 280;
/// Rows above the capitals that an accent may reach, at the largest size.
const ACCENT_ROWS: i32 = 7;
/// The least space between a pair of labels.
const PAIR_GAP: i32 = 3;

/// Which part of a line is placed where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Center,
    /// Its end.
    Right,
}

/// How text looks. Start from [`Font::ink`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The face.
    pub font: Font,
    /// The colour of the letters.
    pub color: Color,
    align: Align,
    shadow: Option<Color>,
    outline: Option<Color>,
}

impl Font {
    /// This face in a colour, aligned left.
    pub const fn ink(self, color: Color) -> Style {
        Style { font: self, color, align: Align::Left, shadow: None, outline: None }
    }
}

impl Style {
    /// Centred.
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// Aligned right.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// With a shadow one pixel below.
    pub const fn shadow(self, color: Color) -> Self {
        Self { shadow: Some(color), ..self }
    }

    /// With a one-pixel outline, for text over a picture.
    pub const fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// Where text is anchored in `rect`.
    const fn anchor(self, rect: Rect) -> i32 {
        match self.align {
            Align::Left => rect.x,
            Align::Center => rect.x + rect.w / 2,
            Align::Right => rect.right(),
        }
    }
}

impl Canvas<'_> {
    /// Draws one line with the top of its capitals at `y`. Its blanks are filled only if it is in
    /// the band.
    pub fn text(&mut self, x: i32, y: i32, style: Style, text: impl Say) {
        self.say_line(x, y, style, &text);
    }

    /// Draws a line in `rect`, centred vertically. One that is too wide is set in a smaller face,
    /// wrapped if there is the height, or narrowed. If it still does not fit it ends in an
    /// ellipsis, and the probe hears of it.
    pub fn label(&mut self, rect: Rect, style: Style, text: impl Say) {
        self.say_label(rect, style, &text);
    }

    /// Draws two labels on one line of `rect`, the second at its right. Each takes the room that
    /// the other leaves, and if both cannot fit they share it.
    pub fn label_pair(&mut self, rect: Rect, left: (Style, &dyn Say), right: (Style, &dyn Say)) {
        if !self.touches(rect.inset(0, -ACCENT_ROWS)) {
            return;
        }
        let (words, room) = (self.words(), rect.w - PAIR_GAP);
        let [first, second] = [left, right].map(|(style, text)| words.width(style.font, text));
        let share = if first + second <= room {
            second
        } else {
            let least = words.width(Font::Narrow, right.1);
            let fair = room * least / (least + words.width(Font::Narrow, left.1)).max(1);
            second.min(fair)
        };
        self.say_label(Rect { w: room - share, ..rect }, left.0, left.1);
        self.say_label(
            Rect { x: rect.right() - share, w: share, ..rect },
            right.0.right(),
            right.1,
        );
    }

    /// Draws wrapped text from the top of `rect`. The probe hears of lines that do not fit, which
    /// [`Words::fitting_in`](crate::engine::words::Words::fitting_in) can often prevent.
    pub fn paragraph(&mut self, rect: Rect, style: Style, text: impl Say) {
        self.say_page(rect, style, &text, None);
    }

    /// Draws one of the pages that `text` makes in `rect`, counted from 0.
    pub fn page(&mut self, rect: Rect, style: Style, text: impl Say, page: usize) {
        self.say_page(rect, style, &text, Some(page));
    }

    #[inline(never)]
    fn say_line(&mut self, x: i32, y: i32, style: Style, text: &dyn Say) {
        if self.reaches_line(y, style.font) {
            let words = self.words();
            match text.as_written(&words) {
                Some(line) => self.plain_line(x, y, false, style, line),
                None => self.plain_line(x, y, false, style, &words.copy::<LINE_BYTES>(text)),
            }
        }
    }

    #[inline(never)]
    fn say_label(&mut self, rect: Rect, style: Style, text: &dyn Say) {
        let y = rect.y + (rect.h - style.font.cap_height()) / 2;
        let may_wrap = rect.h >= Font::Body.pitch() + Font::Body.cap_height();
        if self.reaches_line(y, style.font) || may_wrap && self.touches(rect.inset(0, -4)) {
            let words = self.words();
            match text.as_written(&words) {
                Some(line) => self.fitted(rect, style, line),
                None => self.fitted(rect, style, &words.copy::<LINE_BYTES>(text)),
            }
        }
    }

    fn fitted(&mut self, rect: Rect, style: Style, text: &str) {
        let (x, font) = (style.anchor(rect), style.font);
        let top =
            |lines: i32| rect.y + (rect.h - font.cap_height() - (lines - 1) * font.pitch()) / 2;
        if font.width_of(text) <= rect.w {
            if self.reaches_line(top(1), font) {
                self.plain_line(x, top(1), false, style, text);
            }
        } else if matches!(font, Font::Body | Font::Narrow)
            && let y = top(font.lines(text, rect.w).count() as i32)
            && y >= rect.y
            && text.split(' ').all(|word| font.width_of(word) <= rect.w)
        {
            self.wrapped(Rect { y, h: rect.h + font.pitch(), ..rect }, style, text, 0);
        } else if let Some(font) = font.smaller() {
            self.fitted(rect, Style { font, ..style }, text);
        } else {
            self.cut_short(x, top(1), rect.w, style, text);
        }
    }

    #[cold]
    fn cut_short(&mut self, x: i32, y: i32, room: i32, style: Style, text: &str) {
        let kept = style.font.prefix(text, room - style.font.advance_of("…"));
        self.plain_line(x, y, true, style, &format::<LINE_BYTES>(format_args!("{kept}…")));
    }

    /// With no `page`, all of the text is meant to fit.
    #[inline(never)]
    fn say_page(&mut self, rect: Rect, style: Style, text: &dyn Say, page: Option<usize>) {
        if !self.touches(rect.inset(-1, -ACCENT_ROWS)) && !self.is_probed() {
            return;
        }
        self.words().read(text, &mut |text| {
            self.wrapped(rect, style, text, page.unwrap_or(0));
            if page.is_none()
                && self.is_probed()
                && let Some(text) = style.font.lines(text, rect.w).nth(style.font.lines_in(rect.h))
            {
                self.report(Mark::Text { text, bounds: self.on_screen(rect), clipped: true });
            }
        });
    }

    fn wrapped(&mut self, rect: Rect, style: Style, text: &str, page: usize) {
        let (font, per_page) = (style.font, style.font.lines_in(rect.h));
        let mut y = rect.y;
        for line in font.lines(text, rect.w).skip(page * per_page).take(per_page) {
            if self.reaches_line(y, font) {
                self.plain_line(style.anchor(rect), y, false, style, line);
            }
            y += font.pitch();
            if y - ACCENT_ROWS > self.visible().bottom() {
                break;
            }
        }
    }

    fn reaches_line(&self, y: i32, font: Font) -> bool {
        !self.rows(y - 3 * font.scale() - 1..y + font.height() + 2).is_empty()
    }

    fn plain_line(&mut self, x: i32, y: i32, cut_short: bool, style: Style, text: &str) {
        let font = style.font;
        let width = || font.width_of(text);
        let x = match style.align {
            Align::Left => x,
            Align::Center => x - width() / 2,
            Align::Right => x - width(),
        };
        if self.is_probed() && !text.is_empty() {
            let bounds = Rect::new(x, y, width(), font.height());
            let clipped = cut_short || bounds.intersection(self.visible()) != bounds;
            self.report(Mark::Text { text, bounds: self.on_screen(bounds), clipped });
        }
        let outlined = style.outline.is_some();
        if let Some(color) = style.shadow {
            self.letters(x, y + 1, font, color, outlined, text);
        }
        if let Some(color) = style.outline {
            self.letters(x, y, font, color, true, text);
        }
        self.letters(x, y, font, style.color, false, text);
    }

    /// Draws the letters, grown by a pixel all round if `swollen`.
    fn letters(&mut self, mut x: i32, y: i32, font: Font, color: Color, swollen: bool, text: &str) {
        let visible = self.visible();
        for c in text.chars() {
            let glyph = font.glyph(c);
            let top = y + i32::from(glyph.top) * font.scale();
            let (height, advance) = (usize::from(glyph.height), font.advance(glyph));
            let bottom = top + height as i32;
            let is_whole = top >= visible.y
                && bottom <= visible.bottom()
                && x >= visible.x
                && x + advance <= visible.right();
            let is_plain = is_whole && height > 0 && !swollen && font != Font::Display;
            if is_plain && let Some(rows) = glyph.bytes() {
                let (block, stride) = self.block_mut(top..bottom);
                stamp(&mut block[(x - visible.x) as usize..], stride, rows, color);
            } else if font == Font::Display {
                self.glyph(x, top, 2 * height, color, swollen, |row| doubled(glyph, row));
            } else {
                self.glyph(x, top, height, color, swollen, |row| glyph.row(row));
            }
            x += advance;
        }
    }

    #[inline]
    fn glyph(
        &mut self,
        x: i32,
        top: i32,
        height: usize,
        color: Color,
        swollen: bool,
        bits: impl Fn(usize) -> u32,
    ) {
        let margin = i32::from(swollen);
        let column = x - margin - self.visible().x;
        for y in self.rows(top - margin..top + height as i32 + margin) {
            let row = (y - top) as usize;
            let mut bits = if swollen {
                let stack = bits(row.wrapping_sub(1)) | bits(row) | bits(row.wrapping_add(1));
                stack | stack << 1 | stack << 2
            } else {
                bits(row)
            };
            // A column left of the canvas wraps to a huge index, which `get_mut` turns away.
            let (pixels, mut at) = (self.row_mut(y), column as usize);
            while bits != 0 {
                if bits & 1 != 0
                    && let Some(pixel) = pixels.get_mut(at)
                {
                    *pixel = color.index();
                }
                (bits, at) = (bits >> 1, at.wrapping_add(1));
            }
        }
    }
}

/// Draws a plain glyph that needs no clipping, as nearly all are.
#[inline(never)]
fn stamp(block: &mut [u8], stride: usize, rows: &[u8], color: Color) {
    let mut start = 0;
    for &row in rows {
        let (mut bits, mut at) = (u32::from(row), start);
        while bits != 0 {
            if bits & 1 != 0
                && let Some(pixel) = block.get_mut(at)
            {
                *pixel = color.index();
            }
            (bits, at) = (bits >> 1, at + 1);
        }
        start += stride;
    }
}

/// One row of a glyph at twice the size, with the steps of its diagonals and curves filled in.
fn doubled(glyph: &Glyph, row: usize) -> u32 {
    let source = |row: usize| glyph.row(row);
    if row / 2 >= usize::from(glyph.height) {
        return 0;
    }
    let here = source(row / 2);
    let near = source(if row.is_multiple_of(2) { (row / 2).wrapping_sub(1) } else { row / 2 + 1 });
    // A corner between two strokes is filled only where they meet at a slant.
    let left = here | near & here << 1 & !(near << 2 & near << 1 & here << 2 & near >> 1);
    let right = here | near & here >> 1 & !(near >> 2 & near >> 1 & here >> 2 & near << 1);
    spread(left) | spread(right) << 1
}

/// Moves each of the low 16 bits to twice its place.
const fn spread(mut bits: u32) -> u32 {
    bits = (bits | bits << 8) & 0x00FF_00FF;
    bits = (bits | bits << 4) & 0x0F0F_0F0F;
    bits = (bits | bits << 2) & 0x3333_3333;
    (bits | bits << 1) & 0x5555_5555
}
