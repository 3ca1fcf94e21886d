//! The targets hold. `cargo xtask bench` measures every site on every board; this takes a few.

use callout_tests::handheld::figures::{self, Figure};
use callout_tests::handheld::moments::{self, Scene};
use callout_tests::handheld::{Board, Walk};

#[track_caller]
fn assert_met(figures: impl IntoIterator<Item = Figure>) {
    let missed: Vec<_> =
        figures.into_iter().filter(|it| !it.is_met()).map(|it| it.to_string()).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn the_severest_storm_the_longest_queue_and_the_fullest_floor_keep_their_frame_rate() {
    for worst in Scene::ALL.map(|scene| moments::worst(scene).unwrap()) {
        assert_met(
            [Board::PicoLcd13, Board::Picopad].map(|it| figures::frame_rate(it, worst).unwrap()),
        );
    }
}

#[test]
fn it_starts_and_answers_quickly_moves_smoothly_and_rests_on_a_still_screen() {
    assert_met(Walk::ALL.into_iter().flat_map(|it| figures::along(it, Board::Picopad).unwrap()));
}

#[test]
fn a_packs_art_and_words_are_as_quick_as_the_programs_and_take_no_memory() {
    assert_met(figures::from_the_pack(moments::worst(Scene::Queue).unwrap()).unwrap());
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
