//! What the player owns in the town, and the books that say what it has cost and brought in.

use heapless::Vec;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Good, Payback, Reserve, Town};
use crate::Cents;
use crate::format::Pack;
use crate::key::SavedKey;
use crate::limits::{RESERVE_LOTS, SHARES};

/// A way of spending on the town, which has its own line in the books.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Venture {
    /// Repairs, which buy a share of a structure's takings.
    Repairs,
    /// Hardening, which earns a bounty on the damage that it prevents, and the radar that aims it.
    Hardening,
    /// Rockets and their launch site, which earn the same bounty.
    Rockets,
    /// Batteries and any other plot, which are paid for the energy that they give.
    Power,
    /// Lots, which are sold or given away.
    Reserve,
    /// Crates of hardware, which come off gear bills.
    Hardware,
}

impl Venture {
    /// Every venture, in the order of the books.
    pub const ALL: [Self; 6] = *Self::VARIANTS.as_array().unwrap();
}

/// How one [`Venture`] has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Book {
    /// All that it has cost.
    pub spent: Cents,
    /// All that it has brought in.
    pub returned: Cents,
    /// The part of that which came with this morning's dawn.
    pub at_dawn: Cents,
}

/// One purchase of a good, held in the reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lot {
    /// What it is.
    pub good: Good,
    /// How much of it is left.
    pub units: u8,
    /// What it cost.
    pub paid: Cents,
    /// False on the day that it is bought, when it cannot yet be sold.
    pub has_landed: bool,
}

/// All that is the player's. It stays at its default in a town that pays nothing back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Holdings {
    pub(super) books: [Book; Venture::ALL.len()],
    /// Oldest first.
    pub(super) lots: Vec<Lot, RESERVE_LOTS>,
    /// The hit points that the player has paid to mend at each structure.
    pub(super) shares: Vec<(SavedKey, u8), SHARES>,
    /// How many hardenings they have paid for, each of which makes the next dearer.
    pub(super) hardenings: u8,
    /// Days on which plants, sun and wind have not met demand.
    pub(super) short_days: u8,
    /// Whether the town has yet to touch the player.
    pub(super) is_distant: bool,
}

impl Holdings {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn share_in(&self, key: SavedKey) -> u8 {
        self.shares.iter().find(|share| share.0 == key).map_or(0, |share| share.1)
    }

    /// The hit points that mending `points` more would add to a share, in a structure of so many.
    pub(super) fn share_gain(&self, key: SavedKey, points: u8, hit_points: u8) -> u8 {
        match self.share_in(key) {
            0 if self.shares.is_full() => 0,
            held => points.min(hit_points.saturating_sub(held)),
        }
    }

    pub(super) fn add_share(&mut self, key: SavedKey, points: u8, hit_points: u8) {
        let gain = self.share_gain(key, points, hit_points);
        match self.shares.iter_mut().find(|share| share.0 == key) {
            Some(share) => share.1 += gain,
            None if gain > 0 => self.shares.extend([(key, gain)]),
            None => {}
        }
    }

    pub(super) fn credit(&mut self, venture: Venture, amount: Cents) {
        self.books[venture as usize].returned += amount;
    }

    pub(super) fn credit_at_dawn(&mut self, venture: Venture, amount: Cents) {
        self.credit(venture, amount);
        self.books[venture as usize].at_dawn += amount;
    }

    #[cfg(test)]
    pub(super) fn largest() -> Self {
        let most = Cents(i32::MAX);
        let lot = Lot { good: Good::Oil, units: u8::MAX, paid: most, has_landed: true };
        Self {
            books: [Book { spent: most, returned: most, at_dawn: most }; Venture::ALL.len()],
            lots: core::iter::repeat_n(lot, RESERVE_LOTS).collect(),
            shares: core::iter::repeat_n(Default::default(), SHARES).collect(),
            ..Self::default()
        }
    }
}

impl Town {
    /// Enters a purchase in the books, which only a town that can pay back keeps.
    pub(super) fn debit(&mut self, pack: Pack, venture: Venture, amount: Cents) {
        if pack.only::<Payback>().is_some() || pack.only::<Reserve>().is_some() {
            self.holdings.books[venture as usize].spent += amount;
        }
        self.holdings.is_distant = false;
    }
}
