//! What the storm is measured with: a gauge at each corner, and the wind, the clock and the garden.

use callout_core::limits::CORNERS;
use callout_core::rig::{CornerState, CornerView, Garden, Part, View, Weather};
use callout_core::{Percent, Ticks};
use heapless::Vec;

use crate::art::rig::{MARK_DROP, MARK_SHACKLE, MARK_SPROUT};
use crate::gfx::{Canvas, Paint, Point, Rect, Sprite};
use crate::layout::Layout;
use crate::palette::{Color, GOLD, INK, LEAF, RED, SKY, SLATE, WHITE};
use crate::rig::forecast::wind_arrow;
use crate::rig::gauge::{self, Reading, Risk, TAG_SIZES};
use crate::rig::rigging::tension_name;
use crate::rig::yard::{Camera, center};
use crate::scene::Frame;
use crate::text::Font;
use crate::ui;

/// Columns in the wind's trace, which spans the whole storm.
const TRACE: usize = 84;
/// A load from this share of its rating up gets a warning.
const CLOSE: Percent = Percent(85);

#[derive(Clone, Debug)]
pub(super) struct Instruments {
    tags: Vec<Rect, CORNERS>,
    weather: Weather,
    garden: Percent,
    /// The strongest wind in each stretch of the storm so far, in kilometres an hour.
    trace: [u8; TRACE],
}

impl Default for Instruments {
    fn default() -> Self {
        Self {
            tags: Vec::new(),
            weather: Weather::default(),
            garden: Percent::WHOLE,
            trace: [0; TRACE],
        }
    }
}

/// The buttons that ease and tighten the sail, in the wide layout's `panel`.
pub(super) fn trim_buttons(panel: Rect) -> [Rect; 2] {
    let row = panel.inset(9, 8).cut_bottom(19);
    [0, 1].map(|nth| row.column(nth, 2, 4))
}

