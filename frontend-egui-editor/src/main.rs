//! The Callout editor's window.

#![cfg_attr(not(test), windows_subsystem = "windows")]

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use callout_content::editions::usual_data_folder;
use callout_content::internal::console;
use callout_editor::Editor;
use clap::Parser;

/// Where the shipped campaign is in a checkout, for `cargo xtask edit`.
const CHECKOUT_CAMPAIGN: &str = "content/campaigns/gannet-bay";

/// Edits a Callout campaign: its yards, jobs, story, pictures and words.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The content folder [default: content/campaigns/gannet-bay, if there is one here]
    dir: Option<PathBuf>,
    /// Where to keep the recent folders and unsaved edits [default: the user's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn main() -> ExitCode {
    run(console::arguments(show_box)).map_or_else(
        |error| {
            eprintln!("callout-editor: {error:#}");
            if console::is_absent() {
                show_box(&format!("{error:#}"));
            }
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn show_box(text: &str) {
    rfd::MessageDialog::new().set_title("Callout editor").set_description(text).show();
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let usual = || Some(usual_data_folder()?.join("editor"));
    let data = cli.data_dir.or_else(usual).context("there is no home folder; give --data-dir")?;
    let mut editor = Editor::new(&data).with_sound();
    let checkout = Some(Path::new(CHECKOUT_CAMPAIGN)).filter(|folder| folder.is_dir());
    if let Some(folder) = cli.dir.as_deref().or(checkout) {
        editor.open(folder)?;
    }
    let viewport = egui::ViewportBuilder::default()
        .with_inner_size(Editor::WINDOW_SIZE)
        .with_min_inner_size([1_100.0, 680.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Callout editor", options, Box::new(|_| Ok(Box::new(editor))))
        .map_err(|error| anyhow!("cannot open a window: {error}"))
}
