//! The illustrations that content can choose for an ending.

use callout_core::season::Picture;

use crate::art::painted::ENDINGS;
use crate::art::shell::{BOXES, CAT, CHIPS, COACH, CREST, GUEST, HOUSE, PINE, RIGGER, SEAL, UTE};
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect};
use crate::engine::motion::{scatter, wave};
use crate::engine::palette::{
    CYAN, GOLD, INK, LEAF, PAPER, PINK, PLUM, RED, Recolor, SEA, SKIN, SKY, SLATE, STONE, WHITE,
    WOOD,
};
use crate::scenery::{self, Hour};

/// Grey rain-light.
static OVERCAST: Recolor = Recolor::tint(SLATE.split_at(5).0);
static FRESH_PAINT: Recolor =
    Recolor::NONE.swap(&[SLATE[5], SLATE[6], WHITE, RED[2]], &[RED[2], RED[3], RED[4], GOLD[4]]);
/// The rigger's hi-vis, exchanged for other people's shirts and faces.
static NEIGHBOURS: [Recolor; 4] = [
    Recolor::NONE.swap(GOLD.split_at(1).1, &PINK).swap(WOOD.split_at(2).1, &PLUM),
    Recolor::NONE.swap(GOLD.split_at(1).1, &SEA).swap(SKIN.split_at(2).1, &SKIN),
    Recolor::NONE.swap(GOLD.split_at(1).1, &PAPER).swap(WOOD.split_at(2).1, &RED),
    Recolor::NONE
        .swap(GOLD.split_at(1).1, SKY.split_at(3).1)
        .swap(SKIN.split_at(2).1, SKIN.split_at(1).1),
];

/// Fills `area`, which is at the top left of the canvas, with an ending's picture.
pub fn paint(canvas: &mut Canvas<'_>, area: Rect, picture: Picture, time_ms: u32) {
    if let Some(image) = canvas.find(&ENDINGS, picture) {
        return canvas.backdrop(&image, area, SKY[0]);
    }
    let paint = match picture {
        Picture::Kerb => kerb,
        Picture::Coach => coach,
        Picture::Ute => ute,
        Picture::Desk => desk,
        Picture::Party => party,
        Picture::Rebuild => rebuild,
        _ => jetty,
    };
    paint(canvas, area, time_ms);
}

fn kerb(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    let (x, dull) = (area.w / 2, Blit::PLAIN.recolor(&OVERCAST));
    canvas.gradient(area, &[SLATE[1], SLATE[2], SLATE[3], SLATE[2]]);
    scenery::skyline(canvas, Rect::new(0, 38, area.w, 26), SLATE[2], false);
    canvas.blit(&PINE, x - 112, 4, dull);
    scenery::shrubs(canvas, Rect::new(0, 58, area.w, 10), [LEAF[0], SEA[0]]);
    canvas.fill(Rect::new(0, 68, area.w, 16), SEA[0]);
    canvas.blit(&HOUSE, x - 92, 20, dull);
    canvas.polygon(
        &[
            Point::new(x + 27, 16),
            Point::new(x + 33, 16),
            Point::new(x + 66, 82),
            Point::new(x - 8, 82),
        ],
        Paint::Dither(GOLD[3], 2),
    );
    scenery::street(canvas, Rect::new(0, 82, area.w, 18), SLATE[1]);
    canvas.fill(Rect::new(x + 62, 10, 2, 73), INK);
    canvas.line(Point::new(x + 62, 10), Point::new(x + 30, 13), INK);
    canvas.fill(Rect::new(x + 26, 13, 9, 3), GOLD[4]);
    canvas.ellipse(Rect::new(x + 4, 89, 54, 5), Paint::Mix(SLATE[2], GOLD[1], 6));
    canvas.sprite(&BOXES, x + 14, 53);
    canvas.sprite(&RIGGER, x, 61);
    scenery::rain(canvas, Rect { w: area.w + 34, ..area }, 110, time_ms);
}

fn coach(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    let (x, travelled) = (area.w / 2, (time_ms / 12) as i32);
    scenery::seascape(canvas, area, 52, Point::new(x - 64, 47), &Hour::DUSK, time_ms);
    scenery::clouds(canvas, Rect::new(x - 20, 10, 150, 16), &Hour::DUSK, time_ms);
    scenery::headland(canvas, Rect::new(x + 40, 38, 100, 17), PLUM[0]);
    canvas.fill(Rect::new(0, 78, area.w, 6), LEAF[0]);
    canvas.fill(Rect::new(0, 72, area.w, 2), SLATE[3]);
    for post in (0..area.w + 30).step_by(30) {
        canvas.fill(Rect::new(post - travelled % 30, 71, 2, 10), SLATE[4]);
    }
    scenery::street(canvas, Rect::new(-(travelled % 28), 82, area.w + 28, 18), SLATE[1]);
    canvas.ellipse(Rect::new(x - 52, 90, 120, 5), INK);
    canvas.polygon(
        &[Point::new(x + 62, 80), Point::new(area.w, 74), Point::new(area.w, 96)],
        Paint::Dither(GOLD[4], 3),
    );
    canvas.sprite(&COACH, x - 48, 52 + wave(time_ms, 700, 1) / 2);
}

