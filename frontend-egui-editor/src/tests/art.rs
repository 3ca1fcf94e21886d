//! Adding looks, and bringing in pictures that were drawn in another program.

use std::fs;

use callout_content::internal::edit::starter_files;
use egui::Key;

use super::designer::{Designer, small_campaign, wait_for};

fn built_in(name: &str) -> Vec<u8> {
    starter_files().bytes(name).unwrap().to_vec()
}

#[test]
fn every_kind_of_look_is_added_with_a_picture_to_draw_over() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Art view");
    for (kind, picture) in [
        ("facade", "door/facade/new.png, 192×108"),
        ("prop look", "rig/prop/new.png, up to 64×42"),
        ("anchor look", "rig/anchor/new.png"),
        ("scenery look", "rig/scenery/new.png"),
        ("crop", "rig/crop/battered/new.png"),
        ("house", "rig/house/new.png"),
        ("ending picture", "shell/ending/new.png"),
    ] {
        designer.add(kind, "new");
        designer.expect(&format!("art/{picture}"));
        assert!(designer.has("The look in use"));
    }
    designer.expect("0 errors");
}

#[test]
fn a_picture_saved_in_the_folder_is_taken_in_and_is_never_shown_as_text() {
    let garment = "[[garment]]\nid = \"fez\"\nslot = \"hat\"\nscript = \"look-cap\"\n";
    let mut designer = Designer::with(&small_campaign().with_file("fez.toml", garment));
    designer.click("Art view");
    designer.fill("Filter the list", "fez");
    designer.click("fez");
    designer.expect("art/door/hat/fez.png, 54×36, is missing");

    let (cone, path) =
        (built_in("door/hat/cone.png"), designer.path("campaign/art/door/hat/fez.png"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, &cone).unwrap();
    wait_for("the picture to be noticed", || {
        designer.window.step();
        designer.has("art/door/hat/fez.png, 54×36")
    });
    designer.settle();
    designer.click("Text view");
    assert!(designer.has("fez.toml") && !designer.has("art/door/hat/fez.png"));
    designer.ctrl(Key::S);
    assert_eq!(fs::read(&path).unwrap(), cone);
}

#[test]
fn a_dropped_picture_becomes_a_garment_and_follows_its_file() {
    let mut designer = Designer::with(&small_campaign());
    fs::write(designer.path("Top Hat.png"), built_in("door/hat/cone.png")).unwrap();
    designer.drop_file("Top Hat.png");
    designer.expect("Every colour is in the palette");
    designer.click("A new garment: hat");
    designer.click("Use it");
    assert_eq!(designer.saved("garment", "top-hat", "slot"), Some("hat".into()));
    assert_eq!(designer.saved("garment", "top-hat", "script"), Some("look-top-hat".into()));
    designer.expect("players will read");
    designer.expect("0 errors");

    fs::write(designer.path("Top Hat.png"), built_in("door/hat/cap.png")).unwrap();
    wait_for("the file to be reloaded", || {
        designer.window.step();
        designer.sees("Reloaded")
    });
    designer.ctrl(Key::S);
    assert_eq!(
        designer.on_disk().bytes("art/door/hat/top-hat.png").unwrap(),
        built_in("door/hat/cap.png")
    );
}

#[test]
fn a_file_that_is_no_picture_or_the_wrong_size_is_refused() {
    let mut designer = Designer::with(&small_campaign());
    fs::write(designer.path("notes.png"), "Buy milk.").unwrap();
    designer.drop_file("notes.png");
    designer.expect("notes.png: it is not a PNG");
    designer.click("OK");

    fs::write(designer.path("hat.png"), built_in("door/hat/cone.png")).unwrap();
    designer.click("Art view");
    designer.click("Every picture");
    designer.fill("Search the pictures", "shell/pin");
    designer.click("shell/pin");
    designer.choose("hat.png");
    designer.expect("art/shell/pin must be");
    designer.press(Key::Escape);
    designer.expect("All changes saved");
}
