//! Full disks, crashes, rival copies and bad files.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};

use callout_core::season::{Game, Phase, Start};
use callout_core::{Seed, limits};

use super::display::{Display, wait_for};
use super::{Computer, PROGRAM, START_A_SEASON, bytes_of, pack};

const SAVE: &str = "données/campaign-sample/slot-1/season.save";
const CONTINUE_AND_TAKE_A_CARD: &str = "key Return Return Return";
const WRITES_FAIL: &str = "trap '' XFSZ; ulimit -f 0";
const WRITES_KILL: &str = "ulimit -f 0";
const MEMORY_OF_256_MIB: &str = "ulimit -v 262144";
const TERABYTE: u64 = 1 << 40;
const SIGXFSZ: i32 = 25;
const NOBODY: u32 = 65_534;

fn first_morning(seed: u64) -> Vec<u8> {
    bytes_of(&Game::new(pack(), Start::new(Seed(seed))).unwrap())
}

impl Computer {
    fn with_a_season() -> Self {
        let computer = Self::new();
        computer.put_save(&first_morning(1));
        computer
    }

    /// The game, started by a shell that has first set some `limits`.
    fn callout_under(&self, limits: &str) -> Command {
        let mut shell = Command::new("/bin/sh");
        let script = format!("set -e; ulimit -c 0; {limits}; exec \"$0\" \"$@\"");
        shell.args(["-c", &script]).arg(&*PROGRAM).stderr(Stdio::piped());
        self.launch(shell)
    }

    /// Makes a file far larger than any memory, which takes up no room on the disk.
    fn put_a_terabyte(&self, name: &str) {
        File::create(self.path(name)).unwrap().set_len(TERABYTE).unwrap();
    }

    /// Plays on in a game that cannot save, and returns its warning.
    #[track_caller]
    fn fail_to_save(&self, callout: &mut Command) -> String {
        let display = Display::start();
        let mut game = display.open(callout.stderr(Stdio::piped()));
        display.xdotool(CONTINUE_AND_TAKE_A_CARD);
        let said = game.wait_until_it_says("The game couldn't be saved");
        assert_eq!(game.terminate().code(), Some(1));
        assert_eq!(fs::read(self.path(SAVE)).unwrap(), first_morning(1));
        assert_eq!(self.temporary_files().len(), 0);
        said
    }
}

/// What a program that must fail says, once it has.
#[track_caller]
fn complaint(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{said}");
    said
}

#[test]
fn with_no_room_it_says_why_and_keeps_the_old_save() {
    let computer = Computer::with_a_season();
    let said = computer.fail_to_save(&mut computer.callout_under(WRITES_FAIL));
    assert!(
        said.contains("données/campaign-sample/slot-1/") && said.contains("File too large"),
        "{said}"
    );
}

#[test]
fn a_warning_that_cannot_be_written_does_not_end_the_game() {
    let (computer, display) = (Computer::new(), Display::start());
    computer.put_save(b"This is warned of.");
    let mut game = display.open(computer.callout().stderr(File::create("/dev/full").unwrap()));
    assert!(game.terminate().success());
}

#[test]
fn a_read_only_folder_is_played_from_and_named() {
    let computer = Computer::with_a_season();
    let mut callout = computer.callout();
    // Root may write anywhere, so it plays as another user, from a place that they can reach.
    if computer.path("").metadata().unwrap().uid() == 0 {
        // Copied in this process, it could still be open in a child that another test has forked.
        let copy = computer.path("callout");
        assert!(Command::new("cp").arg(&*PROGRAM).arg(&copy).status().unwrap().success());
        callout = computer.launch(Command::new(copy));
        callout.uid(NOBODY).gid(NOBODY);
    }
    let allow = |name, mode| {
        fs::set_permissions(computer.path(name), Permissions::from_mode(mode)).unwrap();
    };
    allow("", 0o755);
    allow("données", 0o555);
    let said = computer.fail_to_save(&mut callout);
    allow("données", 0o755);
    assert!(said.contains("données: Permission denied"), "{said}");
}

