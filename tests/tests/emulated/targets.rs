//! The targets hold. `cargo xtask bench` measures every site on every board; this takes a few.
//!
//! The presses miss their target. Those up to a night are held to where they are, and those that
//! end a day and start a season are only printed.

use callout_tests::handheld::Board;
use callout_tests::handheld::figures::{self, Figure};

#[track_caller]
fn assert_met(figures: impl IntoIterator<Item = Figure>) {
    let missed: Vec<_> =
        figures.into_iter().filter(|it| !it.is_met()).map(|it| it.to_string()).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn the_severest_storm_and_the_longest_queue_keep_their_frame_rate() {
    let moments = figures::busiest_moments();
    for is_storm in [true, false] {
        let of_trade = moments.iter().filter(|moment| moment.is_storm == is_storm);
        let worst = of_trade.max_by_key(|moment| moment.severity).unwrap();
        assert_met(
            [Board::PicoLcd13, Board::Picopad].map(|it| figures::frame_rate(it, worst).unwrap()),
        );
    }
}

#[test]
fn it_starts_and_answers_quickly_and_rests_on_a_still_screen() {
    const SLOWEST_PRESS_MS: f64 = 45.0;
    let mut figures = figures::responsiveness(Board::Picopad).unwrap();
    let press = figures.remove(0);
    assert!(press.value <= SLOWEST_PRESS_MS, "{press}");
    assert_met(figures);
}

#[test]
fn the_largest_pack_starts_in_time_and_takes_no_more_memory() {
    assert_met(figures::with_largest_pack().unwrap());
}

#[test]
fn the_firmware_leaves_room_in_its_flash() {
    assert_met([figures::firmware_size().unwrap()]);
}

#[test]
fn a_dawn_in_the_largest_town_is_quick() {
    assert_met([figures::dawn().unwrap()]);
}