fn jetty(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    let x = area.w / 2;
    scenery::seascape(canvas, area, 56, Point::new(x + 56, 50), &Hour::DAWN, time_ms);
    scenery::clouds(canvas, Rect::new(-20, 14, 140, 16), &Hour::DAWN, time_ms);
    scenery::gulls(canvas, Point::new(x + 14, 34), time_ms);
    for pile in (4..x + 24).step_by(22) {
        canvas.fill(Rect::new(pile, 78, 4, 16), WOOD[1]);
        canvas.fill(Rect::new(pile, 94, 4, 6), Paint::Dither(SKY[1], 8));
        canvas.line(Point::new(pile, 90), Point::new(pile - 18, 79), WOOD[0]);
        canvas.fill(Rect::new(pile, 62, 2, 12), PAPER[1]);
    }
    canvas.fill(Rect::new(0, 62, x - 4, 2), PAPER[3]);
    canvas.fill(Rect::new(0, 74, x + 30, 5), WOOD[2]);
    canvas.fill(Rect::new(0, 74, x + 30, 2), WOOD[4]);
    canvas.sprite(&RIGGER, x + 12, 53);
    canvas.sprite(&CHIPS, x + 21, 63);
    canvas.blit(&CAT, x - 6, 62, Blit::PLAIN.flip(true));
}

fn suburb(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    scenery::seascape(canvas, area, 50, Point::new(area.w - 34, 18), &Hour::MORNING, time_ms);
    scenery::clouds(canvas, Rect::new(area.w / 3, 12, 90, 16), &Hour::MORNING, time_ms);
    scenery::shrubs(canvas, Rect::new(0, 58, area.w, 10), [LEAF[2], LEAF[3]]);
    canvas.gradient(Rect::new(0, 68, area.w, 14), &[LEAF[3], LEAF[4]]);
    scenery::street(canvas, Rect::new(0, 82, area.w, 18), STONE[1]);
}

fn ute(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    let x = area.w / 2;
    suburb(canvas, area, time_ms);
    canvas.sprite(&PINE, x + 74, 8);
    canvas.sprite(&HOUSE, x - 112, 20);
    scenery::sail(
        canvas,
        [Point::new(x - 34, 36), Point::new(x + 40, 26), Point::new(x + 14, 52)],
        74,
        SEA[2],
        time_ms,
    );
    canvas.ellipse(Rect::new(x - 30, 91, 78, 5), STONE[0]);
    canvas.blit(&UTE, x - 26, 64, Blit::PLAIN.recolor(&FRESH_PAINT));
    canvas.sprite(&RIGGER, x + 48, 72);
    for (glint, at) in
        (0..).zip([Point::new(x + 36, 78), Point::new(x - 18, 80), Point::new(x + 22, 71)])
    {
        let reach = 2 + wave(time_ms + glint * 600, 1_800, 2);
        canvas.line(at - Point::new(reach, 0), at + Point::new(reach, 0), WHITE);
        canvas.line(at - Point::new(0, reach), at + Point::new(0, reach), WHITE);
    }
}

fn desk(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    let x = area.w / 2;
    canvas.fill(area, SEA[0]);
    canvas.fill(area, Paint::Pattern(SEA[1], &[0x80, 0x80, 0x80, 0x88, 0x80, 0x80, 0x80, 0x80]));
    canvas.fill(Rect::new(0, 66, area.w, 34), WOOD[1]);
    canvas.fill(Rect::new(0, 66, area.w, 2), WOOD[3]);
    let window = Rect::new(x - 104, 12, 72, 46);
    canvas.fill(window.inset(-3, -3), PAPER[1]);
    scenery::picture(canvas, window, crate::Layout::Square, &|canvas, area| {
        scenery::seascape(canvas, area, 30, Point::new(20, 26), &Hour::DAWN, time_ms);
        scenery::headland(canvas, Rect::new(38, 22, 50, 12), PLUM[1]);
    });
    canvas.fill(Rect::new(window.center().x - 1, window.y, 2, window.h), PAPER[1]);
    let cork = Rect::new(x + 36, 12, 68, 44);
    canvas.fill(cork.inset(-2, -2), WOOD[2]);
    canvas.fill(cork, Paint::Mix(WOOD[4], WOOD[3], 2));
    for card in 0..6 {
        let place = cork.inset(4, 4).row(card / 3, 2, 4).column(card % 3, 3, 4);
        canvas.fill(place, PAPER[3]);
        canvas
            .fill(Rect { h: 6, ..place.inset(2, 2) }, [SEA[2], PLUM[2], SKY[4]][card as usize % 3]);
        canvas.pixel(place.center().x, place.y, RED[3]);
    }
    canvas.sprite(&CREST, x - 11, 4);
    canvas.rounded(Rect::new(x - 17, 42, 35, 34), RED[1]);
    canvas.blit(&RIGGER, x - 13, 40, Blit::PLAIN.scale(2));
    canvas.fill(Rect::new(x - 66, 73, 132, 27), WOOD[2]);
    canvas.outline(Rect::new(x - 60, 82, 120, 20), WOOD[1]);
    canvas.fill(Rect::new(x - 70, 72, 140, 5), WOOD[3]);
    canvas.span(x - 70..x + 70, 72, WOOD[5]);
    canvas.sprite(&SEAL, x - 11, 78);
    canvas.sprite(&CAT, x + 40, 60);
    (0..4).for_each(|sheet| {
        canvas.fill(
            Rect::new(x - 56 + sheet % 2, 70 - 2 * sheet, 22, 2),
            PAPER[3 - sheet as usize % 2 * 2],
        );
    });
}

