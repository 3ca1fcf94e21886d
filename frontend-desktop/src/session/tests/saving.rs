use std::time::UNIX_EPOCH;

use callout_core::limits::PROFILE_BYTES;
use callout_core::profile::{Lessons, Profile};
use callout_core::season::{Mode, Replay};

use super::*;

#[test]
fn a_storm_is_saved_as_it_blows_on_losing_focus_and_on_closing() {
    // A tip would hold the storm still.
    let (disk, mut profile) = (Disk::new(), Profile::default());
    profile.lessons = Lessons::ALL;
    disk.put("player.profile", profile.save(&mut [0; PROFILE_BYTES]).unwrap());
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

#[test]
fn a_sitting_that_plays_nothing_writes_nothing() {
    let disk = Disk::new();
    disk.start(Opening::Save(first_morning(1))).close().unwrap();
    let names = [SAVE, "slot-1/season.replay", "slot-1/mornings/day-01.save"];
    let files = || names.map(|name| fs::File::options().write(true).open(disk.path(name)).unwrap());
    files().iter().for_each(|file| file.set_modified(UNIX_EPOCH).unwrap());

    let mut session = disk.start(Opening::Title);
    session.click(&["Continue"]);
    session.close().unwrap();
    assert_eq!(files().map(|file| file.metadata().unwrap().modified().unwrap()), [UNIX_EPOCH; 3]);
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
    assert!(!session.app().has_notice());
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
    let folder = disk.put("file", b"").path("file/saves");
    let opening = Opening::Save(first_morning(1));
    let mut session = start_in(folder, &SHIPPED, Layout::Square, opening);
    session.wait(0);
    session.assert_says("couldn't be saved");
    session.quit();
    session.quit();
    assert!(session.is_over());
    assert!(session.close().is_err());
}

#[test]
fn play_that_could_not_be_saved_outlasts_practice_a_replay_and_the_demonstration() {
    let diversions: [fn(&mut Session<'_>); 3] = [
        |session| session.app_mut().play(practice()),
        |session| session.click(&["More", "Replays", "Seed 1"]),
        |session| session.wait(36_000),
    ];
    for divert in diversions {
        let disk = Disk::new();
        disk.start(Opening::Save(first_storm())).close().unwrap();
        fs::remove_dir(disk.path("slot-1/mornings")).unwrap();
        let mut session = disk.put("slot-1/mornings", b"").start(Opening::Title);
        session.click(&["Continue", "Resume"]);
        session.wait(3_000);
        session.click(&["OK"]);
        session.leave_for_title();
        let unsaved = session.bytes();
        assert_ne!(disk.get(SAVE), unsaved);

        divert(&mut session);
        assert_ne!(session.bytes(), unsaved);
        match session.is_watching() {
            true => session.press(Scancode::P),
            false => session.click(&["End practice"]),
        }
        session.assert_says("Continue");
        assert_eq!(session.bytes(), unsaved);
        fs::remove_file(disk.path("slot-1/mornings")).unwrap();
        session.close().unwrap();
        assert_eq!(disk.get(SAVE), unsaved);
    }
}

fn practice() -> Game<'static> {
    let mut start = Start::new(Seed(2));
    start.mode = Mode::Practice(Game::new(shipped_pack(), start).unwrap().card(0).unwrap().key);
    Game::new(shipped_pack(), start).unwrap()
}

#[test]
fn a_changed_setting_is_written_on_every_way_out() {
    let ways: [fn(&mut Session<'_>); 4] = [
        |session| session.stop(),
        |session| session.quit(),
        |session| session.input(Input::FocusLost),
        |session| session.wait(3_000),
    ];
    for (nth, leave) in ways.into_iter().enumerate() {
        let disk = Disk::new();
        let mut session = disk.start(Opening::Title);
        session.click(&["Settings"]);
        session.press(Scancode::Right);
        let chosen = session.app().profile().clone();
        assert_ne!(chosen, Profile::default());
        leave(&mut session);
        // The last two leave the game open, to be killed.
        if session.is_over() {
            session.close().unwrap()
        } else {
            session.wait(0)
        }
        assert_eq!(Profile::load(&disk.get("player.profile")), Ok(chosen), "way {nth}");
    }
}
