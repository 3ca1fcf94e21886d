//! All of the town that changes, and so all that is saved.
//!
//! Each list carries its entries' keys and is kept in the pack's order. Shipments and news point
//! into those lists, which costs half a byte or one where a key would cost four.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::goods::{ByGood, ByResource};
use super::news::{News, Place};
use super::radar::Front;
use super::shipment::Shipment;
use super::{Aid, Grid, Holdings, Resource, Strike, StructureKey, Unplaced};
use crate::key::SavedKey;
use crate::limits::{DISTRICTS, PRICE_DAYS, RADAR_DAYS, ROADS, SHIPMENTS, STORIES, STRUCTURES};
use crate::{Aids, Cents};

/// The town's state.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Town {
    /// The last day to have dawned; 0 before the first.
    pub(super) today: u16,
    pub(super) districts: Vec<DistrictState, DISTRICTS>,
    pub(super) roads: Vec<RoadState, ROADS>,
    pub(super) structures: Vec<StructureState, STRUCTURES>,
    pub(super) shipments: Vec<Shipment, SHIPMENTS>,
    pub(super) port_closed_days: u8,
    /// Days until what was ordered when the port reopened has had time to arrive.
    pub(super) port_backlog_days: u8,
    pub(super) grid: Grid,
    /// Prices in per cent of the usual, oldest day first.
    pub(super) prices: Vec<ByResource<u8>, PRICE_DAYS>,
    /// Each price as the news last gave it.
    pub(super) reported_prices: ByResource<u8>,
    /// Stock in per cent of what the stores like to hold.
    pub(super) supply: ByGood<u8>,
    pub(super) repair_fund: Cents,
    /// The structure that the crew is part-way through.
    pub(super) repairing: Option<u8>,
    /// What struck last night.
    pub(super) struck: Option<Strike>,
    /// What will strike on each of the next days, whether or not a radar shows it.
    pub(super) outlook: [Option<Front>; RADAR_DAYS],
    /// Hardware that the player has bought ahead, at list prices.
    pub(super) shed: Cents,
    pub(super) news: Vec<News<Place>, STORIES>,
    pub(crate) unplaced: Unplaced,
    pub(crate) holdings: Holdings,
    /// What the ute does here. The ute is saved, so this is not.
    pub(super) aids: Aids<Aid>,
}

impl Town {
    /// Today's price in per cent of the usual one.
    pub(super) fn price_level(&self, resource: Resource) -> u8 {
        self.prices.last().map_or(100, |prices| prices[resource as usize])
    }

    pub(super) fn structure_position(&self, key: StructureKey) -> Option<usize> {
        self.structures.iter().position(|state| state.key == SavedKey::of(key))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DistrictState {
    pub key: SavedKey,
    pub stock: ByGood<u16>,
    /// Per cent of its people who have left.
    pub away: u8,
    /// Whether it is in a brownout.
    pub is_dark: bool,
}

impl DistrictState {
    /// Per cent of its people who are home.
    pub(super) fn home(&self) -> u32 {
        100_u32.saturating_sub(self.away.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RoadState {
    pub key: SavedKey,
    pub closed_days: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct StructureState {
    pub key: SavedKey,
    /// Hit points lost.
    pub damage: u8,
    /// Energy held, if it is a battery.
    pub charge: u8,
    pub marks: Marks,
}

impl StructureState {
    /// Per cent of its `hit_points` that it has left: 100 only when whole, 0 only when ruined.
    pub(super) fn condition(&self, hit_points: u8) -> u32 {
        match (self.damage, hit_points.saturating_sub(self.damage)) {
            (0, _) => 100,
            (_, 0) => 0,
            (_, left) => (u32::from(left) * 100 / u32::from(hit_points)).max(1),
        }
    }
}

/// Something that the player has done to a structure.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mark {
    Built,
    Hardened,
    /// A sail held over it, and will take the next hail.
    Shielded,
    /// A surge job was won there, so the crew comes first and works faster.
    Covered,
    /// Its repair is paid for, and will be done by dawn.
    Funded,
    /// Its district has had a gift, so the next job won at its site pays extra.
    Grateful,
}

/// A set of [`Mark`]s in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marks(u8);

impl Marks {
    pub(super) fn has(self, mark: Mark) -> bool {
        self.0 & 1 << mark as u8 != 0
    }

    pub(super) fn set(&mut self, mark: Mark) {
        self.0 |= 1 << mark as u8;
    }

    /// These and the `others`.
    pub(super) fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(super) fn clear(&mut self, mark: Mark) {
        self.0 &= !(1 << mark as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::{MAP_HEIGHT, MAP_WIDTH, ROAD_KM, STORE_UNITS, TOWN_BYTES};
    use crate::town::shipment::Leg;
    use crate::town::{Cause, Good, Point, StrikeKind};

    fn full<T: Clone, const N: usize>(entry: T) -> Vec<T, N> {
        core::iter::repeat_n(entry, N).collect()
    }

    #[test]
    fn the_largest_town_fits_its_share_of_the_save() {
        let leg = Leg::Road { from: 15, to: 14, km: ROAD_KM };
        let cause = Cause::Damaged(Place::Structure(47));
        let (kind, at) = (StrikeKind::Cyclone, Point { x: MAP_WIDTH, y: MAP_HEIGHT });
        let town = Town {
            today: u16::MAX,
            districts: full(DistrictState { stock: [STORE_UNITS; 7], ..Default::default() }),
            roads: full(RoadState::default()),
            structures: full(StructureState::default()),
            shipments: full(Shipment {
                good: Good::Oil,
                units: u8::MAX,
                bound_for: 15,
                leg,
                is_held: true,
            }),
            port_closed_days: u8::MAX,
            port_backlog_days: u8::MAX,
            grid: Grid { demand: u16::MAX, made: u16::MAX, drawn: u16::MAX, short: u16::MAX },
            prices: full([250; 8]),
            reported_prices: [250; 8],
            supply: [200; 7],
            repair_fund: Cents(i32::MAX),
            repairing: Some(47),
            struck: Some(Strike { kind, at, power: u8::MAX }),
            outlook: [Some(Front::new(kind)); RADAR_DAYS],
            shed: Cents(i32::MAX),
            news: full(News::Price { resource: Resource::Oil, change: i8::MIN, cause }),
            ..Town::default()
        };
        let mut buffer = [0; TOWN_BYTES];
        let section_head = [0_u8; 3];
        let whole = (town, section_head, Holdings::largest());
        let bytes = postcard::to_slice(&whole, &mut buffer).expect("it fits");
        assert_eq!(postcard::from_bytes(bytes), Ok(whole));
    }
}
