//! Runs that pass between players as codes.

use callout_core::board::Trade;
use callout_core::season::{Command, Mode, Phase};
use callout_host::Recording;
use callout_host::run::{Refusal, Run};

use super::*;
use crate::session::Clip;

fn one_night() -> Start {
    let morning = Game::new(shipped_pack(), Start::new(Seed(5))).unwrap();
    let card = morning.cards().find(|card| card.job.trade == Trade::Rig).unwrap();
    Start::new(Seed(5)).in_mode(Mode::Practice(card.key))
}

/// The run of `bot`, with `forge` putting other commands in its record, and its last moment.
fn forged(bot: Bot, start: Start, forge: impl Fn(Command) -> Vec<Command>) -> (Run, Game<'static>) {
    let mut game = Game::new(shipped_pack(), start).unwrap();
    let (mut recording, mut player) = (Recording::of_new(&game), Player::new(bot));
    loop {
        let command = player.next(&game).unwrap();
        if game.apply(command, &mut |_| {}).is_ok() {
            forge(command).into_iter().for_each(|it| recording.note(it, &game));
        }
        if let Some(run) = Run::of(&recording, &game) {
            return (run, game);
        }
    }
}

fn played(bot: Bot, start: Start) -> (Run, Game<'static>) {
    forged(bot, start, |command| vec![command])
}

#[test]
fn a_friends_night_shows_what_it_earns_and_can_be_watched_and_taken_on() {
    let ((run, end), disk) = (played(Bot::Careful, one_night()), Disk::new());
    let profit = end.bank() - end.settlement().unwrap().bank_before;
    let mut session = disk.put(SAVE, &first_morning(9).bytes).start(Opening::Title);
    session.open_code(&format!("Beat this! {}", run.code()));
    session.assert_says(&format!("Friend: {}", session.text(profit)));
    session.assert_says("That proves it legal, not who played it");

    session.click(&["Watch"]);
    session.assert_says("Stop watching");
    session.click(&["Stop watching", "Beat it"]);
    assert_eq!(session.app().game().unwrap().start(), one_night());
    session.click(&["Walk off", "Walk off"]);
    while session.app().game().unwrap().start() == one_night() {
        session.press(Scancode::Return);
        session.wait(300);
    }
    session.assert_row("Table", "2 of 2");
    session.click(&["Copy code"]);
    let Some(Clip::Copy(code)) = session.clip.take() else { panic!("nothing was copied") };
    assert!(!Run::from_text(&code).unwrap().judge(shipped_pack()).unwrap().is_won);
    session.close().unwrap();
    assert_eq!(disk.get(SAVE), first_morning(9).bytes);

    let mut session = disk.start(Opening::Title);
    session.click(&["More", "Shared runs", "Seed 5"]);
    session.assert_says("1. Friend");
    session.assert_row("2. You", "Lost");
    session.click(&["1. Friend", "Forget it", "Seed 5"]);
    session.assert_row("1. You", "Lost");
}

#[test]
fn inputs_that_were_tampered_with_are_refused_with_their_cause() {
    use callout_core::rig::Command::{Commit, Work};
    let judged = |forge: fn(Command) -> Vec<Command>| {
        forged(Bot::Careful, one_night(), forge).0.judge(shipped_pack())
    };
    let twice = |it| vec![it; if it == Command::Rig(Commit) { 2 } else { 1 }];
    assert!(matches!(judged(twice), Err(Refusal::Illegal(_))));
    let lazy = |it| if matches!(it, Command::Rig(Work(_))) { vec![] } else { vec![it] };
    assert!(matches!(judged(lazy), Err(Refusal::Astray(_))));

    let (code, disk) = (played(Bot::Careful, one_night()).0.code(), Disk::new());
    let session = disk.start(Opening::Code(code[..code.len() - 9].into()));
    session.assert_says("it is cut short");
    session.close().unwrap();
    let other = disk.pack(
        "c.pack",
        &edited(&Source::shipped(), "campaign.toml", "version = \"", "version = \"9"),
    );
    let session = disk.start_with(&other, Opening::Code(code));
    session.assert_says("it was played on other content");
    assert_eq!(disk.list("runs"), [""; 0]);
}

#[test]
fn a_head_start_makes_no_run() {
    let start = one_night().with_standing(callout_core::Wins(9));
    let mut game = Game::new(shipped_pack(), start).unwrap();
    let (mut recording, mut player) = (Recording::of_new(&game), Player::new(Bot::Idle));
    while game.phase() != Phase::Invoice {
        let command = player.next(&game).unwrap();
        game.apply(command, &mut |_| {}).unwrap();
        recording.note(command, &game);
    }
    assert_eq!(Run::of(&recording, &game), None);
}
