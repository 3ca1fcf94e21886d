//! Words that need no answer.

use serde::{Deserialize, Serialize};

use super::Gate;
use crate::format::{Record, Table};
use crate::{Day, Key, SiteKey};

/// A message on the player's phone in the morning, whichever jobs were taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Text<'p> {
    /// The morning on which it arrives. It comes first, so that the others can be passed over.
    pub day: Day,
    /// Its place among that morning's texts, lowest first.
    pub order: u8,
    /// It comes only if all of these hold.
    pub when: Gate,
    /// It comes only if none of these does.
    pub unless: Gate,
    /// The sender.
    pub from: &'p str,
    /// The message.
    pub says: &'p str,
}

impl<'p> Record<'p> for Text<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(6, "text");
}

/// What a client adds to the job sheet, remembering earlier work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark<'p> {
    /// The site whose job sheets carry it.
    pub site: SiteKey,
    /// It is made only if all of these hold.
    pub when: Gate,
    /// It is made only if none of these does.
    pub unless: Gate,
    /// The client's words.
    pub says: &'p str,
}

impl<'p> Record<'p> for Remark<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(7, "remark");
}
