//! The strip above the board: rank, what the next one brings, the date and the bank.

use callout_core::season::Game;

use crate::art::shell::CREST;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{Color, GOLD, INK, PAPER, SKY};
use crate::engine::text::Font;
use crate::engine::words::{Month, Number};
use crate::standing::{bank_color, perks, rent_due, standing_pips, stars};
use crate::words::board as say;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>, layout: Layout) {
    if !canvas.touches(area) {
        return;
    }
    canvas.fill(area, SKY[1]);
    for (rise, color) in [(3, GOLD[3]), (2, GOLD[1]), (1, INK)] {
        canvas.span(area.x..area.right(), area.bottom() - rise, color);
    }
    if layout.is_wide() { draw_wide(canvas, area, game) } else { draw_compact(canvas, area, game) }
}

fn draw_wide(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>) {
    let (bold, small) = (Font::Bold.ink(PAPER[3]), Font::Body.ink(SKY[5]));
    canvas.sprite(&CREST, 10, 7);
    canvas.label(Rect::new(40, 7, 154, 14), Font::Display.ink(GOLD[3]).shadow(INK), say::AGENCY);
    canvas.label(Rect::new(40, 26, 154, 7), small, say::MOTTO);

    let plate = Rect::new(196, 4, 224, 31);
    canvas.rounded(plate, SKY[0]);
    draw_rank(canvas, Rect::new(plate.x + 6, 9, plate.w - 12, 7), game, [PAPER[3], SKY[3]]);
    draw_prospect(canvas, Rect::new(plate.x + 6, 20, plate.w - 12, 11), game);

    let (date, right) = (game.date(), area.right() - 10);
    canvas.label(Rect::new(432, 9, 48, 7), bold, say::day(game.day()));
    stars(canvas, 482, 8, game.reputation(), SKY[2]);
    let bank = Font::Display.ink(bank_color(game)).shadow(INK).right();
    canvas.label(Rect::new(532, 7, right - 532, 14), bank, Number::whole(game.bank()));

    // The date gives up its place beside the rent if both are long.
    let (words, rent) = (canvas.words(), rent_due(game));
    let today = say::date(date.weekday(), date.day(), Month(date));
    let is_tight = words.width(Font::Body, today) + words.width(Font::Body, rent) > right - 436;
    canvas.text(432, if is_tight { 20 } else { 22 }, small, today);
    canvas.text(right, if is_tight { 29 } else { 26 }, small.right(), rent);
}

fn draw_compact(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>) {
    let mut text = area.inset(3, 1);
    if area.w > Layout::Square.screen().w {
        canvas.sprite(&CREST, text.cut_left(28).x, 3);
    }
    let (words, day, bank) = (canvas.words(), say::day(game.day()), Number::whole(game.bank()));
    let side = words.width(Font::Bold, day).max(words.width(Font::Bold, bank)) + 2;
    let row = Rect { y: 2, h: 7, ..text };
    canvas.text(row.x, row.y, Font::Bold.ink(PAPER[3]), day);
    canvas.label(row.inset(side, 0), Font::Body.ink(SKY[6]).centered(), rent_due(game));
    canvas.text(row.right(), row.y, Font::Bold.ink(bank_color(game)).right(), bank);
    draw_rank(canvas, row.moved(0, 10), game, [GOLD[3], SKY[4]]);
    draw_prospect(canvas, row.moved(0, 20), game);
}

fn draw_rank(canvas: &mut Canvas<'_>, row: Rect, game: &Game<'_>, [ink, unlit]: [Color; 2]) {
    let pips = standing_pips(canvas, row.right(), row.y, game, [GOLD[4], unlit]);
    canvas.label(Rect { w: row.w - pips, ..row }, Font::Bold.ink(ink), say::rank(game.tier().name));
}

fn draw_prospect(canvas: &mut Canvas<'_>, row: Rect, game: &Game<'_>) {
    let perks = perks(game.next_tier().unwrap_or(game.tier()));
    let prospect = match game.next_tier() {
        Some(next)
            if canvas.words().width(Font::Body, say::next_rank(next.name, &perks)) > row.w =>
        {
            say::next_rank_short(next.name, &perks)
        }
        Some(next) => say::next_rank(next.name, &perks),
        None => say::top_rank(&perks),
    };
    canvas.label(row, Font::Body.ink(SKY[5]), prospect);
}