fn party(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    let x = area.w / 2;
    canvas.gradient(Rect { h: 72, ..area }, &[SKY[0], SKY[1], PLUM[1], PINK[0]]);
    (0..30).for_each(|star| canvas.pixel(scatter(star, 1, area.w), scatter(star, 2, 34), SKY[6]));
    scenery::skyline(canvas, Rect::new(0, 44, area.w, 28), PLUM[0], true);
    canvas.gradient(Rect::new(0, 72, area.w, 28), &[PLUM[0], WOOD[1], WOOD[2]]);
    for (dx, cloth) in [(-116, SEA[2]), (36, RED[3]), (-42, GOLD[3])] {
        let corners =
            [Point::new(x + dx, 30), Point::new(x + dx + 80, 20), Point::new(x + dx + 56, 50)];
        scenery::sail(canvas, corners, 80, cloth, time_ms);
    }
    for bulb in 0..area.w / 8 + 1 {
        let sag = |bulb: i32| Point::new(bulb * 8, 48 + bulb % 8 * (8 - bulb % 8) / 2);
        canvas.line(sag(bulb), sag(bulb + 1), INK);
        let color =
            [GOLD[4], PINK[2], CYAN[1], LEAF[5]][(bulb as usize + time_ms as usize / 600) % 4];
        canvas.fill(Rect::new(sag(bulb).x, sag(bulb).y + 1, 2, 2), color);
    }
    for (row, y) in [(0, 64), (1, 75)] {
        for place in -7..8 {
            let (guest, is_rigger) = ((place + 8 + 20 * row) as u32, (row, place) == (1, 0));
            let clothes =
                if is_rigger { &Recolor::NONE } else { &NEIGHBOURS[scatter(guest, 3, 4) as usize] };
            let at = Point::new(
                x - 18 + 12 * row + place * 24 + scatter(guest, 4, 6),
                y + wave(time_ms + guest * 170, 600, 1),
            );
            let figure = if is_rigger { &RIGGER } else { &GUEST[scatter(guest, 5, 2) as usize] };
            canvas.blit(figure, at.x, at.y, Blit::PLAIN.recolor(clothes).flip(place > 0));
        }
    }
}

fn rebuild(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    let x = area.w / 2;
    suburb(canvas, area, time_ms);
    canvas.sprite(&HOUSE, x - 104, 22);
    canvas.polygon(
        &[
            Point::new(x - 74, 27),
            Point::new(x - 46, 27),
            Point::new(x - 34, 46),
            Point::new(x - 66, 44),
        ],
        SKY[4],
    );
    canvas.line(Point::new(x - 60, 28), Point::new(x - 50, 44), SKY[5]);
    let frame = Rect::new(x + 14, 42, 72, 32);
    for stud in (frame.x..=frame.right()).step_by(9) {
        let ridge = frame.y - 18 + (stud - frame.center().x).abs() / 2;
        canvas.fill(Rect::new(stud, ridge, 2, frame.bottom() - ridge), WOOD[5]);
        canvas.fill(Rect::new(stud + 2, ridge, 1, frame.bottom() - ridge), WOOD[2]);
    }
    for (drop, color) in [(0, WOOD[5]), (1, WOOD[5]), (2, WOOD[2])] {
        let [left, peak, right] = [(-3, 1), (37, -19), (77, 1)]
            .map(|(dx, dy)| Point::new(frame.x + dx, frame.y + dy + drop));
        [(left, peak), (peak, right), (left, right)]
            .into_iter()
            .for_each(|(from, to)| canvas.line(from, to, color));
    }
    canvas.fill(Rect::new(frame.x, 62, 46, 12), PAPER[2]);
    (0..4).for_each(|board| canvas.span(frame.x..frame.x + 46, 64 + 3 * board, PAPER[0]));
    canvas.sprite(&RIGGER, x + 62, 55 + wave(time_ms, 500, 1));
    canvas.blit(&GUEST[1], x - 14, 57, Blit::PLAIN.recolor(&NEIGHBOURS[1]));
    canvas.blit(&GUEST[0], x + 8, 58, Blit::PLAIN.recolor(&NEIGHBOURS[0]));
    canvas.fill(Rect::new(x - 22, 69, 52, 2), WOOD[5]);
    canvas.sprite(&UTE, x - 92, 66);
}
