use callout_core::Day;
use callout_core::season::{Mode, Phase};
use callout_screens::Button;

use super::*;

#[test]
fn each_slot_keeps_its_own_season_and_the_choice_is_remembered() {
    let (disk, first) = (Disk::new(), first_morning(9).bytes);
    let mut session = disk.put(SAVE, &first).start(Opening::Title);
    session.click(&["More", "Save slots"]);
    session.assert_row("Slot 1 (in use)", "Day 1");
    session.assert_row("Slot 2", "Empty");
    session.click(&["Slot 2", "New season", "Start"]);
    let second = session.bytes();
    session.close().unwrap();

    let mut session = disk.start(Opening::Title);
    assert_eq!(session.bytes(), second);
    session.click(&["More", "Save slots", "Slot 1", "Continue"]);
    assert_eq!(session.bytes(), first);
    session.close().unwrap();
    assert_eq!([disk.get(SAVE), disk.get("slot-2/season.save")], [first, second]);
}

#[test]
fn a_season_goes_back_to_a_morning_as_it_dawned() {
    let disk = Disk::new();
    disk.put("slot-1/mornings/day-01.save", &first_morning(1).bytes);
    let invoice = save_where(1, |game| game.phase() == Phase::Invoice);
    let mut session = disk.start(Opening::Save(invoice));
    for _ in 0..10 {
        if session.app().game().unwrap().day() == Day(1) {
            session.press(Scancode::Return);
        }
    }
    let second_morning = save_where(1, |game| game.day() == Day(2)).bytes;
    session.wait(0);
    assert_eq!(disk.get("slot-1/mornings/day-02.save"), second_morning);

    session.press(Scancode::P);
    session.click(&["Earlier mornings", "Day 1", "No, stay"]);
    assert_eq!(session.bytes(), second_morning);
    session.click(&["Day 1", "Yes, go back"]);
    session.close().unwrap();
    let (rewound, _) = Game::load(shipped_pack(), &disk.get(SAVE)).unwrap();
    assert_eq!((rewound.hash(), rewound.is_rewound()), (first_morning(1).summary.hash, true));
    assert!(disk.path("replays/season-001.replay").exists());
}

#[test]
fn a_replay_plays_to_where_the_season_was_left_and_saves_nothing() {
    let disk = Disk::new();
    let mut session = disk.start(Opening::Save(first_storm()));
    session.click(&["Resume"]);
    session.wait(1_000);
    session.close().unwrap();
    let left = disk.get(SAVE);

    let mut session = disk.start(Opening::Title);
    session.click(&["More", "Replays", "Seed 1"]);
    assert_eq!(session.bytes(), first_storm().bytes);
    session.wait(500);
    session.input(Input::FocusLost);
    session.wait(0);
    assert_eq!(disk.get(SAVE), left);
    session.wait(500);
    session.assert_says("Stop watching");
    assert_eq!(session.bytes(), left);
    session.wait(100);
    session.assert_says("Continue");
}

#[test]
fn a_title_left_alone_plays_itself_and_gives_the_season_back() {
    let (disk, saved) = (Disk::new(), first_morning(9).bytes);
    let mut session = disk.put(SAVE, &saved).start(Opening::Title);
    session.wait(36_000);
    assert_eq!(session.app().game().unwrap().phase(), Phase::Night);
    session.press(Scancode::Down);
    assert_eq!(session.bytes(), saved);
    session.close().unwrap();
    assert_eq!(disk.get(SAVE), saved);
}

#[test]
fn a_remapped_key_works_shows_in_hints_and_lasts() {
    let disk = Disk::new();
    let mut session = disk.start(Opening::Title);
    session.click(&["Settings", "Keys"]);
    for way_out in [Scancode::Return, Scancode::Escape] {
        session.click(&["Down"]);
        session.press(way_out);
        session.assert_row("Down", "Down");
    }
    session.click(&["Confirm"]);
    session.assert_says("Press the key that you want for Confirm");
    session.press(Scancode::Tab);
    session.assert_row("Confirm", "Tab");
    session.close().unwrap();

    let mut session = disk.start(Opening::Title);
    session.assert_says("Tab");
    session.press(Scancode::Return);
    assert!(!session.app().is_paused());
    session.press(Scancode::Tab);
    session.assert_says("Difficulty");

    session.gamepad_input(Input::Press(Button::B));
    assert!(!session.shot().says("Tab"));
}

#[test]
fn replays_past_one_page_can_be_reached_and_a_bad_one_says_why() {
    let disk = Disk::new();
    for number in 1..=33 {
        disk.put(&format!("replays/season-{number:03}.replay"), b"static");
    }
    let mut session = disk.start(Opening::Title);
    session.click(&["More", "Replays"]);
    session.press(Scancode::Up);
    session.click(&["Earlier still"]);
    session.press(Scancode::Down);
    session.press(Scancode::Return);
    session.assert_says(".replay: it is not a Callout file");
    assert!(session.shot().says("season-001") || session.shot().says("season-002"));
}

#[test]
fn the_next_page_of_a_list_opens_at_its_top() {
    let disk = Disk::new();
    for number in 1..=70 {
        disk.put(&format!("replays/season-{number:03}.replay"), b"static");
    }
    let mut session = disk.start(Opening::Title);
    session.click(&["More", "Replays"]);
    session.press(Scancode::Up);
    session.click(&["Earlier still"]);
    assert!(!session.shot().says("Earlier still"));
    session.press(Scancode::Up);
    assert!(session.shot().says("Earlier still"));
}

#[test]
fn a_practice_night_in_a_slot_is_unreadable() {
    let job = Game::new(shipped_pack(), Start::new(Seed(1))).unwrap().card(0).unwrap().key;
    let start = Start::new(Seed(1)).in_mode(Mode::Practice(job));
    let save = Save::of(&Game::new(shipped_pack(), start).unwrap()).unwrap();
    assert!(Save::decode(&save.bytes).is_err());
    let disk = Disk::new();
    assert!(disk.put(SAVE, &save.bytes).start(Opening::Title).app().game().is_none());
}
