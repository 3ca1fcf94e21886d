//! The place whose door it is.

use serde::{Deserialize, Serialize};

use crate::format::{Flaw, Pack, Record, Table};
use crate::look::{Look, look_type};
use crate::{Cents, SiteKey};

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

    fn check(&self, _pack: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless((1..=99).contains(&self.capacity), "capacity", "be from 1 to 99")?;
        Flaw::unless(self.regulars <= self.capacity, "regulars", "be no more than the capacity")?;
        Flaw::unless(self.strike_fine >= Cents::ZERO, "strike_fine", "not be negative")?;
        Flaw::unless(self.miscount_fine >= Cents::ZERO, "miscount_fine", "not be negative")
    }
}
