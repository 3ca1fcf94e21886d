//! The price chart, and what each price does to the player.

use callout_core::Percent;
use callout_core::limits::PRICE_DAYS;
use callout_core::season::Game;
use callout_core::town::{Effects, Quote, Resource};

use super::column::Column;
use super::page::heading;
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::palette::{INK, PAPER, RED, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::{Number, Say};
use crate::words::town as say;

/// Today's price, in per cent above the usual one.
pub(super) fn above_usual(quote: &Quote) -> i32 {
    quote.history.last().map_or(0, |&level| i32::from(level) - 100)
}

/// The levels at the bottom and top of a chart: round figures that hold the history and the usual.
fn bounds(quote: &Quote) -> (i32, i32) {
    let levels = quote.history.iter().map(|&level| i32::from(level));
    let (low, high) = levels.fold((90, 110), |(low, high), it| (it.min(low), it.max(high)));
    ((low - 1) / 10 * 10, high / 10 * 10 + 10)
}

fn row_of(area: Rect, quote: &Quote, level: i32) -> i32 {
    let (low, high) = bounds(quote);
    area.bottom() - 1 - (level - low) * (area.h - 1) / (high - low)
}

/// Calls `join` with each day's point and the next one's. The history fills the width.
fn plot(
    canvas: &mut Canvas<'_>,
    area: Rect,
    quote: &Quote,
    join: &mut dyn FnMut(&mut Canvas<'_>, Point, Point),
) {
    let steps = (quote.history.len() as i32 - 1).max(1);
    let at = |day: i32, level: u8| {
        Point::new(area.x + day * (area.w - 1) / steps, row_of(area, quote, level.into()))
    };
    for (day, pair) in (0..).zip(quote.history.windows(2)) {
        join(canvas, at(day, pair[0]), at(day + 1, pair[1]));
    }
}

pub(super) fn draw_chart(canvas: &mut Canvas<'_>, sheet: Rect, resource: Resource, quote: &Quote) {
    ui::paper(canvas, sheet, Sheet::BOND);
    let mut area = sheet.inset(7, 3);
    let (head, foot) = (area.cut_top(17), area.cut_bottom(13));
    let axis = area.cut_left(36);
    let small = Font::Body.ink(SLATE[3]);
    let title = say::chart_title(heading(resource).1, Number::exact(quote.price));
    let change = say::on_usual(Number::from(above_usual(quote)).signed().percent());
    canvas.label_pair(head, (Font::Bold.ink(INK), &title), (small, &change));
    let days = quote.history.len().clamp(1, PRICE_DAYS) - 1;
    canvas.label(foot.moved(axis.w, 1), small, say::days_ago(days));
    canvas.label(foot.moved(0, 1), small.right(), say::TODAY);

    let (low, high) = bounds(quote);
    canvas.fill(area, PAPER[2]);
    plot(canvas, area, quote, &mut |canvas, from, to| {
        let floor = |at: Point| Point::new(at.x, area.bottom());
        canvas.polygon(&[from, to, floor(to), floor(from)], Paint::Mix(PAPER[2], RED[4], 4));
        canvas.fill(Rect::new(to.x, area.y, 1, area.h), PAPER[1]);
    });
    // Figures go as close together as their height allows, and one of them is the usual price.
    let step = 10 * (1 + 2 * (high - low) / area.h);
    for level in (low..=high).filter(|level| (level - 100) % step == 0) {
        let (y, is_usual) = (row_of(area, quote, level), level == 100);
        canvas.span(area.x..area.right(), y, if is_usual { SKY[3] } else { PAPER[1] });
        let ink = if is_usual { Font::Body.ink(SKY[2]) } else { small };
        let price = quote.market.usual.scaled(Percent(level as u16));
        canvas.text(area.x - 4, y - 3, ink.right(), Number::exact(price));
    }
    canvas.outline(area, PAPER[0]);
    plot(canvas, area, quote, &mut |canvas, from, to| {
        for offset in [Point::zero(), Point::new(0, 1), Point::new(1, 0)] {
            canvas.line(from + offset, to + offset, RED[2]);
        }
    });
    let y = row_of(area, quote, 100 + above_usual(quote));
    canvas.disc(area.right() - 1, y, 3, RED[1]);
    canvas.disc(area.right() - 1, y, 1, WHITE);
}

pub(super) fn write_meaning(column: &mut Column<'_, '_>, game: &Game<'_>, resource: Resource) {
    let Effects { hardware_price, crowd_size, door_fees, forecast_width, upgrade_price, .. } =
        game.town().effects();
    let mut say = |text: &dyn Say| column.say(WHITE, text);
    match resource {
        Resource::Steel => say(&say::steel_means(hardware_price)),
        Resource::Food => say(&say::food_means(Number::exact(game.food()))),
        Resource::Luxury => say(&say::luxury_means(crowd_size, door_fees)),
        Resource::HighTech => say(&say::high_tech_means(forecast_width, upgrade_price)),
        Resource::Energy | Resource::Coal | Resource::Gas | Resource::Oil => say(&say::FUEL_MEANS),
    }
}
