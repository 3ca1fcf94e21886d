//! A campaign's own art and words, drawn from the pack in flash.

use callout_core::format::Pack;
use callout_core::limits::SAVE_BYTES;
use callout_core::rig::Stage;
use callout_core::season::Game;
use callout_screens::Button;
use callout_tests::handheld::{Bench, Board, Twin};
use callout_tests::lisbon::{self, Screen};

const BOARD: Board = Board::Picopad;

/// Continues from the moment that `wanted` picks, and checks that most of each picture is on the
/// panel where the host has it. Rain and wind keep the two from being quite the same.
fn assert_shown(screen: Screen, wanted: &dyn Fn(&Game<'_>) -> bool, pictures: &[&str]) {
    let mut buffer = [0; SAVE_BYTES];
    let save = lisbon::game_where(lisbon::pack(), wanted).save(&mut buffer).unwrap();
    let mut bench = Bench::new(BOARD).unwrap();
    // The start that adopts the save says so over the title.
    bench.drop_on(lisbon::bytes()).unwrap().drop_on(save).unwrap().run("settle").unwrap();
    let mut twin = Twin::new(lisbon::pack(), BOARD.layout(), Some(save));
    twin.expect_picture("title").press(Button::A);
    twin.confirm_until(|player| !player.app.is_paused()).step("shot {folder}night.png");
    twin.run_on(&mut bench).unwrap();

    let (panel, host) = (bench.picture("night.png").unwrap(), twin.player.shot());
    let whole = screen.shot(lisbon::pack(), BOARD.layout());
    for picture in pictures {
        let lacking = screen.shot(Pack::open(&lisbon::without(picture)).unwrap(), BOARD.layout());
        let own = (0..panel.len()).filter(|&at| whole.pixels[at] != lacking.pixels[at]);
        let is_shown = |&at: &usize| panel[at] == host.palette.rgb(whole.pixels[at]);
        let (shown, all) = (own.clone().filter(is_shown).count(), own.count());
        assert!(all > 0 && 2 * shown > all, "{shown} of the {all} pixels of {picture}");
    }
}

#[test]
fn a_new_garment_and_front_show_at_the_door() {
    let pictures = ["door/hat/boina", "door/facade/tasca"];
    assert_shown(Screen::Door, &lisbon::has_a_fadista_up, &pictures);
}

#[test]
fn a_new_prop_and_house_show_in_the_yard() {
    let pictures = ["rig/prop/galo", "rig/house/predio"];
    assert_shown(Screen::Rigging, &|game| lisbon::is_in_yard(game, Stage::Rigging), &pictures);
}

#[test]
fn its_currency_and_its_language_show_on_the_board() {
    let mut buffer = [0; SAVE_BYTES];
    let save = lisbon::game_where(lisbon::pack(), &|_| true).save(&mut buffer).unwrap();
    let mut bench = Bench::new(BOARD).unwrap();
    bench.drop_on(lisbon::bytes()).unwrap().drop_on(save).unwrap().run("settle").unwrap();
    let mut twin = Twin::new(lisbon::pack(), BOARD.layout(), Some(save));
    for button in [Button::Up, Button::A, Button::Right, Button::B, Button::Down] {
        twin.press(button);
    }
    assert!(twin.player.shot().says("Continuar"), "{}", twin.player.shot().text());
    twin.confirm_until(|player| player.shot().says("€ em 6 dias")).expect_picture("board");
    twin.run_on(&mut bench).unwrap();
}
