//! `cargo xtask dist`: the files of a release, in `target/dist`.

mod archive;
mod notices;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::private_paths::PrivatePaths;
use crate::setup::CORTEX_M;
use crate::{KIT, handheld, program_path, sdl, target_dir};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PACKAGES: [&str; 3] = ["callout", "callout-content", "callout-editor"];
const PROGRAMS: [&str; 3] = ["callout", KIT, "callout-editor"];
/// What goes from the checkout into the archive.
const PAPERS: [&str; 4] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT", "docs"];
const NOTICES: &str = "THIRD-PARTY-LICENSES";

pub(crate) fn run(sh: &Shell) -> Result<()> {
    let dist = target_dir(sh).join("dist");
    sh.remove_path(&dist)?;
    sh.create_dir(&dist)?;

    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let folder = format!("callout-{VERSION}-{host}");
    let archive = dist.join(format!("{folder}.tar.gz"));
    archive::write(&archive, &folder, &build(sh, &host)?)?;
    try_out(sh, &archive, &folder).context("the archive does not work")?;
    add_firmware(sh, &dist)?;

    let sums = checksums(sh, &sh.read_dir(&dist)?)?;
    sh.write_file(dist.join("SHA256SUMS"), &sums)?;
    print!("{}\n{sums}", dist.display());
    Ok(())
}

/// Makes all that the archive holds, and says where each thing is.
fn build(sh: &Shell, host: &str) -> Result<Vec<PathBuf>> {
    let packages = PACKAGES.map(|package| format!("--package={package}"));
    let private = PrivatePaths::find(sh)?;
    let renaming = private.cargo_argument();
    let mut arguments = vec!["build", "--locked", "--bins", &renaming];
    arguments.extend(packages.iter().map(String::as_str));
    let _c_flags = sh.push_env("CFLAGS", private.c_flags());
    sdl::build_game(sh, "release", &arguments)?;
    let notices = target_dir(sh).join(NOTICES);
    sh.write_file(&notices, notices::gather(sh, &packages, host)?)?;

    let programs = PROGRAMS.map(|program| program_path(sh, "release", program));
    programs.iter().try_for_each(|program| private.check(sh, program))?;
    let papers = PAPERS.map(|paper| sh.current_dir().join(paper));
    Ok(programs.into_iter().chain(papers).chain([notices]).collect())
}

fn add_firmware(sh: &Shell, dist: &Path) -> Result<()> {
    for uf2 in handheld::build_all(sh, &program_path(sh, "release", KIT))? {
        sh.copy_file(uf2, dist)?;
    }
    let _inside = sh.push_dir(handheld::FIRMWARE);
    let notices = notices::gather(sh, &[], CORTEX_M)?;
    Ok(sh.write_file(dist.join(format!("{NOTICES}-FIRMWARE")), notices)?)
}

/// Unpacks the archive far from the checkout, and starts each program there.
fn try_out(sh: &Shell, archive: &Path, folder: &str) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let _elsewhere = sh.push_dir(sh.create_dir(scratch.path().join("Zoë's games"))?);
    archive::unpack(archive, &sh.current_dir())?;
    let unpacked = |program| sh.cmd(sh.current_dir().join(folder).join(program));
    for program in PROGRAMS {
        let said = unpacked(program).arg("--version").read()?;
        ensure!(said == format!("{program} {VERSION}"), "{program} says that it is {said}");
    }
    Ok(unpacked(KIT).args(["simulate", "--bot", "careful", "--seed", "1"]).run()?)
}

/// Lines that `sha256sum --check` reads.
fn checksums(sh: &Shell, files: &[PathBuf]) -> Result<String> {
    let mut lines = String::new();
    for file in files {
        for byte in Sha256::digest(sh.read_binary_file(file)?) {
            write!(lines, "{byte:02x}")?;
        }
        writeln!(lines, "  {}", file.file_name().unwrap_or_default().display())?;
    }
    Ok(lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn checksums_are_in_the_form_that_sha256sum_checks() {
        let sh = Shell::new().unwrap();
        let scratch = sh.create_temp_dir().unwrap();
        let file = scratch.path().join("game.uf2");
        sh.write_file(&file, "abc").unwrap();
        assert_eq!(
            checksums(&sh, &[file]).unwrap(),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  game.uf2\n"
        );
    }
}
