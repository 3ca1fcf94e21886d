//! Finds what a task needs that the machine lacks, and installs it.

mod installer;
mod packages;

use std::io::{IsTerminal, stdin};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use self::installer::Installer;
use self::packages::{PACKAGES, Package};

/// The Rust targets of the handhelds, the page, and the release for Windows.
pub(crate) const CORTEX_M: &str = "thumbv6m-none-eabi";
pub(crate) const BROWSER: &str = "wasm32-unknown-unknown";
pub(crate) const WINDOWS: &str = "x86_64-pc-windows-gnu";

const BY_HAND: &str = "then run this again, or go on without: cargo xtask --no-setup TASK";

/// Something that a task does, for which the machine must be prepared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// Building SDL with video, sound and gamepads.
    Game,
    /// Opening an OpenGL window.
    Editor,
    /// Pressing keys in a real window that nobody sees.
    VirtualDisplay,
    /// Running rustfmt and clippy.
    Lints,
    /// Compiling for the handhelds.
    CortexM,
    /// Running the virtual handheld.
    Emulator,
    /// Compiling for browsers.
    Page,
    /// Linting the page and playing it in Chromium.
    Browser,
    /// Compiling for Windows, and running that under Wine.
    Windows,
    /// Building and running libFuzzer.
    Fuzzer,
    /// Listing the licences of the libraries in a release.
    Notices,
}

pub(crate) fn ensure(sh: &Shell, needs: &[Need]) -> Result<()> {
    system_packages(sh, needs)?;
    if needs.contains(&Need::Lints) {
        for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
            if !has_cargo_command(sh, command) {
                rustup_add(sh, "component", component)?;
            }
        }
    }
    let targets = [(Need::CortexM, CORTEX_M), (Need::Page, BROWSER), (Need::Windows, WINDOWS)];
    for (_, target) in targets.iter().filter(|(need, _)| needs.contains(need)) {
        let libraries = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
        if sh.read_dir(libraries).unwrap_or_default().is_empty() {
            rustup_add(sh, "target", target)?;
        }
    }
    if needs.contains(&Need::Fuzzer) && !has_cargo_command(sh, "fuzz") {
        cmd!(sh, "cargo install --locked cargo-fuzz").env_remove(crate::TARGET_DIR).run()?;
    }
    if needs.contains(&Need::Notices) && !has_cargo_command(sh, "about") {
        let install = cmd!(sh, "cargo install --locked --features cli cargo-about@0.9.3");
        install.env_remove(crate::TARGET_DIR).run()?;
    }
    Ok(())
}

/// Whether the machine has every system package for `need`.
pub(crate) fn has_packages(sh: &Shell, need: Need) -> bool {
    missing(sh, &[need]).is_empty()
}

fn has_cargo_command(sh: &Shell, command: &str) -> bool {
    cmd!(sh, "cargo {command} --version").ignore_stderr().read().is_ok()
}

fn rustup_add(sh: &Shell, kind: &str, name: &str) -> Result<()> {
    cmd!(sh, "rustup {kind} add {name}")
        .run()
        .with_context(|| format!("the Rust {kind} {name} is missing, and rustup could not add it"))
}

fn missing(sh: &Shell, needs: &[Need]) -> Vec<&'static Package> {
    PACKAGES.iter().filter(|package| package.serves(needs) && !package.is_present(sh)).collect()
}

fn names(packages: &[&Package]) -> String {
    packages.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn system_packages(sh: &Shell, needs: &[Need]) -> Result<()> {
    let wanted = missing(sh, needs);
    if wanted.is_empty() {
        return Ok(());
    }
    eprintln!("This machine lacks: {}.", names(&wanted));
    let Some(installer) = Installer::find() else {
        bail!("no known package manager is here. Install those, {BY_HAND}");
    };
    let is_root = cmd!(sh, "id -u").read()? == "0";
    let commands = installer.commands(&wanted, is_root);
    let script = commands.iter().map(|words| words.join(" ")).collect::<Vec<_>>().join(" && ");
    let in_ci = sh.var_os("CI").is_some();
    ensure!(is_root || in_ci || agrees_to(&script)?, "run `{script}`, {BY_HAND}");

    for words in &commands {
        let (program, arguments) = (words[0], &words[1..]);
        cmd!(sh, "{program} {arguments...}").env("DEBIAN_FRONTEND", "noninteractive").run()?;
    }
    let still = missing(sh, needs);
    ensure!(still.is_empty(), "still missing: {}. Install that, {BY_HAND}", names(&still));
    Ok(())
}

/// Asks at the terminal. With nobody there to ask, the answer is no.
fn agrees_to(script: &str) -> Result<bool> {
    if !stdin().is_terminal() {
        return Ok(false);
    }
    eprint!("Run `{script}`? [Y/n] ");
    let mut answer = String::new();
    let answered = stdin().read_line(&mut answer)? > 0;
    Ok(answered && matches!(answer.trim().to_lowercase().as_str(), "" | "y" | "yes"))
}
