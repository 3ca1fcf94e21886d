//! How a season ends, for the player and for everybody else.

use serde::{Deserialize, Serialize};

use super::{Character, CharacterKey, Gate, Mood};
use crate::Key;
use crate::format::{Flaw, Pack, Record, Table};
use crate::look::look_type;

look_type! {
    /// The illustration on an end card.
    Picture in Table::new(98, "ending picture");
    /// Boxes on the kerb in the rain:
    Kerb "kerb",
    /// The coach out of town:
    Coach "coach",
    /// Chips on the jetty at dawn:
    Jetty "jetty",
    /// A new ute with the player's name on the door:
    Ute "ute",
    /// The desk at the Warrant, and its seal:
    Desk "desk",
    /// A street party under sails:
    Party "party",
    /// The town rebuilding:
    Rebuild "rebuild",
}

/// One way for a season to end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending<'p> {
    /// Of the endings that fit, the one with the lowest order is told.
    pub order: u8,
    /// Whether it is for a season cut short by debt.
    pub evicted: bool,
    /// It fits only if all of these hold.
    pub when: Gate,
    /// It fits only if none of these does.
    pub unless: Gate,
    /// Its illustration.
    pub picture: Picture,
    /// Its heading.
    pub title: &'p str,
    /// Its words.
    pub says: &'p str,
}

impl<'p> Record<'p> for Ending<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(8, "ending");
}

/// What became of somebody, told after the ending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fate<'p> {
    /// Whose it is.
    pub who: CharacterKey,
    /// Of their fates that fit, the one with the lowest order is told.
    pub order: u8,
    /// It fits only if all of these hold.
    pub when: Gate,
    /// It fits only if none of these does.
    pub unless: Gate,
    /// How they take it.
    pub mood: Mood,
    /// Its words.
    pub says: &'p str,
}

impl<'p> Record<'p> for Fate<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(104, "fate");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(pack.has::<Character>(self.who), "who", "name a character")
    }
}
