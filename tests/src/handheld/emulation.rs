//! One run of the emulator, from power-on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::Firmware;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/emulator");

/// How the board is prepared.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Emulation {
    /// UF2 files to drop onto the board before it starts.
    #[arg(value_name = "UF2")]
    pub drops: Vec<PathBuf>,
    /// The flash chip: read if the file exists, and written at the end. It is also a valid dump.
    #[arg(long, value_name = "FILE")]
    pub flash: Option<PathBuf>,
    /// Cut the power halfway through this erase or write, counting from 1.
    #[arg(long, value_name = "N")]
    pub cut_at: Option<u32>,
    /// Count the cycles of each function during `measure` steps.
    #[arg(long)]
    pub profile: bool,
    /// Leave every instruction and bus word to rp2040js. Several times slower, with the same result.
    #[arg(long)]
    pub plain: bool,
}

/// What happened during a `measure` step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    /// How long it lasted.
    pub ms: f64,
    /// How often the most-written pixel was written.
    pub updates_per_s: f64,
    /// All the pixels written, in screenfuls.
    pub full_screens_per_s: f64,
    /// The share of the time that the processor was awake.
    pub cpu_busy: f64,
    /// The share of the time that the panel's bus was in use.
    pub bus_busy: f64,
    /// The backlight's duty at the end.
    pub backlight: f64,
    /// How fast the backlight was being switched.
    pub backlight_hz: u32,
    /// The longest pulse that the speaker was given.
    pub speaker_pulse_us: f64,
}

/// What a run did. Every time is emulated.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// `ok`, `power cut`, or `fault:` and the reason.
    pub outcome: String,
    /// How long it ran.
    pub emulated_ms: f64,
    /// When the panel first showed a picture.
    pub lit_at_ms: Option<f64>,
    /// The system clock at the end.
    pub cpu_mhz: f64,
    /// The deepest that the stack went.
    pub stack_bytes: u64,
    /// The same outside interrupts. Whether one arrives at the deepest moment is a matter of timing,
    /// so this is the figure to compare between runs.
    pub thread_stack_bytes: u64,
    /// Erase operations.
    pub flash_erases: u32,
    /// Write operations.
    pub flash_programs: u32,
    /// For each press, the time until a pixel changed, if one did.
    pub press_to_pixel_ms: Vec<Option<f64>>,
    /// For each press, what the middling picture until the next cost, if the screen moved: the
    /// processor's time or the bus's, whichever is more.
    pub picture_ms: Vec<Option<f64>>,
    /// One for each `measure` step.
    pub measured: Vec<Measurement>,
    /// Each pitch that the speaker moved to.
    pub tones_hz: Vec<u32>,
    /// The voltages, timing and gamma that the panel was given, by command.
    pub panel_settings: BTreeMap<u8, Vec<u8>>,
    /// The firmware's log, decoded.
    #[serde(default)]
    pub log: Vec<String>,
    /// An address, its cycles spent executing, and its cycles spent waiting for flash.
    #[serde(skip_serializing)]
    pub cycles: Vec<(u64, u64, u64)>,
    #[serde(skip_serializing)]
    rtt: Vec<u8>,
}

impl Report {
    /// Whether the firmware did something that a real board would not survive.
    pub fn is_fault(&self) -> bool {
        self.outcome.starts_with("fault")
    }

    /// What follows `words` in the first line of the log that has them.
    pub fn logged(&self, words: &str) -> Option<&str> {
        self.log.iter().find_map(|line| Some(line.split_once(words)?.1))
    }
}

impl Emulation {
    /// Switches on a board wired for `firmware`, and plays `script`. The firmware is not dropped on
    /// unless it is among the drops, but it decodes the log.
    pub fn run(&self, firmware: Firmware, script: &str) -> Result<Report> {
        static INSTALLED: OnceLock<Result<()>> = OnceLock::new();
        INSTALLED.get_or_init(install).as_ref().map_err(|error| anyhow!("{error:#}"))?;

        let mut node = Command::new("node");
        node.arg(Path::new(FOLDER).join("main.mjs")).args(&self.drops);
        node.args(["--board", firmware.board.name(), "--script", script]);
        if let Some(flash) = &self.flash {
            node.arg("--flash").arg(flash);
        }
        node.args(self.cut_at.map(|operation| format!("--cut-at={operation}")));
        node.args(self.profile.then_some("--profile")).args(self.plain.then_some("--plain"));
        let output = node.output().context("the emulator needs Node.js 18 or later")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        let mut report: Report = serde_json::from_slice(&output.stdout)?;
        report.log = decode(&firmware.elf()?, &report.rtt)?;
        Ok(report)
    }
}

fn install() -> Result<()> {
    let npm = which::which("npm").context("the emulator needs npm")?;
    let succeeds = |arguments: &[&str]| {
        Command::new(&npm)
            .args(arguments)
            .current_dir(FOLDER)
            .output()
            .map(|it| it.status.success())
    };
    ensure!(succeeds(&["ls"])? || succeeds(&["ci", "--no-audit"])?, "`npm ci` failed in {FOLDER}");
    Ok(())
}

fn decode(elf: &[u8], rtt: &[u8]) -> Result<Vec<String>> {
    let table = defmt_decoder::Table::parse(elf)?.context("the firmware has no log formats")?;
    let mut decoder = table.new_stream_decoder();
    decoder.received(rtt);
    Ok(std::iter::from_fn(|| Some(decoder.decode().ok()?.display(false).to_string())).collect())
}
