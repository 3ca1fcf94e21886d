//! A storm's timeline as plots whose points can be dragged.

use callout_content::internal::edit::Written;
use callout_core::rig::Storm;
use callout_core::{Key, Ticks};
use egui::{Color32, Ui};
use egui_plot::Line;

use crate::command::Command;
use crate::desk::{Desk, elements, number};
use crate::theme;
use crate::widget::{Stage, chart};

/// One field of the timeline's moments.
struct Curve {
    field: &'static str,
    name: &'static str,
    colour: Color32,
}

const WIND: Curve =
    Curve { field: "wind", name: "Steady wind, metres a second", colour: theme::SEA };
const RAIN: Curve = Curve { field: "rain", name: "Rain, per cent", colour: theme::BLUE };
const HAIL: Curve = Curve { field: "hail", name: "Hail, per cent", colour: theme::PALE };
const FROM: Curve = Curve { field: "from", name: "Wind from, degrees", colour: theme::PLUM };

pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    let Some(storm) = desk.selected() else { return };
    ui.weak("Drag a moment or a gust. Seconds run from left to right.");
    let height = ui.available_height() - 16.0;
    let end = WIND.points(storm).iter().map(|[at, _]| *at).fold(10.0, f64::max) * 1.06;

    let blown = blown(desk, storm);
    let strongest =
        blown.iter().chain(&WIND.points(storm)).map(|[_, wind]| *wind).fold(10.0, f64::max);
    let corners = [[-1.0, 0.0], [end, strongest * 1.35]];
    let stage = Stage::plot(ui, chart("wind", height * 0.46), "wind", corners, |plot| {
        plot.line(Line::new("With gusts", blown).color(theme::WARNING).fill(0.0));
        plot.line(WIND.line(storm));
    });
    WIND.handles(ui, desk, &stage, storm);
    gusts(ui, desk, &stage, storm);

    for (curves, top) in [(&[RAIN, HAIL][..], 110.0), (&[FROM][..], 380.0)] {
        let (name, corners) = (curves[0].field, [[-1.0, -top / 20.0], [end, top]]);
        let plot = chart(name, height * 0.27).legend(egui_plot::Legend::default());
        let stage = Stage::plot(ui, plot, name, corners, |plot| {
            curves.iter().for_each(|it| plot.line(it.line(storm)));
        });
        curves.iter().for_each(|curve| curve.handles(ui, desk, &stage, storm));
    }
}

/// The wind from moment to moment, as the game will blow it.
fn blown(desk: &Desk<'_>, storm: Written<'_>) -> Vec<[f64; 2]> {
    /// The core counts speed in tenths of a metre a second.
    const SPEED_STEPS: f64 = 10.0;
    let record =
        desk.analysis.and_then(|it| it.pack().get::<Storm>(Key::of(&storm.address.id).into()));
    let Some(record) = record else { return Vec::new() };
    let seconds = f64::from(record.length().0) / f64::from(Ticks::SECOND.0);
    let step = seconds / (record.script().count() - 1).max(1) as f64;
    let beats = record.script().enumerate();
    beats.map(|(beat, it)| [beat as f64 * step, f64::from(it.wind.0) / SPEED_STEPS]).collect()
}

impl Curve {
    fn points(&self, storm: Written<'_>) -> Vec<[f64; 2]> {
        let moments = elements(storm.value, "timeline");
        moments
            .map(|(_, it)| ["at", self.field].map(|key| number(it, key).unwrap_or_default()))
            .collect()
    }

    fn line(&self, storm: Written<'_>) -> Line<'static> {
        Line::new(self.name, self.points(storm)).color(self.colour).width(2.0)
    }

    fn handles(&self, ui: &Ui, desk: &mut Desk<'_>, stage: &Stage, storm: Written<'_>) {
        let points = self.points(storm);
        for (at, &point) in points.iter().enumerate() {
            let (path, name) = (
                format!("timeline.{at}.{}", self.field),
                format!("{} of moment {}", self.field, at + 1),
            );
            let handle = stage.handle(ui, &path, &name, point, self.colour);
            if handle.response.clicked() {
                desk.send(Command::Reveal(storm.address.clone(), format!("timeline[{at}]")));
            }
            let Some([time, level]) = handle.moved else { continue };
            // A moment stays between its neighbours, and the first stays at the start.
            let latest = points.get(at + 1).map_or(f64::MAX, |[next, _]| next - 1.0);
            let time = at
                .checked_sub(1)
                .map_or(0.0, |before| time.min(latest).max(points[before][0] + 1.0));
            desk.set_numbers(
                &format!("Change {name}"),
                storm,
                1.0,
                &[(format!("timeline.{at}.at"), time), (path, level)],
            );
        }
    }
}

/// A handle at the peak of each gust, which stands on the line of the steady wind.
fn gusts(ui: &Ui, desk: &mut Desk<'_>, stage: &Stage, storm: Written<'_>) {
    let steady = WIND.points(storm);
    let line_at = |time: f64| {
        let span = steady.windows(2).find(|pair| time <= pair[1][0] && pair[0][0] < pair[1][0]);
        span.map_or(0.0, |it| egui::remap(time, it[0][0]..=it[1][0], it[0][1]..=it[1][1]))
    };
    let end = steady.last().map_or(0.0, |[end, _]| *end);
    for (at, gust) in elements(storm.value, "gusts") {
        let Some((time, adds)) = number(gust, "at").zip(number(gust, "adds")) else { continue };
        let (path, name) = (format!("gusts.{at}"), format!("gust {}", at + 1));
        let handle = stage.handle(ui, &path, &name, [time, line_at(time) + adds], theme::WARNING);
        if handle.response.clicked() {
            desk.send(Command::Reveal(storm.address.clone(), format!("gusts[{at}]")));
        }
        if let Some([time, peak]) = handle.moved.map(|[time, peak]| [time.min(end), peak]) {
            let numbers =
                [(format!("{path}.at"), time), (format!("{path}.adds"), peak - line_at(time))];
            desk.set_numbers(&format!("Move {name}"), storm, 1.0, &numbers);
        }
    }
}
