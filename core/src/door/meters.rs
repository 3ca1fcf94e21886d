//! Vibe, Aggro and Hype. Rules return a [`Change`], and only [`Meters::apply`] moves a meter.

use core::ops::Add;

use serde::{Deserialize, Serialize};

use super::Flows;
use crate::Percent;

/// A reading of a meter, or a change to one, in hundredths of a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub i16);

impl Points {
    /// The bottom of a meter.
    pub const ZERO: Self = Self(0);
    /// The top of a meter.
    pub const FULL: Self = Self::whole(100);

    /// So many whole points.
    pub const fn whole(points: i8) -> Self {
        Self(points as i16 * 100)
    }

    /// The reading out of 100. It is 0 or 100 only at the very ends.
    pub fn reading(self) -> u8 {
        if self <= Self::ZERO { 0 } else { (self.0 / 100).clamp(1, 100) as u8 }
    }

    /// These points times `by`, over `per`.
    fn ratio(self, by: i32, per: i32) -> Self {
        let scaled = i32::from(self.0).saturating_mul(by) / per.max(1);
        Self(scaled.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }
}

impl Add for Points {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// What something does to the meters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    /// To the room.
    pub vibe: Points,
    /// To the queue.
    pub aggro: Points,
    /// To the club's name.
    pub hype: Points,
}

impl Add for Change {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            vibe: self.vibe + other.vibe,
            aggro: self.aggro + other.aggro,
            hype: self.hype + other.hype,
        }
    }
}

/// The three meters, each from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meters {
    /// The room. At 0 the night is lost.
    pub vibe: Points,
    /// The queue. At 100 the night is lost.
    pub aggro: Points,
    /// How hard the place looks to get into. It pays a bonus.
    pub hype: Points,
}

impl Meters {
    /// Moves the meters. A crowd's `temper` scales any rise in Aggro.
    pub(super) fn apply(&mut self, change: Change, temper: Percent) {
        let moved = |meter: Points, by| (meter + by).clamp(Points::ZERO, Points::FULL);
        let scale = if change.aggro > Points::ZERO { temper } else { Percent::WHOLE };
        self.vibe = moved(self.vibe, change.vibe);
        self.aggro = moved(self.aggro, change.aggro.ratio(scale.0.into(), 100));
        self.hype = moved(self.hype, change.hype);
    }

    pub(super) fn are_in_range(self) -> bool {
        let range = Points::ZERO..=Points::FULL;
        [self.vibe, self.aggro, self.hype].iter().all(|meter| range.contains(meter))
    }
}

/// What the meters drift by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conditions {
    /// Heads inside, as a share of what the room was built for.
    pub(super) fullness: Percent,
    /// Parties in the queue that are near enough to see what the hold-up is.
    pub(super) waiting: u8,
    /// Beats for which they have waited with nobody up.
    pub(super) kept_beats: u16,
    pub(super) on_phone: bool,
}

/// One beat's drift.
pub(super) fn drift(flows: &Flows, conditions: Conditions) -> Change {
    let lively = i32::from(flows.lively.0);
    let surplus = i32::from(conditions.fullness.0.min(100)) - lively;
    let vibe = match surplus {
        ..0 => flows.empty_room.ratio(surplus, lively),
        _ => flows.full_room.ratio(surplus, 100 - lively),
    };
    let excess = conditions.waiting.saturating_sub(flows.short_queue);
    let aggro = match (excess, conditions.kept_beats) {
        (0, 0) => flows.cooling.ratio(-1, 1),
        (_, kept) => {
            flows.long_queue.ratio(excess.into(), 1) + flows.kept_waiting.ratio(kept.into(), 1)
        }
    };
    let hype = match (conditions.kept_beats, conditions.on_phone) {
        (0, _) => flows.hype_fade.ratio(-1, 1),
        (_, false) => flows.rope_hype,
        (_, true) => flows.rope_hype + flows.phone_hype,
    };
    Change { vibe, aggro, hype }
}
