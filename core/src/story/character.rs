//! The people of a campaign.

use serde::{Deserialize, Serialize};

use crate::door::Doll;
use crate::format::{Flaw, Pack, Record, Table};
use crate::key::key_type;

key_type! {
    /// Names a character.
    CharacterKey
}

/// Somebody who speaks in scenes. Their portraits are named by their id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Character<'p> {
    /// What the player knows them as.
    pub name: &'p str,
    /// How they look in a queue, if they ever join one.
    #[serde(borrow)]
    pub doll: Option<Doll<'p>>,
}

impl<'p> Record<'p> for Character<'p> {
    type Key = CharacterKey;
    const TABLE: Table = Table::new(100, "character");

    fn check(&self, _pack: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(self.doll.as_ref().is_none_or(Doll::is_sound), "doll", "be in range")
    }
}

/// Which of a character's portraits goes with a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    /// At rest. It stands in for any mood that has no portrait.
    #[default]
    Plain,
    /// Pleased.
    Glad,
    /// Put out.
    Cross,
    /// Anxious or sad.
    Worried,
}

impl Mood {
    /// Every mood.
    pub const ALL: &[Self] = &[Self::Plain, Self::Glad, Self::Cross, Self::Worried];
    /// How content spells each of [`ALL`](Self::ALL), which is also the folder of its portraits.
    pub const IDS: &[&str] = &["plain", "glad", "cross", "worried"];
}
