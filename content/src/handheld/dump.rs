//! Saves out of a whole-chip dump, raw or as a UF2, such as `picotool save --all` writes.

use callout_core::format::flash::{self, Region, Slot, Store};
use callout_core::format::kind_of;

use super::{Error, uf2};

/// The most bytes that a dump may have: the largest chip of any board, as a UF2.
pub const DUMP_BYTES: usize = 32 << 20;

/// Whether `bytes` could be a handheld's flash, rather than one of the game's own files.
pub fn is_dump(bytes: &[u8]) -> bool {
    uf2::is_uf2(bytes) || (kind_of(bytes).is_err() && bytes.len() >= Region::ALL.bytes())
}

/// The file that the firmware would find in `slot` if it started now.
pub fn save_in_dump(dump: &[u8], slot: Slot) -> Result<Vec<u8>, Error> {
    let mut image = if uf2::is_uf2(dump) {
        uf2::image(dump)?
    } else {
        dump[..dump.len().min(Region::ALL.bytes())].to_vec()
    };
    let chip = image.first_chunk_mut().ok_or(Error::ShortDump { bytes: dump.len() })?;
    let mut store = Store::<&mut [u8; Region::ALL.bytes()]>::new(chip);
    store.tidy()?;
    store.adopt(flash::check_save)?;
    store.read(slot).map(<[u8]>::to_vec).ok_or(Error::EmptySlot(slot))
}
