//! Adding a look, and drawing its picture in another program.

use std::fs;

use callout_content::internal::edit::starter_files;
use egui::Key;

use super::designer::{Designer, small_campaign, wait_for};

#[test]
fn every_kind_of_look_can_be_added_and_says_what_picture_it_needs() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Art view");
    for (kind, picture) in [
        ("garment", "door/hat/new.png, 54×36"),
        ("facade", "door/facade/new.png, 192×108"),
        ("prop look", "rig/prop/new.png, up to 64×42"),
        ("anchor look", "rig/anchor/new.png"),
        ("scenery look", "rig/scenery/new.png"),
        ("crop", "rig/crop/battered/new.png"),
        ("house", "rig/house/new.png"),
        ("ending picture", "shell/ending/new.png"),
    ] {
        designer.click(&format!("Add {kind}"));
        designer.type_over("new");
        designer.press(Key::Enter);
        designer.expect(&format!("art/{picture}"));
    }
}

#[test]
fn a_picture_saved_outside_is_taken_in_and_is_never_shown_as_text() {
    let garment = "[[garment]]\nid = \"fez\"\nslot = \"hat\"\nscript = \"look-cap\"\n";
    let mut designer = Designer::with(&small_campaign().with_file("fez.toml", garment));
    designer.click("Art view");
    if !designer.has("fez") {
        designer.click("garments (1)");
    }
    designer.click("fez");
    designer.expect("art/door/hat/fez.png, 54×36, is missing");

    let (files, path) = (starter_files(), designer.path("campaign/art/door/hat/fez.png"));
    let cone = files.bytes("door/hat/cone.png").unwrap();
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, cone).unwrap();
    wait_for("the picture to be noticed", || {
        designer.window.step();
        designer.has("art/door/hat/fez.png, 54×36")
    });
    designer.settle();
    assert!(designer.has("The look's pictures"));
    designer.click("Text view");
    assert!(designer.has("fez.toml") && !designer.has("art/door/hat/fez.png"));
    designer.ctrl(Key::S);
    assert_eq!(fs::read(&path).unwrap(), cone);
}
