//! The flash chip that the firmware runs from.

use callout_core::format::flash::{BASE_ADDRESS, Chip, Region, StoreError};
use callout_core::format::trim;
use embassy_rp::Peri;
use embassy_rp::flash::{self, Blocking};
use embassy_rp::peripherals::FLASH;

/// The pack, or whatever lies where it should.
pub(crate) fn pack() -> &'static [u8] {
    // SAFETY: only the USB loader writes this region.
    trim(unsafe { mapped(Region::PACK) })
}

/// The self-test's replay, or whatever lies where it should.
pub(crate) fn replay() -> &'static [u8] {
    // SAFETY: only the USB loader writes this region.
    trim(unsafe { mapped(Region::REPLAY) })
}

/// # Safety
///
/// `region` must not be written for as long as `'a`.
unsafe fn mapped<'a>(region: Region) -> &'a [u8] {
    // SAFETY: flash is always mapped while code outside the flash driver runs.
    unsafe {
        core::slice::from_raw_parts((BASE_ADDRESS + region.start) as *const u8, region.bytes())
    }
}

/// The chip, for the save store.
pub(crate) struct Flash(flash::Flash<'static, FLASH, Blocking, { Region::ALL.bytes() }>);

impl Flash {
    pub(crate) fn new(flash: Peri<'static, FLASH>) -> Self {
        Self(flash::Flash::new_blocking(flash))
    }
}

impl Chip for Flash {
    fn contents(&self, region: Region) -> &[u8] {
        // SAFETY: writing takes `&mut self`.
        unsafe { mapped(region) }
    }

    fn erase(&mut self, region: Region) -> Result<(), StoreError> {
        self.0.blocking_erase(region.start, region.end).map_err(|_| StoreError)
    }

    fn program(&mut self, offset: u32, bytes: &[u8]) -> Result<(), StoreError> {
        self.0.blocking_write(offset, bytes).map_err(|_| StoreError)
    }
}
