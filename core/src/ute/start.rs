//! What can be chosen before a game begins: a ute, a level, and the twist of a daily week.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Abilities, Badge, BadgeKey, Tool};
use crate::format::{Flaw, Pack, Record, Table};
use crate::key::key_type;
use crate::{Cents, Key, ToolKey, limits};

key_type! {
    /// Names a starting ute.
    UteKey
}

key_type! {
    /// Names a twist.
    TwistKey
}

/// A ute to start with. Its picture is named by its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ute<'p> {
    /// Its place in the list. A game that chooses none has the first.
    pub order: u8,
    /// The badge that opens it.
    pub opened_by: Option<BadgeKey>,
    /// The tools that it comes with.
    pub tools: Vec<ToolKey, { limits::PLACES }>,
    /// What it adds to the opening bank.
    pub cash: Cents,
    /// What it does by itself.
    pub does: Abilities,
    /// What the player calls it.
    pub name: &'p str,
    /// How it plays, in a sentence.
    pub says: &'p str,
}

impl<'p> Ute<'p> {
    /// The keys of a pack's utes, in order.
    pub fn in_order(pack: Pack<'p>) -> Vec<UteKey, { limits::UTES }> {
        super::in_order(pack, |ute: &Self| ute.order)
    }
}

impl<'p> Record<'p> for Ute<'p> {
    type Key = UteKey;
    const TABLE: Table = Table::new(14, "ute");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        let is_sound = |(at, tool)| pack.has::<Tool>(tool) && !self.tools[..at].contains(&tool);
        let are_tools = self.tools.iter().copied().enumerate().all(is_sound);
        Flaw::unless(are_tools, "tools", "name tools, each once")?;
        let has_badge = self.opened_by.is_none_or(|badge| pack.has::<Badge>(badge));
        Flaw::unless(has_badge, "opened_by", "name a badge")?;
        self.does.check(pack)
    }
}

/// A rule that a harder game adds to those of the levels below it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Level<'p> {
    /// Its number, from 1. Level 0 is the plain game.
    pub number: u8,
    /// What it does.
    pub does: Abilities,
    /// What the player calls it.
    pub name: &'p str,
    /// What it does, in a sentence.
    pub says: &'p str,
}

impl<'p> Level<'p> {
    /// The number of a pack's highest level; 0 if it has none.
    pub fn highest(pack: Pack<'p>) -> u8 {
        pack.keys::<Self>().len().min(limits::LEVELS) as u8
    }

    /// The level with this number.
    pub fn numbered(pack: Pack<'p>, number: u8) -> Option<(Key, Self)> {
        pack.all::<Self>().find(|(_, level)| level.number == number)
    }
}

impl<'p> Record<'p> for Level<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(15, "level");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        let all = || pack.all::<Self>().take(limits::LEVELS).map(|(_, level)| level);
        let is_next = (1..=Self::highest(pack)).contains(&self.number)
            && all().filter(|level| level.number == self.number).count() <= 1;
        Flaw::unless(is_next, "number", "count up from 1, with no gap and no number twice")
            .map_err(Flaw::of_peers)?;
        let stacked = |part: usize| {
            let below = all().filter(|level| level.number <= self.number);
            below.map(|level| level.does.counts()[part]).sum::<usize>()
        };
        let fits = (0..self.does.counts().len()).all(|part| stacked(part) <= limits::LEVEL_RULES);
        Flaw::unless(fits, "does", "come to at most 10 of a kind, with the levels below")?;
        self.does.check(pack)
    }
}

/// A rule that the daily week may have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Twist<'p> {
    /// What it does.
    pub does: Abilities,
    /// What the player calls it.
    pub name: &'p str,
    /// What it does, in a sentence.
    pub says: &'p str,
}

impl<'p> Record<'p> for Twist<'p> {
    type Key = TwistKey;
    const TABLE: Table = Table::new(16, "twist");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        self.does.check(pack)
    }
}
