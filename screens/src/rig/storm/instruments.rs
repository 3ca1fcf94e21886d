//! What the storm is measured with: the wind, the clock, the garden and the tips.

use callout_core::limits::CORNERS;
use callout_core::rig::{Garden, View, Weather};
use callout_core::{Percent, Ticks};

use super::corners::Corners;
use crate::art::rig::{MARK_DROP, MARK_SHACKLE, MARK_SPROUT};
use crate::engine::gfx::{Canvas, Paint, Point, Rect, Sprite};
use crate::engine::palette::{Color, GOLD, INK, LEAF, RED, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::{Say, Word};
use crate::rig::forecast::wind_arrow;
use crate::rig::measures::tension_name;
use crate::rig::yard::center;
use crate::words::rig as say;

/// Columns in the wind's trace, which spans the whole storm.
const TRACE: usize = 84;

#[derive(Clone, Debug)]
pub(super) struct Instruments {
    weather: Weather,
    pub(super) garden: Percent,
    /// The strongest wind in each stretch of the storm so far, in kilometres an hour.
    trace: [u8; TRACE],
}

impl Default for Instruments {
    fn default() -> Self {
        Self { weather: Weather::default(), garden: Percent::WHOLE, trace: [0; TRACE] }
    }
}

fn seconds_left(view: View<'_>) -> u16 {
    (view.forecast().length - view.elapsed()).0.div_ceil(Ticks::SECOND.0)
}

fn trace_column(view: View<'_>, time: Ticks) -> usize {
    (usize::from(time.0) * TRACE / usize::from(view.forecast().length.0).max(1)).min(TRACE - 1)
}

impl Instruments {
    /// Catches up with a tick.
    pub(super) fn read(&mut self, view: View<'_>) {
        self.weather = view.weather();
        let peak = &mut self.trace[trace_column(view, view.elapsed())];
        *peak = self.weather.wind.km_per_hour().clamp((*peak).into(), u8::MAX.into()) as u8;
    }

    /// The garden's score, with a notch at what saves it.
    fn draw_garden(&self, canvas: &mut Canvas<'_>, row: Rect, view: View<'_>) {
        let color = match Garden::of(self.garden, view.gear()) {
            Garden::Saved => LEAF[4],
            Garden::Partly => GOLD[3],
            Garden::Lost => RED[3],
        };
        let bar = level(canvas, row, &MARK_SPROUT, self.garden, color);
        canvas.fill(Rect { x: bar.x + view.gear().saved_from().of(bar.w), w: 1, ..bar }, WHITE);
    }

    /// The compact layouts' two rows of figures.
    pub(super) fn draw_strip(&self, canvas: &mut Canvas<'_>, strip: Rect, view: View<'_>) {
        if !canvas.touches(strip) {
            return;
        }
        canvas.fill(strip, SLATE[1]);
        canvas.span(strip.x..strip.right(), strip.y, SLATE[3]);
        let (sail, mut rest) = (view.sail(), strip.inset(3, 2));
        let dial = rest.cut_left(22);
        wind_arrow(canvas, dial.center(), 8, self.weather.from, SKY[6]);
        let wind = rest.cut_left(56);
        canvas.label(
            wind.row(0, 2, 0),
            Font::Bold.ink(WHITE),
            say::wind_speed(self.weather.wind.km_per_hour()),
        );
        canvas.label(wind.row(1, 2, 0), Font::Body.ink(SLATE[5]), tension_name(sail.tension));
        let mut clock = rest.cut_right(34);
        canvas.label(
            clock.cut_top(12),
            Font::Bold.ink(WHITE).right(),
            say::seconds(seconds_left(view)),
        );
        for _ in 0..sail.spares {
            center(canvas, &MARK_SHACKLE, clock.cut_right(11).center());
        }
        self.draw_garden(canvas, rest.row(0, 2, 0), view);
        level(canvas, rest.row(1, 2, 0), &MARK_DROP, sail.pond, SKY[5]);
    }

    /// The wide layout's panel, but for its buttons.
    pub(super) fn draw_panel(
        &self,
        canvas: &mut Canvas<'_>,
        panel: Rect,
        corners: &Corners,
        view: View<'_>,
    ) {
        canvas.fill(panel, INK);
        ui::panel(canvas, panel);
        let (sail, mut rest) = (view.sail(), panel.inset(9, 6));
        let title = rest.cut_top(15);
        let left = say::seconds(seconds_left(view));
        canvas.label_pair(
            title,
            (Font::Bold.ink(GOLD[4]), &view.storm_name()),
            (Font::Bold.ink(WHITE), &left),
        );
        self.draw_anemometer(canvas, rest.cut_top(42));
        self.draw_trace(canvas, rest.cut_top(40).inset(0, 3), view);
        heading(canvas, rest.cut_top(17), say::CORNERS, &say::LOAD_AND_LIMIT);
        let rows = rest.cut_top(24 * CORNERS as i32);
        for corner in view.corners() {
            corners.draw_row(
                canvas,
                rows.row(corner.index.into(), CORNERS as i32, 0),
                view,
                &corner,
            );
        }
        heading(canvas, rest.cut_top(17), say::GARDEN, &say::saved_at(view.gear().saved_from()));
        self.draw_garden(canvas, rest.cut_top(14), view);
        heading(canvas, rest.cut_top(16), say::WATER_ON_THE_SAIL, &"");
        level(canvas, rest.cut_top(14), &MARK_DROP, sail.pond, SKY[5]);
        let tips = view.tips();
        heading(canvas, rest.cut_top(16), say::CHORES, &say::tips_so_far(tips.total, tips.next));
        heading(
            canvas,
            rest.cut_top(17),
            tension_name(sail.tension),
            &say::flog_and_spares(sail.flog, sail.spares),
        );
    }

    fn draw_anemometer(&self, canvas: &mut Canvas<'_>, mut rect: Rect) {
        let hub = rect.cut_left(40).center() - Point::new(1, 0);
        for (radius, color) in [(19, INK), (18, SLATE[4]), (17, SLATE[2]), (15, SKY[0])] {
            canvas.disc(hub.x, hub.y, radius, color);
        }
        for (x, y) in [(0, -16), (16, 0), (0, 16), (-16, 0)] {
            canvas.disc(hub.x + x, hub.y + y, 1, SLATE[5]);
        }
        for thick in [Point::zero(), Point::new(1, 0), Point::new(0, 1)] {
            wind_arrow(canvas, hub + thick, 10, self.weather.from, GOLD[4]);
        }
        canvas.label(
            rect.cut_left(50),
            Font::Display.ink(WHITE).right(),
            self.weather.wind.km_per_hour(),
        );
        let words = rect.inset(0, 9).moved(5, 0);
        canvas.label(words.row(0, 2, 0), Font::Body.ink(SLATE[6]), say::KM_H);
        canvas.label(
            words.row(1, 2, 0),
            Font::Body.ink(SLATE[5]),
            say::wind_from(Word::from(self.weather.from)),
        );
    }

    /// The wind so far, against the forecast's strongest gust and its window for a change.
    fn draw_trace(&self, canvas: &mut Canvas<'_>, rect: Rect, view: View<'_>) {
        let (forecast, pitch) = (view.forecast(), rect.w / TRACE as i32);
        let x = |time| rect.x + trace_column(view, time) as i32 * pitch;
        canvas.fill(rect, SKY[0]);
        if let Some(change) = forecast.change {
            canvas.fill(
                Rect {
                    x: x(change.at.low),
                    w: x(change.at.high) - x(change.at.low) + pitch,
                    ..rect
                },
                Paint::hatch(SLATE[3]),
            );
        }
        let top = i32::from(forecast.gusts.high.km_per_hour()).max(1);
        for (column, &speed) in (0..).zip(&self.trace) {
            let height = (i32::from(speed) * (rect.h - 2) / top).min(rect.h);
            let bar = Rect::new(rect.x + column * pitch, rect.bottom() - height, pitch, height);
            canvas.fill(bar, SKY[3]);
            canvas.fill(Rect { h: height.min(1), ..bar }, SKY[6]);
        }
        canvas.fill(Rect { x: x(view.elapsed()) + pitch, w: 1, ..rect }, GOLD[3]);
        canvas.outline(rect.inset(-1, -1), SLATE[2]);
    }
}

fn heading(canvas: &mut Canvas<'_>, mut line: Rect, title: Word, note: &dyn Say) {
    let (left, right) = (Font::Bold.ink(GOLD[3]), Font::Body.ink(SLATE[5]));
    canvas.label_pair(line.cut_bottom(13), (left, &title), (right, note));
}

/// A mark, a bar and a percentage. Returns where the bar is.
fn level(
    canvas: &mut Canvas<'_>,
    mut row: Rect,
    mark: &Sprite,
    level: Percent,
    color: Color,
) -> Rect {
    center(canvas, mark, row.cut_left(13).center() - Point::new(2, 0));
    canvas.label(row.cut_right(27), Font::Body.ink(WHITE).right(), level);
    let bar = row.centered(row.w, 7);
    ui::meter(canvas, bar, level.0.into(), 100, color);
    bar
}
