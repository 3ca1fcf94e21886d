//! The radar: strikes on their way, the doubt about where, and rockets going up.

use callout_core::town::{StrikeKind, Warning};

use super::TownScreen;
use super::page::Subject;
use super::survey::{Trait, between, point};
use crate::art::town::{CYCLONE, HAIL_CELL, ROCKET};
use crate::engine::gfx::{Canvas, Paint, Point, Rect, Sprite};
use crate::engine::motion::{ONE, TURN, cos, ease_in, progress, scatter, sin};
use crate::engine::palette::{Color, GOLD, LEAF, RED, SLATE, WHITE};
use crate::engine::words::Word;
use crate::screen::Feedback;
use crate::sound::Cue;
use crate::words::town as say;

const FLIGHT_MS: u32 = 900;
const BURST_MS: u32 = 500;
const SWEEP_MS: u32 = 4_000;
/// Pixels between range rings.
const RING_GAP: i32 = 70;

/// The last rockets to go up.
#[derive(Clone, Copy)]
pub(super) struct Salvo {
    worked: bool,
    age_ms: u32,
}

impl Salvo {
    pub(super) fn new(worked: bool) -> Self {
        Self { worked, age_ms: 0 }
    }

    pub(super) fn fly(&mut self, elapsed_ms: u32, feedback: &mut Feedback) {
        let was_flying = self.is_flying();
        self.age_ms = self.age_ms.saturating_add(elapsed_ms);
        if was_flying && !self.is_flying() {
            feedback.cue(if self.worked { Cue::Thunder } else { Cue::Grumble });
            feedback.shake(if self.worked { 3 } else { 0 });
        }
    }

    pub(super) fn is_flying(self) -> bool {
        self.age_ms < FLIGHT_MS
    }
}

pub(super) fn storm_picture(kind: StrikeKind, time_ms: u32) -> &'static Sprite {
    if kind == StrikeKind::Cyclone {
        &CYCLONE[time_ms as usize / 150 % CYCLONE.len()]
    } else {
        &HAIL_CELL
    }
}

pub(super) fn storm_name(kind: StrikeKind) -> Word {
    if kind == StrikeKind::Cyclone { say::CYCLONE } else { say::HAIL }
}

fn around(centre: Point, radius: i32, angle: i32) -> Point {
    centre + Point::new(cos(angle), sin(angle)) * radius / ONE
}

/// A circle of dots `size` pixels across, `step` of a turn apart.
fn ring(canvas: &mut Canvas<'_>, centre: Point, radius: i32, step: usize, size: i32, color: Color) {
    for angle in (0..TURN).step_by(step) {
        let at = around(centre, radius, angle);
        canvas.fill(Rect::new(at.x, at.y, size, size), color);
    }
}

impl TownScreen {
    pub(super) fn radar_caption(&self) -> Word {
        match self.salvo {
            Some(salvo) if salvo.is_flying() => say::ROCKETS_AWAY,
            Some(Salvo { worked: true, .. }) => say::A_HIT_IT_HAS,
            Some(_) => say::NO_EFFECT_YOU_CAN,
            None if !self.has_radar => say::NO_SIGNAL,
            None if self.warnings.is_empty() => say::NOTHING_ON_THE_RADAR,
            None => say::ITS_CENTRE_WILL_LAND,
        }
    }

    pub(super) fn draw_radar(&self, canvas: &mut Canvas<'_>, shown: Rect, time_ms: u32) {
        let Some(radar) = self.survey.find(Trait::Radar).filter(|_| self.has_radar) else {
            return draw_static(canvas, shown, time_ms);
        };
        let dish = radar.bounds().center();
        for range in 1..=5 {
            ring(canvas, dish, range * RING_GAP, 2, 1, LEAF[3]);
        }
        let angle = (time_ms % SWEEP_MS * TURN as u32 / SWEEP_MS) as i32;
        for (lag, color) in [(2, LEAF[2]), (1, LEAF[3]), (0, LEAF[5])] {
            canvas.line(dish, around(dish, 7 * RING_GAP, angle - lag), color);
        }
        // A storm still far out to sea waits at the edge, so that there is something to aim at.
        let edge = shown.inset(18, 18);
        let in_view = |warning: &Warning| {
            let at = point(warning.position);
            Point::new(at.x.clamp(edge.x, edge.right()), at.y.clamp(edge.y, edge.bottom()))
        };
        let picked = self.warnings.get(self.pick(Subject::Warning));
        for warning in self.warnings.iter().rev() {
            draw_track(canvas, warning, in_view(warning), Some(warning) == picked, time_ms);
        }
        if let Some((salvo, warning)) = self.salvo.zip(picked) {
            let pad =
                self.survey.find(Trait::LaunchSite).filter(|_| warning.kind == StrikeKind::Cyclone);
            draw_salvo(
                canvas,
                salvo,
                pad.map_or(dish, |it| it.bounds().center()),
                in_view(warning),
            );
        }
    }
}

fn draw_static(canvas: &mut Canvas<'_>, shown: Rect, time_ms: u32) {
    for y in canvas.rows(shown.y..shown.bottom()) {
        for fleck in 0..3 {
            let x = shown.x + scatter(y as u32, time_ms / 120 * 3 + fleck, shown.w);
            canvas.span(x..x + 1 + 3 * fleck as i32, y, LEAF[3 - fleck as usize]);
        }
    }
}

fn draw_track(
    canvas: &mut Canvas<'_>,
    warning: &Warning,
    storm: Point,
    is_picked: bool,
    time_ms: u32,
) {
    let (aim, doubt) = (point(warning.aim), i32::from(warning.doubt));
    let color = if is_picked { GOLD[4] } else { SLATE[4] };
    if is_picked {
        canvas.disc(aim.x, aim.y, doubt, Paint::hatch(GOLD[2]));
        ring(canvas, aim, warning.reach.into(), 4, 2, RED[3]);
    }
    ring(canvas, aim, doubt, if doubt < 40 { 4 } else { 2 }, 2, color);
    for dot in 0..8 {
        let at = between(storm, aim, dot * ONE / 8 + (time_ms / 30 % 32) as i32);
        canvas.disc(at.x, at.y, 1, color);
    }
    canvas.fill(Rect::new(aim.x - 4, aim.y, 9, 1), WHITE);
    canvas.fill(Rect::new(aim.x, aim.y - 4, 1, 9), WHITE);
    let picture = storm_picture(warning.kind, time_ms);
    canvas.sprite(picture, storm.x - picture.width() / 2, storm.y - picture.height() / 2);
}

fn draw_salvo(canvas: &mut Canvas<'_>, salvo: Salvo, from: Point, storm: Point) {
    let to = if salvo.worked { storm } else { storm + Point::new(-6, -26) };
    if salvo.is_flying() {
        let flown = ease_in(progress(salvo.age_ms, FLIGHT_MS));
        for puff in 1..8 {
            let at = between(from, to, (flown - puff * 8).max(0));
            canvas.disc(at.x, at.y, 1 + puff / 3, Paint::Dither(WHITE, 16 - 2 * puff as u8));
        }
        let at = between(from, to, flown);
        return canvas.sprite(&ROCKET, at.x - 5, at.y - 5);
    }
    let burst = progress(salvo.age_ms - FLIGHT_MS, BURST_MS);
    if burst < ONE {
        let radius = burst * if salvo.worked { 34 } else { 10 } / ONE;
        ring(canvas, to, radius, 16, 3, GOLD[4]);
        ring(canvas, to, radius * 2 / 3, 20, 2, RED[3]);
    }
}
