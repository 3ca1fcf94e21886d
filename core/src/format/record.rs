//! What a pack holds, and the rules that each kind of record must keep.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::Pack;
use crate::Key;

/// The part of a pack that holds one kind of record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) tag: u8,
    name: &'static str,
}

impl Table {
    pub(super) const ALIASES: Self = Self::new(0, "alias");

    /// Whether this release reads the table with this tag. Tags 1 to 19 are the season's, 20 to 39
    /// the rig's, 40 to 59 the door's, 60 to 79 the town's, 80 to 89 words, 90 to 99 art, and 100 on
    /// the story's.
    pub(super) const fn is_known(tag: u8) -> bool {
        matches!(tag, 0..=25 | 40..=47 | 59..=71 | 80..=85 | 90..=105)
    }

    pub(crate) const fn new(tag: u8, name: &'static str) -> Self {
        assert!(Self::is_known(tag), "add the tag to `is_known`");
        Self { tag, name }
    }

    /// What one of its records is called.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Where the alias table files a former key of this table.
    pub(super) fn alias(self, former: Key) -> Key {
        Key(former.0 ^ u32::from(self.tag))
    }
}

/// A rule that a record breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Flaw {
    /// The field at fault, as content spells it.
    pub field: &'static str,
    /// What it must be, in words that follow the field's name.
    pub must: &'static str,
    /// Where to look for the fault.
    pub cause: FlawCause,
}

/// What a [`Flaw`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FlawCause {
    /// The record's own fields, or the records that they name.
    Fields,
    /// The other records of its table.
    Peers,
    /// Records of other tables that it needs without naming them.
    Companions,
}

impl Flaw {
    /// Passes if `holds`, and otherwise says what `field` must be.
    pub(crate) fn unless(holds: bool, field: &'static str, must: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self { field, must, cause: FlawCause::Fields }) }
    }

    /// Blames the other records of the table.
    pub(crate) fn of_peers(self) -> Self {
        Self { cause: FlawCause::Peers, ..self }
    }

    /// Blames records that should have come with this one.
    pub(crate) fn of_companions(self) -> Self {
        Self { cause: FlawCause::Companions, ..self }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` must {}", self.field, self.must)
    }
}

/// Something that a pack holds. Its text is borrowed from the pack.
pub trait Record<'p>: Serialize + Deserialize<'p> {
    /// What names it. A record that is alone in its table has the default [`Key`].
    type Key: Copy + From<Key> + Into<Key>;

    /// Where it is kept.
    const TABLE: Table;

    /// Checks what the rules rely on: ranges, order, and that what it names is in `pack`.
    fn check(&self, _pack: Pack<'p>) -> Result<(), Flaw> {
        Ok(())
    }
}
