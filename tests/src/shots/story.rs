//! Scenes on each occasion, and the fates after the end.

use callout_content::season::Bot;
use callout_core::season::{Game, Phase, Start};
use callout_core::story::{Effect, Occasion, Scene};
use callout_core::{Day, Seed};
use callout_screens::Button::{A, B, Right};
use callout_screens::Layout;

use super::Shots;
use crate::{Playtester, game_where};

const START: Start = Start::new(Seed(7));

/// A player at the first line of the first scene with replies that is `wanted`.
fn meeting(layout: Layout, wanted: fn(&Scene<'_>) -> bool) -> Playtester<'static> {
    let is_up =
        |game: &Game<'_>| game.scene().is_some_and(|(_, it)| it.replies.len() > 1 && wanted(&it));
    let mut player = Playtester::playing(game_where(Bot::Wanderer, START, is_up), layout);
    let (_, scene) = player.game().scene().expect("it is up");
    let opening: Vec<_> = scene.lines[0].says.split(' ').take(3).collect();
    while !player.wait(1_000).shot().says(&opening.join(" ")) {
        player.press(&[if player.game().phase() == Phase::Invoice { A } else { B }]);
    }
    player
}

fn has_stakes(scene: &Scene<'_>) -> bool {
    scene.replies.iter().flat_map(|it| &it.effects).any(|it| matches!(it, Effect::Money { .. }))
}

pub(super) fn shots(layout: Layout) -> Shots {
    let mut player =
        meeting(layout, |it| it.at == Occasion::Phone && it.lines.len() > 1 && has_stakes(it));
    let mut shots = vec![("call", player.shot()), ("replies", player.press(&[B]).shot())];
    shots.push((
        "gate",
        meeting(layout, |it| it.at == Occasion::Gate && it.lines.len() > 1).press(&[B]).shot(),
    ));
    shots.push(("after-work", meeting(layout, |it| it.at == Occasion::Invoice).shot()));

    let is_brooding = |game: &Game<'_>| game.town().is_cyclone_near();
    let mut player = Playtester::playing(game_where(Bot::Spine, START, is_brooding), layout);
    shots.push(("before-the-cyclone", player.wait(3_000).shot()));
    let is_after = |game: &Game<'_>| game.day() == Day(26);
    let mut player = Playtester::playing(game_where(Bot::Spine, START, is_after), layout);
    while !player.wait(1_000).shot().says("Messages") {
        player.press(&[A]);
    }
    shots.push(("after-the-cyclone", player.shot()));

    let is_known = |game: &Game<'_>| game.door().and_then(|it| it.up()?.known_as) == Some("Gaz");
    let mut player = Playtester::playing(game_where(Bot::Wanderer, START, is_known), layout);
    shots.push(("named-patron", player.press(&[B]).shot()));
    shots.push(("parting", player.press(&[Right, A]).wait(300).shot()));

    let over = game_where(Bot::Wanderer, START, |game| game.phase() == Phase::Over);
    let mut player = Playtester::playing(over, layout);
    while !player.wait(1_000).shot().says("And afterwards") {
        player.press(&[A]);
    }
    shots.push(("fates", player.shot()));
    shots
}
