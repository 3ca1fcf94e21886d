//! The season's goal, and how near the player is to it.

use callout_core::Cents;
use callout_core::season::Game;
use callout_core::ute::Goal;

use crate::art::ute::GOAL;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{GOLD, INK, LEAF, SKY, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::Number;
use crate::words::ute as say;

/// A paper with the next lot and a meter. A tall one has the picture too.
pub(super) fn draw_goal(canvas: &mut Canvas<'_>, area: Rect, goal: &Goal<'_>, worth: Cents) {
    let Some(lot) = goal.next_for(worth).filter(|_| canvas.touches(area.inset(-2, -2))) else {
        return;
    };
    ui::paper(canvas, area, Sheet::CARD);
    let is_tall = area.h > GOAL.height();
    let mut rest = area.inset(4, if is_tall { 6 } else { 2 });
    draw_meter(canvas, rest.cut_bottom(if is_tall { 10 } else { 6 }), goal, worth);
    let progress = say::progress(Number::whole(worth), lot.price);
    if !is_tall {
        let (name, figure) = (Font::Bold.ink(INK), Font::Body.ink(SKY[2]));
        return canvas.label_pair(rest, (name, &lot.name), (figure, &progress));
    }
    let picture = rest.cut_left(GOAL.width() + 6);
    canvas.sprite(&GOAL, picture.x, picture.y + 6);
    canvas.label(rest.cut_top(12), Font::Body.ink(WOOD[2]), say::SAVING_FOR);
    canvas.label(rest.cut_top(24), Font::Bold.ink(INK), lot.name);
    canvas.label(rest.cut_top(12), Font::Body.ink(SKY[2]), progress);
}

/// A bar as long as the dearest lot, with a notch at each of the others.
pub(super) fn draw_meter(canvas: &mut Canvas<'_>, bar: Rect, goal: &Goal<'_>, worth: Cents) {
    let dollars = |amount: Cents| amount.0 / 100;
    let Some((dearest, others)) = goal.lots.split_last() else { return };
    let full = dollars(dearest.price).max(1);
    let color = if worth >= dearest.price { GOLD[3] } else { LEAF[4] };
    ui::meter(canvas, bar, dollars(worth), full, color);
    for lot in others {
        let x = bar.x + 1 + dollars(lot.price).saturating_mul(bar.w - 2) / full;
        canvas.fill(Rect { x, w: 1, ..bar.inset(0, 1) }, WHITE);
    }
}

/// The bill for the goal, as it is pinned on the wide board.
pub(crate) fn draw_goal_notice(canvas: &mut Canvas<'_>, bill: Rect, game: &Game<'_>) {
    let Some(goal) = game.goal().filter(|_| canvas.touches(bill)) else { return };
    let (worth, mut rest) = (game.worth(), bill.inset(5, 7));
    let Some(lot) = goal.next_for(worth) else { return };
    canvas.sprite(&GOAL, rest.center().x - GOAL.width() / 2, rest.cut_top(GOAL.height() + 2).y);
    canvas.label(rest.cut_top(12), Font::Body.ink(WOOD[2]).centered(), say::SAVING_FOR);
    canvas.label(rest.cut_top(22), Font::Bold.ink(INK).centered(), lot.name);
    canvas.label(rest.cut_top(20), Font::Display.ink(SKY[2]).centered(), lot.price);
    draw_meter(canvas, rest.cut_bottom(8), &goal, worth);
}
