//! `cargo xtask test`: every check of the project, the quickest first.

use std::collections::BTreeSet;
use std::path::Path;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::setup::Need;
use crate::{KIT, handheld, program, sdl, web};

pub(crate) const NEEDS: &[Need] = &[
    Need::Game,
    Need::Editor,
    Need::VirtualDisplay,
    Need::Lints,
    Need::CortexM,
    Need::Emulator,
    Need::Page,
    Need::Browser,
];

type Step = fn(&Shell) -> Result<()>;

const STEPS: &[(&str, Step)] = &[
    ("formatting", formatting),
    ("browser scripts", web::lint),
    ("lints", lints),
    ("API docs", docs),
    ("building the tests", build_tests),
    ("firmware and WebAssembly", cross_builds),
    ("tests", tests),
    ("browser", web::test),
];

const QUICK_STEPS: &[(&str, Step)] =
    &[("formatting", formatting), ("lints", lints), ("quick tests", quick_tests)];

/// Takes the steps whose names contain `wanted`.
pub(crate) fn run(sh: &Shell, wanted: &str) -> Result<()> {
    let steps = Vec::from_iter(STEPS.iter().copied().filter(|(name, _)| name.contains(wanted)));
    let names = Vec::from_iter(STEPS.iter().map(|step| step.0)).join(", ");
    ensure!(!steps.is_empty(), "no step is called {wanted}; try {names}");
    take(sh, &steps)
}

/// `cargo xtask check`: the quick loop.
pub(crate) fn check(sh: &Shell) -> Result<()> {
    take(sh, QUICK_STEPS)
}

fn take(sh: &Shell, steps: &[(&str, Step)]) -> Result<()> {
    for (name, step) in steps {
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
    let fuzzer = "--features=callout-tests/fuzz";
    Ok(cmd!(sh, "cargo clippy --workspace --all-targets {fuzzer} -- -D warnings").run()?)
}

fn docs(sh: &Shell) -> Result<()> {
    let libraries = ["-p", "callout-core", "-p", "callout-screens", "-p", "callout-content"];
    Ok(cmd!(sh, "cargo doc --no-deps --lib {libraries...}")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?)
}

/// One invocation for the workspace, doctests included. Testing crate by crate would resolve
/// features differently each time, and so build the shared dependencies again.
fn build_tests(sh: &Shell) -> Result<()> {
    sdl::build_game(sh, "dev", &["test", "--workspace", "--no-run"])
}

/// Each is a chain of crates that keeps one core busy, so the two are built side by side.
fn cross_builds(sh: &Shell) -> Result<()> {
    let (kit, beside) = (program(sh, KIT)?, sh.clone());
    let module = thread::spawn(move || web::module_for_tests(&beside));
    let firmware = handheld::check(sh, &kit);
    module.join().expect("building does not panic")?;
    firmware
}

fn tests(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo test --workspace --no-fail-fast").run()?)
}

/// The tests of each crate that has changed since the last commit, or of all if none has, less the
/// targets and the one module that open a window or start the emulator.
fn quick_tests(sh: &Shell) -> Result<()> {
    let metadata = cmd!(sh, "cargo metadata --no-deps --format-version 1").quiet().read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let each = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let (changed, rest): (Vec<_>, _) =
        each(&metadata["packages"]).into_iter().partition(|package| has_changed(sh, package));
    let mut selection = Vec::new();
    for package in if changed.is_empty() { rest } else { changed } {
        selection.push(format!("--package={}", package["name"].as_str().unwrap_or_default()));
        for target in each(&package["targets"]).iter().filter(|target| target["test"] == true) {
            selection.extend(match (target["kind"][0].as_str(), target["name"].as_str()) {
                (_, Some("emulated" | "window") | None) => None,
                (Some(kind @ ("test" | "bin" | "example")), Some(name)) => {
                    Some(format!("--{kind}={name}"))
                }
                _ => Some("--lib".into()),
            });
        }
    }
    let selection = BTreeSet::from_iter(selection);
    Ok(cmd!(sh, "cargo test --no-fail-fast {selection...} -- --skip desktop::").run()?)
}

fn has_changed(sh: &Shell, package: &Value) -> bool {
    let manifest = Path::new(package["manifest_path"].as_str().unwrap_or_default());
    let folder = manifest.parent().unwrap_or(manifest);
    let status = cmd!(sh, "git status --porcelain -- {folder}").quiet().ignore_stderr().read();
    status.is_ok_and(|status| !status.is_empty())
}
