//! The client's property, and what it costs to break.

use core::ops::BitOr;

use serde::{Deserialize, Serialize};

use crate::{Cents, limits};

/// Something of the client's that a failure can bill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Item<'p> {
    /// What the invoice calls it.
    pub name: &'p str,
    /// What it costs to put right.
    pub price: Cents,
}

/// Some of one yard's items, by their positions in its list. Being a set, it bills each once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ItemSet(u8);

const _: () = assert!(limits::ITEMS <= u8::BITS as usize);

impl ItemSet {
    /// Whether it has nothing in it.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has the item at this position.
    pub fn contains(self, item: u8) -> bool {
        self.0 & bit(item) != 0
    }

    /// The positions of its items.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (0..limits::ITEMS as u8).filter(move |&item| self.contains(item))
    }

    /// Those of its items that `other` lacks.
    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

fn bit(item: u8) -> u8 {
    1_u8.checked_shl(item.into()).unwrap_or(0)
}

impl BitOr for ItemSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<u8> for ItemSet {
    fn from_iter<I: IntoIterator<Item = u8>>(items: I) -> Self {
        Self(items.into_iter().map(bit).fold(0, BitOr::bitor))
    }
}
