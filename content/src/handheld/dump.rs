//! Saves out of a whole-chip dump, such as `picotool save --all` writes.

use callout_core::format::flash::{self, Region, Slot, Store};
use callout_core::format::kind_of;

use super::Error;

/// Whether `bytes` could be a handheld's flash, rather than one of the game's own files.
pub fn is_dump(bytes: &[u8]) -> bool {
    kind_of(bytes).is_err() && bytes.len() >= Region::ALL.bytes()
}

/// The file that the firmware would find in `slot` if it started now.
pub fn save_in_dump(dump: &[u8], slot: Slot) -> Result<Vec<u8>, Error> {
    let mut copy = dump.to_vec();
    let chip = copy.first_chunk_mut().ok_or(Error::ShortDump { bytes: dump.len() })?;
    let mut store = Store::<&mut [u8; Region::ALL.bytes()]>::new(chip);
    store.tidy()?;
    store.adopt(flash::check_save)?;
    store.read(slot).map(<[u8]>::to_vec).ok_or(Error::EmptySlot(slot))
}
