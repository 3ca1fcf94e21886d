//! What the player is told of a storm: ranges that always contain the truth, and never the script.

use super::{Bearing, Newtons, Speed, Storm};
use crate::{Percent, Ticks};

/// A turn of the wind of at least this many degrees is a change worth announcing.
const CHANGE_DEGREES: i32 = 45;
/// Gusts from this speed up make a gale.
const GALE: Speed = Speed(275);
/// Gusts from this speed up make a cyclone.
const CYCLONE: Speed = Speed(330);

/// Two figures with the true one somewhere between them, ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range<T> {
    /// The least that it could be.
    pub low: T,
    /// The most that it could be.
    pub high: T,
}

/// A storm as the morning's forecast gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// Its icon.
    pub outlook: Outlook,
    /// The strongest gust.
    pub gusts: Range<Speed>,
    /// The compass point that the wind starts from.
    pub from: Bearing,
    /// The wind change, if there is one.
    pub change: Option<WindChange>,
    /// The rain at its worst.
    pub rain: Fall,
    /// The hail at its worst.
    pub hail: Fall,
    /// Whether much of the hail is fine enough to pass through shade cloth.
    pub fine_hail: bool,
    /// How long it blows.
    pub length: Ticks,
}

/// The one thing to know about a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// Nothing to fear.
    Calm,
    /// Strong wind.
    Wind,
    /// Heavy rain.
    Rain,
    /// Heavy hail.
    Hail,
    /// Damaging wind, with thunder.
    Gale,
    /// Destructive wind.
    Cyclone,
}

/// A turn of the wind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WindChange {
    /// When it arrives.
    pub at: Range<Ticks>,
    /// The compass point that the wind then comes from.
    pub to: Bearing,
}

/// How hard something comes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fall {
    /// Not at all.
    None,
    /// Up to a third of the worst there is.
    Light,
    /// Up to two thirds.
    Moderate,
    /// More than that.
    Heavy,
}

impl Fall {
    fn of(levels: impl Iterator<Item = Percent>) -> Self {
        match levels.max().unwrap_or_default().0 {
            0 => Self::None,
            1..=33 => Self::Light,
            34..=66 => Self::Moderate,
            _ => Self::Heavy,
        }
    }
}

impl Storm<'_> {
    /// Its forecast. A `width` of 100% gives the usual ranges, and 0 gives exact figures.
    pub fn forecast(&self, width: Percent) -> Forecast {
        let peak = self.script().map(|weather| weather.wind).max().unwrap_or_default();
        // Loads go with the square of the wind, so speeds are in half as much doubt as loads.
        let gusts = self.blur(peak.0, Percent(width.0 / 2), Speed);
        let rain = Fall::of(self.timeline.iter().map(|moment| moment.rain));
        let hail = Fall::of(self.timeline.iter().map(|moment| moment.hail));
        let outlook = match () {
            () if self.gentle => Outlook::Calm,
            () if peak >= CYCLONE => Outlook::Cyclone,
            () if hail == Fall::Heavy => Outlook::Hail,
            () if peak >= GALE => Outlook::Gale,
            () if rain == Fall::Heavy => Outlook::Rain,
            () => Outlook::Wind,
        };
        let first = self.timeline.first().map(|moment| moment.from).unwrap_or_default();
        let change = self.change().map(|(at, to)| WindChange {
            at: self.blur(at.0, width, Ticks),
            to: compass_point(to),
        });
        Forecast {
            outlook,
            gusts,
            from: compass_point(first),
            change,
            rain,
            hail,
            fine_hail: hail != Fall::None && self.fine_hail >= Percent(50),
            length: self.length(),
        }
    }

    /// When the wind has first turned well away from where it started, and to where.
    pub(super) fn change(&self) -> Option<(Ticks, Bearing)> {
        let first = self.timeline.first()?.from;
        let turned = self.timeline.iter().find(|at| first.turn_to(at.from).abs() >= CHANGE_DEGREES);
        turned.map(|moment| (moment.at, moment.from))
    }

    /// The forecast of a corner's `peak` load.
    pub(super) fn load_range(&self, peak: Newtons, width: Percent) -> Range<Newtons> {
        self.blur(peak.0, width, Newtons)
    }

    /// The forecast of a garden's `score`. What is in doubt is how much it loses.
    pub(super) fn garden_range(&self, score: Percent, width: Percent) -> Range<Percent> {
        let lost = self.blur(score.rest().0, width, Percent);
        Range { low: lost.high.rest(), high: lost.low.rest() }
    }

    fn blur<T>(&self, truth: u16, width: Percent, unit: fn(u16) -> T) -> Range<T> {
        let span = width.of(self.doubt.of(truth.into()));
        let part = |share: Percent| u16::try_from(share.of(span)).unwrap_or(u16::MAX);
        Range {
            low: unit(truth.saturating_sub(part(self.lean))),
            high: unit(truth.saturating_add(part(self.lean.rest()))),
        }
    }
}

fn compass_point(bearing: Bearing) -> Bearing {
    Bearing(bearing.point() * 45)
}
