//! Saves travel, last through reflashing, and survive the power failing.

use callout_content::internal::handheld::Uf2;
use callout_content::season::Bot;
use callout_core::format::flash::{Region, Slot, Store};
use callout_core::season::{Command, Game, Phase, Start, Summary};
use callout_core::{Day, Purpose, Rng, Seed, Ticks};
use callout_tests::handheld::fixtures::{play, save_of, short_pack};
use callout_tests::handheld::{Bench, Board, Twin};

use crate::{bench, pack};

const BOARD: Board = Board::PicoLcd13;

fn morning(seed: u64) -> Vec<u8> {
    save_of(&Game::new(pack(), Start::new(Seed(seed))).unwrap())
}

/// A board that has adopted `save`.
fn holding(save: &[u8]) -> Bench {
    let mut bench = bench(BOARD);
    let report = bench.drop_on(save).unwrap().run("settle").unwrap();
    assert!(report.logged("adopted a save").is_some(), "{:?}", report.log);
    bench
}

/// Continues `save` and takes a job, which saves.
fn taking_a_job(save: &[u8]) -> Twin<'static> {
    let mut twin = Twin::new(pack(), BOARD.layout(), Some(save));
    twin.confirm_until(|player| player.game().phase() == Phase::Night);
    twin
}

#[test]
fn a_desktop_save_continues_and_comes_back_with_the_hosts_hash() {
    let late = |game: &Game<'_>| game.rig().is_some_and(|view| view.elapsed() > Ticks(160));
    let mut game = play(pack(), Bot::Careful, Start::new(Seed(7)), late);
    let save = save_of(&game);
    let mut bench = holding(&save);

    let mut twin = Twin::new(pack(), BOARD.layout(), Some(&save));
    twin.press(callout_screens::Button::A).confirm_until(|player| !player.app.is_paused());
    twin.wait_out_the_night().confirm_until(|player| player.game().phase() == Phase::Invoice);
    twin.run_on(&mut bench).unwrap();

    while game.apply(Command::Tick, &mut |_| {}).is_ok() {}
    game.apply(Command::Continue, &mut |_| {}).unwrap();
    assert_eq!(game.phase(), Phase::Invoice);
    assert_eq!(Summary::of(&bench.stored(Slot::Season).unwrap()).unwrap().hash, game.hash());
}

#[test]
fn a_storm_that_is_switched_off_resumes_near_there_and_an_ended_one_stays_ended() {
    let save = save_of(&play(pack(), Bot::Careful, Start::new(Seed(7)), Game::is_timed));
    let mut bench = holding(&save);
    let mut play_for = |duration_ms: u32| {
        bench.run(&format!("settle; press a; settle; press a; wait {duration_ms}")).unwrap();
        Game::load(pack(), &bench.stored(Slot::Season).unwrap()).unwrap().0
    };
    let elapsed = play_for(6_000).rig().unwrap().elapsed();
    assert!((Ticks::seconds(4)..Ticks::seconds(6)).contains(&elapsed), "{elapsed:?}");
    assert_eq!(play_for(5_800).phase(), Phase::Debrief);
}

#[test]
fn a_dropped_save_is_adopted_once_and_reflashing_keeps_both() {
    let (first, second) = (morning(1), morning(2));
    let mut bench = holding(&first);
    bench.drop_on(&second).unwrap().run("settle").unwrap();

    bench.next.drops.push(bench.firmware.uf2());
    let report = bench.drop_on(short_pack()).unwrap().run("settle").unwrap();
    assert_eq!((report.logged("adopted"), report.flash_programs), (None, 0));
    assert_eq!(bench.stored(Slot::Season).unwrap(), second);
    assert_eq!(bench.stored(Slot::Displaced).unwrap(), first);
}

#[test]
fn a_damaged_arrival_is_explained_and_displaces_nothing() {
    let (kept, mut damaged) = (morning(1), morning(2));
    damaged[100] ^= 1;
    let mut bench = holding(&kept);
    let uf2 = Uf2::default().with(Region::INCOMING, &damaged).unwrap().to_bytes();
    let report = bench.drop_uf2(&uf2).unwrap().run("settle").unwrap();
    assert_eq!(report.logged("a save was refused: "), Some("Altered"));
    assert_eq!(bench.stored(Slot::Season).unwrap(), kept);
}

#[test]
fn a_power_cut_at_every_operation_of_a_save_leaves_the_old_or_the_new() {
    let (old, later) = (morning(1), morning(2));
    let twin = taking_a_job(&old);
    let new = twin.player.save.clone().unwrap();
    let mut bench = holding(&old);
    let chip = about_to_erase(bench.dump().unwrap(), &old, &new);

    bench.set_chip(&chip).unwrap();
    let whole = twin.run_on(&mut bench).unwrap();
    assert!(whole.flash_erases > 0);
    assert_eq!(bench.stored(Slot::Season).unwrap(), new);

    for operation in 1..=whole.flash_erases + whole.flash_programs {
        bench.set_chip(&chip).unwrap();
        bench.next.cut_at = Some(operation);
        assert_eq!(twin.run_on(&mut bench).unwrap().outcome, "power cut");

        // What the firmware itself finds there is what the next arrival displaces.
        bench.drop_on(&later).unwrap().run("settle").unwrap();
        let survivor = bench.stored(Slot::Displaced).unwrap();
        assert!(survivor == old || survivor == new, "operation {operation}");
        assert_eq!(bench.stored(Slot::Season).unwrap(), later, "operation {operation}");
    }
}

/// Wears the store on `chip` until it holds `old`, and writing `new` must erase a sector.
fn about_to_erase(mut chip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let write = |chip: &mut [u8], file: &[u8]| {
        let image: &mut [u8; Region::ALL.bytes()] = chip.first_chunk_mut().unwrap();
        Store::new(image).write(Slot::Season, file).unwrap();
    };
    for filler in (1..200).map(|round| vec![0; round * 19]) {
        write(&mut chip, &filler);
        write(&mut chip, old);
        let mut after = chip.clone();
        write(&mut after, new);
        let saves = Region::SAVES.range();
        if chip[saves.clone()].iter().zip(&after[saves]).any(|(before, after)| !before & after != 0)
        {
            return chip;
        }
    }
    panic!("the store never wrapped round");
}

#[test]
fn a_save_area_full_of_noise_takes_saves() {
    let mut rng = Rng::keyed(Seed(1), Purpose::named("noise"), Day::FIRST, 0);
    let noise: Vec<u8> = (0..Region::ALL.bytes()).map(|_| rng.below(256) as u8).collect();
    let mut bench = bench(BOARD);
    bench.set_chip(&noise).unwrap();

    let mut twin = Twin::new(pack(), BOARD.layout(), None);
    twin.expect_picture("title").confirm_until(|player| player.save.is_some());
    twin.run_on(&mut bench).unwrap();
    assert_eq!(bench.stored(Slot::Season).ok(), twin.player.save);
}
