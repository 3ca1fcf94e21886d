//! One load on its way to a district.

use serde::{Deserialize, Serialize};

use super::Good;
use crate::limits::{DISTRICTS, ROAD_KM};

/// One load on its way. Districts are positions in the town's own list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub(super) struct Shipment {
    pub good: Good,
    pub units: u8,
    pub bound_for: u8,
    pub leg: Leg,
    /// Whether a closure or a queue stopped it short today.
    pub is_held: bool,
}

/// Where a shipment has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leg {
    /// On a ship; with no days left, waiting to unload.
    Sea { days_out: u8 },
    /// Some way along a road. With no open way on, `to` is `from`.
    Road { from: u8, to: u8, km: u8 },
}

impl Leg {
    /// Standing in a district.
    pub(super) fn at(district: u8) -> Self {
        Self::Road { from: district, to: district, km: 0 }
    }
}

/// A shipment in the four bytes that the save can spare for each.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Packed([u8; 4]);

const AT_SEA: u8 = 0b1000;
const HELD: u8 = 0x80;
const _: () = assert!(DISTRICTS <= 16 && ROAD_KM < HELD);

impl From<Shipment> for Packed {
    fn from(shipment: Shipment) -> Self {
        let (sea, ends, progress) = match shipment.leg {
            Leg::Sea { days_out } => (AT_SEA, 0, days_out),
            Leg::Road { from, to, km } => (0, from << 4 | to, km),
        };
        let held = if shipment.is_held { HELD } else { 0 };
        let cargo = shipment.bound_for << 4 | sea | shipment.good as u8;
        Self([cargo, shipment.units, ends, held | progress])
    }
}

impl From<Packed> for Shipment {
    fn from(Packed([cargo, units, ends, state]): Packed) -> Self {
        let progress = state & !HELD;
        let leg = match cargo & AT_SEA {
            0 => Leg::Road { from: ends >> 4, to: ends & 0xf, km: progress },
            _ => Leg::Sea { days_out: progress },
        };
        let good = Good::ALL[usize::from(cargo & (AT_SEA - 1)) % Good::ALL.len()];
        Self { good, units, bound_for: cargo >> 4, leg, is_held: state & HELD != 0 }
    }
}
