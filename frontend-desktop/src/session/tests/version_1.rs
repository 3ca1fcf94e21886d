//! The data folder of the first release, which every later one must open.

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
    assert_eq!(Vec::from_iter(files), Vec::from_iter(FILES.lines().map(|name| disk.path(name))));
}
