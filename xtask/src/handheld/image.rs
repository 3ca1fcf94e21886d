//! From the linked firmware to the bytes of one board's flash.

use anyhow::{Context, Result, ensure};
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, Object, ObjectSection, ObjectSymbol};

type Elf<'a> = ElfFile32<'a, LittleEndian>;

/// The static from which the firmware learns its board.
const STAMP: &str = "CALLOUT_BOARD";

/// A copy of `elf` that runs on `board`.
pub(super) fn stamp(elf: &[u8], board: &str) -> Result<Vec<u8>> {
    let file = Elf::parse(elf)?;
    let symbol = file.symbol_by_name(STAMP).context("the firmware has no board stamp")?;
    let section = file.section_by_index(symbol.section_index().context("the stamp is nowhere")?)?;
    let (section_offset, _) = section.file_range().context("the stamp is not in the file")?;
    ensure!(board.len() as u64 <= symbol.size(), "the name {board} is too long to stamp");

    let mut stamped = elf.to_vec();
    let offset = section_offset + symbol.address() - section.address();
    let stamp = &mut stamped[offset as usize..][..symbol.size() as usize];
    stamp.fill(0);
    stamp[..board.len()].copy_from_slice(board.as_bytes());
    Ok(stamped)
}

/// What `elf` puts in flash, from its lowest address on.
pub(super) fn flatten(elf: &[u8]) -> Result<Vec<u8>> {
    let file = Elf::parse(elf)?;
    let mut segments = Vec::new();
    for header in file.elf_program_headers() {
        let bytes = header.data(LittleEndian, elf).ok().context("a segment is cut short")?;
        if header.p_type(LittleEndian) == PT_LOAD && !bytes.is_empty() {
            segments.push((header.p_paddr(LittleEndian) as usize, bytes));
        }
    }
    segments.sort_unstable();
    let &(base, _) = segments.first().context("the firmware is empty")?;

    let mut image = Vec::new();
    for (address, bytes) in segments {
        image.resize(address - base, 0);
        image.extend(bytes);
    }
    Ok(image)
}
