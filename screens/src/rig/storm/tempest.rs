//! The weather as it is seen: the core's figures, smoothed and set in motion.

use callout_core::limits::CORNERS;
use callout_core::rig::{Command, CornerState, Outlook, Speed, View};

use crate::engine::gfx::Point;
use crate::engine::motion::{ONE, noise, sin};
use crate::rig::sail::Motion;
use crate::rig::yard::{Air, Hour};
use crate::screen::Context;
use crate::sound::Cue;

/// The wind, in tenths of a metre a second, that is drawn at full force.
const FULL_FORCE: i32 = 280;
/// How long the heaviest rain takes to fill the puddles.
const SOAKS_IN_MS: i32 = 16_000;
/// A cyclone that has dropped below this is in its eye.
const EYE_WIND: Speed = Speed(100);
const BOLT_MS: u32 = 330;
const THUNDER_AFTER_MS: u32 = 450;
/// Clocks and angles wrap here, where every wave drawn from them repeats.
const WRAP: i32 = 1 << 24;

#[derive(Clone, Debug, Default)]
pub(super) struct Tempest {
    /// Where the wind blows to, up to about 256 long, in 16ths.
    wind: Point,
    pub(super) rain: i32,
    pub(super) hail: i32,
    pub(super) clock_ms: u32,
    /// An angle in 256ths, which turns faster in a stronger wind.
    phase: i32,
    pub(super) drift: Point,
    slip: [i32; CORNERS],
    pond: i32,
    eye: i32,
    /// The rain so far, in percent-milliseconds.
    soaked: i32,
    lightning: Option<Lightning>,
}

#[derive(Clone, Copy, Debug)]
struct Lightning {
    shape: u32,
    age_ms: u32,
    flashes: bool,
}

/// Whether a cyclone has blown for long enough to bring the lines down.
fn is_deep_in_a_cyclone(view: View<'_>) -> bool {
    view.forecast().outlook == Outlook::Cyclone && view.elapsed().0 > view.forecast().length.0 / 4
}

/// How far a cyclone has driven the sea up the yard, out of 256.
fn flood(view: View<'_>) -> i32 {
    let along = i32::from(view.elapsed().0) * ONE / i32::from(view.forecast().length.0).max(1);
    if view.forecast().outlook == Outlook::Cyclone {
        ((along - ONE / 6) * 3 / 2).clamp(0, ONE)
    } else {
        0
    }
}

impl Tempest {
    pub(super) fn open(view: View<'_>) -> Self {
        let mut tempest = Self::default();
        tempest.follow(view, ONE);
        tempest
    }

    /// Moves `part` 256ths of the way to what the core says.
    fn follow(&mut self, view: View<'_>, part: i32) {
        let weather = view.weather();
        let (way, force) = (
            weather.from.downwind(),
            i32::from(weather.wind.0).min(FULL_FORCE * 5 / 4) * ONE / FULL_FORCE,
        );
        let ease = |now: &mut i32, goal: i32| {
            *now += (goal - *now) * part / ONE + (goal - *now).signum() * i32::from(part < ONE);
        };
        ease(&mut self.wind.x, i32::from(way.x) * force * 16 / 100);
        ease(&mut self.wind.y, i32::from(way.y) * force * 16 / 100);
        ease(&mut self.pond, view.sail().pond.0.into());
        let is_in_the_eye = weather.steady < EYE_WIND && is_deep_in_a_cyclone(view);
        ease(&mut self.eye, if is_in_the_eye { ONE } else { 0 });
        for corner in view.corners() {
            let goal = if matches!(corner.state, CornerState::Loose(_)) { ONE } else { 0 };
            ease(&mut self.slip[usize::from(corner.index)], goal);
        }
        (self.rain, self.hail) = (weather.rain.0.min(100).into(), weather.hail.0.min(100).into());
    }

