//! Which strike lands on which day. It follows from seed and content alone, so nothing that the
//! player does can move one.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::content::{Content, district_position};
use super::{District, DistrictKey, Point, Road, RoadKey};
use crate::format::{Flaw, Pack, Record, Table};
use crate::limits::RADAR_DAYS;
use crate::{Day, Key, Percent, Purpose, Rng, Seed};

const STRIKES: Purpose = Purpose::named("town.strikes");
const PORT: Purpose = Purpose::named("town.port");

/// The two kinds of severe weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StrikeKind {
    /// Common, and hits structure by structure.
    Hail,
    /// Rare, and flattens what lies under its centre.
    Cyclone,
}

impl StrikeKind {
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Hail => "Hail",
            Self::Cyclone => "Cyclone",
        }
    }
}

impl fmt::Display for StrikeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A strike as it landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strike {
    /// What it was.
    pub kind: StrikeKind,
    /// Its centre.
    pub at: Point,
    /// Hit points that it took at its centre.
    pub power: u8,
}

/// The town's severe weather.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Climate {
    /// Hail cells.
    pub hail: Severity,
    /// Cyclones.
    pub cyclone: Severity,
    /// Days ahead that a radar sees.
    pub radar_days: u8,
    /// Map pixels of doubt that each day ahead adds to a track.
    pub radar_doubt: u8,
    /// The condition below which a radar or a launch site stops working.
    pub working_condition: Percent,
}

/// How one kind of strike behaves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Severity {
    /// The first day on which the seed may send one.
    pub first_day: Day,
    /// How many the seed sends in 1,000 days.
    pub per_1000_days: u16,
    /// The least hit points that one takes at its centre.
    pub weakest: u8,
    /// The most.
    pub strongest: u8,
    /// Map pixels from the centre within which it has its full force.
    pub core: u8,
    /// Map pixels at which its force has fallen to nothing.
    pub reach: u8,
    /// The fewest hit points that count: a lighter blow glances off.
    pub least_damage: u8,
    /// The odds that it hits each structure within reach.
    pub hit_odds: Percent,
    /// The share of the damage that a hardened structure takes.
    pub hardened_share: Percent,
    /// The share of the people at its centre that it drives out.
    pub exodus: Percent,
    /// The share of the stores at its centre that it wrecks.
    pub stock_loss: Percent,
    /// The odds that it shuts the port, wherever it lands.
    pub port_odds: Percent,
    /// The longest that it closes a road or the port; the shortest is half that.
    pub closure_days: u8,
    /// Hundredths of a star that it costs every trader.
    pub reputation_cost: u16,
}

impl Severity {
    /// Per cent of its force that a strike has `distance` pixels from its centre.
    pub(super) fn force(&self, distance: u32) -> u32 {
        let (core, reach) = (u32::from(self.core), u32::from(self.reach));
        if distance <= core {
            return 100;
        }
        let near = reach.saturating_sub(distance) * 100 / reach.saturating_sub(core).max(1);
        near * near / 100
    }

    /// Hit points that a strike with this `power`, at per cent of its `strength`, takes from a
    /// structure that it hits `distance` pixels from its centre.
    pub(super) fn points(&self, power: u8, distance: u32, strength: u32, is_hardened: bool) -> u32 {
        let mut points = u32::from(power) * (self.force(distance) * strength / 100) / 100;
        if is_hardened {
            points = points * u32::from(self.hardened_share.0) / 100;
        }
        if points >= u32::from(self.least_damage) { points } else { 0 }
    }

    /// How long it closes a road or the port.
    pub(super) fn closure(&self, rng: &mut Rng) -> u8 {
        rng.within(self.closure_days.div_ceil(2).into()..=self.closure_days.into()) as u8
    }

    fn is_sound(&self) -> bool {
        let shares = [self.hit_odds, self.hardened_share, self.exodus, self.stock_loss];
        self.weakest <= self.strongest
            && self.core < self.reach
            && shares.iter().all(|&share| share <= Percent::WHOLE)
    }
}

impl Climate {
    /// How one kind of strike behaves.
    pub fn of(&self, kind: StrikeKind) -> &Severity {
        match kind {
            StrikeKind::Hail => &self.hail,
            StrikeKind::Cyclone => &self.cyclone,
        }
    }

