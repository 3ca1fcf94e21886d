//! The game beside the form.

use std::fs;

use callout_content::Build;
use callout_core::format::Pack;
use callout_core::season::Game;
use egui::Key;

use super::designer::{Designer, small_campaign};

fn loudest(designer: &Designer) -> u16 {
    let mut samples = vec![0; 40_000];
    designer.window.state().speaker().with_synth(|synth| {
        // What was sounding takes a moment to die away.
        (0..4).for_each(|_| synth.fill(&mut samples));
    });
    samples.into_iter().map(i16::unsigned_abs).max().unwrap()
}

#[test]
fn it_is_heard_while_it_is_played_and_not_once_it_is_left() {
    let mut designer = Designer::with(&small_campaign());
    assert_eq!(loudest(&designer), 0);
    designer.click("Play beside the form");
    designer.expect("Day 1: Night");
    assert!(loudest(&designer) > 0);
    designer.fill("client", "Nan");
    assert!(designer.find("client").is_focused());
    assert_eq!(loudest(&designer), 0);
}

#[test]
fn an_edit_to_the_yard_keeps_the_night_and_the_rig_that_was_tied() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Yards view");
    designer.click("Play beside the form");
    designer.press(Key::Enter);
    designer.click("Move Lemon gum");
    designer.fill("anchors[9].strength", "5");
    designer.press(Key::Enter);
    designer.expect("Day 1: Night");

    designer.ctrl(Key::S);
    designer.press(Key::F5);
    designer.click("Write the save…");
    designer.choose("game.save");
    let pack = Build::of(&designer.on_disk()).as_written().unwrap();
    let save = fs::read(designer.path("game.save")).unwrap();
    let (game, _) = Game::load(Pack::open(&pack).unwrap(), &save).unwrap();
    assert_eq!(game.rig().unwrap().plan().corners.len(), 1);
}
