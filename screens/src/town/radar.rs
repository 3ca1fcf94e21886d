//! What the radar puts on the map: strikes on their way, the doubt about where, and rockets going up.

use callout_core::town::{StrikeKind, Warning};

use super::TownScreen;
use super::map::Stop;
use super::survey::{Trait, between, point};
use crate::art::town::{CYCLONE, HAIL_CELL, ROCKET};
use crate::engine::gfx::{Canvas, Paint, Point, Rect, Sprite};
use crate::engine::motion::{ONE, TURN, cos, ease_in, progress, sin};
use crate::engine::palette::{Color, GOLD, INK, RED, SLATE, WHITE};
use crate::engine::words::{Message, Word};
use crate::screen::Feedback;
use crate::sound::Cue;
use crate::words::town as say;

const FLIGHT_MS: u32 = 900;
const BURST_MS: u32 = 500;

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

/// "Hail, in 2 days".
pub(super) fn storm_title(kind: StrikeKind, days: u8) -> Message<'static> {
    match days {
        1 => say::storm_tonight(storm_name(kind)),
        _ => say::storm_in_days(days, storm_name(kind)),
    }
}

fn around(centre: Point, radius: i32, angle: i32) -> Point {
    centre + Point::new(cos(angle), sin(angle)) * radius / ONE
}

/// A circle of dots `size` pixels across, `step` of a turn apart.
fn ring(canvas: &mut Canvas<'_>, centre: Point, radius: i32, step: usize, size: i32, color: Color) {
    for angle in (0..TURN).step_by(step) {
        let at = around(centre, radius, angle);
        canvas.fill(Rect::new(at.x + 1, at.y + 1, size, size), INK);
        canvas.fill(Rect::new(at.x, at.y, size, size), color);
    }
}

impl TownScreen {
    /// What became of the rockets, while the cursor is still on their storm.
    pub(super) fn salvo_report(&self) -> Option<Word> {
        Some(match self.salvo? {
            salvo if salvo.is_flying() => say::ROCKETS_AWAY,
            Salvo { worked: true, .. } => say::A_HIT_IT_HAS,
            Salvo { worked: false, .. } => say::NO_EFFECT_YOU_CAN,
        })
    }

    /// The storm under the cursor.
    pub(super) fn picked_storm(&self) -> Option<&Warning> {
        let Stop::Storm(index) = self.picked else { return None };
        self.warnings.get(usize::from(index))
    }

    /// Draws each storm's track, and the reach of the picked one or else the soonest.
    pub(super) fn draw_storms(&self, canvas: &mut Canvas<'_>, shown: Rect, time_ms: u32) {
        let Some(radar) = self.survey.find(Trait::Radar) else { return };
        let dish = radar.bounds().center();
        // A storm still far out to sea waits at the edge, so that there is something to aim at.
        let edge = shown.inset(18, 18);
        let in_view = |warning: &Warning| {
            let at = point(warning.position);
            Point::new(at.x.clamp(edge.x, edge.right()), at.y.clamp(edge.y, edge.bottom()))
        };
        let picked = self.picked_storm().or(self.warnings.first());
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

fn draw_track(
    canvas: &mut Canvas<'_>,
    warning: &Warning,
    storm: Point,
    is_picked: bool,
    time_ms: u32,
) {
    let (aim, doubt) = (point(warning.aim), i32::from(warning.doubt));
    let color = if is_picked { GOLD[4] } else { SLATE[6] };
    if is_picked {
        canvas.disc(aim.x, aim.y, doubt, Paint::Dither(SLATE[2], 4));
        ring(canvas, aim, warning.reach.into(), 2, 3, RED[3]);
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
