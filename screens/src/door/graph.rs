//! Vibe and Aggro against the clock.

use callout_core::door::{ClockTime, Minutes, Sample};
use callout_core::limits::GRAPH_SAMPLES;

use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::motion::lerp;
use crate::engine::palette::{Color, GOLD, INK, PINK, PLUM, SLATE};
use crate::engine::text::Font;
use crate::words::door as say;

const HOURS: i32 = 6;
const LAST: i32 = GRAPH_SAMPLES as i32 - 1;

/// Draws the graph as far across as `drawn`. Vibe is solid and Aggro a bare line, so that neither
/// depends on its colour.
pub(super) fn draw(canvas: &mut Canvas<'_>, mut rect: Rect, samples: &[Sample], drawn: i32) {
    if !canvas.touches(rect) {
        return;
    }
    let axis = rect.cut_bottom(11);
    canvas.rounded(rect, PLUM[0]);
    let mut plot = rect.inset(4, 3);
    draw_key(canvas, plot.cut_top(11));
    draw_grid(canvas, plot, axis);
    let point = |nth: i32, reading: u8| {
        Point::new(plot.x + nth * plot.w / LAST, plot.bottom() - i32::from(reading) * plot.h / 100)
    };
    let unplayed = point(samples.len() as i32 - 1, 0).x.max(plot.x);
    canvas.fill(Rect { x: unplayed, w: plot.right() - unplayed, ..plot }, Paint::hatch(PLUM[1]));
    for (nth, &[from, to]) in (0..lerp(0, LAST, drawn)).zip(samples.array_windows()) {
        let vibe = [point(nth, from.vibe), point(nth + 1, to.vibe)];
        canvas.polygon(&[vibe[0], vibe[1], point(nth + 1, 0), point(nth, 0)], PINK[0]);
        stroke(canvas, vibe, [PINK[3], PINK[2]]);
        stroke(canvas, [point(nth, from.aggro), point(nth + 1, to.aggro)], [GOLD[4], GOLD[2]]);
    }
}

fn stroke(canvas: &mut Canvas<'_>, [from, to]: [Point; 2], [light, shade]: [Color; 2]) {
    canvas.line(from, to, light);
    canvas.line(from + Point::new(0, 1), to + Point::new(0, 1), shade);
}

fn draw_key(canvas: &mut Canvas<'_>, row: Rect) {
    let entries =
        [(say::VIBE, PINK[0], [PINK[3], PINK[2]]), (say::AGGRO, PLUM[0], [GOLD[4], GOLD[2]])];
    for (x, (name, under, line)) in (row.x..)
        .step_by((canvas.words().width(Font::Bold, say::VIBE) + 24).max(56) as usize)
        .zip(entries)
    {
        canvas.fill(Rect::new(x, row.y + 3, 11, 5), under);
        stroke(canvas, [x, x + 10].map(|x| Point::new(x, row.y + 2)), line);
        canvas.text(x + 14, row.y + 1, Font::Bold.ink(line[0]).shadow(INK), name);
    }
}

fn draw_grid(canvas: &mut Canvas<'_>, plot: Rect, axis: Rect) {
    for hours in 0..=HOURS {
        let x = plot.x + hours * plot.w / HOURS;
        canvas.fill(Rect { x, w: 1, ..plot }, PLUM[1]);
        let time = ClockTime::at(Minutes(hours as u16 * 60).ticks());
        let hour = say::hour(time.hour, time.hour_of_day());
        canvas.text(x, axis.y + 2, Font::Body.ink(SLATE[3]).centered(), hour);
    }
    for quarter in 0..4 {
        canvas.span(plot.x..plot.right(), plot.y + quarter * plot.h / 4, PLUM[1]);
    }
}
