//! The newspaper's words. Content writes them with blanks, such as `{place}`, which the news fills.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Cause, News, Resource, StrikeKind};
use crate::Key;
use crate::format::{Flaw, Pack, Record, Table};

/// A small item that fills the paper, and leads it on a quiet day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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

/// How the paper reports one kind of [`News`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewsWording<'p> {
    /// Its headline, with blanks.
    pub headline: &'p str,
    /// What it means for the player.
    pub text: &'p str,
}

impl<'p> Record<'p> for NewsWording<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(68, "news");
}

/// How a headline puts one kind of [`Cause`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CauseWording<'p> {
    /// Its words, with blanks.
    pub words: &'p str,
}

impl<'p> Record<'p> for CauseWording<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(69, "cause");
}

/// An entry that the paper cannot be printed without.
struct Wanted {
    key: Key,
    /// The blanks that it may have.
    blanks: &'static [Blank],
    /// What content without it is told.
    requirement: &'static str,
}

/// A gap in a wording.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Blank {
    Place,
    What,
    Count,
    Cause,
    /// One that nothing fills.
    Unknown,
}

impl Blank {
    /// Reads what follows an opening brace.
    const fn of(rest: &str) -> Self {
        match rest.as_bytes() {
            b"place}" => Self::Place,
            b"what}" => Self::What,
            b"count}" => Self::Count,
            b"cause}" => Self::Cause,
            _ => Self::Unknown,
        }
    }
}

macro_rules! listed {
    () => { " none" };
    ($($blank:ident)+) => { concat!($(" {", stringify!($blank), "}"),+) };
}

macro_rules! wanted {
    ($all:ident, $section:literal: $($name:ident $id:literal [$($blank:ident)*],)+) => {
        $(const $name: Key = Key::of($id);)+
        const $all: &[Wanted] = &[$(Wanted {
            key: $name,
            blanks: &[$(Blank::of(concat!(stringify!($blank), "}"))),*],
            requirement: concat!(
                "come with a [[", $section, "]] `", $id, "` (blanks:", listed!($($blank)*), ")"
            ),
        }),+];
    };
}

wanted! { STORIES, "news":
    HAIL "hail" [place count],
    HAIL_HARMLESS "hail-harmless" [place],
    HAIL_WEAKENED "hail-weakened" [place count],
    CYCLONE "cyclone" [place count],
    CYCLONE_WEAKENED "cyclone-weakened" [place count],
    WARNING "warning" [what count],
    LAST_WARNING "last-warning" [what],
    FLED "fled" [place count],
    RETURNED "returned" [place],
    PORT_SHUT "port-shut" [count],
    PORT_OPEN "port-open" [],
    ROAD_OUT "road-out" [place count],
    ROAD_OPEN "road-open" [place],
    BROWNOUT "brownout" [cause count],
    BATTERY_HELD "battery-held" [],
    SAIL_HELD "sail-held" [place],
    DAMAGED "damaged" [place],
    WRECKED "wrecked" [place],
    REPAIRED "repaired" [place],
    REPAIR_HELPED "repair-helped" [place],
    SOLD_OUT "sold-out" [cause what place],
    STEEL_UP "steel-up" [cause what count],
    STEEL_DOWN "steel-down" [cause what count],
    FOOD_UP "food-up" [cause what count],
    FOOD_DOWN "food-down" [cause what count],
    LUXURY_UP "luxury-up" [cause what count],
    LUXURY_DOWN "luxury-down" [cause what count],
    HIGH_TECH_UP "high-tech-up" [cause what count],
    HIGH_TECH_DOWN "high-tech-down" [cause what count],
    FUEL_UP "fuel-up" [cause what count],
    FUEL_DOWN "fuel-down" [cause what count],
}

wanted! { CAUSES, "cause":
    BY_PORT "port-shut" [],
    BY_BACKLOG "port-backlog" [],
    BY_ROAD "road-out" [place],
    BY_DAMAGE "damaged" [place],
    BY_FUEL "no-fuel" [what],
    BY_REPAIRS "repairs" [],
    BY_QUEUES "queues" [],
    BY_STOCKS "low-stocks" [],
    BY_DELIVERIES "deliveries" [],
    BY_WORLD "world" [],
    BY_HEAT "heat" [],
    BY_STILLNESS "still-weather" [],
}

impl Wanted {
    fn check(&self, template: Option<&str>) -> Result<(), Flaw> {
        let allowed = |blank| self.blanks.contains(&blank);
        let fits =
            template.is_some_and(|it| pieces(it).filter_map(|(_, blank)| blank).all(allowed));
        Flaw::unless(fits, "paper", self.requirement).map_err(Flaw::of_companions)
    }
}

/// Checks that the pack has words for every story, with no blank that the story cannot fill.
pub(super) fn check(pack: Pack<'_>) -> Result<(), Flaw> {
    for story in STORIES {
        story.check(pack.get::<NewsWording>(story.key).map(|it| it.headline))?;
    }
    CAUSES.iter().try_for_each(|it| it.check(pack.get::<CauseWording>(it.key).map(|it| it.words)))
}

