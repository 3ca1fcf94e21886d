//! The screens between the nights: title, menus, board, papers and end cards.

use callout_content::season::Bot;
use callout_content::shipped_pack;
use callout_core::profile::Score;
use callout_core::season::{Ending, Game, Phase, Picture, Start};
use callout_core::{Day, Percent, Seed, Wins};
use callout_screens::Button::{A, B, Down, Right, X, Y};
use callout_screens::internal::engine::palette::{Mood, Palette};
use callout_screens::internal::{Preview, draw_message};
use callout_screens::{Host, Layout};

use super::Shots;
use crate::{Playtester, Shot, game_where};
use callout_screens::internal::engine::words::Verbatim;
use callout_screens::internal::words::desktop;

const START: Start = Start::new(Seed(7));
/// Long enough for an invoice to count up.
const COUNTED_MS: u32 = 6_000;

fn finished() -> Game<'static> {
    game_where(Bot::Careful, START, |game| game.phase() == Phase::Over)
}

pub(super) fn menus(layout: Layout) -> Shots {
    let host = Host::DESKTOP.with_today(Some(Seed(20_270_201)));
    let mut player = Playtester::on(shipped_pack(), layout, host);
    let mut shots = vec![("title", player.shot()), ("new-season", player.press(&[A]).shot())];
    shots.push(("seed", player.press(&[Down, Down, Down, A]).shot()));
    shots.push(("settings", player.press(&[B, B, Down, Down, A]).shot()));
    player.press(&[B]).edit_profile(|profile| {
        profile.seasons.enter(Score::of(&finished()));
        shipped_pack().keys::<callout_core::board::Job>().take(20).for_each(|job| profile.see(job));
    });
    shots.push(("practice", player.click_on("More").press(&[A]).shot()));
    shots.push(("scores", player.press(&[B, Down, A]).shot()));

    let mut player =
        Playtester::playing(game_where(Bot::Careful, START, |game| game.day() == Day(3)), layout);
    player.app.set_battery(Some(Percent(70)));
    shots.push(("pause", player.go_to_board().press(&[B]).shot()));
    shots.push(("continue", player.click_on("Save and leave").shot()));
    player.app.tell(desktop::NOT_SAVED);
    shots.push(("notice", player.shot()));
    let body = "This handheld has no content. Copy a pack to it over USB, and turn it on again.";
    let palette = Palette::new(Mood::default());
    shots.push((
        "message",
        Shot::take(layout, palette, |canvas| {
            draw_message(canvas, layout, Verbatim("No pack"), Verbatim(body))
        }),
    ));
    shots
}

pub(super) fn board(layout: Layout) -> Shots {
    let mut player = Playtester::new(layout);
    let mut shots = vec![
        ("texts", player.press(&[A, A, A]).shot()),
        ("first-day", player.go_to_board().shot()),
    ];
    let mornings = (0..12).map(|seed| {
        game_where(Bot::Careful, Start::new(Seed(seed)).on(Day(5)).with_standing(Wins(20)), |_| {
            true
        })
    });
    let constraints =
        |game: &Game<'_>| game.cards().map(|card| card.job.constraints.len()).sum::<usize>();
    let game = mornings.max_by_key(constraints).expect("there are mornings");
    let place = game.cards().position(|card| !card.job.constraints.is_empty()).unwrap_or(0);
    let mut player = Playtester::playing(game, layout);
    player.go_to_board();
    let steps = if layout.is_wide() {
        [vec![Down; place / 4], vec![Right; place % 4]].concat()
    } else {
        vec![Right; place]
    };
    shots.push(("top-rank", player.press(&steps).shot()));
    shots.push(("job-sheet", player.press(&[A]).shot()));
    shots.push(("quote", player.press(&[X]).shot()));
    shots
}

pub(super) fn papers(layout: Layout) -> Shots {
    let is_promoted = |game: &Game<'_>| game.settlement().is_some_and(|night| night.promoted);
    let mut player = Playtester::playing(game_where(Bot::Careful, START, is_promoted), layout);
    let mut shots = vec![("invoice", player.wait(COUNTED_MS).shot())];
    if !layout.is_wide() {
        player.press(&[A]);
    }
    shots.push(("slip", player.wait(COUNTED_MS).shot()));
    while player.shot().says("Next page") {
        player.press(&[A]).wait(COUNTED_MS);
    }
    shots.push(("promotion", player.press(&[A]).wait(2_000).shot()));

    let is_invoiced = |game: &Game<'_>| game.phase() == Phase::Invoice;
    let nights = (0..12).map(|seed| {
        game_where(
            Bot::Greedy,
            Start::new(Seed(seed)).on(Day(20)).with_standing(Wins(20)),
            is_invoiced,
        )
    });
    let worst = nights.min_by_key(|game| game.settlement().map(|night| night.invoice.total()));
    let mut player = Playtester::playing(worst.expect("there are nights"), layout);
    shots.push(("lost", player.wait(COUNTED_MS).shot()));
    let is_rent_night = |game: &Game<'_>| is_invoiced(game) && game.day() == Day(7);
    let mut player = Playtester::playing(game_where(Bot::Careful, START, is_rent_night), layout);
    if !layout.is_wide() {
        player.wait(COUNTED_MS).press(&[A]);
    }
    shots.push(("rent", player.wait(COUNTED_MS).shot()));
    let mut player =
        Playtester::playing(game_where(Bot::Careful, START, |game| game.day() == Day(7)), layout);
    shots.push(("ledger", player.go_to_board().press(&[Y, Y]).shot()));
    shots.push(("entries", player.press(&[X]).shot()));
    shots
}

pub(super) fn endings(layout: Layout) -> Shots {
    let pictures = [
        ("kerb", Picture::Kerb),
        ("coach", Picture::Coach),
        ("jetty", Picture::Jetty),
        ("ute", Picture::Ute),
        ("desk", Picture::Desk),
        ("party", Picture::Party),
        ("rebuild", Picture::Rebuild),
    ];
    let mut player = Playtester::playing(finished(), layout);
    let endings: Vec<Ending<'_>> = shipped_pack().all().map(|(_, ending)| ending).collect();
    let shoot = |(name, picture)| {
        // A picture that the campaign does not use is shown with the first ending's words.
        let mut ending =
            endings.iter().find(|ending| ending.picture == picture).unwrap_or(&endings[0]).clone();
        ending.picture = picture;
        player.app.preview(Preview::Ending(&ending));
        (name, player.wait(1_500).shot())
    };
    pictures.map(shoot).into()
}
