//! The view from the player's home.

use callout_core::season::Game;

use super::{Hour, clouds, cottages, headland, rain, seascape, shrubs};
use crate::art::shell::PINE;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::palette::{Color, LEAF, PAPER, SEA, SKY, SLATE, WHITE, WOOD};

/// The bay from the verandah at `hour`, unless a cyclone has taken the light.
pub(crate) fn verandah(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>, hour: &Hour) {
    if game.town().is_cyclone_near() {
        bay(canvas, area, game, &Hour::BROODING, SLATE[0]);
        rain(canvas, area, 70, 0);
    } else {
        bay(canvas, area, game, hour, SEA[1]);
    }
}

/// The clouds are different every day.
fn bay(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>, hour: &Hour, land: Color) {
    if let Some(view) = canvas.gallery().get(crate::art::painted::MORNING) {
        return canvas.backdrop(&view, area, SKY[4]);
    }
    let day = game.day();
    let (horizon, rail, moment_ms) = (area.h / 2, area.h - 34, u32::from(day.0) * 4_100);
    seascape(canvas, area, horizon, Point::new(area.w * 2 / 5, horizon - 30), hour, moment_ms);
    clouds(canvas, Rect::new(20, horizon - 26 - i32::from(day.0 % 7), 80, 16), hour, moment_ms);
    clouds(canvas, Rect::new(area.w / 2, 18 + i32::from(day.0 % 5), 170, 26), hour, moment_ms);
    headland(canvas, Rect::new(area.w * 9 / 20, horizon - 16, 190, 22), land);
    canvas.ellipse(Rect::new(-70, horizon + 26, area.w + 60, 110), WHITE);
    canvas.ellipse(Rect::new(-74, horizon + 29, area.w + 60, 110), PAPER[2]);
    let town = Rect::new(30, rail - 22, area.w, 18);
    if canvas.touches(town.inset(-8, -4)) {
        cottages(canvas, town, game.town().health());
    }
    canvas.sprite(&PINE, 4, rail - 62);
    shrubs(canvas, Rect::new(0, rail - 8, area.w, 14), [LEAF[2], LEAF[3]]);
    canvas.fill(Rect::new(0, rail + 6, area.w, 28), LEAF[2]);
    for x in (3..area.w).step_by(12) {
        canvas.fill(Rect::new(x, rail + 8, 5, 26), PAPER[3]);
        canvas.fill(Rect::new(x + 4, rail + 8, 1, 26), PAPER[0]);
    }
    canvas.fill(Rect::new(0, rail + 5, area.w, 6), WOOD[3]);
    canvas.fill(Rect::new(0, rail + 5, area.w, 2), WOOD[5]);
    canvas.span(0..area.w, rail + 11, WOOD[1]);
}
