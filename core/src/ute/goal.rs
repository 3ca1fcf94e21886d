//! What a season's money is for.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::format::{Flaw, Pack, Record, Table};
use crate::{Cents, Key, limits};

/// Something that is sold after a season's last night, to a player who is worth its price.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Goal<'p> {
    /// What it is and why the player wants it.
    pub says: &'p str,
    /// How much of it can be had, cheapest first. Each takes in those before it.
    #[serde(borrow)]
    pub lots: Vec<Lot<'p>, { limits::LOTS }>,
}

/// One size of the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lot<'p> {
    /// What the player calls it.
    pub name: &'p str,
    /// What they must be worth.
    pub price: Cents,
}

impl<'p> Goal<'p> {
    /// How many of its lots `worth` would buy.
    pub fn lots_for(&self, worth: Cents) -> usize {
        self.lots.iter().take_while(|lot| lot.price <= worth).count()
    }

    /// The lot to save for next; the last, once `worth` would buy them all.
    pub fn next_for(&self, worth: Cents) -> Option<Lot<'p>> {
        self.lots.get(self.lots_for(worth)).or(self.lots.last()).copied()
    }
}

impl<'p> Record<'p> for Goal<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(18, "goal");

    fn check(&self, _: Pack<'p>) -> Result<(), Flaw> {
        let rises = !self.lots.is_empty() && self.lots.is_sorted_by(|a, b| a.price < b.price);
        Flaw::unless(rises, "lots", "each cost more than the one before")
    }
}
