//! The data folder of the first release, which every later one must open.

use callout_content::editions::first_edition;
use callout_core::profile::Profile;
use callout_core::season::{Phase, Replay};
use walkdir::WalkDir;

use super::*;

const PREFERENCES: &[u8] = include_bytes!("../../../../tests/fixtures/v1/desktop/desktop.json");
const FILES: &str = include_str!("../../../../tests/fixtures/v1/desktop/files.txt");

#[test]
fn its_settings_choose_the_slot_the_keys_and_the_window() {
    let (disk, storm) = (Disk::new(), first_storm().bytes);
    disk.put("desktop.json", PREFERENCES).put("slot-2/season.save", &storm);
    let mut session = disk.start(Opening::Title);
    assert!(session.is_fullscreen());
    session.press(Scancode::Tab);
    session.assert_says("Paused");
    assert_eq!(session.bytes(), storm);
    session.close().unwrap();
    assert_eq!(disk.get("desktop.json"), PREFERENCES);
}

#[test]
fn its_files_keep_their_names() {
    let disk = Disk::new();
    disk.put("desktop.json", PREFERENCES).put("slot-2/season.replay", b"an earlier season");
    let mut session = disk.start(Opening::Title);
    session.resume(&first_morning(1));
    session.save_profile();
    session.toggle_fullscreen();
    session.close().unwrap();
    let mut session = disk.start(Opening::Title);
    session.resume(&first_storm());
    session.close().unwrap();

    let entries = WalkDir::new(&disk.0).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|it| it.into_path());
    let files = files.filter(|file| !file.starts_with(disk.path("packs")));
    assert_eq!(Vec::from_iter(files), Vec::from_iter(FILES.lines().map(|name| disk.path(name))));
}

/// A data folder that the first release wrote. Slot 1 is a storm in the shipped campaign, and slot
/// 2 a season of `small-campaign`.
fn first_release_folder() -> Disk {
    let (disk, folder) = (Disk::new(), fixture("desktop/data"));
    for file in WalkDir::new(&folder).into_iter().map(Result::unwrap) {
        if file.file_type().is_file() {
            let name = file.path().strip_prefix(&folder).unwrap().to_str().unwrap();
            disk.put(name, &fs::read(file.path()).unwrap());
        }
    }
    disk
}

#[test]
fn its_season_finishes_on_the_first_edition_with_its_mornings_replay_and_scores() {
    let disk = first_release_folder();
    let (save, profile) = (read_save(&disk.path(SAVE)).unwrap(), disk.get("player.profile"));
    let mut session = disk.start(Opening::Title);
    assert_eq!(*session.app().profile(), Profile::load(&profile).unwrap());
    session.click(&["More", "Save slots", "Slot 1", "More", "Earlier mornings"]);
    session.assert_row("Day 1", "$80");
    session.click(&["Back", "Back", "Continue", "Resume"]);
    assert_eq!(session.app().game().unwrap().hash(), save.summary.hash);
    session.wait(500);
    session.close().unwrap();

    let session = disk.start(Opening::Title);
    let game = session.app().game().unwrap();
    assert_eq!(game.pack().hash(), first_edition().hash());
    assert_ne!(game.hash(), save.summary.hash);
    let replay = disk.get("slot-1/season.replay");
    let replay = Replay::open(&replay).unwrap();
    assert_eq!(replay.begin(first_edition()).unwrap().phase(), Phase::Morning);
    assert_eq!(replay.play(first_edition()).unwrap().hash(), game.hash());
}

#[test]
fn a_new_season_beside_it_is_of_todays_edition() {
    let disk = first_release_folder();
    let mut session = disk.start(Opening::Title);
    session.click(&["More", "Save slots", "Slot 1", "New season", "Start", "Start again"]);
    session.close().unwrap();
    let mut session = disk.start(Opening::Title);
    assert_eq!(session.app().game().unwrap().pack().hash(), shipped_pack().hash());
    session.click(&["More", "Replays"]);
    assert!(!session.shot().says("Other content"));
}

#[test]
fn its_season_of_other_content_waits_for_that_content_even_once_edited() {
    let disk = first_release_folder();
    let save = read_save(&disk.path("slot-2/season.save")).unwrap();
    let mut session = disk.start(Opening::Title);
    session.click(&["More", "Save slots"]);
    session.assert_row("Slot 2 (in use)", "Empty");
    session.click(&["Slot 2", "New season", "Start"]);
    session.close().unwrap();

    let content = disk.folder("small", &small_campaign().with_file("more.toml", EXTRA_TEXT));
    let mut session = disk.start_with(&content, Opening::Title);
    session.click(&["More", "Save slots"]);
    session.assert_row("Slot 1 (in use)", "Empty");
    session.click(&["Slot 2", "Continue"]);
    assert_eq!(session.app().game().unwrap().hash(), save.summary.hash);
}

const EXTRA_TEXT: &str = "[[text]]\nid = \"hi\"\nday = 3\nfrom = \"Pat\"\nsays = \"Hello.\"\n";

fn small_campaign() -> Source {
    let small = Source::read(&fixture("../small-campaign")).unwrap();
    let first = Source::read(&fixture("content")).unwrap();
    let kept =
        first.names().filter(|name| !name.starts_with("jobs/") && !name.starts_with("story/"));
    let files = kept.map(|name| (name, first.bytes(name).unwrap()));
    Source::from_files(files.chain(small.names().map(|name| (name, small.bytes(name).unwrap()))))
}

#[test]
fn each_of_its_replays_is_watched_on_the_first_edition_with_no_flag() {
    let disk = Disk::new();
    let path = disk
        .put("old.replay", &fs::read(fixture("endings/kerb.replay")).unwrap())
        .path("old.replay");
    let mut session = disk.start(Opening::Title);
    session.open_file(&path);
    session.assert_says("Stop watching");
    assert_eq!(session.app().game().unwrap().pack().hash(), first_edition().hash());
}
