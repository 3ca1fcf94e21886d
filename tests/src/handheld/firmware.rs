//! The boards, and the files that `cargo xtask firmware` writes for them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use callout_screens::Layout;
use object::{Object, ObjectSection};

const RAM_ADDRESS: u64 = 0x2000_0000;

/// A handheld that the emulator can be wired as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Board {
    /// Pimoroni's.
    Picosystem,
    /// A Pico with Waveshare's 1.3-inch panel.
    PicoLcd13,
    /// Pajenicko's.
    Picopad,
}

impl Board {
    /// Every board.
    pub const ALL: [Self; 3] = [Self::Picosystem, Self::PicoLcd13, Self::Picopad];

    /// Its name on command lines and in file names.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Picosystem => "picosystem",
            Self::PicoLcd13 => "pico-lcd13",
            Self::Picopad => "picopad",
        }
    }

    /// The size of its screen.
    pub const fn layout(self) -> Layout {
        match self {
            Self::Picosystem | Self::PicoLcd13 => Layout::Square,
            Self::Picopad => Layout::Landscape,
        }
    }
}

/// One board's build.
#[derive(Clone, Copy, Debug)]
pub struct Firmware {
    /// What it runs on.
    pub board: Board,
}

impl Firmware {
    /// The build of today's source and the shipped campaign. The first call brings it up to date.
    pub fn current(board: Board) -> Result<Self> {
        static BUILT: OnceLock<Result<()>> = OnceLock::new();
        BUILT.get_or_init(build).as_ref().map_err(|error| anyhow!("{error:#}"))?;
        Ok(Self { board })
    }

    /// Whatever was last built, whichever content it has.
    pub fn last_built(board: Board) -> Result<Self> {
        let firmware = Self { board };
        if firmware.uf2().exists() { Ok(firmware) } else { Self::current(board) }
    }

    /// The file that a user drops on.
    pub fn uf2(self) -> PathBuf {
        self.path("uf2")
    }

    /// What the firmware alone puts in flash.
    pub fn image(self) -> Result<Vec<u8>> {
        self.read("bin")
    }

    /// The linked program, with its symbols and log formats.
    pub fn elf(self) -> Result<Vec<u8>> {
        self.read("elf")
    }

    /// The RAM that is spoken for before anything runs: statics, and code that is copied there.
    pub fn static_ram_bytes(self) -> Result<u64> {
        let elf = self.elf()?;
        let ends = object::File::parse(&*elf)?.sections().map(|it| it.address() + it.size()).max();
        Ok(ends.unwrap_or(0).saturating_sub(RAM_ADDRESS))
    }

    fn read(self, extension: &str) -> Result<Vec<u8>> {
        let path = self.path(extension);
        fs::read(&path).with_context(|| path.display().to_string())
    }

    fn path(self, extension: &str) -> PathBuf {
        let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        target.join(format!("firmware/callout-{}.{extension}", self.board.name()))
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

fn build() -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["xtask", "--no-setup", "firmware"]).current_dir(root()).stdout(Stdio::null());
    ensure!(cargo.status()?.success(), "`cargo xtask firmware` failed");
    Ok(())
}
