//! The market, the ute, the final count and the pages of what can be unlocked.

use callout_content::season::Bot;
use callout_content::shipped_pack;
use callout_core::season::{Game, Mode, Phase, Start};
use callout_core::ute::UteKey;
use callout_core::{Day, Seed};
use callout_screens::Button::{A, B, Down, Right, Up, Y};
use callout_screens::{Host, Layout};

use super::Shots;
use crate::{Playtester, game_where};

const START: Start = Start::new(Seed(7));

pub(super) fn shots(layout: Layout) -> Shots {
    let mut player =
        Playtester::playing(game_where(Bot::Careful, START, |game| game.day() == Day(2)), layout);
    player.go_to_board().edit_profile(|profile| profile.lessons = Default::default());
    let mut shots = vec![("first-market", player.press(&[Y]).shot())];

    let start = START.in_ute(Some(UteKey::of("farm"))).at_level(2);
    let game = game_where(Bot::Careful, start, |game| game.day() == Day(16));
    let mut player = Playtester::playing(game, layout);
    shots.push(("suited", player.go_to_board().shot()));
    shots.push(("market", player.press(&[Y]).shot()));
    shots.push(("carried", player.press(&[Down]).shot()));
    shots.push(("selling", player.press(&[A]).shot()));
    shots.push(("buying", player.press(&[A, A]).shot()));
    shots.push(("bought", player.press(&[A]).shot()));
    shots.push(("rules", player.press(&[Right, A]).shot()));
    shots.push(("goal", player.press(&[Down]).shot()));

    let is_over = |game: &Game<'_>| game.phase() == Phase::Over;
    let mut player = Playtester::playing(game_where(Bot::Careful, START, is_over), layout);
    while !player.wait(1_500).shot().says("Tools, second-hand") {
        player.press(&[A]);
    }
    shots.push(("season-count", player.shot()));

    let week = START.in_mode(Mode::Week);
    let is_last = |game: &Game<'_>| game.day() == Day(7) && game.phase() == Phase::Invoice;
    let mut player = Playtester::playing(game_where(Bot::Careful, week, is_last), layout);
    shots.push(("invoice", player.wait(6_000).shot()));
    while !is_over(player.game()) {
        player.press(&[A]);
    }
    shots.push(("week-count", player.wait(1_500).shot()));
    shots
}

pub(super) fn unlocks(layout: Layout) -> Shots {
    let host = Host::DESKTOP.with_today(Some(Seed(20_270_201)));
    let mut player = Playtester::on(shipped_pack(), layout, host);
    let week = game_where(Bot::Careful, START.in_mode(Mode::Week), |it| it.phase() == Phase::Over);
    player.edit_profile(|profile| {
        profile.finish(&week);
        profile.earn(&week);
    });
    vec![
        ("new-game", player.press(&[A, Up, Up, Up]).shot()),
        ("utes", player.press(&[A]).shot()),
        ("locked-ute", player.press(&[Up]).shot()),
        ("levels", player.press(&[B, Down, A, Down, Down]).shot()),
        ("daily", player.press(&[B, Down, A, Down]).shot()),
        ("badges", player.press(&[B, B, Down, A, Down, Down, A, Down, Down]).shot()),
    ]
}
