//! Keys, clicks and the pointer.

use std::fs;

use callout_core::season::{Phase, Replay};
use callout_core::{Day, Seed, Wins};
use callout_screens::internal::engine::gfx::Point;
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
    // The window opens at twice the size, in the middle of the screen.
    let wide = Layout::Wide.screen();
    let (left, top) = (SCREEN.0 / 2 - wide.w, SCREEN.1 / 2 - wide.h);
    display.xdotool(&format!("mousemove {} {}", left + 2 * quit.x, top + 2 * quit.y));
    let _game = display.open(&mut computer.callout());
    display.xdotool(START_A_SEASON);
    computer.wait_for_save("a new season", |game| game.phase() == Phase::Morning);
}

#[test]
fn a_click_lands_where_it_looks_in_a_resized_window() {
    let quit = quit_button();
    let (computer, display) = (Computer::new(), Display::start());
    let mut game = display.open(&mut computer.callout());
    // That holds the picture twice over and no more, with a border of 50 and 30 pixels.
    display.xdotool("getwindowfocus -f windowmove 0 0 windowsize --sync 1380 780");
    // The picture grows with the next frame, and a click may come before that.
    let status = wait_for("a click on Quit", || {
        let (x, y) = (50 + 2 * quit.x, 30 + 2 * quit.y);
        display.xdotool(&format!("mousemove {x} {y} click 1 click 3"));
        game.status()
    });
    assert!(status.success());
}

#[test]
fn a_window_too_small_for_the_picture_shows_all_of_it() {
    let quit = quit_button();
    let (computer, display) = (Computer::new(), Display::start());
    let mut game = display.open(&mut computer.callout());
    // That holds the picture at half its size, with 60 pixels above and below.
    display.xdotool("getwindowfocus -f windowmove 0 0 windowsize --sync 320 300");
    // The picture shrinks with the next frame, and a click may come before that.
    let status = wait_for("a click on Quit", || {
        display.xdotool(&format!("mousemove {} {} click 1 click 3", quit.x / 2, 60 + quit.y / 2));
        game.status()
    });
    assert!(status.success());
}

#[test]
fn a_moved_escape_goes_back_and_the_keypad_moves() {
    let (computer, display) = (Computer::new(), Display::start());
    // The first key from xdotool changes keyboards, so it comes before the keymap.
    display.xdotool("key Shift_L");
    display.remap_keys("caps:swapescape");
    let mut game = display.open(&mut computer.callout());
    // Into New season, out again by the key where Caps Lock was, then up and round to Quit.
    display.xdotool("key Return 66 KP_Up KP_Enter");
    assert!(game.wait().success());
}

#[test]
fn with_num_lock_the_keypad_types_a_seed() {
    let (computer, display) = (Computer::new(), Display::start());
    // The keys are pressed by their numbers: Num Lock, and the keypad's 4 and 2.
    display.xdotool("key 77");
    let _game = display.open(&mut computer.callout());
    display.xdotool("key Return 83 88 Return Return");
    let season = computer.wait_for_save("a new season", |game| game.phase() == Phase::Morning);
    assert_eq!(season.start().seed, Seed(42));
}

#[test]
fn alt_with_the_keypads_enter_is_fullscreen() {
    let (computer, display) = (Computer::new(), Display::start());
    let _game = display.open(&mut computer.callout());
    display.xdotool("key alt+KP_Enter");
    wait_for("fullscreen to be chosen", || {
        let settings = fs::read(computer.path("données/desktop.json")).ok()?;
        let settings: serde_json::Value = serde_json::from_slice(&settings).unwrap();
        (settings["fullscreen"] == true).then_some(())
    });
}
