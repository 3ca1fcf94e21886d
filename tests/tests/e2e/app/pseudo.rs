//! In a longer language, no screen shows English or has text that does not fit.

use callout_screens::Layout;
use callout_screens::internal::engine::palette::{INK, Mood, Palette, WHITE};
use callout_screens::internal::engine::text::Font;
use callout_screens::internal::words::hint;
use callout_tests::shots::PARTS;
use callout_tests::{Shot, in_pseudo};

fn assert_translatable(part: &str) {
    let (_, take) = PARTS.iter().find(|(name, _)| *name == part).expect("there is such a part");
    let mut faults = Vec::new();
    for layout in Layout::ALL {
        for (screen, shot) in in_pseudo(|| take(layout)) {
            faults.extend(shot.faults().iter().map(|it| format!("{screen}, {layout:?}: {it}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_literal_is_caught_and_a_string_of_the_catalogue_is_not() {
    let shot = in_pseudo(|| {
        Shot::take(Layout::Square, Palette::new(Mood::default()), |canvas| {
            canvas.fill(Layout::Square.screen(), WHITE);
            canvas.text(5, 5, Font::Body.ink(INK), "Onward");
            canvas.text(5, 25, Font::Body.ink(INK), hint::BACK);
        })
    });
    assert_eq!(shot.faults(), ["\"Onward\" is English"]);
    assert!(shot.says("Back"));
}

#[test]
fn the_board_is_translatable() {
    assert_translatable("board");
}

#[test]
fn the_papers_are_translatable() {
    assert_translatable("papers");
}

#[test]
fn the_menus_and_endings_are_translatable() {
    assert_translatable("menus");
    assert_translatable("endings");
}

#[test]
fn the_story_is_translatable() {
    assert_translatable("story");
}

#[test]
fn sail_nights_are_translatable() {
    assert_translatable("rig");
}

#[test]
fn door_nights_are_translatable() {
    assert_translatable("door");
}

#[test]
fn the_ute_and_the_unlocks_are_translatable() {
    assert_translatable("ute");
    assert_translatable("unlocks");
}

#[test]
fn the_town_is_translatable() {
    assert_translatable("town");
}
