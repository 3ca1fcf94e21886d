//! From the title through a night to the invoice, by buttons, on every board.

use callout_core::format::flash::Slot;
use callout_core::rig;
use callout_core::season::{Command, Phase, Summary};
use callout_screens::Button;
use callout_tests::Playtester;
use callout_tests::handheld::{Board, Twin};

use crate::{bench, pack};

fn phase(player: &Playtester<'_>) -> Option<Phase> {
    player.app.game().map(|game| game.phase())
}

fn plays_a_night_as_the_host_does(board: Board) {
    let mut twin = Twin::new(pack(), board.layout(), None);
    twin.expect_picture("title");
    twin.confirm_until(|player| player.shot().says("at risk")).expect_picture("board");
    twin.press(Button::A).expect_picture("job-sheet");
    twin.confirm_until(|player| phase(player) == Some(Phase::Night));
    for corners in 1..=2 {
        twin.find_way_to(|player| {
            player.game().rig().is_some_and(|view| view.plan().corners.len() == corners)
        });
    }
    twin.find_way_to(|player| {
        player.game().clone().apply(Command::Rig(rig::Command::Commit), &mut |_| {}).is_ok()
    });
    twin.find_way_to(|player| player.game().is_timed()).wait_out_the_night();
    twin.confirm_until(|player| phase(player) == Some(Phase::Invoice)).expect_picture("invoice");

    let mut bench = bench(board);
    let report = twin.run_on(&mut bench).unwrap();
    let saved = Summary::of(&bench.stored(Slot::Season).unwrap()).unwrap();
    assert_eq!(saved.hash, twin.player.game().hash());
    assert_eq!(bench.stored(Slot::Profile).ok(), twin.player.profile);
    assert_eq!(report.tones_hz.is_empty(), board == Board::PicoLcd13);
    assert_eq!(report.cpu_mhz, 125.0);
}

#[test]
fn picosystem() {
    plays_a_night_as_the_host_does(Board::Picosystem);
}

#[test]
fn pico_lcd13() {
    plays_a_night_as_the_host_does(Board::PicoLcd13);
}

#[test]
fn picopad() {
    plays_a_night_as_the_host_does(Board::Picopad);
}
