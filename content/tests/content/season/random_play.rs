//! Seeded random commands against the promises that hold after every one of them.

use callout_content::season::{Monkey, Recording};
use callout_content::shipped_pack;
use callout_core::Cents;
use callout_core::season::{Replay, Resumed};

use super::*;

fn books(game: &Game<'_>) -> Cents {
    let ledger = game.ledger();
    let weeks = ledger.weeks().iter().map(|week| week.amount);
    ledger.opening() + weeks.chain(ledger.entries().iter().map(|entry| entry.amount)).sum()
}

#[test]
fn refused_commands_change_nothing_and_the_books_always_balance() {
    let (mut refused, mut finished) = (0, 0);
    for seed in (1..=6).map(Seed) {
        let mut game = Game::new(shipped_pack(), Start::new(seed)).unwrap();
        let (mut monkey, mut recording) = (Monkey::new(seed), Recording::of_new(&game));
        let mut before = game.hash();
        for step in 0..60_000 {
            let (command, revisions, mut events) = (monkey.next(&game), game.revisions(), 0);
            let outcome = game.apply(command, &mut |_| events += 1);
            recording.note(command, &game);
            let after = game.hash();
            if outcome.is_err() {
                refused += 1;
                assert_eq!(
                    (after, game.revisions(), events),
                    (before, revisions, 0),
                    "seed {seed}, step {step}: {command:?}"
                );
            } else {
                assert_ne!(game.revisions(), revisions);
            }
            assert_eq!(books(&game), game.bank(), "seed {seed}, step {step}");
            before = after;
        }
        finished += game.tally().rig_nights + game.tally().door_nights;
        let replayed =
            Replay::open(&recording.to_bytes().unwrap()).unwrap().play(shipped_pack()).unwrap();
        assert_eq!(replayed.hash(), game.hash(), "seed {seed}: refused commands replay cleanly");
    }
    assert!(
        refused > 10_000 && finished > 30,
        "{refused} refused, {finished} nights: the test has gone soft"
    );
}

#[test]
fn saving_and_loading_after_every_command_equals_unbroken_play() {
    let (pack, seed) = (shipped_pack(), Seed(7));
    let mut unbroken = Game::new(pack, Start::new(seed)).unwrap();
    let (mut reloaded, mut monkey) = (unbroken.clone(), Monkey::new(seed));
    while unbroken.tally().rig_nights < 2 || unbroken.tally().door_nights < 1 {
        assert_ne!(unbroken.phase(), Phase::Over, "the season never reached both trades");
        let command = monkey.next(&unbroken);
        let [expected, got] = [&mut unbroken, &mut reloaded].map(|game| {
            let mut events = Vec::new();
            (game.apply(command, &mut |event| events.push(event)), events, saved(game))
        });
        assert_eq!(expected, got);
        assert_eq!(reloaded.load_in_place(&got.2), Ok(Resumed::AsSaved));
    }
}

#[test]
fn looking_at_things_changes_nothing_that_follows() {
    let play = |look: fn(&Game<'_>)| {
        let (mut game, mut player) = (new_game(shipped_pack()), Player::new(Bot::Novice));
        while let Some(command) = player.next(&game).filter(|_| game.day().0 < 6) {
            look(&game);
            game.apply(command, &mut |_| {}).ok();
        }
        game.hash()
    };
    let nosy = play(|game| {
        if !game.is_timed() {
            std::hint::black_box((
                game.cards().count(),
                game.texts(),
                game.tonight(),
                game.settlement(),
            ));
        }
    });
    assert_eq!(nosy, play(|_| {}));
}
