//! `cargo xtask emulate`: runs the firmware on the virtual handheld, and prints a report as JSON.

use std::process::ExitCode;

use anyhow::Result;
use callout_tests::handheld::{Board, Emulation, Firmware, Report, costs_by_function};
use clap::Parser;

const PROFILE_ROWS: usize = 50;

/// Runs target/firmware/callout-BOARD.uf2 on an emulated board. It exits with 1 on a fault.
#[derive(Parser)]
#[command(bin_name = "cargo xtask emulate")]
struct Options {
    /// How the emulator is wired.
    #[arg(long, value_enum, default_value = "picosystem")]
    board: Board,
    /// Steps, separated by semicolons: wait MS, settle [MS], press BUTTON…, hold BUTTON MS,
    /// measure MS [BUTTON], battery MILLIVOLTS, jitter PERCENT, stick, shot FILE.png.
    #[arg(long, default_value = "settle; measure 1000")]
    script: String,
    #[command(flatten)]
    emulation: Emulation,
}

fn run(Options { board, script, mut emulation }: Options) -> Result<ExitCode> {
    let firmware = Firmware::last_built(board)?;
    emulation.drops.insert(0, firmware.uf2());
    let report = emulation.run(firmware, &script)?;
    println!("{}", serde_json::to_string(&report)?);
    if emulation.profile {
        print_profile(firmware, &report)?;
    }
    Ok(if report.is_fault() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn print_profile(firmware: Firmware, report: &Report) -> Result<()> {
    let updates: f64 = report.measured.iter().map(|it| it.updates_per_s * it.ms / 1000.0).sum();
    let per_update = |cycles: u64| cycles / (updates.round() as u64).max(1);
    eprintln!("Cycles per update:\n{:>10} {:>10} {:>6}  function", "executing", "waiting", "bytes");
    for cost in costs_by_function(firmware, report)?.iter().take(PROFILE_ROWS) {
        let (executing, waiting) = (per_update(cost.executing), per_update(cost.waiting));
        eprintln!("{executing:>10} {waiting:>10} {:>6}  {}", cost.bytes, cost.function);
    }
    Ok(())
}

fn main() -> ExitCode {
    run(Options::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
