//! The newspaper's words. Content writes them with blanks, such as `{place}`, which the news fills.

use serde::{Deserialize, Serialize};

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

/// How the paper reports one kind of [`News`](super::News).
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

/// How a headline puts one kind of [`Cause`](super::Cause).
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
pub(super) enum Blank {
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
        $(pub(super) const $name: Key = Key::of($id);)+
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
pub(super) fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<Blank>)> {
    template.split_inclusive('}').map(|piece| match piece.split_once('{') {
        Some((text, blank)) => (text, Some(Blank::of(blank))),
        None => (piece, None),
    })
}
