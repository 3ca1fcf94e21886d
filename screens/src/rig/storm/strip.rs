//! The slim strip under the yard: the wind, how the sail is set, and the time that is left.

use callout_core::Ticks;
use callout_core::rig::{Idea, View, Weather};

use crate::art::rig::MARK_SHACKLE;
use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, INK, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::rig::forecast::wind_arrow;
use crate::rig::measures::tension_name;
use crate::rig::yard::center;
use crate::words::rig as say;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    strip: Rect,
    view: View<'_>,
    weather: &Weather,
    layout: Layout,
) {
    if !canvas.touches(strip) {
        return;
    }
    canvas.fill(strip, SLATE[1]);
    canvas.span(strip.x..strip.right(), strip.y, SLATE[3]);
    let (sail, mut rest) = (view.sail(), strip.inset(layout.pick(8, 2), 1).moved(0, 1));
    if layout.is_wide() {
        canvas.label(rest.cut_left(136), Font::Bold.ink(GOLD[4]), view.storm_name());
    }
    wind_arrow(canvas, rest.cut_left(15).center(), 5, weather.from, SKY[6]);
    let speed = say::wind_speed(weather.wind.km_per_hour());
    canvas.label(rest.cut_left(layout.pick(66, 58)), Font::Bold.ink(WHITE), speed);
    let left = (view.forecast().length - view.elapsed()).0.div_ceil(Ticks::SECOND.0);
    let tension = tension_name(sail.tension);
    for _ in 0..sail.spares {
        center(canvas, &MARK_SHACKLE, rest.cut_right(11).center());
    }
    let (set, style) = (rest.cut_right(layout.pick(120, 36)), Font::Body.ink(SLATE[6]).right());
    match layout.is_wide() && !matches!(view.teaches(), Some(Idea::Cover | Idea::Loads)) {
        true => canvas.label(set.moved(-2, 0), style, say::tension_and_flog(tension, sail.flog)),
        false => canvas.label(set.moved(-2, 0), style, tension),
    }
    canvas.label(rest.cut_right(31).moved(3, 0), Font::Bold.ink(WHITE), say::seconds(left));
    timeline(canvas, rest.centered(rest.w, 7), view);
}

/// The storm so far, and the forecast's window for a change of wind.
fn timeline(canvas: &mut Canvas<'_>, bar: Rect, view: View<'_>) {
    let (forecast, track) = (view.forecast(), bar.inset(1, 1));
    let length = i32::from(forecast.length.0).max(1);
    let along = |time: Ticks| i32::from(time.0).min(length) * track.w / length;
    canvas.fill(bar, INK);
    canvas.fill(Rect { w: along(view.elapsed()), ..track }, SKY[4]);
    if let Some(change) = forecast.change {
        let (from, to) = (along(change.at.low), along(change.at.high));
        canvas.fill(Rect { x: track.x + from, w: to - from + 1, ..track }, Paint::hatch(GOLD[3]));
    }
}
