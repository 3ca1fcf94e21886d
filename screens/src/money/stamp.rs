//! Rubber stamps.

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::motion::scatter;
use crate::engine::palette::Color;
use crate::engine::text::Font;
use crate::engine::words::Word;

/// A rubber stamp centred in `place`, with flecks of `paper` where the ink did not take. It is
/// `height` pixels from landing.
pub(super) fn stamp(
    canvas: &mut Canvas<'_>,
    place: Rect,
    word: Word,
    [ink, paper]: [Color; 2],
    height: i32,
) {
    let (at, words) = (place.center(), canvas.words());
    let font = words.fitting(Font::Display, word, place.w - 16);
    let face = Rect::new(at.x, at.y, 0, 0).centered(words.width(font, word) + 16, 28);
    for ring in [0, 1, 3] {
        canvas.rounded_outline(face.inset(ring - height, ring - height), ink);
    }
    canvas.label(face, font.ink(ink).centered(), word);
    for fleck in 0..face.w as u32 {
        canvas.pixel(face.x + scatter(fleck, 1, face.w), face.y + scatter(fleck, 2, face.h), paper);
    }
}
