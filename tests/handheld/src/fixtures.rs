//! Packs and saves to run on the virtual handheld.

use std::sync::LazyLock;

use callout_content::season::{Bot, Player};
use callout_content::{Build, Source};
use callout_core::format::Pack;
use callout_core::limits;
use callout_core::season::{Game, Start};

const SQUALL: &str = r#"
[[storm]]
id = "squall"
name = "Squall"
says = "Over before the kettle boils."
gentle = true
chores = 0
timeline = [{ at = 0, wind = 3, from = 45 }, { at = 10, wind = 6, from = 45, rain = 20 }]
"#;

const ENDINGS: &str = r#"
[[ending]]
id = "stayed"
order = 1
picture = "jetty"
title = "Stayed"
says = "You stayed."

[[ending]]
id = "left"
order = 1
evicted = true
picture = "kerb"
title = "Left"
says = "You left."
"#;

/// A pack whose every night is a ten-second storm, because emulation is slow.
pub fn short_pack() -> &'static [u8] {
    static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| pack_of(1));
    &PACK
}

/// A pack with as many jobs as the format allows, and nearly as many bytes.
pub fn largest_pack() -> Vec<u8> {
    pack_of(limits::JOBS)
}

/// The shipped campaign in the largest town that content may describe.
pub fn largest_town_pack() -> Vec<u8> {
    compile(&callout_content::town::largest())
}

fn pack_of(jobs: usize) -> Vec<u8> {
    let mut source = Source::shipped();
    let replaced = |name: &&str| name.starts_with("jobs/") || name.starts_with("story/");
    Source::shipped().names().filter(replaced).for_each(|name| source.remove_file(name));
    let brief = "Keep the tomatoes dry. ".repeat(5);
    let job = |number| {
        format!(
            "[[job]]\nid = \"job-{number}\"\ntrade = \"rig\"\nsite = \"backyard\"\n\
             challenge = \"squall\"\nfee = 100\nclient = \"Pat\"\naddress = \"1 Test St\"\n\
             brief = \"{brief}\"\n"
        )
    };
    let season = "[season]\nstarts = 2027-02-01\nspine = [\"job-0\", \"job-0\", \"job-0\"]\n";
    source.set_file("season.toml", season);
    source.set_file("endings.toml", ENDINGS);
    source.set_file("squall.toml", SQUALL);
    source.set_file("jobs.toml", (0..jobs).map(job).collect::<String>());
    compile(&source)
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
