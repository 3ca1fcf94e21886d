//! What a [`View`](super::View) shows of each district, road, structure, load and price.

use heapless::Vec;

use super::prices::SHORT_SUPPLY;
use super::{DistrictKey, Good, Market, Point, Road, RoadKey, Structure, StructureKey};
use crate::limits::PRICE_DAYS;
use crate::{Cents, Percent};

/// A district this morning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DistrictView<'p> {
    /// Its key.
    pub key: DistrictKey,
    /// Its name.
    pub name: &'p str,
    /// Where its roads meet.
    pub at: Point,
    /// How many people are home.
    pub people: u16,
    /// Their share of everybody who lives there.
    pub home: Percent,
    /// Whether ships unload here.
    pub has_port: bool,
    /// Whether it is in a brownout.
    pub is_dark: bool,
    pub(super) stores: [Store; Good::ALL.len()],
}

impl DistrictView<'_> {
    /// Its store of one good.
    pub fn store(&self, good: Good) -> Store {
        self.stores[good as usize]
    }
}

/// What can be seen of a district from the air, which is far quicker to work out than its stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DistrictOutline<'p> {
    /// Its key.
    pub key: DistrictKey,
    /// Its name.
    pub name: &'p str,
    /// Where its roads meet.
    pub at: Point,
    /// The share of its people who are home.
    pub home: Percent,
    /// Whether ships unload here.
    pub has_port: bool,
    /// Whether it is in a brownout.
    pub is_dark: bool,
}

/// One district's store of one good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Store {
    /// Units in hand.
    pub units: u16,
    /// Units that it uses in a day.
    pub need: u16,
    /// Stock as a share of what it likes to hold, up to 200%.
    pub supply: Percent,
    /// The price of a unit here.
    pub price: Cents,
}

impl Store {
    /// Whether the district uses the good and has under half of what it likes to hold.
    pub fn is_short(self) -> bool {
        self.need > 0 && self.supply.0 < u16::from(SHORT_SUPPLY)
    }

    /// Whole days that the stock would last, if the district uses the good at all.
    pub fn days(self) -> Option<u16> {
        self.units.checked_div(self.need)
    }
}

/// A road this morning.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RoadView<'p> {
    /// Its key.
    pub key: RoadKey,
    /// What content says of it.
    pub road: Road<'p>,
    /// Days until it reopens; 0 if it is open.
    pub closed_days: u8,
}

/// A structure or an empty plot this morning.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct StructureView<'p> {
    /// Its key.
    pub key: StructureKey,
    /// What content says of it.
    pub structure: Structure<'p>,
    /// False for a plot that is not built on.
    pub stands: bool,
    /// Hit points that it has left.
    pub hit_points: u8,
    /// Their share of the whole, which is also its share of its output.
    pub condition: Percent,
    /// Energy held, if it is a battery.
    pub charge: u8,
    /// Whether it is hardened.
    pub is_hardened: bool,
    /// Whether the player's sail is over it.
    pub is_shielded: bool,
    /// Whether the player has covered its damage.
    pub is_covered: bool,
    /// Whether the player has paid for its repair.
    pub is_funded: bool,
    /// Whether the council's crew is there.
    pub has_crew: bool,
    /// What the player's share in it pays on a day that it is whole.
    pub takings: Cents,
    /// Whether the next job won at its site pays extra, in thanks for a gift.
    pub is_grateful: bool,
}

/// A load on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShipmentView {
    /// What it is.
    pub good: Good,
    /// How much.
    pub units: u8,
    /// Who ordered it.
    pub bound_for: DistrictKey,
    /// Where it has got to.
    pub whereabouts: Whereabouts,
    /// Whether a closure or a queue is holding it up.
    pub is_held: bool,
}

/// Where a load has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Whereabouts {
    /// On a ship.
    Sea {
        /// Days from the port; 0 when it is waiting to unload.
        days_out: u8,
    },
    /// On a truck. With no open way on, it stands at `from`, which `to` then equals.
    Road {
        /// The district that it last passed.
        from: DistrictKey,
        /// The next one.
        to: DistrictKey,
        /// How far it has come between them.
        km: u8,
    },
}

/// The town's price for one resource.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Quote {
    /// Today's price of a unit.
    pub price: Cents,
    /// The usual price and the band around it.
    pub market: Market,
    /// Each day's price in per cent of the usual, ending with today's.
    pub history: Vec<u8, PRICE_DAYS>,
}
