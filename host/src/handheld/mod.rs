//! The files that pass to and from a handheld: UF2s, and dumps of its flash.

mod dump;
mod uf2;

use callout_core::format::flash::{Slot, StoreError};
use callout_core::format::{FormatError, Kind};
use callout_core::season::CampaignId;

pub use dump::{DUMP_BYTES, is_dump, save_in_dump, season_where};
pub use uf2::{Uf2, firmware_in};

/// Why a file could not be wrapped, or a dump read. Each message follows a file's name well.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is not a sound pack or save.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// The file is of a kind that no handheld takes.
    #[error("it is a {0}, and only a pack or a save can go onto a handheld")]
    Unwanted(Kind),
    /// Something is larger than its region of flash.
    #[error("{bytes} bytes do not fit in a flash region of {room}")]
    TooLarge {
        /// Its size.
        bytes: usize,
        /// The region's size.
        room: usize,
    },
    /// The dump stops before the saves do.
    #[error("it has only {bytes} bytes; dump the whole chip with `picotool save --all`")]
    ShortDump {
        /// The dump's size.
        bytes: usize,
    },
    /// A block of a UF2 is missing or is not one.
    #[error("it is a UF2 that is cut short or damaged at block {0}")]
    BadBlock(usize),
    /// A UF2 that should have the game in it has not.
    #[error("it is a UF2 with no firmware in it")]
    NoFirmware,
    /// The dump has nothing in the slot asked for.
    #[error("it is a flash dump that holds no {}", match .0 {
        Slot::Season => "save",
        Slot::Profile => "profile",
        Slot::Displaced => "displaced save",
    })]
    EmptySlot(Slot),
    /// The dump has no season of the campaign asked for.
    #[error("it is a flash dump that holds no season of `{0}`")]
    NoSeason(CampaignId),
    /// The save area of the dump is beyond repair.
    #[error("its save area cannot be read")]
    Store(#[from] StoreError),
}
