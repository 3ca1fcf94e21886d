//! A board on the bench, whose flash chip lasts from one power-on to the next.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use callout_content::internal::handheld::{save_in_dump, wrap};
use callout_core::format::flash::Slot;
use tempfile::TempDir;

use super::{Board, Emulation, Firmware, Report};

/// An emulated board, with today's firmware and the shipped campaign waiting to be dropped on.
pub struct Bench {
    /// What it runs.
    pub firmware: Firmware,
    /// How the next run is prepared. Drops and a power cut apply to that run only.
    pub next: Emulation,
    folder: TempDir,
}

impl Bench {
    /// A board whose flash is blank.
    pub fn new(board: Board) -> Result<Self> {
        let (firmware, folder) = (Firmware::current(board)?, TempDir::new()?);
        let flash = Some(folder.path().join("chip.bin"));
        let next = Emulation { drops: vec![firmware.uf2()], flash, ..Emulation::default() };
        Ok(Self { firmware, next, folder })
    }

    /// A file in the bench's own folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Drops on a pack or a save, wrapped as `callout-kit uf2` does.
    pub fn drop_on(&mut self, file: &[u8]) -> Result<&mut Self> {
        self.drop_uf2(&wrap(file, None)?)
    }

    /// Drops on a UF2.
    pub fn drop_uf2(&mut self, uf2: &[u8]) -> Result<&mut Self> {
        let path = self.path(&format!("{}.uf2", self.next.drops.len()));
        fs::write(&path, uf2)?;
        self.next.drops.push(path);
        Ok(self)
    }

    /// Switches on, plays `script` and switches off. A fault is an error.
    pub fn run(&mut self, script: &str) -> Result<Report> {
        let report = self.next.run(self.firmware, script)?;
        (self.next.drops, self.next.cut_at) = (Vec::new(), None);
        ensure!(!report.is_fault(), "{}, after logging {:#?}", report.outcome, report.log);
        Ok(report)
    }

    /// The whole chip, as the last run left it.
    pub fn dump(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.path("chip.bin"))?)
    }

    /// Replaces what the chip holds.
    pub fn set_chip(&self, chip: &[u8]) -> Result<()> {
        Ok(fs::write(self.path("chip.bin"), chip)?)
    }

    /// What `callout-kit inspect` would extract from the dump.
    pub fn stored(&self, slot: Slot) -> Result<Vec<u8>> {
        Ok(save_in_dump(&self.dump()?, slot)?)
    }

    /// The pixels that a `shot` step wrote to [`Self::path`].
    pub fn picture(&self, name: &str) -> Result<Vec<[u8; 3]>> {
        let file = std::io::BufReader::new(fs::File::open(self.path(name))?);
        let mut reader = png::Decoder::new(file).read_info()?;
        let mut rgba = vec![0; reader.output_buffer_size().unwrap_or(0)];
        reader.next_frame(&mut rgba)?;
        Ok(rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect())
    }
}