    /// The strike of the night before `day`: the authored one, or else the seed's.
    pub(super) fn coming(
        &self,
        pack: Pack,
        content: &Content,
        seed: Seed,
        day: Day,
    ) -> Option<Coming> {
        if let Some((_, strike)) = pack.all::<AuthoredStrike>().find(|(_, it)| it.day == day) {
            let road = |key| pack.keys::<Road>().position(|other| other == key);
            return Some(Coming {
                kind: strike.kind,
                district: district_position(pack, strike.district)?,
                power: strike.power,
                cuts: strike.cuts.and_then(road),
                shuts_port: strike.shuts_port,
                closure_days: strike.closure_days,
            });
        }
        let mut rng = Rng::keyed(seed, STRIKES, day, 0);
        let kind = [StrikeKind::Cyclone, StrikeKind::Hail].into_iter().find(|&kind| {
            let severity = self.of(kind);
            rng.below(1_000) < u32::from(severity.per_1000_days) && day >= severity.first_day
        })?;
        let exposures = content.districts.iter().map(|district| u32::from(district.exposure));
        let mut pick = rng.below(exposures.clone().sum());
        let district = exposures.into_iter().position(|exposure| {
            let is_picked = pick < exposure;
            pick = pick.saturating_sub(exposure);
            is_picked
        })? as u8;
        let Severity { weakest, strongest, .. } = *self.of(kind);
        let power = rng.within(weakest.into()..=strongest.into()) as u8;
        Some(Coming { kind, district, power, cuts: None, shuts_port: false, closure_days: 0 })
    }
}

impl Record<'_> for Climate {
    type Key = Key;
    const TABLE: Table = Table::new(61, "climate");

    fn check(&self, _pack: Pack) -> Result<(), Flaw> {
        let must = "have `weakest` up to `strongest`, `core` inside `reach`, no share over 100%";
        Flaw::unless(self.hail.is_sound(), "hail", must)?;
        Flaw::unless(self.cyclone.is_sound(), "cyclone", must)?;
        Flaw::unless(usize::from(self.radar_days) <= RADAR_DAYS, "radar_days", "be at most 4")
    }
}

/// A strike that lands on its day in every season.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct AuthoredStrike {
    /// The morning on which the town wakes to it.
    pub day: Day,
    /// What it is.
    pub kind: StrikeKind,
    /// Where its centre lands.
    pub district: DistrictKey,
    /// Hit points that it takes there.
    pub power: u8,
    /// A road that it is sure to close.
    pub cuts: Option<RoadKey>,
    /// Whether it is sure to shut the port.
    pub shuts_port: bool,
    /// How long those closures last.
    pub closure_days: u8,
}

impl Record<'_> for AuthoredStrike {
    type Key = Key;
    const TABLE: Table = Table::new(66, "strike");

    fn check(&self, pack: Pack) -> Result<(), Flaw> {
        Flaw::unless(pack.has::<District>(self.district), "district", "name a district")?;
        Flaw::unless(self.cuts.is_none_or(|road| pack.has::<Road>(road)), "cuts", "name a road")?;
        let that_day = pack.all::<Self>().filter(|(_, other)| other.day == self.day);
        Flaw::unless(that_day.count() <= 1, "day", "have no other strike")
    }
}

/// A strike before it lands, with positions for keys.
#[derive(Clone, Copy)]
pub(super) struct Coming {
    pub kind: StrikeKind,
    pub district: u8,
    pub power: u8,
    pub cuts: Option<usize>,
    pub shuts_port: bool,
    pub closure_days: u8,
}

impl Coming {
    /// Days for which it shuts the port, landing on `day` at per cent of its `strength`. The swell
    /// reaches the port from anywhere, so where it lands does not count.
    pub(super) fn port_closure(
        self,
        severity: &Severity,
        seed: Seed,
        day: Day,
        strength: u32,
    ) -> u8 {
        let mut rng = Rng::keyed(seed, PORT, day, Key::default().0);
        if self.shuts_port {
            self.closure_days
        } else if rng.below(10_000) < u32::from(severity.port_odds.0) * strength {
            severity.closure(&mut rng)
        } else {
            0
        }
    }
}
