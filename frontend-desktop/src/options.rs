//! The command line.

use std::path::PathBuf;

use anyhow::{Context, Result};
use callout_content::editions::usual_data_folder;
use callout_core::Seed;
use callout_screens::Layout;
use clap::{Parser, ValueEnum};

/// Seeds that the game picks are short enough to read out to a friend.
const PICKED_SEEDS: u64 = 1_000_000;

/// A season of casual night work in an Australian coastal town.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Options {
    /// A pack to add to the Campaigns page and play, a content folder, a save, a replay, or the code of a shared run
    #[arg(value_name = "FILE", conflicts_with = "content")]
    pub(crate) file: Option<PathBuf>,
    /// The seed of the next new season [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play this pack, or this content folder, which is reloaded whenever it changes
    #[arg(long, value_name = "DIR|PACK")]
    pub(crate) content: Option<PathBuf>,
    /// Keep saves, settings and replays here [default: your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The size of screen to lay the game out for
    #[arg(long, value_enum, default_value = "wide")]
    layout: Size,
    /// Play on from a copy of this save, in a free slot
    #[arg(long, value_name = "SAVE", conflicts_with = "replay")]
    pub(crate) load: Option<PathBuf>,
    /// Watch this replay
    #[arg(long, value_name = "FILE")]
    pub(crate) replay: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Size {
    /// 640×360
    Wide,
    /// 240×240, as on the square handhelds
    Compact,
    /// 320×240, as on the Picopad
    Landscape,
}

impl Options {
    pub(crate) fn seed(&self) -> Seed {
        Seed(self.seed.unwrap_or_else(|| fastrand::u64(..PICKED_SEEDS)))
    }

    pub(crate) fn layout(&self) -> Layout {
        match self.layout {
            Size::Wide => Layout::Wide,
            Size::Compact => Layout::Square,
            Size::Landscape => Layout::Landscape,
        }
    }

    pub(crate) fn data_dir(&self) -> Result<PathBuf> {
        let chosen = self.data_dir.clone().or_else(usual_data_folder);
        chosen.context("there is no home folder to save in; name a folder with --data-dir")
    }
}
