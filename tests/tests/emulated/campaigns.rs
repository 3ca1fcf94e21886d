//! Flashing another campaign, or a later release, costs no season.

use std::cell::Cell;

use callout_content::season::Bot;
use callout_content::{Build, Source, shipped_bytes, shipped_pack};
use callout_core::format::flash::{ERASED, Region, Slot};
use callout_core::profile::Profile;
use callout_core::season::{Game, Phase, Start, Summary};
use callout_core::{Day, Purpose, Rng, Seed};
use callout_tests::handheld::fixtures::{play, save_of, short_pack};
use callout_tests::handheld::{Bench, Board, Twin};

use crate::pack;

const BOARD: Board = Board::PicoLcd13;

/// A season of the shipped campaign, stopped wherever `seed` says.
fn some_season(seed: u64) -> Vec<u8> {
    let mut rng = Rng::keyed(Seed(seed), Purpose::named("stop"), Day::FIRST, 0);
    let commands_left = Cell::new(rng.below(30_000));
    let is_there = |_: &Game<'_>| commands_left.replace(commands_left.get().saturating_sub(1)) == 0;
    save_of(&play(shipped_pack(), Bot::Civic, Start::new(Seed(seed)), is_there))
}

fn holding(save: &[u8]) -> Bench {
    let mut bench = Bench::new(BOARD).unwrap();
    bench.drop_on(save).unwrap().run("settle").unwrap();
    bench
}

/// Flashes the shipped campaign, whose title must offer `save`.
#[track_caller]
fn assert_comes_back(bench: &mut Bench, save: &[u8]) {
    let mut twin = Twin::new(shipped_pack(), BOARD.layout(), Some(save));
    twin.expect_picture("title").run_on(bench.drop_on(shipped_bytes()).unwrap()).unwrap();
    assert_eq!(bench.stored(Slot::Season).unwrap(), save);
}

#[test]
fn a_season_is_set_aside_for_another_campaign_whenever_the_power_fails() {
    let season = some_season(1);
    let mut bench = holding(&season);
    let report = bench.drop_on(short_pack()).unwrap().run("wait 300").unwrap();
    assert!(report.logged("set aside").is_some(), "{:?}", report.log);
    let chip = bench.dump().unwrap();

    let mut visit = Twin::new(pack(), BOARD.layout(), None);
    visit.confirm_until(|player| player.save.is_some());
    let whole = visit.run_on(&mut bench).unwrap();
    assert_eq!(bench.stored(Slot::Season).ok(), visit.player.save);
    assert_comes_back(&mut bench, &season);
    bench.drop_on(short_pack()).unwrap().run("wait 300").unwrap();
    assert_eq!(bench.stored(Slot::Season).ok(), visit.player.save);

    assert!(whole.flash_programs > 0);
    for operation in 1..=whole.flash_erases + whole.flash_programs {
        bench.set_chip(&chip).unwrap();
        bench.next.cut_at = Some(operation);
        assert_eq!(visit.run_on(&mut bench).unwrap().outcome, "power cut");
        assert_comes_back(&mut bench, &season);
    }
}

#[test]
fn a_season_is_what_it_was_after_it_is_opened_under_an_edit() {
    let source = Source::shipped();
    let renamed =
        source.text("town/structures.toml").unwrap().replace("\nid = \"", "\nid = \"new-");
    let edited =
        Build::of(&source.with_file("town/structures.toml", renamed)).into_bytes().unwrap();
    for season in [2, 3].map(some_season) {
        let mut bench = holding(&season);
        bench
            .drop_on(&edited)
            .unwrap()
            .run("settle; press a; wait 300; press a; wait 300")
            .unwrap();
        assert_comes_back(&mut bench, &season);
    }
}

#[test]
fn a_first_release_chip_plays_on_with_its_season_and_settings() {
    let fixture =
        |name| std::fs::read(format!("{}/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR")));
    let mut chip = vec![ERASED; Region::ALL.bytes()];
    chip[Region::SAVES.range()].copy_from_slice(&fixture("saves.flash").unwrap());
    let (door, mut bench) = (fixture("door.save").unwrap(), Bench::new(BOARD).unwrap());
    bench.set_chip(&chip).unwrap();

    let mut twin = Twin::new(shipped_pack(), BOARD.layout(), Some(&door));
    twin.player.app.load_profile(&fixture("profile.bin").unwrap()).unwrap();
    twin.expect_picture("title")
        .confirm_until(|player| !player.app.is_paused() && player.shot().says("Vibe"));
    twin.step("wait 5200").run_on(&mut bench).unwrap();

    let (before, after) = (Summary::of(&door).unwrap(), bench.stored(Slot::Season).unwrap());
    let (game, _) = Game::load(shipped_pack(), &after).unwrap();
    assert_eq!((game.day(), game.bank(), game.phase()), (before.day, before.bank, Phase::Night));
    assert_ne!(game.hash(), before.hash, "the night has moved on");
    let [now, then] = [bench.stored(Slot::Profile).unwrap(), fixture("profile.bin").unwrap()]
        .map(|bytes| Profile::load(&bytes).unwrap());
    assert_eq!(
        (now.settings, now.difficulty, now.seasons, now.endless),
        (then.settings, then.difficulty, then.seasons, then.endless)
    );
}
