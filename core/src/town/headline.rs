//! Which of the paper's wordings a piece of news gets, and what goes in its blanks.

use core::fmt;

use super::paper::*;
use super::{Cause, News, Resource, StrikeKind};
use crate::Key;
use crate::format::Pack;

/// One story in the paper. It prints as its headline.
#[derive(Clone, Copy, Debug)]
pub struct Story<'p> {
    /// What happened.
    pub news: News<&'p str>,
    pub(super) pack: Pack<'p>,
}

impl<'p> Story<'p> {
    /// Its headline, as data.
    pub fn headline(&self) -> Headline<'p> {
        let (key, blanks) = Blanks::of_news(self.news);
        blanks.filling(self.pack.get::<NewsWording>(key).unwrap_or_default().headline, self.pack)
    }

    /// What it means for the player, in a sentence.
    pub fn meaning(&self) -> &'p str {
        self.pack.get::<NewsWording>(Blanks::of_news(self.news).0).unwrap_or_default().text
    }
}

impl fmt::Display for Story<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.headline().fmt(f)
    }
}

/// The wording of a story or of its cause, and what goes in its blanks. It prints in English.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Headline<'p> {
    /// The campaign's words, with the blanks still in them.
    pub wording: &'p str,
    /// What fills `{place}`.
    pub place: &'p str,
    /// What fills `{what}`.
    pub what: Option<Topic>,
    /// What fills `{count}`.
    pub count: Option<Count>,
    cause: Option<Cause<&'p str>>,
    pack: Pack<'p>,
}

impl Headline<'_> {
    /// What fills `{cause}`.
    pub fn cause(&self) -> Option<Self> {
        let (key, blanks) = Blanks::of_cause(self.cause?);
        Some(blanks.filling(self.pack.get::<CauseWording>(key)?.words, self.pack))
    }
}

impl fmt::Display for Headline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (text, blank) in pieces(self.wording) {
            f.write_str(text)?;
            match blank {
                Some(Blank::Place) => f.write_str(self.place)?,
                Some(Blank::What) => f.write_str(self.what.map_or("", Topic::name))?,
                Some(Blank::Count) if let Some(count) = self.count => count.fmt(f)?,
                Some(Blank::Cause) if let Some(cause) = self.cause() => cause.fmt(f)?,
                _ => (),
            }
        }
        Ok(())
    }
}

/// What a story is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Something that is made and sold.
    Resource(Resource),
    /// A kind of storm.
    Strike(StrikeKind),
}

impl Topic {
    fn name(self) -> &'static str {
        match self {
            Self::Resource(resource) => resource.name(),
            Self::Strike(kind) => kind.name(),
        }
    }
}

/// What goes in the blanks of one story or cause.
#[derive(Clone, Copy, Default)]
struct Blanks<'p> {
    place: &'p str,
    what: Option<Topic>,
    count: Option<Count>,
    cause: Option<Cause<&'p str>>,
}

impl<'p> Blanks<'p> {
    fn at(place: &'p str) -> Self {
        Self { place, ..Self::default() }
    }

    fn about(what: Topic) -> Self {
        Self { what: Some(what), ..Self::default() }
    }

    fn counting(self, count: Count) -> Self {
        Self { count: Some(count), ..self }
    }

    fn because(self, cause: Cause<&'p str>) -> Self {
        Self { cause: Some(cause), ..self }
    }

