//! Every chore of the project, as `cargo xtask TASK`. Each task first installs what it needs.

mod dist;
mod fuzz;
mod handheld;
mod private_paths;
mod sdl;
mod setup;
mod suite;
mod web;

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use xshell::{Shell, cmd};

use crate::setup::Need;

const KIT: &str = "callout-kit";
const PAGE_BENCH: &str = "web";
/// The editor as people use it. Its tests do without this, which takes minutes to build.
const SCREEN_READERS: &str = "--features=callout-editor/screen-readers";
const TARGET_DIR: &str = "CARGO_TARGET_DIR";

/// The test crate without the virtual handheld, which gains nothing from a release build.
const HOST_TOOLS: [&str; 2] = ["--package=callout-tests", "--no-default-features"];

/// Builds, tests and packages Callout.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Options {
    /// Neither look for missing system packages nor install them.
    #[arg(long)]
    no_setup: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Build the game and start it.
    #[command(disable_help_flag = true)]
    Play(Forwarded),
    /// Build the editor and start it.
    #[command(disable_help_flag = true)]
    Edit(Forwarded),
    /// Write target/web/callout.html, the whole game in one file for a browser.
    Web(web::Task),
    /// Check formatting and lints, then test the crates that you have changed, with no window, browser or emulator.
    Check,
    /// Check formatting, lints and docs, then run every test, in Chromium and on emulated handhelds too.
    Test {
        /// Run only the steps whose names contain this, such as `browser`.
        step: Option<String>,
    },
    /// Write every screen in every layout to target/shots, with a contact sheet.
    #[command(disable_help_flag = true)]
    Shots(Forwarded),
    /// Run the benchmarks.
    Bench {
        /// Run only the host benchmarks whose names contain this, or with `web` only the page's.
        filter: Option<String>,
    },
    /// Fuzz the reader of each kind of file.
    Fuzz(fuzz::Task),
    /// Write a release to target/dist: the programs for here and for Windows, the page, the UF2 files and checksums.
    Dist,
    #[command(flatten)]
    Handheld(handheld::Task),
}

#[derive(clap::Args)]
struct Forwarded {
    /// Passed on to the program.
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Task {
    fn needs(&self) -> &'static [Need] {
        match self {
            Self::Play(_) => &[Need::Game],
            Self::Edit(_) => &[Need::Editor],
            Self::Web(_) => &[Need::Page],
            Self::Check => &[Need::Game, Need::Editor, Need::Lints],
            Self::Test { .. } => suite::NEEDS,
            Self::Shots(_) => &[],
            Self::Bench { filter: Some(filter) } if filter == PAGE_BENCH => {
                &[Need::Page, Need::Browser]
            }
            Self::Bench { filter: Some(_) } => &[],
            Self::Bench { filter: None } => {
                &[Need::CortexM, Need::Emulator, Need::Page, Need::Browser]
            }
            Self::Fuzz(_) => &[Need::Fuzzer],
            Self::Dist => dist::NEEDS,
            Self::Handheld(task) => task.needs(),
        }
    }

    fn run(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Play(to) => {
                sdl::build_game(sh, "release", &["build", "--package=callout"])?;
                to.start(sh, &["--package=callout"])
            }
            Self::Edit(to) => to.start(sh, &["--package=callout-editor", SCREEN_READERS]),
            Self::Web(task) => task.run(sh),
            Self::Check => suite::check(sh),
            Self::Test { step } => suite::run(sh, step.as_deref().unwrap_or_default()),
            Self::Shots(to) => to.start(sh, &[&HOST_TOOLS[..], &["--bin=shots"]].concat()),
            Self::Bench { filter } => bench(sh, filter.as_deref()),
            Self::Fuzz(task) => task.run(sh),
            Self::Dist => dist::run(sh),
            Self::Handheld(task) => task.run(sh),
        }
    }
}

impl Forwarded {
    /// Builds the program that `selection` picks out for release, and passes on to it.
    fn start(self, sh: &Shell, selection: &[&str]) -> Result<()> {
        let manifest = sh.current_dir().join("Cargo.toml");
        let cargo = cmd!(sh, "cargo run --release --manifest-path {manifest} {selection...} --");
        self.pass_to(cargo.into())
    }

    /// Runs `program` in the folder that the user is in, so that relative paths mean what they
    /// typed, and ends with that program's exit status.
    fn pass_to(self, mut program: Command) -> Result<()> {
        let status = program.args(self.arguments).current_dir(std::env::current_dir()?).status()?;
        std::process::exit(status.code().unwrap_or(1))
    }
}

fn bench(sh: &Shell, filter: Option<&str>) -> Result<()> {
    if filter == Some(PAGE_BENCH) {
        return web::bench(sh);
    }
    cmd!(sh, "cargo bench {HOST_TOOLS...} --bench * -- {filter...}").run()?;
    cmd!(sh, "cargo bench --package=callout-editor --bench=frames -- {filter...}").run()?;
    if filter.is_none() { handheld::bench(sh).and_then(|()| web::bench(sh)) } else { Ok(()) }
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

/// A shell in the checkout. Every cargo that it starts builds in this workspace's target folder,
/// wherever the user's configuration has put that.
fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(checkout());
    let metadata = cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let folder = metadata["target_directory"].as_str().context("cargo named no target folder")?;
    sh.set_var(TARGET_DIR, folder);
    Ok(sh)
}

/// Where cargo puts what it builds.
fn target_dir(sh: &Shell) -> PathBuf {
    sh.var_os(TARGET_DIR).expect("`shell` has set it").into()
}

/// Where cargo puts a program that it builds in the folder of a profile.
fn program_path(sh: &Shell, profile_folder: &str, program: &str) -> PathBuf {
    target_dir(sh).join(profile_folder).join(program).with_extension(EXE_EXTENSION)
}

/// Builds one of the workspace's programs as the tests do. With `-p` or `--release`, all that it
/// uses would be built a second time.
fn program(sh: &Shell, name: &str) -> Result<PathBuf> {
    cmd!(sh, "cargo build --workspace --bin {name}").run()?;
    Ok(program_path(sh, "debug", name))
}

fn run(options: Options) -> Result<()> {
    let sh = shell()?;
    if !options.no_setup {
        setup::ensure(&sh, options.task.needs())?;
    }
    options.task.run(&sh)
}

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
