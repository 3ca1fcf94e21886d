//! Gives seeded random commands to the shipped campaign, checking the rules' promises after each.

use std::panic;

use anyhow::{Result, anyhow};
use callout_core::Seed;
use callout_tests::hostile::{Coverage, random_game};
use clap::Parser;

/// An endless game can go on for ever, and other seeds deserve a turn.
const COMMANDS_A_GAME: u64 = 200_000;

/// Gives seeded random commands to the shipped campaign, checking the rules' promises after each.
#[derive(Parser)]
struct Options {
    /// The first game's seed; each game after it has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many commands, over all the games
    #[arg(long, default_value_t = 10_000_000)]
    commands: u64,
}

fn main() -> Result<()> {
    let Options { mut seed, commands: mut left } = Options::parse();
    let mut games = Vec::new();
    while left > 0 {
        let most = left.min(COMMANDS_A_GAME);
        let game = panic::catch_unwind(|| random_game(Seed(seed), most)).map_err(|_| {
            anyhow!("seed {seed} failed; repeat with --seed {seed} --commands {most}")
        })?;
        (seed, left) = (seed.wrapping_add(1), left - game.commands);
        games.push(game);
    }
    println!(
        "{} games kept every promise: {:#?}",
        games.len(),
        games.into_iter().sum::<Coverage>()
    );
    Ok(())
}
