//! The files that an RP2040's USB loader takes by drag-and-drop.

use callout_core::format::flash::{BASE_ADDRESS, ERASED, Region, SECTOR_BYTES};

use super::Error;

const MAGIC_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const MAGIC_END: u32 = 0x0ab1_6f30;
const HAS_FAMILY: u32 = 0x2000;
const RP2040_FAMILY: u32 = 0xe48b_ff56;
const BLOCK_BYTES: usize = 512;
const HEADER_BYTES: usize = 32;
const PAGE_BYTES: usize = 256;

/// A UF2 under construction. It writes only the regions given to it, so the rest of the flash,
/// and the saves in particular, stay as they are.
#[derive(Clone, Debug, Default)]
pub struct Uf2 {
    pages: Vec<(u32, [u8; PAGE_BYTES])>,
}

impl Uf2 {
    /// Adds `bytes` at the start of `region`.
    pub fn with(mut self, region: Region, bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > region.bytes() {
            return Err(Error::TooLarge { bytes: bytes.len(), room: region.bytes() });
        }
        // The loader miswrites a part-filled sector that is not the last (erratum RP2040-E14).
        let mut padded = bytes.to_vec();
        padded.resize(bytes.len().next_multiple_of(SECTOR_BYTES as usize), ERASED);
        let addresses = (BASE_ADDRESS + region.start..).step_by(PAGE_BYTES);
        self.pages.extend(addresses.zip(padded.as_chunks().0.iter().copied()));
        Ok(self)
    }

    /// The finished file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let count = self.pages.len() as u32;
        let mut file = Vec::with_capacity(self.pages.len() * BLOCK_BYTES);
        for (number, (address, page)) in (0..).zip(&self.pages) {
            let end = file.len() + BLOCK_BYTES;
            let fields = [HAS_FAMILY, *address, PAGE_BYTES as u32, number, count, RP2040_FAMILY];
            file.extend(MAGIC_START.into_iter().chain(fields).flat_map(u32::to_le_bytes));
            file.extend(page);
            file.resize(end - size_of_val(&MAGIC_END), 0);
            file.extend(MAGIC_END.to_le_bytes());
        }
        file
    }
}

pub(super) fn is_uf2(file: &[u8]) -> bool {
    file.starts_with(MAGIC_START.map(u32::to_le_bytes).as_flattened())
}

/// What a blank chip would hold in [`Region::ALL`] once `file` had been dropped on it.
///
/// Every block must be there: a dump that had lost its newest save would give an older one.
pub(super) fn image(file: &[u8]) -> Result<Vec<u8>, Error> {
    let mut image = vec![ERASED; Region::ALL.bytes()];
    let (blocks, _) = file.as_chunks::<BLOCK_BYTES>();
    let count = blocks.first().map_or(1, |first| word(first, 24) as usize);
    for at in 0..count.max(blocks.len()) {
        let is_sound = |block: &&[u8; BLOCK_BYTES]| {
            let fields = [16, 20, BLOCK_BYTES - 4].map(|offset| word(*block, offset));
            is_uf2(*block) && fields == [PAGE_BYTES as u32, at as u32, MAGIC_END]
        };
        let block = blocks.get(at).filter(is_sound).ok_or(Error::BadBlock(at))?;
        let start = word(block, 12).wrapping_sub(BASE_ADDRESS) as usize;
        if let Some(page) = image.get_mut(start..start.saturating_add(PAGE_BYTES)) {
            page.copy_from_slice(&block[HEADER_BYTES..][..PAGE_BYTES]);
        }
    }
    Ok(image)
}

/// The raw firmware in `file`, which is that already or else a UF2 of the game.
pub fn firmware_in(file: &[u8]) -> Result<Vec<u8>, Error> {
    if !is_uf2(file) {
        return Ok(file.into());
    }
    let mut chip = image(file)?;
    let last = chip[..Region::FIRMWARE.bytes()].iter().rposition(|&byte| byte != ERASED);
    chip.truncate(last.ok_or(Error::NoFirmware)? + 1);
    Ok(chip)
}

fn word(block: &[u8], offset: usize) -> u32 {
    u32::from_le_bytes([0, 1, 2, 3].map(|at| block[offset + at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_uf2_is_read_back_only_if_every_block_is_there() {
        let file = Uf2::default().with(Region::SAVES, &[7; 4_096]).unwrap().to_bytes();
        let chip = image(&file).unwrap();
        assert_eq!(chip[Region::SAVES.start as usize - 1..][..2], [ERASED, 7]);
        assert_eq!(chip.iter().filter(|&&byte| byte == 7).count(), 4_096);

        let gapped = [&file[..BLOCK_BYTES], &file[2 * BLOCK_BYTES..]].concat();
        for (bytes, block) in [(&file[..file.len() - 1], 15), (&file[..8], 0), (&gapped, 1)] {
            assert!(matches!(image(bytes), Err(Error::BadBlock(at)) if at == block));
        }
    }

    #[test]
    fn each_region_fills_whole_sectors_of_numbered_blocks() {
        let uf2 = Uf2::default().with(Region::FIRMWARE, &[1; 4_097]).unwrap();
        let file = uf2.with(Region::PACK, b"pack").unwrap().to_bytes();
        let blocks: Vec<_> = file.chunks(BLOCK_BYTES).collect();
        assert_eq!(blocks.len(), 48);

        let pack = blocks[32];
        assert_eq!(&pack[..8], b"UF2\nWQ]\x9e");
        let fields = [8, 12, 16, 20, 24, 28, 508].map(|offset| word(pack, offset));
        assert_eq!(fields, [0x2000, 0x1011_0000, 256, 32, 48, 0xe48b_ff56, 0x0ab1_6f30]);
        assert_eq!(&pack[32..37], b"pack\xff");
    }

    #[test]
    fn firmware_is_taken_from_a_uf2_without_its_pack() {
        let pack = Uf2::default().with(Region::PACK, b"pack").unwrap();
        assert!(matches!(firmware_in(&pack.to_bytes()), Err(Error::NoFirmware)));
        let game = pack.with(Region::FIRMWARE, b"code").unwrap().to_bytes();
        assert_eq!([&game[..], b"code"].map(|it| firmware_in(it).unwrap()), [b"code"; 2]);
    }

    #[test]
    fn a_region_cannot_spill_into_the_next() {
        let error = Uf2::default().with(Region::INCOMING, &[0; 4_097]).unwrap_err();
        assert!(matches!(error, Error::TooLarge { bytes: 4_097, room: 4_096 }));
    }
}