/// Each run of plain text, and any blank that follows it.
fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<Blank>)> {
    template.split_inclusive('}').map(|piece| match piece.split_once('{') {
        Some((text, blank)) => (text, Some(Blank::of(blank))),
        None => (piece, None),
    })
}

/// One story in the paper. It prints as its headline.
#[derive(Clone, Copy, Debug)]
pub struct Story<'p> {
    /// What happened.
    pub news: News<&'p str>,
    pub(super) pack: Pack<'p>,
}

impl<'p> Story<'p> {
    /// What it means for the player, in a sentence.
    pub fn meaning(&self) -> &'p str {
        self.pack.get::<NewsWording>(Blanks::of_news(self.news).0).unwrap_or_default().text
    }
}

impl fmt::Display for Story<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, blanks) = Blanks::of_news(self.news);
        blanks.fill(self.pack.get::<NewsWording>(key).unwrap_or_default().headline, self.pack, f)
    }
}

/// What goes in the blanks of one story or cause.
#[derive(Clone, Copy, Default)]
struct Blanks<'p> {
    place: &'p str,
    what: &'p str,
    count: Option<Count>,
    cause: Option<Cause<&'p str>>,
}

impl<'p> Blanks<'p> {
    fn at(place: &'p str) -> Self {
        Self { place, ..Self::default() }
    }

    fn about(what: &'p str) -> Self {
        Self { what, ..Self::default() }
    }

    fn counting(self, count: Count) -> Self {
        Self { count: Some(count), ..self }
    }

    fn because(self, cause: Cause<&'p str>) -> Self {
        Self { cause: Some(cause), ..self }
    }

    fn of_news(news: News<&'p str>) -> (Key, Self) {
        let none = Self::default();
        let lasting = |days| Count::Of(days, "day");
        match news {
            News::Struck { kind, district, damaged, was_weakened } => {
                let key = match (kind, was_weakened) {
                    (StrikeKind::Cyclone, true) => CYCLONE_WEAKENED,
                    (StrikeKind::Cyclone, false) => CYCLONE,
                    (StrikeKind::Hail, true) => HAIL_WEAKENED,
                    (StrikeKind::Hail, false) if damaged == 0 => HAIL_HARMLESS,
                    (StrikeKind::Hail, false) => HAIL,
                };
                (key, Self::at(district).counting(Count::Of(damaged, "building")))
            }
            News::Warning { kind, days: 1 } => (LAST_WARNING, Self::about(kind.name())),
            News::Warning { kind, days } => {
                (WARNING, Self::about(kind.name()).counting(lasting(days)))
            }
            News::Fled { district, percent } => {
                (FLED, Self::at(district).counting(Count::Percent(percent)))
            }
            News::Returned(district) => (RETURNED, Self::at(district)),
            News::PortShut { days } => (PORT_SHUT, none.counting(lasting(days))),
            News::PortOpen => (PORT_OPEN, none),
            News::RoadOut { road, days } => (ROAD_OUT, Self::at(road).counting(lasting(days))),
            News::RoadOpen(road) => (ROAD_OPEN, Self::at(road)),
            News::Brownout { districts, cause } => {
                (BROWNOUT, none.because(cause).counting(Count::Of(districts, "district")))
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
                let what = good.resource().name();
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
                let blanks = Self::about(resource.name()).because(cause).counting(size);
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
            Cause::NoFuel(fuel) => (BY_FUEL, Self::about(fuel.resource().name())),
            Cause::Repairs => (BY_REPAIRS, none),
            Cause::Queues => (BY_QUEUES, none),
            Cause::LowStocks => (BY_STOCKS, none),
            Cause::Deliveries => (BY_DELIVERIES, none),
            Cause::World => (BY_WORLD, none),
            Cause::Heat => (BY_HEAT, none),
            Cause::StillWeather => (BY_STILLNESS, none),
        }
    }

    fn fill(self, template: &str, pack: Pack<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (text, blank) in pieces(template) {
            f.write_str(text)?;
            match blank {
                Some(Blank::Place) => f.write_str(self.place)?,
                Some(Blank::What) => f.write_str(self.what)?,
                Some(Blank::Count) if let Some(count) = self.count => write!(f, "{count}")?,
                Some(Blank::Cause) if let Some(cause) = self.cause => {
                    let (key, blanks) = Self::of_cause(cause);
                    blanks.fill(
                        pack.get::<CauseWording>(key).unwrap_or_default().words,
                        pack,
                        f,
                    )?;
                }
                _ => (),
            }
        }
        Ok(())
    }
}

/// A number and its unit: "18%", "no buildings", "1 day".
#[derive(Clone, Copy)]
enum Count {
    Percent(u8),
    Of(u8, &'static str),
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Percent(percent) => write!(f, "{percent}%"),
            Self::Of(0, noun) => write!(f, "no {noun}s"),
            Self::Of(1, noun) => write!(f, "1 {noun}"),
            Self::Of(many, noun) => write!(f, "{many} {noun}s"),
        }
    }
}
