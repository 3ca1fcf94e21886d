//! Writes a save from just before the worst weather of the shipped spine, for the page's benchmark.

use std::path::PathBuf;

use anyhow::{Context, Result};
use callout_tests::handheld::moments::{self, Scene};
use clap::Parser;

#[derive(Parser)]
struct Options {
    /// The save to write.
    file: PathBuf,
}

fn main() -> Result<()> {
    let Options { file } = Options::parse();
    let worst = moments::worst(Scene::Storm).context("the spine has no storm")?;
    Ok(std::fs::write(file, &worst.save)?)
}
