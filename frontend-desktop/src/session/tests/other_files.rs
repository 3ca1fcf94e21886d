//! Files that this sitting did not write: damaged, newer, or a friend's.

use callout_core::limits::PROFILE_BYTES;
use callout_core::profile::Profile;

use super::*;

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
fn a_save_copied_in_during_play_is_kept_whichever_list_has_shown_it() {
    let (friends, replay) = (first_morning(5).bytes, b"a friend's replay");
    for list in ["Save slots", "Earlier mornings"] {
        let disk = Disk::new();
        let mut session = disk.start(Opening::Save(first_storm()));
        session.click(&["Resume"]);
        session.wait(500);
        session.leave_for_title();
        disk.put(SAVE, &friends).put("slot-1/season.replay", replay);
        session.click(&["More", list]);
        session.close().unwrap();
        assert_eq!(disk.get("slot-1/season.save.kept-1"), friends, "{list}");
        assert_eq!(disk.get("replays/season-001.replay"), replay);
    }
}

#[test]
fn a_save_copied_in_before_play_is_opened_by_choosing_its_slot() {
    let (disk, friends) = (Disk::new(), first_morning(5).bytes);
    let mut session = disk.start(Opening::Title);
    disk.put(SAVE, &friends);
    session.click(&["More", "Save slots", "Slot 1", "Continue"]);
    assert_eq!(session.bytes(), friends);
}

#[test]
fn nothing_that_a_newer_release_wrote_is_replaced() {
    let (disk, save) = (Disk::new(), from_the_future(&first_morning(1).bytes));
    let profile = from_the_future(Profile::default().save(&mut [0; PROFILE_BYTES]).unwrap());
    let files = [
        ("desktop.json", &br#"{"version":2}"#[..]),
        ("player.profile", &profile),
        (SAVE, &save),
        ("slot-1/mornings/day-01.save", &save),
    ];
    for (name, bytes) in files {
        disk.put(name, bytes);
    }
    let mut session = disk.start(Opening::Title);
    session.assert_says("a newer Callout wrote it");
    session.click(&["OK", "New season", "Start"]);
    session.toggle_fullscreen();
    session.save_profile();
    session.close().unwrap();
    for (name, bytes) in files {
        assert_eq!(disk.get(&format!("{name}.kept-1")), bytes, "{name}");
    }
}
