//! What a shape is filled with.

use crate::engine::palette::{Color, Recolor};

/// The 4×4 ordered dither: a pixel is painted when its entry is below the level.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const FULL_LEVEL: usize = 16;

/// For each level and row of the dither, a byte of ones for each pixel painted, leftmost lowest.
static DITHERS: [[u32; 4]; FULL_LEVEL + 1] = {
    let (mut masks, mut entry) = ([[0; 4]; FULL_LEVEL + 1], 0);
    while entry < 16 * masks.len() {
        let (level, row, column) = (entry / 16, entry / 4 % 4, entry % 4);
        if (BAYER[row][column] as usize) < level {
            masks[level][row] |= 0xFF << (8 * column);
        }
        entry += 1;
    }
    masks
};

/// A way to fill pixels. A [`Color`] converts into one. Patterns are fixed to the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// One colour.
    Solid(Color),
    /// A colour over so many sixteenths of the pixels; the rest show through.
    Dither(Color, u8),
    /// The first colour, with the second over so many sixteenths of it.
    Mix(Color, Color, u8),
    /// A colour wherever an 8×8 tile has a bit set, leftmost bit highest; the rest show through.
    Pattern(Color, &'static [u8; 8]),
    /// Exchanges the colours already there. The slowest paint: about eight cycles a pixel.
    Map(&'static Recolor),
}

impl Paint {
    /// Darkens what is already there.
    pub const SHADOW: Self = Self::Map(&Recolor::DARKER);
    /// Lightens what is already there.
    pub const LIGHT: Self = Self::Map(&Recolor::LIGHTER);

    /// Diagonal stripes over what is already there.
    pub const fn hatch(color: Color) -> Self {
        Self::Pattern(color, &[0x11, 0x22, 0x44, 0x88, 0x11, 0x22, 0x44, 0x88])
    }

    /// Fills `span`, whose first pixel is at column `x` of row `y`.
    #[inline(never)]
    pub(super) fn apply(&self, span: &mut [u8], x: usize, y: usize) {
        let dither = |level: u8| {
            DITHERS[usize::from(level).min(FULL_LEVEL)][y % 4].rotate_right(8 * (x % 4) as u32)
        };
        match *self {
            Self::Solid(color) => span.fill(color.index()),
            Self::Dither(color, level) => blend(span, !dither(level), four(color) & dither(level)),
            Self::Mix(under, over, level) => {
                blend(span, 0, four(under) & !dither(level) | four(over) & dither(level));
            }
            Self::Pattern(color, rows) => stipple(span, color, rows[y % 8].rotate_left(x as u32)),
            Self::Map(table) => exchange(span, table),
        }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

/// Four pixels of one colour.
const fn four(color: Color) -> u32 {
    color.index() as u32 * 0x0101_0101
}

/// Makes each four pixels `pixels & keep | add`, leftmost lowest, a word at a time where it can.
#[inline(never)]
fn blend(span: &mut [u8], mut keep: u32, mut add: u32) {
    let (head, words, tail) = bytemuck::pod_align_to_mut::<u8, u32>(span);
    for pixel in head {
        *pixel = *pixel & keep as u8 | add as u8;
        (keep, add) = (keep.rotate_right(8), add.rotate_right(8));
    }
    let (fours, rest) = words.as_chunks_mut::<4>();
    let blended = |word: u32| word & keep.to_le() | add.to_le();
    if keep == 0 {
        fours.iter_mut().for_each(|words| *words = [add.to_le(); 4]);
    } else {
        for [a, b, c, d] in fours {
            (*a, *b) = (blended(*a), blended(*b));
            (*c, *d) = (blended(*c), blended(*d));
        }
    }
    rest.iter_mut().for_each(|word| *word = blended(*word));
    for pixel in tail {
        *pixel = *pixel & keep as u8 | add as u8;
        (keep, add) = (keep >> 8, add >> 8);
    }
}

/// Paints each eight pixels where `bits` are set, leftmost highest.
#[inline(never)]
fn stipple(span: &mut [u8], color: Color, mut bits: u8) {
    let mut first = 0;
    while bits != 0 {
        if bits & 0x80 != 0 {
            set_every(span, first, 8, color);
        }
        (bits, first) = (bits << 1, first + 1);
    }
}

/// Paints the pixel `at`, and each one a further `step` on.
#[inline(always)]
pub(super) fn set_every(pixels: &mut [u8], mut at: usize, step: usize, color: Color) {
    while let Some(pixel) = pixels.get_mut(at) {
        *pixel = color.index();
        at += step;
    }
}

#[inline(never)]
fn exchange(span: &mut [u8], table: &Recolor) {
    let (fours, rest) = span.as_chunks_mut::<4>();
    for [a, b, c, d] in fours {
        (*a, *b) = (table.of_index(*a), table.of_index(*b));
        (*c, *d) = (table.of_index(*c), table.of_index(*d));
    }
    rest.iter_mut().for_each(|pixel| *pixel = table.of_index(*pixel));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::palette::{INK, RED, WHITE};

    #[test]
    fn word_wide_paints_match_their_definitions_at_every_alignment() {
        const TILE: [u8; 8] = [0x81, 0x42, 0x24, 0x18, 0xF0, 0x0F, 0x00, 0xFF];
        for case in 0..4 * 8 * 8 * 18 {
            let (start, x, y, level) = (case % 4, case / 4 % 8, case / 32 % 8, (case / 256) as u8);
            let dithered = |at: usize| BAYER[y % 4][(x + at) % 4] < level;
            let tiled = |at: usize| TILE[y] << ((x + at) % 8) & 0x80 != 0;
            type IsWhite<'a> = &'a dyn Fn(usize) -> bool;
            let paints: [(Paint, IsWhite<'_>, Color); 3] = [
                (Paint::Dither(WHITE, level), &dithered, RED[2]),
                (Paint::Mix(INK, WHITE, level), &dithered, INK),
                (Paint::Pattern(WHITE, &TILE), &tiled, RED[2]),
            ];
            for (paint, is_white, otherwise) in paints {
                let mut row = [RED[2].index(); 48];
                let span = &mut row[start..start + case % 43];
                paint.apply(span, x, y);
                for (at, &pixel) in span.iter().enumerate() {
                    assert_eq!(
                        pixel,
                        if is_white(at) { WHITE } else { otherwise }.index(),
                        "{paint:?}"
                    );
                }
            }
        }
    }
}
