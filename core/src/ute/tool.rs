//! Something that the ute can carry.

use serde::{Deserialize, Serialize};

use super::{Abilities, Sort};
use crate::board::{Tier, TierKey};
use crate::format::{Flaw, Pack, Record, Table};
use crate::{Cents, ToolKey};

/// A kind of tool. Its picture is named by its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tool<'p> {
    /// Its list price.
    pub price: Cents,
    /// The lowest tier that the market offers it to.
    pub min_tier: Option<TierKey>,
    /// The badges that a player must have before the market stocks it.
    pub badges: u8,
    /// The jobs whose cards show it, besides those that it raises the pay of.
    pub suits: Option<Sort>,
    /// What it does.
    pub does: Abilities,
    /// What the player calls it.
    pub name: &'p str,
    /// What it does, in a sentence.
    pub says: &'p str,
}

impl<'p> Record<'p> for Tool<'p> {
    type Key = ToolKey;
    const TABLE: Table = Table::new(13, "tool");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(self.price >= Cents::ZERO, "price", "not be negative")?;
        let has_tier = self.min_tier.is_none_or(|tier| pack.has::<Tier>(tier));
        Flaw::unless(has_tier, "min_tier", "name a tier")?;
        self.does.check(pack)
    }
}
