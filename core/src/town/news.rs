//! The morning news: what changed, and why.

use core::cell::Cell;

use super::{Good, Resource, StrikeKind};

/// A position in one of the town's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    District(u8),
    Road(u8),
    Structure(u8),
}

/// One story, whose places are `P`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is described by its headline")]
pub enum News<P> {
    Struck { kind: StrikeKind, district: P, damaged: u8, was_weakened: bool },
    Warning { kind: StrikeKind, days: u8 },
    Fled { district: P, percent: u8 },
    PortShut { days: u8 },
    Brownout { districts: u8, cause: Cause<P> },
    SailHeld(P),
    RoadOut { road: P, days: u8 },
    Damaged { structure: P, is_ruined: bool },
    Price { resource: Resource, change: i8, cause: Cause<P> },
    SoldOut { good: Good, district: P, cause: Cause<P> },
    BatteryHeld,
    PortOpen,
    RoadOpen(P),
    Returned(P),
    Repaired { structure: P, was_helped: bool },
}

/// Why something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is described by its words in a headline")]
pub enum Cause<P> {
    PortShut,
    PortBacklog,
    RoadOut(P),
    Damaged(P),
    NoFuel(Good),
    Repairs,
    Queues,
    LowStocks,
    Deliveries,
    World,
    Heat,
    StillWeather,
}

impl<P: Copy> Cause<P> {
    fn named<N>(self, name: &dyn Fn(P) -> Option<N>) -> Option<Cause<N>> {
        Some(match self {
            Self::PortShut => Cause::PortShut,
            Self::PortBacklog => Cause::PortBacklog,
            Self::RoadOut(road) => Cause::RoadOut(name(road)?),
            Self::Damaged(structure) => Cause::Damaged(name(structure)?),
            Self::NoFuel(fuel) => Cause::NoFuel(fuel),
            Self::Repairs => Cause::Repairs,
            Self::Queues => Cause::Queues,
            Self::LowStocks => Cause::LowStocks,
            Self::Deliveries => Cause::Deliveries,
            Self::World => Cause::World,
            Self::Heat => Cause::Heat,
            Self::StillWeather => Cause::StillWeather,
        })
    }
}

impl<P: Copy> News<P> {
    /// The same story with its places named another way, if they all can be.
    pub(super) fn named<N>(self, name: &dyn Fn(P) -> Option<N>) -> Option<News<N>> {
        Some(match self {
            Self::Struck { kind, district, damaged, was_weakened } => {
                News::Struck { kind, district: name(district)?, damaged, was_weakened }
            }
            Self::Warning { kind, days } => News::Warning { kind, days },
            Self::Fled { district, percent } => News::Fled { district: name(district)?, percent },
            Self::PortShut { days } => News::PortShut { days },
            Self::Brownout { districts, cause } => {
                News::Brownout { districts, cause: cause.named(name)? }
            }
            Self::SailHeld(structure) => News::SailHeld(name(structure)?),
            Self::RoadOut { road, days } => News::RoadOut { road: name(road)?, days },
            Self::Damaged { structure, is_ruined } => {
                News::Damaged { structure: name(structure)?, is_ruined }
            }
            Self::Price { resource, change, cause } => {
                News::Price { resource, change, cause: cause.named(name)? }
            }
            Self::SoldOut { good, district, cause } => {
                News::SoldOut { good, district: name(district)?, cause: cause.named(name)? }
            }
            Self::BatteryHeld => News::BatteryHeld,
            Self::PortOpen => News::PortOpen,
            Self::RoadOpen(road) => News::RoadOpen(name(road)?),
            Self::Returned(district) => News::Returned(name(district)?),
            Self::Repaired { structure, was_helped } => {
                News::Repaired { structure: name(structure)?, was_helped }
            }
        })
    }

    /// The place that it is about.
    pub(super) fn place(self) -> Option<P> {
        let first = Cell::new(None);
        self.named(&|place| {
            first.set(first.get().or(Some(place)));
            Some(())
        });
        first.get()
    }

    /// Whether it is of the weather, the roads, the player's prices or the player's doing.
    pub(super) fn is_big(&self) -> bool {
        self.rank() <= 6
    }

    /// Its place in the paper: the lowest leads.
    pub(super) fn rank(&self) -> u8 {
        match self {
            Self::Struck { kind: StrikeKind::Cyclone, .. } => 0,
            Self::Warning { kind: StrikeKind::Cyclone, .. } => 1,
            Self::Struck { .. } => 2,
            Self::Fled { .. } | Self::PortShut { .. } | Self::Brownout { .. } => 3,
            Self::SailHeld(_) | Self::Warning { .. } => 4,
            Self::Price { resource: Resource::Steel | Resource::Food, .. } => 5,
            Self::RoadOut { .. } | Self::Repaired { was_helped: true, .. } => 6,
            Self::Damaged { .. } | Self::BatteryHeld | Self::PortOpen => 7,
            Self::Price { resource: Resource::Luxury | Resource::HighTech, .. } => 8,
            Self::SoldOut { .. } | Self::RoadOpen(_) | Self::Returned(_) => 9,
            Self::Price { .. } | Self::Repaired { .. } => 10,
        }
    }
}
