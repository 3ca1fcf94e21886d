//! The market, one-week games and unlocks, as a player meets them.

use callout_content::shipped_pack;
use callout_core::season::{Mode, Phase};
use callout_core::ute::{BadgeKey, Tool, UteKey};
use callout_core::{Day, ToolKey};
use callout_screens::Button::{A, B, Down, Right, X, Y};
use callout_screens::Host;

use super::*;

const TODAY: Seed = Seed(20_270_201);

/// A player at the first market of a one-week game, with money for anything.
fn shopping(layout: Layout) -> Playtester<'static> {
    let start = START.in_mode(Mode::Week).in_ute(Some(UteKey::of("on-finance")));
    Playtester::playing(Game::new(shipped_pack(), start).unwrap(), layout)
}

#[test]
fn a_tool_is_explained_and_asked_about_before_it_is_bought_or_sold() {
    for layout in Layout::ALL {
        let mut player = shopping(layout);
        let (key, bank) = (player.game().stock().next().unwrap(), player.game().bank());
        let tool = shipped_pack().get::<Tool>(key).unwrap();
        let (price, resale) = (player.game().price_of(&tool), player.game().resale_of(&tool));
        assert!(player.shot().says("Market day") && player.shot().says(tool.name));
        assert!(player.press(&[A]).shot().says(&format!("Leaves {}", bank - price)));
        assert_eq!(player.press(&[B]).game().bank(), bank);
        assert!(player.press(&[A, A]).game().tools().eq([key]));
        assert!(player.shot().says(&format!("Sells for {resale}")));
        assert_eq!(player.press(&[A, A]).game().bank(), bank - price + resale);
        assert!(player.press(&[B]).wait(1_000).shot().says("at risk"));
    }
}

#[test]
fn a_click_on_another_tool_asks_about_that_one() {
    let mut player = shopping(Layout::Square);
    let stock = Vec::from_iter(player.game().stock());
    for key in [stock[0], stock[1]] {
        let price = player.game().price_of(&shipped_pack().get::<Tool>(key).unwrap());
        player.click_on(&price.to_string());
    }
    assert!(player.click_on("Buy").game().tools().eq([stock[1]]));
}

#[test]
fn a_click_only_asks_and_a_second_in_the_same_place_buys_nothing() {
    for layout in Layout::ALL {
        let mut player = shopping(layout);
        let tool = shipped_pack().get::<Tool>(player.game().stock().next().unwrap()).unwrap();
        let price = player.game().price_of(&tool).to_string();
        assert_eq!(player.click_on(&price).click_on(&price).game().tools().count(), 0);
        assert_eq!(player.click_on("Buy").game().tools().count(), 1);
    }
}

#[test]
fn the_kip_deals_a_new_board_once() {
    let start = START.with_loan(Some(ToolKey::of("two-up")));
    let mut player = Playtester::playing(Game::new(shipped_pack(), start).unwrap(), Layout::Square);
    let before = player.go_to_board().game().board().to_vec();
    assert!(player.press(&[Y]).shot().says("X Redeal"));
    assert_ne!(player.press(&[X]).game().board(), before);
    assert!(!player.wait(1_000).press(&[Y]).shot().says("X Redeal"));
}

#[test]
fn a_week_ends_in_a_score_and_opens_a_level_and_a_ute_for_the_next_game() {
    let is_last = |game: &Game<'_>| game.day() == Day(7) && game.phase() == Phase::Invoice;
    let game = game_where(Bot::Careful, START.in_mode(Mode::Week), is_last);
    let mut player = Playtester::playing(game, Layout::Square);
    while player.game().phase() != Phase::Over {
        player.press(&[A]);
    }
    assert!(player.wait(1_500).shot().says("Score") && player.shot().says("Level 1 is open"));
    assert!(player.app.profile().has_badge(shipped_pack(), BadgeKey::of("weeks-work")));

    player.wait(30_000).press(&[A, A]).click_on("Ute").click_on("Farm ute");
    assert!(player.shot().says("Survive a whole season."), "a locked ute says how to open it");
    player.click_on("Courier").click_on("Level").press(&[Down, Down, A]);
    assert!(player.shot().says("Survive level 1"));
    let options = player.click_on("1. ").click_on("Start").game().start().options;
    assert_eq!((options.ute, options.level), (Some(UteKey::of("kei")), 1));
    assert_eq!(usize::from(options.badges), player.app.profile().badges(shipped_pack()).count());
}

#[test]
fn the_daily_is_the_same_whatever_is_unlocked_and_is_ranked_once() {
    let mut player =
        Playtester::on(shipped_pack(), Layout::Wide, Host::DESKTOP.with_today(Some(TODAY)));
    player.press(&[A, Down, Right]).click_on("Daily").click_on("Start ranked try");
    let daily = Start::daily(shipped_pack(), TODAY).unwrap();
    assert_eq!(player.game().start(), daily.ranked(true));
    assert!(player.profile.is_some(), "the try is used as soon as it begins");

    player.go_to_board().press(&[B]).click_on("Save and leave").click_on("New season");
    player.click_on("Daily").click_on("Play again").click_on("Start again");
    assert_eq!(player.game().start(), daily);
}
