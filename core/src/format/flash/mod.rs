//! How a handheld lays out its flash and keeps saves in it.
//!
//! The layout is a format like the others: the firmware writes it and the tools read it from a
//! dump. Both run this code, and each brings its own [`Chip`].

mod chip;
mod map;
mod shelves;
mod store;

pub use chip::{Chip, StoreError};
pub use map::{BASE_ADDRESS, ERASED, Region, SECTOR_BYTES};
pub use shelves::{Arrival, Neighbours};
pub use store::{Slot, Store};

use crate::limits;

const _: () = {
    assert!(Region::PACK.bytes() >= limits::PACK_BYTES);
    assert!(Region::INCOMING.bytes() >= limits::SAVE_BYTES);
    // The smallest chip has 2 MiB, and Picopad keeps its own settings in the last sector.
    assert!(Region::ALL.end <= 2 * 1024 * 1024 - SECTOR_BYTES);
};

#[cfg(test)]
mod tests;