fn risk(corner: &CornerView<'_>) -> Risk {
    match corner.state {
        CornerState::Holding if i32::from(corner.load.0) < CLOSE.of(corner.rating.0.into()) => {
            Risk::Safe
        }
        CornerState::Holding if corner.load <= corner.rating => Risk::Close,
        _ => Risk::Over,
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
    pub(super) fn read(&mut self, view: View<'_>, camera: &Camera) {
        if self.tags.is_empty() {
            self.tags = gauge::tag_places(view, camera, &|_| TAG_SIZES[1]);
        }
        self.weather = view.weather();
        let peak = &mut self.trace[trace_column(view, view.elapsed())];
        *peak = self.weather.wind.km_per_hour().clamp((*peak).into(), u8::MAX.into()) as u8;
    }

    pub(super) fn read_garden(&mut self, view: View<'_>) {
        self.garden = view.garden();
    }

    /// On a small screen a corner shows its figures only once they matter.
    pub(super) fn draw_tags(&self, canvas: &mut Canvas<'_>, view: View<'_>, layout: Layout) {
        for (index, &place) in (0..).zip(&self.tags) {
            let Some(corner) =
                canvas.touches(place.inset(-1, -1)).then(|| view.corner(index)).flatten()
            else {
                continue;
            };
            if let CornerState::Loose(part) = corner.state {
                let plate = place.centered(34, 13);
                canvas.cover(plate);
                canvas.rounded(plate, RED[1]);
                canvas.label(
                    plate,
                    Font::Body.ink(WHITE).centered(),
                    if part == Part::Anchor { "Gone" } else { "Loose" },
                );
            } else {
                let is_brief = !layout.is_wide() && risk(&corner) == Risk::Safe;
                let place =
                    if is_brief { place.centered(TAG_SIZES[0].x, TAG_SIZES[0].y) } else { place };
                let shudder = if corner.state == CornerState::Holding {
                    0
                } else {
                    i32::from(view.elapsed().0 % 2)
                };
                gauge::tag(
                    canvas,
                    place.moved(shudder, 0),
                    Reading::exact(corner.load, corner.rating),
                    risk(&corner),
                );
            }
        }
    }

    fn garden_color(&self, view: View<'_>) -> Color {
        match Garden::of(self.garden, view.gear()) {
            Garden::Saved => LEAF[4],
            Garden::Partly => GOLD[3],
            Garden::Lost => RED[3],
        }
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
            format_args!("{} km/h", self.weather.wind.km_per_hour()),
        );
        canvas.label(wind.row(1, 2, 0), Font::Body.ink(SLATE[5]), tension_name(sail.tension));
        let mut clock = rest.cut_right(34);
        canvas.label(
            clock.cut_top(12),
            Font::Bold.ink(WHITE).right(),
            format_args!("{} s", seconds_left(view)),
        );
        for _ in 0..sail.spares {
            center(canvas, &MARK_SHACKLE, clock.cut_right(11).center());
        }
        level(canvas, rest.row(0, 2, 0), &MARK_SPROUT, self.garden, self.garden_color(view));
        level(canvas, rest.row(1, 2, 0), &MARK_DROP, sail.pond, SKY[5]);
    }

    /// The wide layout's panel.
    pub(super) fn draw_panel(
        &self,
        canvas: &mut Canvas<'_>,
        panel: Rect,
        view: View<'_>,
        frame: &Frame<'_>,
    ) {
        canvas.fill(panel, INK);
        ui::panel(canvas, panel);
        let (sail, mut rest) = (view.sail(), panel.inset(9, 6));
        let title = rest.cut_top(15);
        canvas.label(title, Font::Bold.ink(GOLD[4]), view.storm_name());
        canvas.label(
            title,
            Font::Bold.ink(WHITE).right(),
            format_args!("{} s", seconds_left(view)),
        );
        self.draw_anemometer(canvas, rest.cut_top(42));
        self.draw_trace(canvas, rest.cut_top(40).inset(0, 3), view);
        heading(canvas, rest.cut_top(17), "Corners", "Load / rating, kN");
        let corners = rest.cut_top(24 * CORNERS as i32);
        for corner in view.corners() {
            corner_line(canvas, corners.row(corner.index.into(), CORNERS as i32, 0), &corner);
        }
        heading(
            canvas,
            rest.cut_top(17),
            "Garden",
            format_args!("Saved at {}", view.gear().saved_from()),
        );
        level(canvas, rest.cut_top(14), &MARK_SPROUT, self.garden, self.garden_color(view));
        heading(canvas, rest.cut_top(19), "Water on the sail", "");
        level(canvas, rest.cut_top(14), &MARK_DROP, sail.pond, SKY[5]);
        heading(
            canvas,
            rest.cut_top(30),
            tension_name(sail.tension),
            format_args!("Flog {} · Spares {}", sail.flog, sail.spares),
        );
        for (button, label) in trim_buttons(panel).into_iter().zip(["Ease", "Tighten"]) {
            ui::button(canvas, button, label, frame.pointer.is_some_and(|at| button.contains(at)));
        }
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
        canvas.label(words.row(0, 2, 0), Font::Body.ink(SLATE[6]), "km/h");
        canvas.label(
            words.row(1, 2, 0),
            Font::Body.ink(SLATE[5]),
            format_args!("from the {}", self.weather.from.compass()),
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

fn heading(canvas: &mut Canvas<'_>, mut line: Rect, title: &str, note: impl core::fmt::Display) {
    let line = line.cut_bottom(13);
    canvas.label(line, Font::Bold.ink(GOLD[3]), title);
    canvas.label(line, Font::Body.ink(SLATE[5]).right(), note);
}

fn corner_line(canvas: &mut Canvas<'_>, mut row: Rect, corner: &CornerView<'_>) {
    let (name, reading) = (row.cut_top(12), Reading::exact(corner.load, corner.rating));
    let figures = Font::Body.ink(WHITE).right();
    canvas.label(name, Font::Body.ink(SLATE[6]), corner.anchor.name);
    match corner.state {
        CornerState::Loose(Part::Anchor) => canvas.label(name, figures, "Anchor gone"),
        CornerState::Loose(Part::Hardware) => canvas.label(name, figures, "Loose"),
        _ => canvas.label(name, figures, reading),
    }
    let mut bar = row.cut_top(8);
    center(canvas, risk(corner).mark(), bar.cut_left(13).center() - Point::new(2, 0));
    reading.bar(canvas, bar, risk(corner));
}

/// A mark, a bar and a percentage.
fn level(canvas: &mut Canvas<'_>, mut row: Rect, mark: &Sprite, level: Percent, color: Color) {
    center(canvas, mark, row.cut_left(13).center() - Point::new(2, 0));
    canvas.label(row.cut_right(27), Font::Body.ink(WHITE).right(), level);
    ui::meter(canvas, row.centered(row.w, 7), level.0.into(), 100, color);
}
