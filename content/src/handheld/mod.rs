//! Moving packs and saves onto a handheld, and saves off it.

mod dump;
mod self_test;
mod uf2;

use callout_core::format::flash::{Region, Slot, StoreError};
use callout_core::format::{self, FormatError, Kind, Pack};
use callout_core::season::{CampaignId, Summary};

pub use dump::{DUMP_BYTES, is_dump, save_in_dump, season_in_dump};
pub use self_test::self_test_replay;
pub use uf2::Uf2;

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

/// A UF2 that puts `file`, a pack or a save, onto any of the boards, along with a raw `firmware`
/// image if one is given.
pub fn wrap(file: &[u8], firmware: Option<&[u8]>) -> Result<Vec<u8>, Error> {
    let uf2 = Uf2::default().with(Region::FIRMWARE, firmware.unwrap_or_default())?;
    let uf2 = match format::kind_of(file)? {
        Kind::Save => {
            Summary::of(file)?;
            uf2.with(Region::INCOMING, file)?
        }
        Kind::Pack => {
            let replay = self_test_replay(Pack::open(file)?)?;
            uf2.with(Region::REPLAY, &replay)?.with(Region::PACK, file)?
        }
        other => return Err(Error::Unwanted(other)),
    };
    Ok(uf2.to_bytes())
}
