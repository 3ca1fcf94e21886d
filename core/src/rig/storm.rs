//! A storm's script. It is the same each time it is flown, which makes the audit a proof.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::form::StormVariation;
use super::measure::between;
use super::threat::{Shock, Throws};
use super::{Bearing, Speed};
use crate::format::{Flaw, More, Pack, Record, Table};
use crate::{ChallengeKey, Percent, Ticks, limits};

/// The weather is read this often. Between beats, loads move in a straight line.
pub(super) const BEAT: Ticks = Ticks(10);

/// A night's weather.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Storm<'p> {
    /// What the forecast calls it.
    pub name: &'p str,
    /// The forecaster's words.
    pub says: &'p str,
    /// Whether it is meant to be unable to hurt anything.
    pub gentle: bool,
    /// How many chores it brings.
    pub chores: u8,
    /// The width of a forecast range, against the true figure.
    pub(super) doubt: Percent,
    /// How far up a forecast range the true figure lies.
    pub(super) lean: Percent,
    /// The share of its hail that is fine enough to pass through shade cloth.
    pub(super) fine_hail: Percent,
    pub(super) timeline: Vec<Moment, { limits::STORM_MOMENTS }>,
    pub(super) gusts: Vec<Gust, { limits::GUSTS }>,
    pub(super) more: More<Temper>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Temper {
    pub(super) vary: Option<StormVariation>,
    pub(super) throws: Option<Throws>,
}

/// The steady weather at one time. It moves evenly to the next moment's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Moment {
    pub(super) at: Ticks,
    pub(super) wind: Speed,
    pub(super) from: Bearing,
    pub(super) rain: Percent,
    pub(super) hail: Percent,
}

/// Extra wind that rises to a peak and falls away again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Gust {
    pub(super) at: Ticks,
    pub(super) adds: Speed,
    lasts: Ticks,
}

impl Weather {
    /// How long before its peak a gust can be heard: time enough to cross a sail.
    pub const GUST_WARNING: Ticks = Ticks::seconds(4);
}

impl Gust {
    pub(super) fn peak(self) -> Ticks {
        Ticks(self.at.0 - self.at.0 % BEAT.0)
    }

    fn speed_at(self, time: Ticks) -> u16 {
        match (time.0.abs_diff(self.peak().0), self.lasts.0 / 2) {
            (away, half) if away < half => between(self.adds.0.into(), 0, away, half) as u16,
            _ => 0,
        }
    }
}

/// The weather at one moment, in the open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weather {
    /// The wind, gusts included.
    pub wind: Speed,
    /// The wind without its gusts.
    pub steady: Speed,
    /// Where it comes from.
    pub from: Bearing,
    /// How hard it is raining.
    pub rain: Percent,
    /// How hard it is hailing.
    pub hail: Percent,
    pub(super) fine_hail: Percent,
    /// What a thrown thing is doing to the sail.
    pub(super) shock: Option<Shock>,
}

impl Storm<'_> {
    /// How long it blows.
    pub fn length(&self) -> Ticks {
        Ticks(self.timeline.last().map_or(0, |last| last.at.0 - last.at.0 % BEAT.0))
    }

    /// Its weather on every half second, from start to end inclusive.
    pub fn script(&self) -> impl Iterator<Item = Weather> + Clone {
        (0..=self.length().0).step_by(BEAT.0.into()).map(|time| self.weather(Ticks(time)))
    }

    /// When the next gust peaks, if it can be heard `now`.
    pub(super) fn gust_heard(&self, now: Ticks) -> Option<Ticks> {
        let peaks = self.gusts.iter().map(|gust| gust.peak());
        peaks.filter(|peak| (now..=now + Weather::GUST_WARNING).contains(peak)).min()
    }

    pub(super) fn weather(&self, time: Ticks) -> Weather {
        let passed = self.timeline.iter().take_while(|moment| moment.at <= time).count();
        let Some(last) = self.timeline.get(passed.wrapping_sub(1)) else {
            return Weather::default();
        };
        let next = self.timeline.get(passed).unwrap_or(last);
        let along = |from, to| between(from, to, (time - last.at).0, (next.at - last.at).0);
        let level = |from: u16, to: u16| along(from.into(), to.into()) as u16;
        let steady = level(last.wind.0, next.wind.0);
        let gust = self.gusts.iter().map(|gust| gust.speed_at(time)).max().unwrap_or(0);
        let veer = along(0, last.from.turn_to(next.from));
        Weather {
            wind: Speed(steady + gust),
            steady: Speed(steady),
            from: last.from.turned(veer),
            rain: Percent(level(last.rain.0, next.rain.0)),
            hail: Percent(level(last.hail.0, next.hail.0)),
            fine_hail: self.fine_hail,
            shock: None,
        }
    }
}

impl<'p> Record<'p> for Storm<'p> {
    type Key = ChallengeKey;
    const TABLE: Table = Table::new(21, "storm");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        let shares = [("doubt", self.doubt), ("lean", self.lean), ("fine_hail", self.fine_hail)];
        for (field, share) in shares {
            Flaw::unless(share <= Percent::WHOLE, field, "be at most 100")?;
        }
        let starts = self.timeline.first().is_some_and(|first| first.at == Ticks::ZERO);
        let ordered = self.timeline.is_sorted_by(|a, b| a.at < b.at);
        Flaw::unless(starts && ordered, "timeline", "start at 0 and run forward in time")?;
        let lengths = Ticks::seconds(5)..=Ticks::seconds(limits::STORM_SECONDS);
        Flaw::unless(lengths.contains(&self.length()), "timeline", "last 5 to 180 seconds")?;
        let earthly = |moment: &Moment| {
            moment.wind <= Speed::FASTEST && moment.rain.max(moment.hail) <= Percent::WHOLE
        };
        Flaw::unless(self.timeline.iter().all(earthly), "timeline", "keep its weather in range")?;
        let varies = self.more.vary.is_none_or(StormVariation::is_sound);
        Flaw::unless(
            varies,
            "vary",
            "turn by at most 180 degrees and change force by at most half",
        )?;
        self.more.throws.iter().try_for_each(|throws| throws.check(pack))?;
        let fits = |gust: &Gust| gust.adds <= Speed::FASTEST && gust.at < self.length();
        Flaw::unless(self.gusts.iter().all(fits), "gusts", "peak before the storm ends")
    }
}
