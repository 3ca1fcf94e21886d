//! What the store needs of a flash chip.

use embedded_storage_async::nor_flash::{
    ErrorType, NorFlash, NorFlashError, NorFlashErrorKind, ReadNorFlash,
};

use super::{ERASED, Region, SECTOR_BYTES};

/// The flash did not keep what was written to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the flash did not keep what was written to it")]
pub struct StoreError;

/// NOR flash that covers [`Region::ALL`] and can be read like memory.
pub trait Chip {
    /// The bytes of `region` as they stand.
    fn contents(&self, region: Region) -> &[u8];

    /// Sets every bit of `region`, which is whole sectors.
    fn erase(&mut self, region: Region) -> Result<(), StoreError>;

    /// Clears, from `offset` on, each bit that is clear in `bytes`.
    fn program(&mut self, offset: u32, bytes: &[u8]) -> Result<(), StoreError>;
}

/// An image of a chip, such as a dump.
impl Chip for &mut [u8; Region::ALL.bytes()] {
    fn contents(&self, region: Region) -> &[u8] {
        &self[region.range()]
    }

    fn erase(&mut self, region: Region) -> Result<(), StoreError> {
        self[region.range()].fill(ERASED);
        Ok(())
    }

    fn program(&mut self, offset: u32, bytes: &[u8]) -> Result<(), StoreError> {
        self[offset as usize..].iter_mut().zip(bytes).for_each(|(cell, byte)| *cell &= byte);
        Ok(())
    }
}

/// A chip as `sequential-storage` sees it. That crate's layout depends on the word size, so the
/// size is fixed here rather than left to a driver.
pub(super) struct Words<C>(pub(super) C);

impl NorFlashError for StoreError {
    fn kind(&self) -> NorFlashErrorKind {
        NorFlashErrorKind::Other
    }
}

impl<C> ErrorType for Words<C> {
    type Error = StoreError;
}

impl<C: Chip> ReadNorFlash for Words<C> {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), StoreError> {
        let from = offset.checked_sub(Region::SAVES.start).ok_or(StoreError)? as usize;
        let stored = self.0.contents(Region::SAVES).get(from..from + bytes.len());
        bytes.copy_from_slice(stored.ok_or(StoreError)?);
        Ok(())
    }

    fn capacity(&self) -> usize {
        Region::ALL.bytes()
    }
}

impl<C: Chip> NorFlash for Words<C> {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR_BYTES as usize;

    async fn erase(&mut self, start: u32, end: u32) -> Result<(), StoreError> {
        self.0.erase(Region { start, end })
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), StoreError> {
        self.0.program(offset, bytes)
    }
}
