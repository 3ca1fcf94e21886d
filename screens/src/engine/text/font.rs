//! The faces and their measurements. The glyphs come from `art/font/body.txt`.

use core::fmt::{self, Display, Write};

include!(concat!(env!("OUT_DIR"), "/font.rs"));

const ASCII_GLYPHS: usize = 95;
const NUMBERED_GLYPHS: usize = ASCII_GLYPHS + LAST_NUMBERED as usize + 1 - 0xA0;

/// Where one character's pixels are, and where they go.
pub(super) struct Glyph {
    start: u16,
    width: u8,
    /// Rows between the top of the capitals and the glyph's first.
    pub(super) top: i8,
    pub(super) height: u8,
}

impl Glyph {
    /// Its rows, leftmost pixel in bit 0, unless it is one of the few that are wider than a byte.
    #[inline]
    pub(super) fn bytes(&self) -> Option<&'static [u8]> {
        ROWS.get(self.start.into()..)?.get(..self.height.into()).filter(|_| self.width <= 8)
    }

    /// One row, leftmost pixel in bit 0. A wide glyph's high bytes follow all of its low ones.
    #[inline]
    pub(super) fn row(&self, row: usize) -> u32 {
        let (height, at) = (usize::from(self.height), usize::from(self.start).wrapping_add(row));
        match (row < height, self.width > 8) {
            (false, _) => 0,
            (true, false) => ROWS[at].into(),
            (true, true) => u16::from_le_bytes([ROWS[at], ROWS[at + height]]).into(),
        }
    }
}

/// A proportional face that has every character which content may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Running text: capitals 7 pixels high, about 4.6 pixels a character.
    Body,
    /// For text that would not otherwise fit: as high, about 3.7 pixels a character.
    Narrow,
    /// Names and figures: as high, about 6 pixels a character.
    Bold,
    /// Headings and pay: the bold face at twice the size, with its corners smoothed.
    Display,
}

impl Font {
    /// The height of a capital.
    pub const fn cap_height(self) -> i32 {
        7 * self.scale()
    }

    /// From the top of a capital to the bottom of a descender.
    pub const fn height(self) -> i32 {
        9 * self.scale()
    }

    /// From one line of a paragraph to the next.
    pub const fn pitch(self) -> i32 {
        self.height() + 2
    }

    /// The width of `text` on one line.
    pub fn width(self, text: impl Display) -> i32 {
        struct Ruler(Font, i32);
        impl Write for Ruler {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.1 += self.0.advance_of(text);
                Ok(())
            }
        }
        let mut ruler = Ruler(self, 0);
        // The ruler itself never fails.
        let _ = write!(ruler, "{text}");
        (ruler.1 - self.scale()).max(0)
    }

    /// This face, or the largest smaller one in which `text` fits `width`.
    pub fn fitting(self, text: &str, width: i32) -> Self {
        match self.smaller() {
            Some(smaller) if self.width_of(text) > width => smaller.fitting(text, width),
            _ => self,
        }
    }

    /// The face to try when this one is too wide.
    pub(crate) const fn smaller(self) -> Option<Self> {
        match self {
            Self::Display => Some(Self::Bold),
            Self::Bold => Some(Self::Body),
            Self::Body => Some(Self::Narrow),
            Self::Narrow => None,
        }
    }

    pub(crate) fn width_of(self, text: &str) -> i32 {
        self.advance_of(text) - self.scale()
    }

    /// As much of the start of `text` as fits `width`.
    pub(super) fn prefix(self, text: &str, mut width: i32) -> &str {
        let overflow = text.char_indices().find(|&(_, c)| {
            width -= self.advance(self.glyph(c));
            width < 0
        });
        overflow.and_then(|(at, _)| text.get(..at)).unwrap_or(text)
    }

    pub(super) const fn scale(self) -> i32 {
        if matches!(self, Self::Display) { 2 } else { 1 }
    }

    pub(super) fn advance_of(self, text: &str) -> i32 {
        text.chars().map(|c| self.advance(self.glyph(c))).sum()
    }

    #[inline]
    pub(super) fn advance(self, glyph: &Glyph) -> i32 {
        (i32::from(glyph.width) + 1) * self.scale()
    }

    /// A character that the face lacks is drawn as a question mark.
    #[inline]
    pub(super) fn glyph(self, c: char) -> &'static Glyph {
        let face = match self {
            Self::Body => &BODY,
            Self::Narrow => &NARROW,
            Self::Bold | Self::Display => &BOLD,
        };
        &face[index_of(c).unwrap_or('?' as usize - ' ' as usize)]
    }
}

#[inline]
fn index_of(c: char) -> Option<usize> {
    match c {
        ' '..='~' => Some(c as usize - ' ' as usize),
        '\u{A0}'..=LAST_NUMBERED => Some(c as usize - 0xA0 + ASCII_GLYPHS),
        _ => search(c),
    }
}

#[inline(never)]
fn search(c: char) -> Option<usize> {
    Some(NUMBERED_GLYPHS + SEARCHED.binary_search(&c).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_faces_have_exactly_the_characters_that_content_may_use() {
        for c in '\0'..='\u{2300}' {
            assert_eq!(index_of(c).is_some(), callout_core::text::is_printable(c), "{c:?}");
        }
    }

    #[test]
    fn capitals_and_figures_are_seven_pixels_high() {
        for c in ('A'..='Z').chain('0'..='9') {
            assert_eq!(
                [Font::Body, Font::Narrow, Font::Bold].map(|font| font.glyph(c).height),
                [7; 3],
                "{c}"
            );
        }
    }
}
