//! `cargo xtask dist`: the files of a release, in `target/dist`.

mod archive;
mod windows;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::private_paths::PrivatePaths;
use crate::setup::{BROWSER, CORTEX_M, Need, WINDOWS};
use crate::{KIT, checkout, handheld, program_path, sdl, target_dir, web};

pub(crate) const NEEDS: &[Need] = &[
    Need::Game,
    Need::Editor,
    Need::CortexM,
    Need::Page,
    Need::Windows,
    Need::VirtualDisplay,
    Need::Notices,
];

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PACKAGES: [&str; 3] = ["callout", "callout-content", "callout-editor"];
const PROGRAMS: [&str; 3] = ["callout", KIT, "callout-editor"];
/// What goes from the checkout into the archive.
const PAPERS: [&str; 4] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT", "docs"];
const NOTICES: &str = "THIRD-PARTY-LICENSES";
/// SDL's author and the editor's fonts. None is a crate of its own, so each is easily lost.
const CREDITS: [&str; 5] =
    ["Sam Lantinga", "Bitstream", "SIL OPEN FONT LICENSE", "UBUNTU FONT LICENCE", "John Slegers"];
const SIMULATE: [&str; 5] = ["simulate", "--bot", "careful", "--seed", "1"];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    let dist = target_dir(sh).join("dist");
    sh.remove_path(&dist)?;
    sh.create_dir(&dist)?;

    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let programs = build(sh, None)?;
    let kit = program_path(sh, "release", KIT);
    // The kit and the editor look beside them for the page and the firmware.
    let page = web::build(sh, &kit, None)?;
    PrivatePaths::find(sh)?.check(sh, &web::released_module(sh))?;
    let mut players = handheld::build_all(sh, &kit)?;
    players.extend([page, firmware_notices(sh)?]);
    players.iter().try_for_each(|file| sh.copy_file(file, &dist))?;

    let folder = format!("callout-{VERSION}-{host}");
    let archive = dist.join(format!("{folder}.tar.gz"));
    archive::write(&archive, &folder, &[programs, papers(sh, &host, &players)?].concat())?;
    try_out(sh, &archive, &folder).context("the archive does not work")?;

    let folder = format!("callout-{VERSION}-{WINDOWS}");
    let zip = dist.join(format!("{folder}.zip"));
    let contents = [build(sh, Some(WINDOWS))?, papers(sh, WINDOWS, &players)?].concat();
    archive::write_zip(&zip, &folder, &contents)?;
    windows::try_out(sh, &zip, &folder, &kit).context("the zip for Windows does not work")?;

    let sums = checksums(sh, &sh.read_dir(&dist)?)?;
    sh.write_file(dist.join("SHA256SUMS"), &sums)?;
    print!("{}\n{sums}", dist.display());
    Ok(())
}

/// Builds the programs, for this system or for another `target`, and says where each is.
fn build(sh: &Shell, target: Option<&str>) -> Result<Vec<PathBuf>> {
    let packages = PACKAGES.map(|package| format!("--package={package}"));
    let private = PrivatePaths::find(sh)?;
    let renaming = private.cargo_argument();
    let mut arguments = vec!["build", "--locked", "--bins", crate::SCREEN_READERS, &renaming];
    arguments.extend(packages.iter().map(String::as_str));
    let _c_flags = sh.push_env("CFLAGS", private.c_flags());
    let programs = if let Some(target) = target {
        cmd!(sh, "cargo {arguments...} --release --target {target}").run()?;
        let folder = target_dir(sh).join(target).join("release");
        PROGRAMS.map(|program| folder.join(program).with_extension("exe"))
    } else {
        sdl::build_game(sh, "release", &arguments)?;
        PROGRAMS.map(|program| program_path(sh, "release", program))
    };
    programs.iter().try_for_each(|program| private.check(sh, program))?;
    Ok(programs.into())
}

/// All that goes beside the programs for `target`.
fn papers(sh: &Shell, target: &str, players: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let notices = target_dir(sh).join(NOTICES);
    write_notices(sh, &[target, BROWSER], &notices)?;
    let text = sh.read_file(&notices)?;
    for credit in CREDITS {
        ensure!(text.contains(credit), "{} does not credit {credit}", notices.display());
    }
    let papers = PAPERS.map(|paper| sh.current_dir().join(paper));
    Ok([&papers, players, &[notices]].concat())
}

fn firmware_notices(sh: &Shell) -> Result<PathBuf> {
    let file = target_dir(sh).join(format!("{NOTICES}-FIRMWARE"));
    let _inside = sh.push_dir(handheld::FIRMWARE);
    write_notices(sh, &[CORTEX_M], &file).map(|()| file)
}

/// Writes the licences of the libraries and fonts that go into the programs of the workspace that
/// the shell is in, which must travel with them.
fn write_notices(sh: &Shell, targets: &[&str], file: &Path) -> Result<()> {
    let [config, template] = ["xtask/about.toml", "xtask/about.hbs"].map(|it| checkout().join(it));
    let targets = targets.iter().flat_map(|target| ["--target", target]);
    let about =
        cmd!(sh, "cargo about generate --workspace --all-features --locked --fail {targets...}");
    Ok(about.arg("--config").arg(config).arg("--output-file").arg(file).arg(template).run()?)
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
    unpacked(KIT).args(["html", "-o", "index.html"]).run()?;
    Ok(unpacked(KIT).args(SIMULATE).run()?)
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
