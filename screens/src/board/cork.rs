//! The cork, its frame, and what is pinned where there is no job.

use callout_core::season::Game;

use crate::art::shell::{CAT, HOUSE, PIN};
use crate::engine::gfx::{Blit, Canvas, Paint, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::{noise, scatter, sin};
use crate::engine::palette::{Color, INK, PAPER, RED, SEA, SKY, SLATE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::words::board as say;

pub(super) fn draw_grain(canvas: &mut Canvas<'_>, area: Rect) {
    const FLECK_SPACING: i32 = 48;
    canvas.fill(area, WOOD[4]);
    canvas.clipped(area, |canvas| {
        let left = canvas.visible().x;
        for y in canvas.rows(area.y..area.bottom()) {
            let row = canvas.row_mut(y);
            let mut fleck = |x: i32, color: Color| {
                if let Some(pixel) = row.get_mut((x - left) as usize) {
                    *pixel = color.index();
                }
            };
            for x in (area.x..area.right()).step_by(FLECK_SPACING as usize) {
                let bits = noise(x as u32, y as u32);
                let (dark, light) = (x + (bits & 63) as i32, x + (bits >> 6 & 63) as i32);
                fleck(dark, WOOD[3]);
                fleck(dark + 1, WOOD[3]);
                fleck(x + (bits >> 12 & 63) as i32, WOOD[3]);
                fleck(light, WOOD[5]);
            }
        }
    });
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, layout: Layout) {
    draw_grain(canvas, area);
    canvas.fill(Rect { h: 2, ..area }, WOOD[3]);
    if layout.is_wide() {
        for x in [area.x, area.right() - 5] {
            canvas.fill(Rect { x, w: 5, ..area }, WOOD[1]);
            canvas.fill(Rect { x: x + 1, w: 3, ..area }, WOOD[2]);
            canvas.fill(Rect { x: x + 1, w: 1, ..area }, WOOD[3]);
        }
        canvas.fill(Rect { x: 5, w: 2, ..area }, WOOD[3]);
    }
}

/// Fills the places without a card: first those that the next rank will fill, then notices.
pub(super) fn draw_spare_places(
    canvas: &mut Canvas<'_>,
    game: &Game<'_>,
    mut places: impl Iterator<Item = Rect>,
) {
    if let Some(next) = game.next_tier() {
        for place in places.by_ref().take(next.slate.saturating_sub(game.tier().slate).into()) {
            let mut patch = place.inset(4, 4);
            canvas.fill(patch, WOOD[3]);
            canvas.outline(
                patch.inset(3, 3),
                Paint::Pattern(WOOD[5], &[0xF0, 0xF0, 0xF0, 0xF0, 15, 15, 15, 15]),
            );
            canvas.sprite(&PIN, place.center().x - 3, place.y + 12);
            patch = patch.inset(5, 0);
            let height = canvas.words().depth(Font::Body, say::SPARE_PLACE, patch.w) + 1;
            patch.cut_top(64 - height);
            canvas.label(
                patch.cut_top(height),
                Font::Body.ink(PAPER[2]).centered(),
                say::SPARE_PLACE,
            );
            canvas.label(patch.cut_top(12), Font::Bold.ink(PAPER[3]).centered(), next.name);
        }
    }
    let second = if game.goal().is_some() { goal_notice } else { lost_cat };
    let notices: [fn(&mut Canvas<'_>, Rect, &Game<'_>); 2] = [rent_notice, second];
    places.zip(notices).for_each(|(place, draw)| draw(canvas, place, game));
}

fn pin_up(canvas: &mut Canvas<'_>, rect: Rect, sheet: Sheet) {
    ui::paper(canvas, rect, sheet);
    canvas.fill(
        Rect::new(rect.center().x - 12, rect.y - 3, 24, 7),
        Paint::Mix(PAPER[1], PAPER[2], 8),
    );
}

fn rent_notice(canvas: &mut Canvas<'_>, place: Rect, game: &Game<'_>) {
    let (rent, note) = (game.rent(), place.centered(120, 132).moved(-6, -2));
    pin_up(canvas, note, Sheet::CARBON);
    canvas.sprite(&HOUSE, note.center().x - HOUSE.width() / 2, note.y + 8);
    let mut text = note.inset(4, 4);
    text.cut_top(60);
    canvas.label(text.cut_top(12), Font::Bold.ink(SKY[2]).centered(), say::RENT);
    canvas.label(text.cut_top(20), Font::Display.ink(SKY[2]).centered(), rent.amount);
    let weekday = game.rules().date(rent.due).weekday();
    let due = if rent.due == game.day() { say::DUE_TONIGHT.into() } else { say::due_on(weekday) };
    canvas.label(text.cut_top(10), Font::Body.ink(SKY[2]).centered(), due);
    let limit = game.debt_limit();
    canvas.label(text, Font::Body.ink(RED[2]).centered(), say::credit_limit(limit));
}

fn goal_notice(canvas: &mut Canvas<'_>, place: Rect, game: &Game<'_>) {
    let bill = place.centered(120, 122).moved(-4, -2);
    pin_up(canvas, bill, Sheet::BOND);
    crate::ute::draw_goal_notice(canvas, bill, game);
}

fn lost_cat(canvas: &mut Canvas<'_>, place: Rect, _: &Game<'_>) {
    let poster = place.centered(84, 92).moved(-8, -6);
    pin_up(canvas, poster, Sheet::BOND);
    let heading = Rect::new(poster.x + 2, poster.y + 9, poster.w - 4, 14);
    canvas.label(heading, Font::Display.ink(RED[2]).centered(), say::LOST);
    let photo = Rect::new(poster.x + 20, poster.y + 28, 44, 34);
    canvas.fill(photo, SEA[2]);
    canvas.outline(photo, INK);
    canvas.blit(&CAT, photo.x + 10, photo.y + 7, Blit::PLAIN.scale(2));
    for line in 0..3 {
        let y = photo.bottom() + 7 + line * 7;
        for x in poster.x + 10..poster.right() - 10 - scatter(line as u32, 1, 24) {
            canvas.pixel(
                x,
                y + sin(x * 53 + scatter(x as u32 / 3, line as u32, 90)) / 170,
                SLATE[3],
            );
        }
    }
    for tag in [0, 1, 3, 6] {
        let tag = Rect::new(poster.x + tag * 12, poster.bottom() - 1, 11, 20);
        ui::paper(canvas, tag, Sheet::BOND);
        canvas.fill(tag.inset(5, 3), Paint::Dither(SLATE[3], 12));
    }
}
