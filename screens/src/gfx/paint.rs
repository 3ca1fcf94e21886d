//! What a shape is filled with.

use crate::palette::{Color, Recolor};

/// The 4×4 ordered dither: a pixel is painted when its entry is below the level.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Below this many pixels a plain loop beats a call to `memset` or `memcpy`.
const SHORT_SPAN: usize = 12;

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
    /// Exchanges the colours already there. The slowest paint: about ten cycles a pixel.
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
    #[inline]
    pub(super) fn apply(self, span: &mut [u8], x: usize, y: usize) {
        match self {
            Self::Solid(color) => span.fill(color.index()),
            Self::Dither(color, level) => {
                stipple::<4>(span, color, |at| BAYER[y % 4][(x + at) % 4] < level);
            }
            Self::Mix(under, over, level) => {
                let pick = |at| if BAYER[y % 4][(x + at) % 4] < level { over } else { under };
                tile(span, [pick(0), pick(1), pick(2), pick(3)].map(Color::index));
            }
            Self::Pattern(color, rows) => {
                stipple::<8>(span, color, |at| rows[y % 8] << ((x + at) % 8) & 0x80 != 0);
            }
            Self::Map(table) => span.iter_mut().for_each(|pixel| *pixel = table.of_index(*pixel)),
        }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

/// Paints the pixels at each phase of a repeating period for which `is_set` holds.
fn stipple<const PERIOD: usize>(span: &mut [u8], color: Color, is_set: impl Fn(usize) -> bool) {
    for phase in (0..PERIOD).filter(|&phase| is_set(phase)) {
        let mut at = phase;
        while let Some(pixel) = span.get_mut(at) {
            *pixel = color.index();
            at += PERIOD;
        }
    }
}

/// Repeats four pixels along a span, doubling what is written so that `memcpy` does the work.
fn tile(span: &mut [u8], four: [u8; 4]) {
    let mut done = span.len().min(2 * SHORT_SPAN);
    span[..done].iter_mut().enumerate().for_each(|(at, pixel)| *pixel = four[at % 4]);
    while done < span.len() {
        let (written, rest) = span.split_at_mut(done);
        let count = done.min(rest.len());
        rest[..count].copy_from_slice(&written[..count]);
        done += count;
    }
}
