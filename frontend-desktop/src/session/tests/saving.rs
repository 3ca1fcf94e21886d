use callout_content::{Build, Error, Source};
use callout_core::format::Pack;
use callout_core::season::Replay;

use super::*;

#[test]
fn a_storm_is_saved_as_it_blows_on_losing_focus_and_on_closing() {
    let disk = Disk::new();
    let mut session = disk.start(Opening::Save(first_storm()));
    session.press(Scancode::Return);
    session.wait(3_000);
    assert_ne!(session.bytes(), first_storm().bytes);
    assert_eq!(disk.get(SAVE), session.bytes());

    session.wait(500);
    session.input(Input::FocusLost);
    session.wait(500);
    session.assert_says("Paused");
    assert_eq!(disk.get(SAVE), session.bytes());

    session.press(Scancode::Return);
    session.wait(500);
    let last = session.bytes();
    assert_ne!(disk.get(SAVE), last);
    session.close().unwrap();
    assert_eq!(disk.get(SAVE), last);
}

#[test]
fn a_night_continues_paused_and_stays_one_replay() {
    let disk = Disk::new();
    disk.put(SAVE, &first_storm().bytes);
    for _sitting in 0..2 {
        let mut session = disk.start(Opening::Title);
        session.press(Scancode::Return);
        session.wait(500);
        assert_eq!(session.bytes(), disk.get(SAVE));
        session.press(Scancode::Return);
        session.wait(500);
        assert_ne!(session.bytes(), disk.get(SAVE));
        session.close().unwrap();
    }
    let file = disk.get("slot-1/season.replay");
    let replay = Replay::open(&file).unwrap();
    let bytes = |game: Game<'_>| Save::of(&game).unwrap().bytes;
    assert_eq!(bytes(replay.begin(shipped_pack()).unwrap()), first_storm().bytes);
    assert_eq!(bytes(replay.play(shipped_pack()).unwrap()), disk.get(SAVE));
}

/// `file` as a later release would have written it, with a good checksum.
fn from_the_future(file: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    file[9] += 1;
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&file[8..]);
    file[4..8].copy_from_slice(&crc.to_le_bytes());
    file
}

#[test]
fn a_bad_save_gets_its_cause_named_and_outlives_a_new_season() {
    let good = first_morning(1).bytes;
    let mut altered = good.clone();
    altered[20] ^= 1;
    for (bytes, cause) in [
        (good[..30].to_vec(), "truncated"),
        (altered, "checksum does not match"),
        (b"PK a zip file".to_vec(), "not a Callout file"),
        (from_the_future(&good), "a newer Callout wrote it"),
        (vec![0; 1 << 20], "too large"),
    ] {
        let disk = Disk::new();
        let session = disk.put(SAVE, &bytes).start(Opening::Title);
        session.assert_says(cause);
        session.close().unwrap();
        assert_eq!(disk.get(SAVE), bytes);

        let mut session = disk.start(Opening::Title);
        session.click(&["OK", "New season", "Start"]);
        session.close().unwrap();
        assert_eq!(disk.get(SAVE), good);
        assert_eq!(disk.get("slot-1/season.save.kept-1"), bytes);
    }
}

#[test]
fn the_previous_copy_stands_in_for_a_damaged_save() {
    let (disk, previous) = (Disk::new(), first_morning(5).bytes);
    disk.put(SAVE, b"CLOT").put("slot-1/season.save.previous", &previous);
    let mut session = disk.start(Opening::Title);
    session.assert_says("the copy from just before");
    session.click(&["OK", "Continue"]);
    assert_eq!(session.bytes(), previous);
}

#[test]
fn a_failing_disk_is_reported_once_questions_quitting_and_is_caught_up_with() {
    let disk = Disk::new();
    // A file where a folder must go fails every write, even for root.
    disk.put(SAVE, &first_storm().bytes).put("slot-1/mornings", b"");
    let mut session = disk.start(Opening::Title);
    session.click(&["Continue", "Resume"]);
    session.wait(3_000);
    session.assert_says("couldn't be saved");
    session.click(&["OK"]);
    session.wait(6_000);
    assert!(!session.app.has_notice());
    assert_eq!(disk.get(SAVE), first_storm().bytes);

    session.quit();
    assert!(!session.is_over());
    session.assert_says("Quit again");

    fs::remove_file(disk.path("slot-1/mornings")).unwrap();
    session.wait(3_000);
    assert_eq!(disk.get(SAVE), session.bytes());
}

#[test]
fn a_data_folder_that_cannot_be_made_still_lets_the_game_start_and_end() {
    let disk = Disk::new();
    let store = Store::open(disk.put("file", b"").path("file/saves")).unwrap();
    let opening = Opening::Save(first_morning(1));
    let mut session = Session::start(shipped_pack(), Layout::Square, Seed(1), store, opening);
    session.wait(0);
    session.assert_says("couldn't be saved");
    session.quit();
    session.quit();
    assert!(session.is_over());
    assert!(session.close().is_err());
}

#[test]
fn a_loaded_save_costs_no_season_that_was_there() {
    let disk = Disk::new();
    for seed in [1, 2, 1, 3, 4] {
        disk.start(Opening::Save(first_morning(seed))).close().unwrap();
    }
    let files = [SAVE, "slot-2/season.save", "slot-3/season.save.kept-1", "slot-3/season.save"];
    assert_eq!(
        files.map(|name| disk.get(name)),
        [1, 2, 3, 4].map(|seed| first_morning(seed).bytes)
    );
}

#[test]
fn changed_content_takes_over_mid_night_and_broken_content_does_not() {
    let disk = Disk::new();
    let mut session = disk.start(Opening::Save(first_storm()));
    session.change_content(Err(Error::unusable("gear.toml".as_ref(), "it is upside down")));
    session.assert_says("gear.toml: it is upside down");

    let source = Source::shipped();
    let season = source.text("season.toml").unwrap().replacen("starts = 20", "starts = 21", 1);
    let bytes = Build::of(&source.with_file("season.toml", season)).into_bytes().unwrap();
    session.change_content(Ok(Pack::open(bytes.leak()).unwrap()));
    session.assert_says("Paused");
    assert!(session.app.game().unwrap().date().year() >= 2100);
    assert_eq!(session.bytes(), first_storm().bytes);
}