    fn of_news(news: News<&'p str>) -> (Key, Self) {
        let none = Self::default();

        match news {
            News::Struck { kind, district, damaged, was_weakened } => {
                let key = match (kind, was_weakened) {
                    (StrikeKind::Cyclone, true) => CYCLONE_WEAKENED,
                    (StrikeKind::Cyclone, false) => CYCLONE,
                    (StrikeKind::Hail, true) => HAIL_WEAKENED,
                    (StrikeKind::Hail, false) if damaged == 0 => HAIL_HARMLESS,
                    (StrikeKind::Hail, false) => HAIL,
                };
                (key, Self::at(district).counting(Count::Buildings(damaged)))
            }
            News::Warning { kind, days: 1 } => (LAST_WARNING, Self::about(Topic::Strike(kind))),
            News::Warning { kind, days } => {
                (WARNING, Self::about(Topic::Strike(kind)).counting(Count::Days(days)))
            }
            News::Fled { district, percent } => {
                (FLED, Self::at(district).counting(Count::Percent(percent)))
            }
            News::Returned(district) => (RETURNED, Self::at(district)),
            News::PortShut { days } => (PORT_SHUT, none.counting(Count::Days(days))),
            News::PortOpen => (PORT_OPEN, none),
            News::RoadOut { road, days } => (ROAD_OUT, Self::at(road).counting(Count::Days(days))),
            News::RoadOpen(road) => (ROAD_OPEN, Self::at(road)),
            News::Brownout { districts, cause } => {
                (BROWNOUT, none.because(cause).counting(Count::Districts(districts)))
            }
            News::BatteryHeld => (BATTERY_HELD, none),
            News::SailHeld(structure) => (SAIL_HELD, Self::at(structure)),
            News::Damaged { structure, is_ruined } => {
                (if is_ruined { WRECKED } else { DAMAGED }, Self::at(structure))
            }
            News::Repaired { structure, was_helped } => {
                (if was_helped { REPAIR_HELPED } else { REPAIRED }, Self::at(structure))
            }
            News::SoldOut { good, district, cause } => {
                let what = Some(Topic::Resource(good.resource()));
                (SOLD_OUT, Self { what, ..Self::at(district).because(cause) })
            }
            News::Price { resource, change, cause } => {
                let (up, down) = match resource {
                    Resource::Steel => (STEEL_UP, STEEL_DOWN),
                    Resource::Food => (FOOD_UP, FOOD_DOWN),
                    Resource::Luxury => (LUXURY_UP, LUXURY_DOWN),
                    Resource::HighTech => (HIGH_TECH_UP, HIGH_TECH_DOWN),
                    Resource::Energy | Resource::Coal | Resource::Gas | Resource::Oil => {
                        (FUEL_UP, FUEL_DOWN)
                    }
                };
                let size = Count::Percent(change.unsigned_abs());
                let blanks = Self::about(Topic::Resource(resource)).because(cause).counting(size);
                (if change > 0 { up } else { down }, blanks)
            }
        }
    }

    fn of_cause(cause: Cause<&'p str>) -> (Key, Self) {
        let none = Self::default();
        match cause {
            Cause::PortShut => (BY_PORT, none),
            Cause::PortBacklog => (BY_BACKLOG, none),
            Cause::RoadOut(road) => (BY_ROAD, Self::at(road)),
            Cause::Damaged(structure) => (BY_DAMAGE, Self::at(structure)),
            Cause::NoFuel(fuel) => (BY_FUEL, Self::about(Topic::Resource(fuel.resource()))),
            Cause::Repairs => (BY_REPAIRS, none),
            Cause::Queues => (BY_QUEUES, none),
            Cause::LowStocks => (BY_STOCKS, none),
            Cause::Deliveries => (BY_DELIVERIES, none),
            Cause::World => (BY_WORLD, none),
            Cause::Heat => (BY_HEAT, none),
            Cause::StillWeather => (BY_STILLNESS, none),
        }
    }

    fn filling(self, wording: &'p str, pack: Pack<'p>) -> Headline<'p> {
        let Self { place, what, count, cause } = self;
        Headline { wording, place, what, count, cause, pack }
    }
}

/// A number and its unit: "18%", "no buildings", "1 day".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// A share, or a change of price.
    Percent(u8),
    /// A time.
    Days(u8),
    /// How many were damaged.
    Buildings(u8),
    /// How many went dark.
    Districts(u8),
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, noun) = match *self {
            Self::Percent(percent) => return write!(f, "{percent}%"),
            Self::Days(count) => (count, "day"),
            Self::Buildings(count) => (count, "building"),
            Self::Districts(count) => (count, "district"),
        };
        match count {
            0 => write!(f, "no {noun}s"),
            1 => write!(f, "1 {noun}"),
            many => write!(f, "{many} {noun}s"),
        }
    }
}
