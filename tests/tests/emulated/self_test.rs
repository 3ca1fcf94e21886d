//! What holding B at power-on opens.

use callout_content::internal::handheld::{Uf2, self_test_replay};
use callout_content::season::Recording;
use callout_content::shipped_pack;
use callout_core::Seed;
use callout_core::format::Fingerprint;
use callout_core::format::flash::{Region, Slot};
use callout_core::season::{Game, Opening, Replay, Start, Step};
use callout_tests::handheld::fixtures::save_of;
use callout_tests::handheld::{Bench, Board};

use crate::{bench, pack};

const OPEN: &str = "hold b 300; settle 30000";

#[test]
fn the_replay_of_both_trades_ends_on_the_hosts_hash() {
    let replay = self_test_replay(shipped_pack()).unwrap();
    let (_, game) = Recording::resume(shipped_pack(), &replay).unwrap();
    assert!(game.tally().rig_nights > 0 && game.tally().door_nights > 0);

    let report = Bench::new(Board::Picosystem).unwrap().run(OPEN).unwrap();
    assert_eq!(report.logged("replay: "), Some(&*format!("PASS {}, as on the host", game.hash())));
}

#[test]
fn another_hash_fails_the_replay() {
    let (start, wrong) = (Start::new(Seed(1)), Fingerprint::of(&"another game"));
    let steps = postcard::to_allocvec(&Step::Check(wrong)).unwrap();
    let mut buffer = [0; 256];
    let replay =
        Replay::new(pack().hash(), Opening::New(start), &steps).write(&mut buffer).unwrap();

    let uf2 = Uf2::default().with(Region::REPLAY, replay).unwrap().to_bytes();
    let report = bench(Board::Picosystem).drop_uf2(&uf2).unwrap().run(OPEN).unwrap();
    let here = Game::new(pack(), start).unwrap().hash();
    assert_eq!(report.logged("replay: "), Some(&*format!("FAIL {here}, host {wrong}")));
}

#[test]
fn every_button_the_edges_and_the_speaker_are_wired_on_every_board() {
    for board in Board::ALL {
        let mut bench = bench(board);
        let shot = bench.path("page.png");
        let script =
            format!("{OPEN}; shot {}; press left right down up b x y a; wait 500", shot.display());
        let report = bench.run(&script).unwrap();

        let heard: Vec<_> =
            report.log.iter().filter_map(|it| Some(it.split_once("button ")?.1)).collect();
        assert_eq!(heard, ["Left", "Right", "Down", "Up", "B", "X", "Y", "A"], "{board:?}");
        assert_eq!(report.tones_hz.len() > heard.len(), board != Board::PicoLcd13);

        let (picture, width) = (bench.picture("page.png").unwrap(), board.layout().width());
        let rows: Vec<_> = picture.chunks(width).collect();
        let sides = rows.iter().flat_map(|row| [&row[0], &row[width - 1]]);
        assert!(sides.chain(rows[0]).chain(rows[239]).all(|&pixel| pixel == [255; 3]), "{board:?}");
        let [red, green, blue] = rows[2][2];
        assert!(red > 2 * green && red > 2 * blue, "the top left corner of {board:?} is not red");
    }
}

#[test]
fn saves_are_swapped_back_and_erased_only_on_confirmation() {
    let [first, second] =
        [1, 2].map(|seed| save_of(&Game::new(pack(), Start::new(Seed(seed))).unwrap()));
    let mut bench = bench(Board::Picopad);
    for save in [&first, &second] {
        bench.drop_on(save).unwrap().run("settle").unwrap();
    }

    let swap_then_cancel_erasing = "press down a; settle; press down a a down down a; settle";
    let report = bench.run(&format!("{OPEN}; {swap_then_cancel_erasing}")).unwrap();
    assert!(report.logged("adopted a save").is_some(), "{:?}", report.log);
    assert_eq!(bench.stored(Slot::Season).unwrap(), first);
    assert_eq!(bench.stored(Slot::Displaced).unwrap(), second);

    bench.run(&format!("{OPEN}; press down down a x; settle")).unwrap();
    assert!(bench.dump().unwrap()[Region::SAVES.range()].iter().all(|&byte| byte == 0xff));
}

#[test]
fn a_panic_logs_its_place_and_shows_it() {
    let mut bench = bench(Board::Picosystem);
    let script =
        format!("{OPEN}; press up up a; wait 300; shot {}", bench.path("crash.png").display());
    let report = bench.run(&script).unwrap();
    let place = report.logged("panic at ").unwrap();
    assert!(place.replace('\\', "/").starts_with("src/self_test/mod.rs:"), "{place}");

    let advice = "Your last save is safe. Switch off and on again, and please report this:";
    crate::hardware::assert_shows(&bench, "crash.png", "Crashed", &format!("{advice}\n\n{place}"));
}