#[test]
fn a_death_inside_a_write_loses_nothing_and_the_next_start_tidies_up() {
    let (computer, display) = (Computer::with_a_season(), Display::start());
    let mut game = display.open(&mut computer.callout_under(WRITES_KILL));
    display.xdotool(CONTINUE_AND_TAKE_A_CARD);
    assert_eq!(game.wait().signal(), Some(SIGXFSZ));
    assert_eq!(computer.temporary_files().len(), 1);
    assert_eq!(fs::read(computer.path(SAVE)).unwrap(), first_morning(1));

    let mut game = display.open(&mut computer.callout());
    display.xdotool(CONTINUE_AND_TAKE_A_CARD);
    let night = computer.wait_for_save("the job to be taken", |it| it.phase() == Phase::Night);
    assert_eq!(night.start().seed, Seed(1));
    assert!(game.terminate().success());
    assert_eq!(computer.temporary_files().len(), 0);
}

#[test]
fn a_second_copy_is_turned_away_from_the_same_saves() {
    let (computer, display) = (Computer::new(), Display::start());
    let _first = display.open(&mut computer.callout());
    display.xdotool(START_A_SEASON);
    computer.wait_for_save("a new season", |game| game.phase() == Phase::Morning);
    let mut second = display.spawn(computer.callout().stderr(Stdio::piped()));
    second.wait_until_it_says("données: another copy of Callout is saving here");
    assert_eq!(second.wait().code(), Some(1));
}

#[test]
fn with_no_sound_card_it_says_so_and_plays() {
    let (computer, display) = (Computer::new(), Display::start());
    let mut game =
        display.open(computer.callout().env("SDL_AUDIODRIVER", "none").stderr(Stdio::piped()));
    game.wait_until_it_says("warning: playing without sound");
    display.xdotool(START_A_SEASON);
    computer.wait_for_save("a new season", |game| game.phase() == Phase::Morning);
}

#[test]
fn with_no_display_it_says_so_and_writes_nothing() {
    let computer = Computer::new();
    assert!(complaint(&mut computer.callout(), 1).contains("there is no display"));
    assert!(!computer.path("données").exists());
}

#[test]
fn a_bad_file_on_the_command_line_is_named_with_its_cause() {
    let computer = Computer::new();
    let save = first_morning(7);
    for (flag, bytes, cause) in [
        ("--load", &save[..save.len() / 2], "truncated"),
        ("--load", b"Dear diary", "not a Callout file"),
        ("--load", &[0; limits::SAVE_BYTES + 1], "too large"),
        ("--replay", &save, "it is a save, not a replay"),
    ] {
        fs::write(computer.path("from a friend"), bytes).unwrap();
        let said = complaint(computer.callout().args([flag, "from a friend"]), 1);
        assert!(said.starts_with("error: from a friend: ") && said.contains(cause), "{said}");
    }
    assert!(complaint(computer.callout().args(["--layout", "round"]), 2).contains("wide"));
}

#[test]
fn a_huge_file_on_the_command_line_is_refused_unread() {
    let computer = Computer::new();
    computer.put_a_terabyte("huge");
    for flag in ["--load", "--replay"] {
        let said = complaint(computer.callout_under(MEMORY_OF_256_MIB).args([flag, "huge"]), 1);
        assert!(said.starts_with("error: huge: it is too large"), "{said}");
    }
    computer.put_a_terabyte("short.pack");
    let said = complaint(&mut computer.callout_under(MEMORY_OF_256_MIB), 1);
    assert!(said.starts_with("error: short.pack: it is too large"), "{said}");
}

#[test]
fn huge_files_in_the_data_folder_are_set_aside_unread() {
    let (computer, display) = (Computer::with_a_season(), Display::start());
    for name in [
        "desktop.json",
        "player.profile",
        "campaign-sample/slot-1/season.save",
        "campaign-sample/slot-1/season.replay",
    ] {
        computer.put_a_terabyte(&format!("données/{name}"));
    }
    let mut game = display.open(&mut computer.callout_under(MEMORY_OF_256_MIB));
    game.wait_until_it_says("season.save: it is too large");
    display.xdotool(&format!("{START_A_SEASON} Return"));
    let size_of = |name| Some(computer.path(name).metadata().ok()?.len());
    let replay =
        wait_for("a new season", || size_of("données/campaign-sample/replays/season-001.replay"));
    assert!(game.terminate().success());
    assert_eq!(
        [Some(replay), size_of("données/campaign-sample/slot-1/season.save.kept-1")],
        [Some(TERABYTE); 2]
    );
    assert_eq!(computer.saved("season.save").unwrap().start().seed, Seed(7));
}
