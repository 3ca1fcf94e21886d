//! The tasks that build and emulate the firmware.

mod image;

use std::ffi::OsString;
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use xshell::{Shell, cmd};

use crate::private_paths::PrivatePaths;
use crate::setup::{CORTEX_M, Need};
use crate::{Forwarded, KIT, program, target_dir};

/// The names that `frontend-embedded/src/board.rs` answers to.
const BOARDS: [&str; 3] = ["picosystem", "pico-lcd13", "picopad"];

pub(crate) const FIRMWARE: &str = "frontend-embedded";

#[derive(clap::Subcommand)]
pub(crate) enum Task {
    /// Write target/firmware/callout-BOARD.uf2, with the pack included.
    Firmware {
        /// Build for this board only.
        #[arg(long, value_parser = PossibleValuesParser::new(BOARDS))]
        board: Option<String>,
        /// Include this campaign instead of the shipped one.
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
    },
    /// Run that file on the virtual handheld, building it first if it is not there.
    #[command(disable_help_flag = true)]
    Emulate {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

impl Task {
    pub(crate) fn needs(&self) -> &'static [Need] {
        match self {
            Self::Firmware { .. } => &[Need::CortexM],
            Self::Emulate { .. } => &[Need::CortexM, Need::Emulator],
        }
    }

    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Firmware { board, content } => {
                let boards = board.as_deref().map_or(BOARDS.to_vec(), |board| vec![board]);
                let content = content.map(absolute).transpose()?;
                for uf2 in build(sh, &program(sh, KIT)?, &boards, content.as_deref())? {
                    println!("{}", uf2.display());
                }
                Ok(())
            }
            Self::Emulate { arguments } => {
                Forwarded { arguments }.pass_to(Command::new(program(sh, "emulate")?))
            }
        }
    }
}

/// Builds a UF2 of the shipped campaign for every board, with a `kit` that is already built.
pub(crate) fn build_all(sh: &Shell, kit: &Path) -> Result<Vec<PathBuf>> {
    build(sh, kit, &BOARDS, None)
}

/// The firmware's share of `cargo xtask test`, which runs before the workspace's tests.
pub(crate) fn check(sh: &Shell, kit: &Path) -> Result<()> {
    {
        let _inside = sh.push_dir(FIRMWARE);
        cmd!(sh, "cargo fmt --check").run()?;
    }
    firmware_cargo(sh, "clippy", &["--", "-D", "warnings"])?;
    build_all(sh, kit).map(drop)
}

/// The firmware's share of `cargo xtask bench`.
pub(crate) fn bench(sh: &Shell) -> Result<()> {
    // The times are emulated, so the host's own speed makes no difference.
    Ok(sh.cmd(program(sh, "figures")?).run()?)
}

/// Compiles once, then writes each board's UF2. Beside each goes the ELF, for a debug probe and
/// for decoding logs, and the raw image, for `callout-kit uf2 --firmware`.
fn build(sh: &Shell, kit: &Path, boards: &[&str], content: Option<&Path>) -> Result<Vec<PathBuf>> {
    let folder = sh.create_dir(target_dir(sh).join("firmware"))?;
    let pack = folder.join("callout.pack");
    let content = content.into_iter().flat_map(|folder| ["--content".as_ref(), folder.as_os_str()]);
    cmd!(sh, "{kit} build {content...} -o {pack}").run()?;

    let private = PrivatePaths::find(sh)?;
    firmware_cargo(sh, "build", &[&private.cargo_argument()])?;
    let linked =
        sh.read_binary_file(build_dir(sh).join(CORTEX_M).join("release/callout-handheld"))?;
    let for_board = |board: &&str| {
        let [elf, bin, uf2] =
            ["elf", "bin", "uf2"].map(|kind| folder.join(format!("callout-{board}.{kind}")));
        let stamped = image::stamp(&linked, board)?;
        sh.write_file(&bin, image::flatten(&stamped)?)?;
        private.check(sh, &bin)?;
        sh.write_file(elf, stamped)?;
        cmd!(sh, "{kit} uf2 {pack} --firmware {bin} -o {uf2}").quiet().run()?;
        Ok(uf2)
    };
    boards.iter().map(for_board).collect()
}

fn build_dir(sh: &Shell) -> PathBuf {
    target_dir(sh).join("embedded")
}

/// Runs cargo from the firmware's folder, whose own configuration names the target.
fn firmware_cargo(sh: &Shell, command: &str, arguments: &[&str]) -> Result<()> {
    let build_dir = build_dir(sh);
    let _inside = sh.push_dir(FIRMWARE);
    Ok(cmd!(sh, "cargo {command} --release --target-dir {build_dir} {arguments...}").run()?)
}
