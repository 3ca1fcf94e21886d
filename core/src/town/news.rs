//! The morning news: what changed, why, and what it means for the player.

use core::cell::Cell;
use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Good, Resource, StrikeKind};
use crate::Key;
use crate::format::{Record, Table};

/// A position in one of the town's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Place {
    District(u8),
    Road(u8),
    Structure(u8),
}

/// A story with its places named. It prints as its headline.
pub type Story<'p> = News<&'p str>;

/// One story, whose places are `P`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// What it means for the player, in a sentence.
    pub fn meaning(&self) -> &'static str {
        match *self {
            Self::Struck { kind: StrikeKind::Cyclone, .. } => {
                "Every trader's name suffers, yours too."
            }
            Self::Struck { damaged: 0, .. } => "Every roof held.",
            Self::Struck { .. } => "Repairs take steel, and damaged sites post surge jobs.",
            Self::Damaged { .. } => "It waits for the crew, unless somebody pays.",
            Self::Warning { .. } => "There is time to harden a building or fire rockets.",
            Self::Fled { .. } => "They will come back as repairs go on.",
            Self::PortShut { .. } => "Nothing lands. Shortages follow in a few days.",
            Self::Brownout { .. } => "A door in a dark district needs the torch.",
            Self::SailHeld(_) => "The sail is spent, and the roof is not.",
            Self::RoadOut { .. } => "Trucks go the long way, or wait.",
            Self::Price { resource, change, .. } => felt(resource, change > 0),
            Self::SoldOut { good, .. } => felt(good.resource(), true),
            Self::BatteryHeld => "Without them, doors would be dark tonight.",
            Self::PortOpen | Self::RoadOpen(_) => "Deliveries are moving again.",
            Self::Returned(_) => "The district is getting back to work.",
            Self::Repaired { was_helped: true, .. } => "It went quicker for your help.",
            Self::Repaired { .. } => "The crew moves on to the next.",
        }
    }
}

/// How the player feels a resource getting scarcer or easier.
fn felt(resource: Resource, is_scarcer: bool) -> &'static str {
    let (scarcer, easier) = match resource {
        Resource::Steel => ("Your hardware costs more.", "Your hardware costs less."),
        Resource::Food => ("Your meals cost more.", "Your meals cost less."),
        Resource::Luxury => {
            ("Crowds and door fees shrink as it runs short.", "Crowds and door fees grow with it.")
        }
        Resource::HighTech => {
            ("Forecasts blur and upgrades cost more.", "Forecasts sharpen and upgrades cost less.")
        }
        Resource::Energy | Resource::Coal | Resource::Gas | Resource::Oil => {
            ("If the plants run out, streets go dark.", "The power plants can breathe out.")
        }
    };
    if is_scarcer { scarcer } else { easier }
}

/// A number and its noun: "1 day", "3 days".
struct Count(u8, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

impl fmt::Display for Cause<&str> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PortShut => f.write_str("Port shut"),
            Self::PortBacklog => f.write_str("Port still catching up"),
            Self::RoadOut(road) => write!(f, "{road} out"),
            Self::Damaged(structure) => write!(f, "{structure} damaged"),
            Self::NoFuel(fuel) => write!(f, "No {fuel} to burn"),
            Self::Repairs => f.write_str("Run on repairs"),
            Self::Queues => f.write_str("Freight backed up"),
            Self::LowStocks => f.write_str("Stocks low"),
            Self::Deliveries => f.write_str("Trucks are in"),
            Self::World => f.write_str("World prices"),
            Self::Heat => f.write_str("Heatwave"),
            Self::StillWeather => f.write_str("No sun, no wind"),
        }
    }
}

impl fmt::Display for Story<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Struck { kind, district, damaged, was_weakened } => {
                let rockets = if was_weakened { ", cut down by rockets," } else { "" };
                write!(f, "{kind}{rockets} hits {district}: ")?;
                match damaged {
                    0 => f.write_str("no harm done"),
                    _ => write!(f, "{} damaged", Count(damaged, "building")),
                }
            }
            Self::Warning { kind, days: 1 } => write!(f, "{kind} on the radar: due tonight"),
            Self::Warning { kind, days } => write!(f, "{kind} on the radar: {days} days out"),
            Self::Fled { district, percent } => write!(f, "{percent}% flee {district}"),
            Self::PortShut { days } => write!(f, "Swell shuts port for {}", Count(days, "day")),
            Self::Brownout { districts, cause } => {
                write!(f, "{cause}: brownout in {}", Count(districts, "district"))
            }
            Self::SailHeld(structure) => write!(f, "Your sail saves {structure}"),
            Self::RoadOut { road, days } => {
                write!(f, "Storm cuts {road} for {}", Count(days, "day"))
            }
            Self::Damaged { structure, is_ruined: true } => write!(f, "{structure} wrecked"),
            Self::Damaged { structure, .. } => write!(f, "{structure} worst hit"),
            Self::Price { resource, change, cause } => {
                let way = if change > 0 { "up" } else { "down" };
                write!(f, "{cause}: {resource} {way} {}%", change.unsigned_abs())
            }
            Self::SoldOut { good, district, cause } => {
                write!(f, "{cause}: no {good} in {district}")
            }
            Self::BatteryHeld => f.write_str("Batteries keep the lights on"),
            Self::PortOpen => f.write_str("Port reopens"),
            Self::RoadOpen(road) => write!(f, "{road} reopens"),
            Self::Returned(district) => write!(f, "Families return to {district}"),
            Self::Repaired { structure, .. } => write!(f, "{structure} repaired"),
        }
    }
}

/// A small item that fills the paper, and leads it on a quiet day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice<'p> {
    /// Its headline.
    pub headline: &'p str,
    /// The line under it.
    pub text: &'p str,
}

impl<'p> Record<'p> for Notice<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(67, "notice");
}
