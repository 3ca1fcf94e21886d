//! The dress code, on its clipboard.

use callout_core::door::{Posted, Test, View};
use callout_core::limits::DRESS_RULES;

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{GOLD, INK, LEAF, PAPER, RED, SLATE, WHITE, WOOD};
use crate::engine::text::Font;
use crate::words::door as say;

pub(super) fn draw(canvas: &mut Canvas<'_>, board: Rect, view: View<'_>, font: Font) {
    if !canvas.touches(board) {
        return;
    }
    canvas.cover(board);
    canvas.rounded(board, INK);
    canvas.fill(board.inset(1, 1), WOOD[3]);
    let mut sheet = board.inset(3, 3);
    canvas.fill(sheet, PAPER[3]);
    let heading = sheet.cut_top(sheet.h / (DRESS_RULES as i32 + 1));
    let clip = Rect { y: board.y, h: heading.bottom() - board.y - 1, ..heading.centered(80, 0) };
    canvas.rounded(clip, SLATE[3]);
    canvas.fill(Rect { h: 1, ..clip.inset(1, 1) }, SLATE[5]);
    canvas.label(clip.moved(0, 1), Font::Bold.ink(WHITE).centered(), say::DRESS_CODE);

    let mut code = view.code();
    for nth in 0..DRESS_RULES as i32 {
        let row = sheet.row(nth, DRESS_RULES as i32, 0);
        canvas.fill(Rect { y: row.bottom() - 1, h: 1, ..row }, PAPER[2]);
        if let Some(posted) = code.next().filter(|_| canvas.touches(row)) {
            draw_rule(canvas, row, &posted, font);
        }
    }
}

fn draw_rule(canvas: &mut Canvas<'_>, mut row: Rect, posted: &Posted<'_>, font: Font) {
    let is_new = posted.is_new && posted.binds;
    if is_new {
        canvas.fill(row, GOLD[4]);
        canvas.label(row.cut_right(20), Font::Body.ink(RED[2]), say::NEW);
    }
    let is_ban = matches!(posted.rule.test, Test::Bans { .. });
    let (mark, color) = if is_ban { ("×", RED[2]) } else { ("!", LEAF[2]) };
    canvas.label(row.cut_left(10).moved(-1, 0), Font::Bold.ink(color).centered(), mark);
    canvas.label(row, font.ink(if posted.binds { INK } else { SLATE[4] }), posted.rule.label);
    if !posted.binds {
        let y = row.center().y;
        canvas.span(
            row.x - 8..row.x + canvas.words().width(font, posted.rule.label).min(row.w - 2) + 2,
            y,
            RED[2],
        );
    }
}
