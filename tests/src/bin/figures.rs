//! The handheld's share of `cargo xtask bench`: prints each figure beside its target.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use callout_tests::handheld::figures::Walked;
use callout_tests::handheld::moments::{self, Scene};
use callout_tests::handheld::{Board, Walk, figures};
use clap::Parser;

/// Measures the firmware on the virtual handheld.
#[derive(Parser)]
struct Options {
    /// Only write the save of each busy moment to this folder, to profile with `cargo xtask emulate`.
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
}

fn main() -> Result<()> {
    if let Some(folder) = Options::parse().saves {
        fs::create_dir_all(&folder)?;
        for moment in moments::busiest() {
            let name =
                moment.to_string().to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
            fs::write(folder.join(name).with_extension("save"), &moment.save)?;
        }
        return Ok(());
    }

    println!("Emulated figures:");
    for board in Board::ALL {
        for moment in moments::busiest() {
            println!("{}", figures::frame_rate(board, moment)?);
        }
        for walk in Walk::ALL {
            let Walked { change_of_phase, moving_screen, others } = figures::along(walk, board)?;
            println!("{change_of_phase}\n{moving_screen}");
            others.iter().for_each(|figure| println!("{figure}"));
        }
    }
    for moment in Scene::ALL.into_iter().filter_map(moments::worst) {
        figures::from_the_pack(moment)?.iter().for_each(|figure| println!("{figure}"));
    }
    figures::with_largest_pack()?.iter().for_each(|figure| println!("{figure}"));
    println!("{}", figures::dawn()?);
    println!("{}", figures::firmware_size()?);
    Ok(())
}
