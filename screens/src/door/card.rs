//! The ID, held up beside the face that it claims to show.

use callout_core::Date;
use callout_core::door::{Card, Hologram, Offence, Tell, latest_adult_birth};

use super::doll;
use super::pen::Pen;
use crate::art::door::hologram::{FISH, SMILEY, SPARKLE, STAR, UPENDED};
use crate::art::door::{PEEL, PEEL_BARELY};
use crate::engine::gfx::{Blit, Canvas, Rect};
use crate::engine::palette::{Color, GOLD, INK, PAPER, RED, SEA, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui::{Sheet, paper};
use crate::engine::words::{Say, Verbatim, Word};
use crate::words::door as say;

pub(super) const WIDTH: i32 = 138;
const HEIGHT: i32 = 62;
const CRIB_HEIGHT: i32 = 26;
const TEXT_LEFT: i32 = 48;

/// Draws a card, and under it the bouncer's crib of the two dates to compare with its own.
pub(super) fn draw(pen: &mut Pen<'_, '_>, card: &Card<'_>, tonight: Date) {
    let (lens, big) = (pen.lens, pen.lens.zoom > 1);
    let (small, large) = if big { (Font::Bold, Font::Display) } else { (Font::Body, Font::Bold) };
    let whole = lens.rect(Rect::new(0, 0, WIDTH, HEIGHT));
    let column = lens.rect(Rect::new(TEXT_LEFT, 38, WIDTH - TEXT_LEFT - 3, 10));

    let crib = Rect { y: whole.bottom() + 1, h: CRIB_HEIGHT, ..whole };
    if pen.canvas.touches(crib.inset(0, -2)) {
        paper(pen.canvas, crib, Sheet::CARBON);
        let row = Rect { y: crib.y + 3, h: 9, w: column.right() - crib.x - 3, x: crib.x + 3 };
        dated(pen.canvas, row, small, SKY[2], say::ADULT_BY, latest_adult_birth(tonight));
        dated(pen.canvas, row.moved(0, 11), small, SKY[2], say::EXPIRED_BEFORE, tonight);
    }
    if !pen.canvas.touches(whole) {
        return;
    }
    pen.canvas.cover(whole);
    pen.canvas.rounded(whole, INK);
    pen.fill(1, 1, WIDTH - 2, 11, if card.is_member { RED[2] } else { SEA[1] });
    pen.fill(1, 12, WIDTH - 2, HEIGHT - 13, PAPER[3]);
    pen.fill(1, 12, WIDTH - 2, 1, GOLD[3]);
    pen.fill(1, 37, WIDTH - 2, HEIGHT - 38, PAPER[2]);
    let heading = lens.rect(Rect::new(4, 1, WIDTH - 8, 11));
    let class = match card.is_member {
        true => (Font::Bold.ink(GOLD[4]), &say::MEMBER as &dyn Say),
        false => (Font::Body.ink(SEA[3]), &say::CLASS_C as &dyn Say),
    };
    pen.canvas.label_pair(heading, (Font::Bold.ink(WHITE), &say::PROOF_OF_AGE), class);

    doll::photo(&mut pen.at(3, 14), &card.likeness());
    for (y, name) in [(15, card.name.given), (25, card.name.family)] {
        pen.canvas.label(
            lens.rect(Rect::new(TEXT_LEFT, y, 66, 10)),
            large.ink(INK),
            Verbatim(name),
        );
    }
    dated(pen.canvas, column, small, SLATE[3], say::BORN, card.born);
    dated(pen.canvas, column.moved(0, 11 * lens.zoom), small, SLATE[3], say::EXPIRES, card.expires);
    match card.hologram {
        Some(Hologram::Smiley) => pen.sprite(&SMILEY, 115, 15),
        Some(Hologram::Fish) => pen.sprite(&FISH, 115, 15),
        Some(Hologram::Sparkle) => pen.sprite(&SPARKLE, 115, 15),
        Some(Hologram::Upended) => pen.sprite(&UPENDED, 115, 15),
        Some(_) => pen.sprite(&STAR, 115, 15),
        None => {
            pen.blit(&STAR, 115, 15, Blit::PLAIN.stencil(SLATE[2]));
            let mark = lens.rect(Rect::new(115, 15, 21, 21));
            pen.canvas.label(mark, large.ink(SLATE[5]).centered(), "?");
        }
    }
    if card.peeling {
        let peel = if card.barely { &PEEL_BARELY } else { &PEEL };
        pen.blit(peel, 0, HEIGHT - peel.height(), Blit::PLAIN.flip(true));
    }
}

/// Rings the place where an offence shows on a card that the same pen has drawn.
pub(super) fn ring(pen: &mut Pen<'_, '_>, offence: Offence, color: Color) {
    let place = pen.lens.rect(place_of(offence));
    for grow in 2..3 + pen.lens.zoom {
        pen.canvas.rounded_outline(place.inset(-grow, -grow), color);
    }
}

fn dated(canvas: &mut Canvas<'_>, row: Rect, font: Font, faint: Color, label: Word, date: Date) {
    canvas.label_pair(row, (font.ink(faint), &label), (font.ink(INK), &date));
}

/// Where on a card an offence shows.
const fn place_of(offence: Offence) -> Rect {
    match offence {
        Offence::UnderAge => Rect::new(TEXT_LEFT, 40, 88, 6),
        Offence::Fake(Tell::Expired) => Rect::new(TEXT_LEFT, 51, 88, 6),
        Offence::Fake(Tell::Photo) => Rect::new(3, 14, 42, 46),
        Offence::Fake(Tell::Peeling) => Rect::new(0, 42, 20, 20),
        Offence::Fake(Tell::Hologram) => Rect::new(115, 15, 21, 21),
        Offence::Fake(Tell::JokeName) => Rect::new(TEXT_LEFT, 16, 64, 19),
        Offence::Fake(_) => Rect::new(0, 0, WIDTH, HEIGHT),
        _ => Rect::new(0, 0, WIDTH, HEIGHT),
    }
}
