//! Keys, clicks and the pointer.

use std::fs;

use callout_core::season::{Phase, Replay};
use callout_core::{Day, Seed, Wins};
use callout_screens::engine::gfx::Point;
use callout_screens::{Host, Layout};
use callout_tests::Playtester;

use super::display::{Display, SCREEN, wait_for};
use super::{Computer, START_A_SEASON, pack};

const TAKE_THE_FIRST_CARD: &str = "key Return Return";
const TIE_FOUR_CORNERS: &str = "key Return Right Return Down Return Left Return";
const PUT_THE_SAIL_UP: &str = "key c Return";

#[test]
fn a_night_is_played_by_keys_killed_mid_storm_and_continued() {
    let (computer, display) = (Computer::new(), Display::start());
    let game = display.open(&mut computer.callout());
    display.xdotool(START_A_SEASON);
    let morning = computer.wait_for_save("a new season", |game| game.phase() == Phase::Morning);
    assert_eq!(morning.start().seed, Seed(7));
    display.xdotool(TAKE_THE_FIRST_CARD);
    computer.wait_for_save("the job to be taken", |game| game.phase() == Phase::Night);
    display.xdotool(TIE_FOUR_CORNERS);
    // Pausing in the same breath keeps the storm from ending, however slow this test is to look.
    display.xdotool(&format!("{PUT_THE_SAIL_UP} p"));
    let storm = computer.wait_for_save("the storm", |game| game.rig().is_some() && game.is_timed());
    game.kill();

    // Continue, and Resume. With nothing more pressed, only the autosave can change the file.
    let game = display.open(&mut computer.callout());
    display.xdotool("key Return Return");
    computer.wait_for_save("an autosave", |game| game.hash() != storm.hash());
    game.kill();

    let mut game = display.open(&mut computer.callout());
    let next_morning = wait_for("the next morning", || {
        display.xdotool("key --delay 400 Return");
        computer.saved("mornings/day-02.save")
    });
    assert_eq!((next_morning.day(), next_morning.standing()), (Day(2), Wins(1)));
    assert!(next_morning.bank() > morning.bank());

    assert!(game.terminate().success());
    let replay = fs::read(computer.path("données/campaign-sample/slot-1/season.replay")).unwrap();
    let replayed = Replay::open(&replay).unwrap().play(pack()).unwrap();
    assert_eq!(replayed.hash(), computer.saved("season.save").unwrap().hash());
}

/// The middle of the title's Quit button, in the game's pixels.
fn quit_button() -> Point {
    Playtester::on(pack(), Layout::Wide, Host::DESKTOP).shot().find("Quit").unwrap().center()
}

#[test]
fn a_pointer_that_happens_to_rest_on_quit_does_not_take_the_focus() {
    let (computer, display, quit) = (Computer::new(), Display::start(), quit_button());
    // The window opens unscaled, in the middle of the screen.
    let wide = Layout::Wide.screen();
    let (left, top) = ((SCREEN.0 - wide.w) / 2, (SCREEN.1 - wide.h) / 2);
    display.xdotool(&format!("mousemove {} {}", left + quit.x, top + quit.y));
    let _game = display.open(&mut computer.callout());
    display.xdotool(START_A_SEASON);
    computer.wait_for_save("a new season", |game| game.phase() == Phase::Morning);
}

#[test]
fn a_click_lands_where_it_looks_in_a_resized_window() {
    let quit = quit_button();
    let (computer, display) = (Computer::new(), Display::start());
    let mut game = display.open(&mut computer.callout());
    // That holds the picture twice over and no more, with a border of 50 and 90 pixels.
    display.xdotool("getwindowfocus -f windowmove 0 0 windowsize --sync 1380 900");
    display.xdotool(&format!("mousemove {} {} click 1", 50 + 2 * quit.x, 90 + 2 * quit.y));
    assert!(game.wait().success());
}
