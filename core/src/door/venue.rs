//! The place whose door it is.

use serde::{Deserialize, Serialize};

use super::{Craft, Minutes, Points};
use crate::format::{Flaw, More, Pack, Record, Table};
use crate::look::{Look, look_type};
use crate::{Cents, Percent, SiteKey};

/// A licensed premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Venue<'p> {
    /// What people call it.
    pub name: &'p str,
    /// What its neon says.
    pub sign: &'p str,
    /// What it looks like from the street.
    pub facade: Facade,
    /// Heads that it is licensed for.
    pub capacity: u16,
    /// Heads already inside at 9 PM.
    pub regulars: u16,
    /// The fine for each strike.
    pub strike_fine: Cents,
    /// The fine for a clicker far from the truth.
    pub miscount_fine: Cents,
    /// What it is like inside.
    pub more: More<Interior>,
}

/// What a venue is like inside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Interior {
    /// What comes through the wall.
    pub music: Music,
    /// Whether the bouncer can leave the rope for a lap of the room.
    pub floor: bool,
    /// What sets its door apart from the others.
    pub quirk: Option<Quirk>,
}

/// What a venue plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
#[non_exhaustive]
pub enum Music {
    #[default]
    Dance,
    Rock,
    Surf,
    Bossa,
}

/// The one rule that is a venue's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Quirk {
    /// The bar is cheap, and guests who came in merry turn drunk inside.
    Shots {
        /// How many of them do.
        turning: Percent,
    },
    /// People climb in over the back fence.
    Gate {
        /// How often.
        every: Minutes,
    },
    /// A member's badge on an ID excuses any outfit.
    Members {
        /// How many of those who break the code have one. Half as many more only say so.
        share: Percent,
    },
    /// The room likes to be queued for.
    Velvet {
        /// The parties that it wants to see waiting.
        queue: u8,
        /// Vibe gained on each beat that they are.
        gain: Points,
        /// Vibe lost on each beat that they are not.
        loss: Points,
    },
}

impl Quirk {
    pub(super) const fn needs_floor(self) -> bool {
        matches!(self, Self::Shots { .. } | Self::Gate { .. })
    }
}

look_type! {
    /// A street front.
    Facade in Table::new(92, "facade");
    /// Black brick and pink neon:
    Club "club",
    /// Tiles and a verandah:
    Pub "pub",
    /// Weatherboards and surfboards:
    Surf "surf",
    /// Marble, brass and potted palms:
    Lounge "lounge",
}

/// A facade that a campaign adds. Under a built-in facade's id, it changes that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Front<'p> {
    /// The colour of the venue's sign.
    pub neon: Neon,
    /// What the sign of the shop next door says.
    pub neighbour: &'p str,
}

/// The colour of a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
#[non_exhaustive]
pub enum Neon {
    Pink,
    Red,
    Cyan,
    Gold,
    Green,
}

impl<'p> Record<'p> for Front<'p> {
    type Key = Facade;
    const TABLE: Table = <Facade as Look>::TABLE;
}

impl<'p> Record<'p> for Venue<'p> {
    type Key = SiteKey;
    const TABLE: Table = Table::new(40, "venue");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        const CRAFT: &str = "come with a [doorcraft] section";
        let (Interior { floor, quirk, .. }, has_craft) =
            (*self.more, pack.keys::<Craft>().len() > 0);
        Flaw::unless(has_craft || !floor, "floor", CRAFT)?;
        Flaw::unless(has_craft || quirk.is_none(), "quirk", CRAFT)?;
        Flaw::unless(floor || !quirk.is_some_and(Quirk::needs_floor), "quirk", "have a floor")?;
        let is_rare = !matches!(quirk, Some(Quirk::Gate { every }) if every < Minutes(20));
        Flaw::unless(is_rare, "quirk", "leave 20 minutes or more between gatecrashers")?;
        Flaw::unless((1..=99).contains(&self.capacity), "capacity", "be from 1 to 99")?;
        Flaw::unless(self.regulars <= self.capacity, "regulars", "be no more than the capacity")?;
        Flaw::unless(self.strike_fine >= Cents::ZERO, "strike_fine", "not be negative")?;
        Flaw::unless(self.miscount_fine >= Cents::ZERO, "miscount_fine", "not be negative")
    }
}
