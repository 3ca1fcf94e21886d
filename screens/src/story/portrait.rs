//! A character's face.

use callout_core::format::Pack;
use callout_core::story::{Character, CharacterKey, Mood};

use crate::art::painted::PORTRAITS;
use crate::door::{PHOTO_SIZE, draw_photo};
use crate::engine::gfx::{Blit, Canvas, Point, Rect};
use crate::engine::palette::{INK, PAPER, SKY, WHITE};
use crate::engine::text::Font;
use crate::engine::words::Said;

/// The width and height of a portrait.
pub const PORTRAIT_SIZE: i32 = 64;

/// Draws `who` in `square`, which is a whole number of portraits across. Somebody with no portrait
/// has the photo from their ID, or else their initial.
pub fn draw_portrait(
    canvas: &mut Canvas<'_>,
    square: Rect,
    pack: Pack<'_>,
    (who, mood): (CharacterKey, Mood),
) {
    if !canvas.touches(square) {
        return;
    }
    let canvas = &mut canvas.with_gallery(crate::art::gallery(pack));
    let (scale, find) =
        (square.w / PORTRAIT_SIZE, |mood| canvas.find(&PORTRAITS[mood as usize], who));
    if let Some(image) = find(mood).or_else(|| find(Mood::Plain)) {
        return canvas.image(&image, square.x, square.y, Blit::PLAIN.scale(scale));
    }
    let Some(Character { name, doll, .. }) = pack.get(who) else { return };
    let photo = square.centered(PHOTO_SIZE.x * scale, PHOTO_SIZE.y * scale);
    canvas.rounded(photo.inset(-3, -3), INK);
    canvas.fill(photo.inset(-2, -2), PAPER[3]);
    if let Some(doll) = doll {
        return draw_photo(
            canvas,
            Point::new(photo.x, photo.y),
            scale,
            &doll.figure(pack).likeness(),
        );
    }
    canvas.fill(photo, SKY[3]);
    let initial = &name[..name.ceil_char_boundary(1)];
    canvas.label(photo, Font::Display.ink(WHITE).centered(), Said(initial));
}