    pub(super) fn advance(
        &mut self,
        elapsed_ms: u32,
        view: View<'_>,
        cx: &mut Context<'_, Command>,
    ) {
        let ms = elapsed_ms.min(250) as i32;
        self.follow(view, (ms * 3 / 2).min(ONE));
        self.clock_ms = (self.clock_ms + ms as u32) % WRAP as u32;
        self.soaked = (self.soaked + self.rain * ms).min(100 * SOAKS_IN_MS);
        let before = self.phase;
        self.phase = (self.phase + ms * (24 + self.force() / 4)) % WRAP;
        self.drift += self.slant() * ms / 4;
        self.drift = Point::new(self.drift.x % WRAP, self.drift.y % WRAP);
        let cracks = before >> 15 != self.phase >> 15;
        if cracks && self.motion(view).ripple_cm > 24 {
            cx.cue(Cue::Flap);
        }
        if let Some(lightning) = &mut self.lightning {
            lightning.age_ms += elapsed_ms;
            if lightning.age_ms >= THUNDER_AFTER_MS {
                self.lightning = None;
                cx.cue(Cue::Thunder);
                cx.shake(1);
            }
        }
    }

    /// In a thunderstorm, most gusts are announced by lightning.
    pub(super) fn maybe_strike(&mut self, view: View<'_>, cx: &Context<'_, Command>) {
        let shape = noise(view.elapsed().0.into(), 0);
        if !matches!(view.forecast().outlook, Outlook::Calm | Outlook::Wind)
            && !shape.is_multiple_of(4)
        {
            self.lightning =
                Some(Lightning { shape, age_ms: 0, flashes: cx.frame.settings.flashes });
        }
    }

    /// One flash that dies away, never a strobe.
    pub(super) fn flash(&self) -> u8 {
        let flashing = self.lightning.filter(|lightning| lightning.flashes);
        flashing
            .map_or(0, |lightning| (BOLT_MS.saturating_sub(lightning.age_ms) * 8 / BOLT_MS) as u8)
    }

    pub(super) fn force(&self) -> i32 {
        let (x, y) = (self.wind.x.abs(), self.wind.y.abs());
        (x.max(y) + x.min(y) * 3 / 8) / 16
    }

    /// The wind on the screen. One that blows straight up or down it is turned a little, so
    /// that it still slants the rain and bends the trees.
    pub(super) fn slant(&self) -> Point {
        let (x, y) = (self.wind.x / 16, self.wind.y / 16);
        let turned = y * (self.force() - x.abs()) / self.force().max(1);
        Point::new(x - turned * 5 / 8, y / 2)
    }

    pub(super) fn air(&self, view: View<'_>, between_ticks: i32) -> Air {
        Air {
            hour: Hour::Night,
            force: self.force(),
            lean: self.slant().x,
            phase: self.phase >> 8,
            drift: self.drift,
            wet: self.soaked / SOAKS_IN_MS,
            bolt: self
                .lightning
                .filter(|lightning| lightning.age_ms < BOLT_MS)
                .map(|lightning| lightning.shape),
            outlook: Some(view.forecast().outlook),
            eye: self.eye,
            flood: flood(view),
            is_blacked_out: is_deep_in_a_cyclone(view),
            is_held: false,
            between_ticks,
        }
    }

    pub(super) fn motion(&self, view: View<'_>) -> Motion {
        let (rest, force) = (Motion::at_rest(view), self.force());
        let flog = i32::from(view.sail().flog.0).max(self.slip.iter().sum::<i32>().min(ONE) / 2);
        let phase = self.phase >> 7;
        let lift_cm = force * (70 + flog / 2) / ONE * (100 - self.pond) / 100;
        Motion {
            belly_cm: rest.belly_cm + lift_cm + ((sin(phase / 2) * force * (12 + flog / 3)) >> 16),
            ripple_cm: 2 + force * (8 + flog / 3) / ONE,
            phase,
            wind: self.wind / 16,
            slip: self.slip,
            pond: self.pond,
        }
    }
}
