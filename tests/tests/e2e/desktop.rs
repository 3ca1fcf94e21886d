//! The real `callout` program, in a real window, with real keys and clicks.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use callout_content::{Build, Source};
use callout_core::format::Pack;
use callout_core::season::{Game, Phase, Replay, Start};
use callout_core::{Day, Seed, Wins, limits};
use callout_screens::gfx::Point;
use callout_screens::{Host, Layout};
use callout_tests::Playtester;
use tempfile::TempDir;

use crate::desktop_display::{Display, SCREEN, build, wait_for};

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| build("callout"));

static SHORT_SEASON: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut source = Source::shipped();
    let replaced = |name: &&str| name.starts_with("jobs/") || name.starts_with("story/");
    Source::shipped().names().filter(replaced).for_each(|name| source.remove_file(name));
    source.set_file("season.toml", include_str!("../../fixtures/short-season.toml"));
    Build::of(&source).into_bytes().unwrap_or_else(|errors| panic!("{errors}"))
});

const START_A_SEASON: &str = "key Return Return";
const TAKE_THE_FIRST_CARD: &str = "key Return Return";
const TIE_FOUR_CORNERS: &str = "key Return Right Return Down Return Left Return";
const PUT_THE_SAIL_UP: &str = "key c Return";

fn pack() -> Pack<'static> {
    Pack::open(&SHORT_SEASON).unwrap()
}

/// A player's computer, with awkward names for its folders.
struct Computer(TempDir);

impl Computer {
    fn new() -> Self {
        let computer = Self(TempDir::with_prefix("Zoë's games ").unwrap());
        fs::write(computer.path("short.pack"), &*SHORT_SEASON).unwrap();
        computer
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The game, on a machine with no graphics card, sound card or display.
    fn callout(&self) -> Command {
        let mut command = Command::new(&*PROGRAM);
        command.current_dir(&self.0).env_clear();
        command.envs([("SDL_FRAMEBUFFER_ACCELERATION", "0"), ("SDL_RENDER_DRIVER", "software")]);
        command.env("SDL_AUDIODRIVER", "none");
        command.args(["--content", "short.pack", "--data-dir", "données", "--seed", "7"]);
        command
    }

    fn saved(&self, name: &str) -> Option<Game<'static>> {
        let bytes = fs::read(self.path("données/slot-1").join(name)).ok()?;
        Some(Game::load(pack(), &bytes).expect("a save is never seen half written").0)
    }

    #[track_caller]
    fn wait_for_save(&self, what: &str, is_it: impl Fn(&Game<'_>) -> bool) -> Game<'static> {
        wait_for(what, || self.saved("season.save").filter(&is_it))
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
fn a_night_is_played_by_keys_killed_mid_storm_and_continued() {
    let (computer, display) = (Computer::new(), Display::start());
    let game = display.open(&mut computer.callout());
    display.xdotool(START_A_SEASON);
    let morning = computer.wait_for_save("a new season", |game| game.phase() == Phase::Morning);
    assert_eq!(morning.start().seed, Seed(7));
    display.xdotool(TAKE_THE_FIRST_CARD);
    computer.wait_for_save("the job to be taken", |game| game.phase() == Phase::Night);
    display.xdotool(TIE_FOUR_CORNERS);
    // Pausing in the same breath keeps the storm from ending, however slow this test is to look.
    display.xdotool(&format!("{PUT_THE_SAIL_UP} p"));
    let storm = computer.wait_for_save("the storm", |game| game.rig().is_some() && game.is_timed());
    game.kill();

    // Continue, and Resume. With nothing more pressed, only the autosave can change the file.
    let game = display.open(&mut computer.callout());
    display.xdotool("key Return Return");
    computer.wait_for_save("an autosave", |game| game.hash() != storm.hash());
    game.kill();

    let mut game = display.open(&mut computer.callout());
    let next_morning = wait_for("the next morning", || {
        display.xdotool("key --delay 400 Return");
        computer.saved("mornings/day-02.save")
    });
    assert_eq!((next_morning.day(), next_morning.standing()), (Day(2), Wins(1)));
    assert!(next_morning.bank() > morning.bank());

    assert!(game.terminate().success());
    let replay = fs::read(computer.path("données/slot-1/season.replay")).unwrap();
    let replayed = Replay::open(&replay).unwrap().play(pack()).unwrap();
    assert_eq!(replayed.hash(), computer.saved("season.save").unwrap().hash());
}

/// The middle of the title's Quit button, in the game's pixels.
fn quit_button() -> Point {
    Playtester::on(pack(), Layout::Wide, Host::DESKTOP).shot().find("Quit").unwrap().center()
}

#[test]
fn a_pointer_that_happens_to_rest_on_quit_does_not_take_the_focus() {
    let (computer, display, quit) = (Computer::new(), Display::start(), quit_button());
    // The window opens unscaled, in the middle of the screen.
    let wide = Layout::Wide.screen();
    let (left, top) = ((SCREEN.0 - wide.w) / 2, (SCREEN.1 - wide.h) / 2);
    display.xdotool(&format!("mousemove {} {}", left + quit.x, top + quit.y));
    let _game = display.open(&mut computer.callout());
    display.xdotool(START_A_SEASON);
    computer.wait_for_save("a new season", |game| game.phase() == Phase::Morning);
}

#[test]
fn a_click_lands_where_it_looks_in_a_resized_window() {
    let quit = quit_button();
    let (computer, display) = (Computer::new(), Display::start());
    let mut game = display.open(&mut computer.callout());
    // That holds the picture twice over and no more, with a border of 50 and 90 pixels.
    display.xdotool("getwindowfocus -f windowmove 0 0 windowsize --sync 1380 900");
    display.xdotool(&format!("mousemove {} {} click 1", 50 + 2 * quit.x, 90 + 2 * quit.y));
    assert!(game.wait().success());
}

#[test]
fn a_second_copy_is_turned_away_from_the_same_saves() {
    let (computer, display) = (Computer::new(), Display::start());
    let _first = display.open(&mut computer.callout());
    let log = fs::File::create(computer.path("second.log")).unwrap();
    assert_eq!(display.spawn(computer.callout().stderr(log)).wait().code(), Some(1));
    let said = fs::read_to_string(computer.path("second.log")).unwrap();
    assert!(said.contains("another copy of Callout is saving here"), "{said}");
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
    let game = Game::new(pack(), Start::new(Seed(7))).unwrap();
    let save = game.save(&mut [0; limits::SAVE_BYTES]).unwrap().to_vec();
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
