//! The handheld's share of `cargo xtask bench`: prints each figure beside its target.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use callout_tests::handheld::{Board, figures};
use clap::Parser;

/// Measures the firmware on the virtual handheld.
#[derive(Parser)]
struct Options {
    /// Only write the save of each busy moment to this folder, to profile with `cargo xtask emulate`.
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
}

fn main() -> Result<()> {
    let moments = figures::busiest_moments();
    if let Some(folder) = Options::parse().saves {
        fs::create_dir_all(&folder)?;
        for moment in moments {
            let name = moment.name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
            fs::write(folder.join(name).with_extension("save"), moment.save)?;
        }
        return Ok(());
    }

    println!("Emulated figures:");
    for is_storm in [true, false] {
        let mut rates = Vec::new();
        for moment in moments.iter().filter(|moment| moment.is_storm == is_storm) {
            let figure = figures::frame_rate(Board::Picosystem, moment)?;
            println!("{figure}");
            rates.push((figure.value, moment));
        }
        if let Some((_, slowest)) = rates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
            println!("{}", figures::frame_rate(Board::PicoLcd13, slowest)?);
            println!("{}", figures::frame_rate(Board::Picopad, slowest)?);
        }
    }
    for board in Board::ALL {
        figures::responsiveness(board)?.iter().for_each(|figure| println!("{figure}"));
        println!("{}", figures::ending_a_day(board)?);
        println!("{}", figures::starting_a_season(board)?);
    }
    figures::with_largest_pack()?.iter().for_each(|figure| println!("{figure}"));
    println!("{}", figures::dawn()?);
    println!("{}", figures::firmware_size()?);
    Ok(())
}
