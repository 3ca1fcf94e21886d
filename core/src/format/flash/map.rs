//! Where everything lies in a handheld's flash. The firmware, its linker script and the tools all
//! take their addresses from here.
//!
//! These offsets are on players' handhelds, and never change. The pack comes last because other
//! software keeps files in the last quarter of a 2 MiB chip, which only a very large pack reaches.
//!
//! This file has no imports, so that a build script can include it.

/// The address at which the processor sees the first byte of flash.
pub const BASE_ADDRESS: u32 = 0x1000_0000;
/// The least that the chip can erase.
pub const SECTOR_BYTES: u32 = 4 * KIB;
/// What a byte holds once it is erased.
pub const ERASED: u8 = 0xff;

const KIB: u32 = 1024;

/// A run of whole sectors with one use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its offset from the start of the chip.
    pub start: u32,
    /// The offset just past it.
    pub end: u32,
}

impl Region {
    /// The second-stage loader and the program, with room for later releases.
    pub const FIRMWARE: Self = Self { start: 0, end: 1_008 * KIB };
    /// The self-test's replay, recorded on the host with the pack.
    pub const REPLAY: Self = Self::FIRMWARE.followed_by(12 * KIB);
    /// A save dropped on from a computer, until the firmware adopts it.
    pub const INCOMING: Self = Self::REPLAY.followed_by(4 * KIB);
    /// The save store. No UF2 writes here, so reflashing keeps saves.
    pub const SAVES: Self = Self::INCOMING.followed_by(64 * KIB);
    /// The content, read in place.
    pub const PACK: Self = Self::SAVES.followed_by(768 * KIB);
    /// All of the above.
    pub const ALL: Self = Self { start: 0, end: Self::PACK.end };

    const fn followed_by(self, bytes: u32) -> Self {
        Self { start: self.end, end: self.end + bytes }
    }

    /// Its size.
    pub const fn bytes(self) -> usize {
        (self.end - self.start) as usize
    }

    /// Where it lies in an image of the chip.
    pub const fn range(self) -> core::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Each of its sectors.
    pub fn sectors(self) -> impl Iterator<Item = Self> {
        let starts = (self.start..self.end).step_by(SECTOR_BYTES as usize);
        starts.map(|start| Self { start, end: start + SECTOR_BYTES })
    }
}
