//! The panel, backlight, battery, speaker and buttons, the first seed, a missing pack, and the emulator itself.

use callout_content::internal::handheld::Uf2;
use callout_core::Percent;
use callout_core::format::flash::Region;
use callout_screens::internal::draw_message;
use callout_screens::sound::Volumes;
use callout_screens::{Button, Palette};
use callout_tests::Shot;
use callout_tests::handheld::fixtures::short_pack;
use callout_tests::handheld::{Bench, Board, Twin};

use crate::{bench, pack};

/// Asserts that a picture is this message, all of it legible.
#[track_caller]
pub(crate) fn assert_shows(bench: &Bench, picture: &str, heading: &str, body: &str) {
    let (layout, palette) = (bench.firmware.board.layout(), Palette::default());
    let shot = Shot::take(layout, palette, |canvas| draw_message(canvas, layout, heading, body));
    shot.assert_clean();
    let expected: Vec<_> = shot.pixels.iter().map(|&it| palette.rgb(it)).collect();
    assert!(bench.picture(picture).unwrap() == expected, "it does not show: {body}");
}

#[test]
fn a_missing_or_damaged_pack_says_what_to_do() {
    let mut damaged = short_pack().to_vec();
    damaged[5_000] ^= 1;
    let altered = "The content pack cannot be used: it is damaged or was altered: its checksum does not match.";
    let cure = "Plug into a computer, switch on holding X, and drop on the game's UF2, or a pack \
                from callout-kit uf2. Saves are kept.";
    let cases = [
        (&[0xff][..], "No content", "This handheld has no content pack."),
        (&damaged, "Bad content", altered),
    ];
    for (bytes, heading, trouble) in cases {
        let mut bench = Bench::new(Board::Picosystem).unwrap();
        bench.drop_uf2(&Uf2::default().with(Region::PACK, bytes).unwrap().to_bytes()).unwrap();
        bench.run(&format!("settle; shot {}", bench.path("pack.png").display())).unwrap();
        assert_shows(&bench, "pack.png", heading, &format!("{trouble}\n\n{cure}"));
    }
}

#[test]
fn the_backlight_dims_when_idle_and_a_press_wakes_it() {
    let script = "settle; wait 28000; measure 10; wait 3000; measure 10; press down; measure 10";
    let report = bench(Board::PicoLcd13).run(script).unwrap();
    let duties: Vec<_> = report.measured.iter().map(|it| it.backlight).collect();
    assert_eq!(duties, [1.0, 0.12, 1.0]);
}

#[test]
fn the_title_gauges_the_battery() {
    for (board, millivolts, percent) in
        [(Board::Picosystem, 3_790, 50), (Board::Picopad, 3_500, 10), (Board::Picopad, 4_200, 100)]
    {
        let mut twin = Twin::new(pack(), board.layout(), None);
        let without = twin.player.shot();
        twin.player.app.set_battery(Some(Percent(percent)));
        assert_ne!(twin.player.shot().pixels, without.pixels);
        twin.step(&format!("battery {millivolts}; wait 10000")).expect_picture("title");
        twin.run_on(&mut bench(board)).unwrap();
    }
}

#[test]
fn a_panel_that_is_not_deselected_is_a_fault() {
    for (script, when) in
        [("stick; wait 300", "during its reset"), ("wait 300; stick; press down", "before command")]
    {
        let fault = bench(Board::PicoLcd13).run(script).unwrap_err().to_string();
        assert!(fault.contains(&format!("the panel was not deselected {when}")), "{fault}");
    }
}

#[test]
fn the_square_panels_get_their_makers_voltages_and_gamma() {
    const GATE: u8 = 0xb7;
    const VCOM: u8 = 0xbb;
    const GAMMAS: [u8; 2] = [0xe0, 0xe1];
    for (board, gate, vcom) in [(Board::Picosystem, 0x14, 0x25), (Board::PicoLcd13, 0x35, 0x19)] {
        let settings = bench(board).run("wait 300").unwrap().panel_settings;
        assert_eq!([&settings[&GATE], &settings[&VCOM]], [&[gate], &[vcom]]);
        // Each is longer than the bus's queue, which drops what does not fit.
        for gamma in GAMMAS.map(|command| &settings[&command]) {
            assert_eq!((gamma.len(), gamma[0], gamma[13]), (14, 0xd0, 0x23));
        }
    }
}

#[test]
fn the_picopads_backlight_is_too_fast_to_hear() {
    let hz = bench(Board::Picopad).run("wait 300; measure 1").unwrap().measured[0].backlight_hz;
    assert!(hz.abs_diff(22_050) < 10, "{hz}");
}

#[test]
fn each_volume_gives_the_piezo_a_longer_pulse_up_to_100_microseconds() {
    let mut twin = Twin::new(pack(), Board::Picosystem.layout(), None);
    twin.find_way_to(|player| player.shot().says("Game speed")).press(Button::Up);
    twin.step("hold left 2000");
    for _ in 1..=Volumes::MAX {
        twin.step("measure 60 right; wait 200");
    }
    let report = twin.run_on(&mut bench(Board::Picosystem)).unwrap();
    let pulses: Vec<_> = report.measured.iter().map(|it| it.speaker_pulse_us).collect();
    assert!(pulses.is_sorted_by(|softer, louder| softer < louder), "{pulses:?}");
    assert!(pulses.iter().all(|&pulse| 0.0 < pulse && pulse <= 100.0), "{pulses:?}");
}

#[test]
fn a_lopsided_oscillator_gives_an_even_seed() {
    let report = bench(Board::PicoLcd13).run("jitter 85; wait 300").unwrap();
    let ones = report.logged("seed ").unwrap().parse::<u64>().unwrap().count_ones();
    // Single readings would give about 54.
    assert!((22..=42).contains(&ones), "{ones} bits of 64 are set");
}

#[test]
fn a_held_direction_repeats() {
    let moves = |script| bench(Board::Picosystem).run(script).unwrap().tones_hz.len();
    assert_eq!(moves("settle; hold down 100"), 1);
    assert!(moves("settle; hold down 900") > 1);
}

#[test]
fn the_quick_interpreter_agrees_with_rp2040js() {
    let [(quick, quick_picture), (plain, plain_picture)] = [false, true].map(|plain| {
        let mut bench = bench(Board::Picopad);
        bench.next.plain = plain;
        let script =
            format!("wait 300; press a a; measure 200; shot {}", bench.path("end.png").display());
        (bench.run(&script).unwrap(), bench.picture("end.png").unwrap())
    });
    assert!(quick_picture == plain_picture);
    assert_eq!((&quick.log, quick.stack_bytes), (&plain.log, plain.stack_bytes));

    // The quick bus delivers words in runs, and a run may straddle the end of the measurement.
    // That can move the count of pixels by its last printed digit.
    let (mut quick, plain) = (quick.measured[0], plain.measured[0]);
    assert!((quick.full_screens_per_s - plain.full_screens_per_s).abs() < 0.015);
    quick.full_screens_per_s = plain.full_screens_per_s;
    assert_eq!(quick, plain);
}
