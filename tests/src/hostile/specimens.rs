//! Sound content and games, for mutation to start from.

use std::sync::LazyLock;

use callout_content::internal::samples;
use callout_content::season::{Bot, Player};
use callout_content::{Build, Source, shipped_pack};
use callout_core::limits::SAVE_BYTES;
use callout_core::season::{Game, Phase, Start};
use callout_core::{Day, Seed};

/// The first night of each trade, the hail, the cyclone and the last night.
const DAYS: [Day; 5] = [Day(1), Day(3), Day(14), Day(25), Day(28)];
/// Commands between one specimen and the next while a clock runs.
const STRIDE: u32 = 900;

/// The shipped rules, sites and town, with a three-day season of a few jobs.
pub(super) static SMALL_CAMPAIGN: LazyLock<(Source, Build)> = LazyLock::new(|| {
    let mut source = samples::shipped_without(samples::SEASON_FILES);
    source.set_file("season.toml", include_str!("../../fixtures/small-campaign/season.toml"));
    source.set_file("jobs.toml", include_str!("../../fixtures/small-campaign/jobs.toml"));
    source.set_file("story.toml", include_str!("../../fixtures/small-campaign/story.toml"));
    let build = Build::of(&source);
    assert!(build.errors.is_empty(), "the small campaign has errors: {:#?}", build.errors);
    (source, build)
});

/// Saves from every part of a few days of one shipped season.
pub(super) static SAVES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut game = Game::new(shipped_pack(), Start::new(Seed(1))).expect("it starts");
    let (mut player, mut saves) = (Player::new(Bot::Local), vec![saved(&game)]);
    let mut since_last = 0;
    while let Some(command) = player.next(&game) {
        let before = (game.phase(), game.is_timed());
        game.apply(command, &mut |_| {}).ok();
        since_last += 1;
        let is_due = before != (game.phase(), game.is_timed()) || since_last >= STRIDE;
        if is_due && (DAYS.contains(&game.day()) || game.phase() == Phase::Over) {
            saves.push(saved(&game));
            since_last = 0;
        }
    }
    saves
});

pub(super) fn saved(game: &Game<'_>) -> Vec<u8> {
    game.save(&mut [0; SAVE_BYTES]).expect("every game fits in a save").to_vec()
}
