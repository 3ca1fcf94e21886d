//! The place whose door it is.

use serde::{Deserialize, Serialize};

use crate::format::{Flaw, Pack, Record, Table};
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

/// A street front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Facade {
    /// Black brick and pink neon.
    Club,
    /// Tiles and a verandah.
    Pub,
    /// Weatherboards and surfboards.
    Surf,
    /// Marble, brass and potted palms.
    Lounge,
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
