//! Writing scenes, and seeing what they lead to.

use egui::Key;

use super::designer::{Designer, small_campaign};

fn with_a_scene() -> Designer {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Story view");
    designer.add("scene", "Hello");
    designer
}

#[test]
fn a_scene_is_written_with_an_effect_and_a_sequel_that_follows_its_reply() {
    let mut designer = with_a_scene();
    assert!(designer.has("The game") && designer.sees("Nothing comes of it yet"));
    designer.fill("lines[0].says", "Got a minute?");
    designer.click("Add to lines");
    designer.fill("lines[1].says", "It's the gnome.");
    designer.click("Add to replies[1].effects");
    designer.click("Pays the player, or costs them.");
    designer.fill("replies[1].effects[0].by", "15");
    assert_eq!(designer.saved("scene", "hello", "replies.1.effects.0.by"), Some(15.0.into()));
    assert_eq!(designer.saved("scene", "hello", "lines.1.says"), Some("It's the gnome.".into()));

    designer.click("Follow yes with a text");
    designer.click("scene hello");
    assert!(designer.has("text hello-yes"));
    designer.fill("replies[0].id", "sure");
    assert_eq!(designer.saved("text", "hello-yes", "when.0.reply"), Some("sure".into()));
    designer.expect("0 errors");

    designer.click("What leads where");
    designer.click("Go to text `hello-yes`");
    designer.click("when[0].reply");
    designer.click("no");
    assert_eq!(designer.saved("text", "hello-yes", "when.0.reply"), Some("no".into()));
}

#[test]
fn the_bots_say_how_often_a_scene_is_met() {
    let mut designer = with_a_scene();
    designer.fill("Seasons each", "1");
    for (odds, rate) in [("100", "100%"), ("0", "0%")] {
        designer.fill("odds", odds);
        designer.press(Key::Enter);
        designer.click("Let the bots read");
        designer.expect(&format!("Bots met it in {rate}"));
    }
}
