//! `cargo xtask test`: every check of the project, the quickest first.

use std::time::Instant;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::setup::{CORTEX_M, Need};
use crate::{fuzz, handheld, sdl};

pub(crate) const NEEDS: &[Need] =
    &[Need::Game, Need::Editor, Need::VirtualDisplay, Need::Lints, Need::CortexM, Need::Emulator];

type Step = fn(&Shell) -> Result<()>;

const STEPS: &[(&str, Step)] = &[
    ("formatting", formatting),
    ("lints", lints),
    ("fuzz targets", fuzz::check),
    ("core and screens without std", without_std),
    ("API docs", docs),
    ("firmware", handheld::check),
    ("tests", tests),
];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    for (name, step) in STEPS {
        eprintln!("==> {name}");
        let started = Instant::now();
        step(sh).with_context(|| format!("the step \"{name}\" failed"))?;
        eprintln!("==> {name}: passed in {} s", started.elapsed().as_secs());
    }
    Ok(())
}

fn formatting(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo fmt --all --check").run()?)
}

fn lints(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?)
}

fn without_std(sh: &Shell) -> Result<()> {
    let crates = ["-p", "callout-core", "-p", "callout-screens", "--all-features"];
    Ok(cmd!(sh, "cargo clippy --target {CORTEX_M} {crates...} -- -D warnings").run()?)
}

fn docs(sh: &Shell) -> Result<()> {
    let libraries = ["-p", "callout-core", "-p", "callout-screens", "-p", "callout-content"];
    Ok(cmd!(sh, "cargo doc --no-deps --lib {libraries...}")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?)
}

/// One invocation for the workspace, doctests included. Testing crate by crate would resolve
/// features differently each time, and so build the shared dependencies again.
fn tests(sh: &Shell) -> Result<()> {
    sdl::build_game(sh, "dev", &["test", "--workspace", "--no-run"])?;
    cmd!(sh, "cargo test --workspace --no-fail-fast").run()?;
    Ok(())
}
