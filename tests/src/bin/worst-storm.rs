//! Writes a save from just before the worst weather of the shipped spine, for the page's benchmark.

use std::path::PathBuf;

use anyhow::{Context, Result};
use callout_tests::handheld::figures::busiest_moments;
use clap::Parser;

#[derive(Parser)]
struct Options {
    /// The save to write.
    file: PathBuf,
}

fn main() -> Result<()> {
    let Options { file } = Options::parse();
    let storms = busiest_moments().into_iter().filter(|moment| moment.is_storm);
    let worst = storms.max_by_key(|moment| moment.severity).context("the spine has no storm")?;
    Ok(std::fs::write(file, worst.save)?)
}
