//! The game is killed over and over while it saves.

use std::sync::mpsc;
use std::{env, fs, iter, thread};

use callout_content::season::{Bot, Player};
use callout_core::Seed;
use callout_core::season::{Command, Game, Replay, Start};
use notify::event::{ModifyKind, RenameMode};
use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::display::{Display, Running, wait_for};
use super::{Computer, SLOT, bytes_of, pack};

/// A save opens and then renames three files: the previous copy, the season and its replay.
/// After the last of those six steps there is nothing left to cut short.
const STEPS: usize = 5;

/// Every state of the first storm, if nobody lifts a finger.
fn storm() -> Vec<Game<'static>> {
    let mut game = Game::new(pack(), Start::new(Seed(1))).unwrap();
    let mut player = Player::new(Bot::Spine);
    while !game.is_timed() {
        game.apply(player.next(&game).unwrap(), &mut |_| {}).unwrap();
    }
    let tick = |game: &Game<'static>| {
        let mut next = game.clone();
        next.apply(Command::Tick, &mut |_| {}).ok().map(|()| next)
    };
    iter::successors(Some(game), tick).collect()
}

fn is_a_step(event: &Event) -> bool {
    matches!(event.kind, EventKind::Create(_) | EventKind::Modify(ModifyKind::Name(RenameMode::To)))
}

/// Plays and pauses, which saves, and kills the game when it is seen to take that `step`.
fn kill_after(step: usize, game: Running, computer: &Computer, display: &Display) {
    let (report, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(report).unwrap();
    watcher.watch(&computer.path(SLOT), RecursiveMode::NonRecursive).unwrap();
    let killer = thread::spawn(move || {
        events.into_iter().flatten().filter(is_a_step).nth(step);
        game.kill();
    });
    display.xdotool("key Return");
    wait_for("a save to begin", || {
        display.xdotool("key --delay 120 p p");
        killer.is_finished().then_some(())
    });
}

/// `CALLOUT_KILLS` asks for more than one kill at each step.
#[test]
fn each_sitting_goes_on_from_what_the_last_left() {
    let kills = env::var("CALLOUT_KILLS").map_or(STEPS, |count| count.parse().unwrap());
    let (computer, display, storm) = (Computer::new(), Display::start(), storm());
    let ticks_in = |name| {
        let hash = computer.saved(name).expect("the save is still there").hash();
        storm.iter().position(|state| state.hash() == hash).expect("it is the same storm")
    };
    let (mut reached, mut advances, mut cut_short) = (0, 0, 0);
    computer.put_save(&bytes_of(&storm[0]));
    for step in (0..STEPS).cycle().take(kills) {
        if reached > storm.len() / 2 {
            computer.put_save(&bytes_of(&storm[0]));
            reached = 0;
        }
        kill_after(step, display.open(&mut computer.callout()), &computer, &display);

        let before = std::mem::replace(&mut reached, ticks_in("season.save"));
        assert!(reached >= before, "the save went back from tick {before} to {reached}");
        advances += usize::from(reached > before);
        if let Ok(replay) = fs::read(computer.path(SLOT).join("season.replay")) {
            Replay::open(&replay).unwrap().play(pack()).unwrap();
        }
        assert_eq!(computer.files_where(|name| name.contains(".kept-")), [""; 0]);
        let temporary = computer.temporary_files();
        assert!(temporary.len() <= 1, "an earlier kill's file is among {temporary:?}");
        cut_short += temporary.len();
    }
    assert!(advances > 0, "no save was ever finished");
    ticks_in("season.save.previous");
    println!("{kills} kills: {cut_short} left a temporary file, {advances} a newer save");
}
