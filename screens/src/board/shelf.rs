//! The town map and the ute or the ledger, which hang on the wide board over their buttons.

use callout_core::season::Game;

use crate::art::shell::PIN;
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::palette::{GOLD, INK, LEAF, PAPER, RED, SEA, SKY, SLATE};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::Word;
use crate::step::Destination;
use crate::ute::{TOOL_SIZE, draw_tool};
use crate::words::{board as say, names, ute};

/// Where each hangs in the space of one card.
pub(super) fn places(space: Rect, books: Destination) -> [(Destination, Rect); 2] {
    let half = |nth| space.inset(0, 12).column(nth, 2, 8);
    [(Destination::Town, half(0)), (books, half(1))]
}

/// What its button says.
pub(super) fn label(what: Destination) -> Word {
    if what == Destination::Town {
        say::TOWN
    } else if what == Destination::Ute {
        ute::BUTTON
    } else {
        say::LEDGER
    }
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    game: &Game<'_>,
    what: Destination,
    focused: bool,
) {
    let (button, is_map) = (area.cut_bottom(21), what == Destination::Town);
    ui::button(canvas, button, label(what), focused);
    let thing = area.centered(63, 84).moved(0, -2 - 2 * i32::from(focused));
    if is_map {
        draw_map(canvas, thing);
    } else if what == Destination::Ute {
        draw_tools(canvas, thing, game);
    } else {
        draw_ledger(canvas, thing);
    }
    canvas.sprite(&PIN, thing.center().x - 3, thing.y - 3);
}

fn draw_map(canvas: &mut Canvas<'_>, sheet: Rect) {
    const ROAD: [(i32, i32); 6] = [(0, 14), (16, 20), (30, 16), (26, 42), (12, 54), (28, 77)];
    ui::paper(canvas, sheet, Sheet::BOND);
    let map = sheet.inset(3, 3);
    canvas.clipped(map, |canvas| {
        canvas.fill(map, SEA[2]);
        for (grow, color) in [(4, SEA[3]), (2, GOLD[4]), (0, LEAF[4])] {
            for land in [Rect::new(-30, -16, 78, 52), Rect::new(-34, 22, 72, 76)] {
                canvas.ellipse(land.moved(map.x, map.y).inset(-grow, -grow), color);
            }
        }
        let road = ROAD.map(|(x, y)| Point::new(map.x + x, map.y + y));
        for &[from, to] in road.array_windows() {
            canvas.line(from, to, PAPER[3]);
            canvas.fill(Rect::new(from.x + 3, from.y + 4, 5, 4), PAPER[3]);
            canvas.fill(Rect::new(from.x + 2, from.y + 3, 7, 2), RED[2]);
        }
        for fold in 1..3 {
            let crease = Rect { x: map.x + fold * map.w / 3, w: 1, ..map };
            canvas.fill(crease, Paint::Dither(PAPER[3], 8));
        }
    });
}

/// A list of what is in the ute, in pictures.
fn draw_tools(canvas: &mut Canvas<'_>, sheet: Rect, game: &Game<'_>) {
    ui::paper(canvas, sheet, Sheet::CARBON);
    let (mut tools, places) = (game.tools(), game.places().max(game.tools().count()) as i32);
    let grid = sheet.centered(2 * TOOL_SIZE + 6, (places + 1) / 2 * (TOOL_SIZE + 2)).moved(0, 1);
    for nth in 0..places {
        let place = grid.column(nth % 2, 2, 2).row(nth / 2, (places + 1) / 2, 0);
        match tools.next() {
            Some(tool) => draw_tool(canvas, place, tool),
            None => canvas.outline(place.inset(3, 3), Paint::Dither(SLATE[4], 8)),
        }
    }
}

fn draw_ledger(canvas: &mut Canvas<'_>, book: Rect) {
    ui::paper(canvas, book, Sheet::BOND);
    let mut cover = Rect { w: book.w - 3, h: book.h - 3, ..book };
    canvas.fill(Rect::new(cover.right() - 16, cover.bottom(), 4, 8), RED[3]);
    canvas.fill(cover, SKY[2]);
    canvas.outline(cover, INK);
    let spine = cover.cut_left(10).inset(1, 1);
    canvas.fill(spine, RED[1]);
    for band in 0..4 {
        canvas.span(spine.x..spine.right(), spine.y + 9 + band * 20, GOLD[3]);
    }
    canvas.outline(cover.inset(4, 4), GOLD[2]);
    let plate = cover.centered(28, 28).moved(0, -10);
    canvas.rounded(plate, PAPER[2]);
    canvas.label(plate, Font::Display.ink(LEAF[2]).centered(), names::CURRENCY);
}
