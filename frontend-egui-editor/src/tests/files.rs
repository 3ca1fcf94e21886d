//! Opening, saving and sharing a folder, and spreadsheets.

use std::fs;

use callout_core::board::Job;
use callout_core::format::Pack;
use egui::Key;
use egui_kittest::kittest::Queryable;

use super::designer::{Designer, small_campaign, wait_for};

const SMALL: &str = include_str!("small.toml");

#[test]
fn a_misspelt_key_opens_with_its_place_and_is_corrected_in_the_form() {
    let mut designer = Designer::with(
        &small_campaign().with_file("small.toml", SMALL.replace("fee = 60", "fea = 60")),
    );
    let problem = designer.window.get_by_label_contains("small.toml:24");
    problem.click();
    designer.settle();
    designer.expect("did you mean `fee`?");
    designer.click("Correct fea");
    designer.click("fee");
    designer.expect("0 errors");
    assert_eq!(designer.saved("job", "closer", "fee"), Some(60.0.into()));
}

#[test]
fn a_file_that_does_not_parse_is_mended_as_text() {
    let crlf = SMALL.replace('\n', "\r\n");
    let mut designer = Designer::with(
        &small_campaign().with_file("small.toml", crlf.replace("fee = 60", "fee 60")),
    );
    designer.window.get_by_label_contains("small.toml:24").click();
    designer.settle();
    designer.find("Text of small.toml").type_text("fee = 60");
    designer.settle();
    designer.ctrl(Key::S);
    assert_eq!(designer.on_disk().text("small.toml").unwrap(), crlf);
}

#[test]
fn leaving_asks_about_unsaved_edits_and_a_crash_keeps_them() {
    let mut designer = Designer::with(&small_campaign());
    let before = designer.on_disk();
    designer.fill("client", "Nan");
    designer.ctrl(Key::W);
    designer.expect("Not yet saved: small.toml");
    designer.click("Cancel");

    designer.restart();
    designer.expect("have been recovered");
    designer.click("OK");
    designer.click("Pool view");
    assert_eq!(designer.find("client").value().as_deref(), Some("Nan"));
    designer.ctrl(Key::W);
    designer.click("Discard");
    designer.click(designer.path("campaign").to_str().unwrap());
    designer.click("Pool view");
    assert_eq!(designer.find("client").value().as_deref(), Some("Pat"));
    assert_eq!(designer.on_disk(), before);
}

#[test]
fn a_failed_save_says_why_and_keeps_the_edits() {
    let mut designer = Designer::with(&small_campaign());
    designer.fill("client", "Nan");
    fs::rename(designer.path("campaign"), designer.path("away")).unwrap();
    designer.ctrl(Key::W);
    designer.click("Save");
    designer.expect("your edits are still here");
    designer.click("OK");
    fs::rename(designer.path("away"), designer.path("campaign")).unwrap();
    assert_eq!(designer.saved("job", "opener", "client"), Some("Nan".into()));
}

#[test]
fn outside_edits_are_noticed_and_a_clash_loses_neither_side() {
    let mut designer = Designer::with(&small_campaign());
    designer.fill("client", "Nan");
    for (old, new, sign) in [("Robin", "Sam", "Sam"), ("Pat", "Kim", "Keep mine")] {
        let file = designer.path("campaign/small.toml");
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(old, new)).unwrap();
        wait_for("the change to be noticed", || {
            designer.window.step();
            designer.sees(sign)
        });
    }
    assert!(designer.has("client = \"Nan\"") && designer.has("client = \"Kim\""));
    designer.click("Keep mine");
    designer.ctrl(Key::S);
    let read = |name| fs::read_to_string(designer.path(name)).unwrap();
    assert_eq!(read("campaign/small.toml"), SMALL.replace("Robin", "Sam").replace("Pat", "Nan"));
    assert!(read("campaign/small.toml.theirs-1").contains("Kim"));
}

#[test]
fn a_new_campaign_is_the_shipped_one_under_its_own_id_and_never_overwrites_a_folder() {
    let mut designer = Designer::with(&small_campaign());
    designer.ctrl(Key::N);
    designer.choose("campaign");
    designer.expect("it is not empty");
    designer.click("OK");
    designer.file_menu("New from Gannet Bay…");
    designer.choose("fresh");
    assert!(designer.has("Fresh"));
    let bytes = callout_content::load_pack(&designer.path("fresh")).unwrap();
    let (fresh, shipped) = (Pack::open(&bytes).unwrap(), callout_content::shipped_pack());
    assert!(fresh.keys::<Job>().eq(shipped.keys::<Job>()));
    assert_ne!(fresh.campaign_id(), shipped.campaign_id());
}

#[test]
fn an_import_shows_its_changes_first_and_is_one_undo_step() {
    let mut designer = Designer::with(&small_campaign());
    designer.file_menu("Export the pool as a spreadsheet…");
    designer.choose("pool.csv");
    let sheet = fs::read_to_string(designer.path("pool.csv")).unwrap();
    for (fee, sign) in
        [("lots", "row 3: `fee`: `lots` is not a number"), ("$65.00", "from `60` to `65`")]
    {
        fs::write(
            designer.path("pool.csv"),
            sheet.replace(",60,", &format!(",{fee},")).replace("Pat", "Nan"),
        )
        .unwrap();
        designer.press(Key::Escape);
        designer.file_menu("Import the pool from a spreadsheet…");
        designer.choose("pool.csv");
        designer.expect(sign);
        designer.expect("All changes saved");
    }
    designer.click("Apply");
    assert_eq!(designer.saved("job", "closer", "fee"), Some(65.0.into()));
    designer.ctrl(Key::Z);
    assert_eq!(designer.saved("job", "opener", "client"), Some("Pat".into()));
}

#[test]
fn unsaved_edits_that_cannot_be_read_are_set_aside_and_never_written_over() {
    let mut designer = Designer::with(&small_campaign());
    designer.fill("client", "Nan");
    let is_edits = |path: &std::path::PathBuf| path.to_string_lossy().contains("unsaved-");
    let mut files = fs::read_dir(designer.path("data")).unwrap().map(|it| it.unwrap().path());
    let edits = files.find(is_edits).unwrap();
    fs::write(&edits, "Callout edits 2\n").unwrap();

    designer.restart();
    designer.expect("a newer editor wrote it");
    designer.click("OK");
    designer.click("Pool view");
    designer.fill("client", "Pop");
    let kept = fs::read_to_string(edits.with_extension("unreadable")).unwrap();
    assert_eq!(kept, "Callout edits 2\n");
}

#[test]
fn an_import_singles_out_what_would_undo_a_later_edit() {
    let mut designer = Designer::with(&small_campaign());
    designer.file_menu("Export the pool as a spreadsheet…");
    designer.choose("pool.xlsx");
    designer.fill("fee", "120");
    designer.file_menu("Import the pool from a spreadsheet…");
    designer.choose("pool.xlsx");
    for words in ["0 changes", "would undo edits", "from `120` to `100`"] {
        designer.expect(words);
    }
    designer.click("Undo later edits too");
    designer.click("Apply");
    assert_eq!(designer.saved("job", "opener", "fee"), Some(100.0.into()));
}
