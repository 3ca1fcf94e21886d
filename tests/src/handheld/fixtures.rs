//! Packs and saves to run on the virtual handheld.

use std::sync::LazyLock;

use callout_content::internal::samples;
use callout_content::season::{Bot, Player};
use callout_content::{Build, Source};
use callout_core::format::Pack;
use callout_core::limits;
use callout_core::season::{Game, Start};

/// A pack whose every night is a ten-second storm, because emulation is slow.
pub fn short_pack() -> &'static [u8] {
    static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| compile(&samples::short_season(1)));
    &PACK
}

/// A pack with as many jobs as the format allows, and nearly as many bytes.
pub fn largest_pack() -> Vec<u8> {
    let brief = "Keep the tomatoes dry. ".repeat(5);
    let job = |nth| samples::job(&format!("job-{nth}"), "backyard", "puff", 100, "");
    let jobs = (0..limits::JOBS).map(job).collect::<String>().replace("Keep it dry.", &brief);
    compile(&samples::short_season(1).with_file("jobs.toml", jobs))
}

/// The shipped campaign in the largest town that content may describe.
pub fn largest_town_pack() -> Vec<u8> {
    compile(&callout_content::internal::town::largest())
}

fn compile(source: &Source) -> Vec<u8> {
    Build::of(source)
        .into_bytes()
        .unwrap_or_else(|errors| panic!("a fixture has errors:\n{errors}"))
}

/// Has `bot` play from `start`, calling `is_done` before each command until it says so.
pub fn play<'p>(
    pack: Pack<'p>,
    bot: Bot,
    start: Start,
    mut is_done: impl FnMut(&Game<'p>) -> bool,
) -> Game<'p> {
    let (mut game, mut player) = (Game::new(pack, start).expect("it starts"), Player::new(bot));
    while !is_done(&game) {
        let command = player.next(&game).expect("it is done before the season is");
        // A bot may try what the rules refuse, as a player does.
        let _ = game.apply(command, &mut |_| {});
    }
    game
}

/// The save of `game`.
pub fn save_of(game: &Game<'_>) -> Vec<u8> {
    game.save(&mut [0; limits::SAVE_BYTES]).expect("every game fits a save").to_vec()
}
