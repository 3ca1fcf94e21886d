//! The whole app, played by buttons and pointer and judged by what is on the screen.

mod catalogue;
mod draw_target;
mod languages;
mod menus;
mod pseudo;
mod renderer;
mod season;
mod story;
mod ute;
mod wording;

use callout_content::season::Bot;
use callout_core::Seed;
use callout_core::season::{Game, Start};
use callout_screens::Layout;
use callout_tests::{Playtester, game_where};

const START: Start = Start::new(Seed(7));

/// A player who has picked up a careful player's game at the first point where `wanted` holds.
fn player_where(layout: Layout, wanted: impl Fn(&Game<'_>) -> bool) -> Playtester<'static> {
    Playtester::playing(game_where(Bot::Careful, START, wanted), layout)
}
