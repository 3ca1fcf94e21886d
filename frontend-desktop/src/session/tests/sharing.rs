//! Runs that pass between players as codes.

use std::time::{Duration, UNIX_EPOCH};

use callout_content::internal::samples;
use callout_core::Day;
use callout_core::board::Trade;
use callout_core::format::Pack;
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
fn forged(
    bot: Bot,
    pack: Pack<'_>,
    start: Start,
    forge: impl Fn(Command) -> Vec<Command>,
) -> (Run, Game<'_>) {
    let mut game = Game::new(pack, start).unwrap();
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
    forged(bot, shipped_pack(), start, |command| vec![command])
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
    session.walk_off_until(|game| game.start() != one_night());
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
        forged(Bot::Careful, shipped_pack(), one_night(), forge).0.judge(shipped_pack())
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

/// A small campaign that has one-week games.
fn with_weeks(shelf: &Disk) -> Content {
    let pool = samples::job("spare", "backyard", "puff", 120, "");
    let rules = "[market]\nplaces = 2\nstock = 3\ndays = [1]\nresale = 50\n[week]\nopening_bank = 500\n\
        rent = 100\nstanding_per_win = 3\nmarket_days = [1]\ntool_price = 50\n";
    shelf.pack("weeks.pack", &samples::short_season(1).with_file("week.toml", pool + rules))
}

#[test]
fn a_dailys_table_ranks_the_players_week_among_friends_codes() {
    let (disk, shelf) = (Disk::new(), Disk::new());
    let content = with_weeks(&shelf);
    let daily = Start::daily(content.pack(), Seed(20_280_301)).unwrap();
    let (friends, end) = forged(Bot::Careful, content.pack(), daily.ranked(true), |it| vec![it]);
    let mut session = disk.start_with(&content, Opening::Title);
    session.tell_time(UNIX_EPOCH + Duration::from_secs(1_835_481_600));
    session.open_code(&friends.code());
    session.assert_says(&format!("Friend: {}", session.text(end.worth())));
    session.click(&["Beat it"]);
    assert_eq!(session.app().game().unwrap().start(), daily.ranked(true));
    assert!(!session.app().profile().has_ranked_try(daily.seed));

    // The week is lost night by night, with a break in the middle.
    for day in [Day(4), Day(8)] {
        session.walk_off_until(|game| game.day() == day || game.finish().is_some());
        session.close().unwrap();
        session = disk.start_with(&content, Opening::Title);
        session.press(Scancode::Return);
    }
    session.press(Scancode::Escape);
    session.click(&["More", "Shared runs", "Seed 20280301"]);
    session.assert_says("1. Friend");
    session.assert_says("2. You");
}

impl Session<'_> {
    /// Takes whatever is offered, and walks off each job.
    #[track_caller]
    fn walk_off_until(&mut self, is_there: impl Fn(&Game<'_>) -> bool) {
        for _ in 0..200 {
            match self.app().game().unwrap() {
                game if is_there(game) => return,
                game if game.can_walk_off() => {
                    self.press(Scancode::P);
                    self.click(&["Walk off", "Walk off"]);
                }
                _ => self.press(Scancode::Return),
            }
            self.wait(300);
        }
        panic!("it is stuck at {:?}", self.shot().text());
    }
}
