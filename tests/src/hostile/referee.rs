//! The promises that hold after every command, whatever it is and wherever the game came from.

use std::iter::Sum;

use callout_content::season::{Monkey, Recording};
use callout_content::shipped_pack;
use callout_core::season::{
    Command, Difficulty, Event, Game, Mode, Phase, Replay, Resumed, Start, Summary,
};
use callout_core::{Cents, Seed};

use super::specimens::saved;

/// Commands between one trial of a save and the next, besides one at each change of phase.
const RELOAD_EVERY: u64 = 97;

/// Gives `game` a command, and checks the outcome. Returns whether it was accepted.
pub(super) fn apply(game: &mut Game<'_>, command: Command) -> bool {
    apply_hearing(game, command).is_some()
}

fn apply_hearing(game: &mut Game<'_>, command: Command) -> Option<Vec<Event>> {
    let (before, mut events) = (game.clone(), Vec::new());
    if let Err(refusal) = game.apply(command, &mut |event| events.push(event)) {
        assert!(!refusal.to_string().is_empty(), "{command:?} was refused without a word");
        assert_eq!(
            (game.hash(), game.revisions(), events),
            (before.hash(), before.revisions(), Vec::new()),
            "{command:?} was refused, and changed something"
        );
        return None;
    }
    assert_ne!(game.revisions(), before.revisions(), "{command:?} moved no revision");
    assert!(game.day() >= before.day(), "{command:?} turned the calendar back");
    assert_ne!(before.phase(), Phase::Over, "{command:?} was accepted after the end");
    assert_eq!(books(game), game.bank(), "{command:?} unbalanced the books");
    Some(events)
}

fn books(game: &Game<'_>) -> Cents {
    let ledger = game.ledger();
    let weeks = ledger.weeks().iter().map(|week| week.amount);
    let amounts = weeks.chain(ledger.entries().iter().map(|entry| entry.amount));
    amounts.fold(ledger.opening(), |balance, amount| balance + amount)
}

/// `game` saved and loaded again, which must give the same game.
pub(super) fn reloaded<'p>(game: &Game<'p>) -> Game<'p> {
    let save = saved(game);
    let (again, resumed) = Game::load(game.pack(), &save).expect("its own save loads");
    assert_eq!(resumed, Resumed::AsSaved);
    assert!(saved(&again) == save, "loading changed the game from {game:?} to {again:?}");
    assert_eq!(Summary::of(&save).map(|summary| summary.hash), Ok(game.hash()));
    again
}

/// How much of the game random play got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// Commands given.
    pub commands: u64,
    /// Those that were refused.
    pub refused: u64,
    /// Those that spent money in the town.
    pub purchases: u64,
    /// Sail nights billed.
    pub rig_nights: u64,
    /// Door nights billed.
    pub door_nights: u64,
    /// Games played to their end.
    pub endings: u64,
}

impl Sum for Coverage {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.fold(Self::default(), |a, b| Self {
            commands: a.commands + b.commands,
            refused: a.refused + b.refused,
            purchases: a.purchases + b.purchases,
            rig_nights: a.rig_nights + b.rig_nights,
            door_nights: a.door_nights + b.door_nights,
            endings: a.endings + b.endings,
        })
    }
}

/// Has a [`Monkey`] play the shipped campaign to its end, or for `most` commands.
///
/// A twin that keeps being saved and loaded must hear the same events, and a replay must come to
/// the same hash.
pub fn random_game(seed: Seed, most: u64) -> Coverage {
    let mode = if seed.0 % 5 == 4 { Mode::Endless } else { Mode::Season };
    let difficulty =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][(seed.0 % 3) as usize];
    let start = Start::new(seed).in_mode(mode).at(difficulty);
    let mut game = Game::new(shipped_pack(), start).expect("it starts");
    let (mut twin, mut recording) = (game.clone(), Recording::of_new(&game));
    let (mut monkey, mut seen) = (Monkey::new(seed), Coverage::default());
    while seen.commands < most && game.phase() != Phase::Over {
        let (command, phase) = (monkey.next(&game), game.phase());
        let events = apply_hearing(&mut game, command);
        recording.note(command, &game);
        let mut echoes = Vec::new();
        let echoed = twin.apply(command, &mut |event| echoes.push(event));
        assert_eq!(echoed.ok().map(|()| echoes), events, "{command:?} differs after a reload");

        seen.commands += 1;
        seen.refused += u64::from(events.is_none());
        seen.purchases += u64::from(events.is_some() && matches!(command, Command::Town(_)));
        if game.phase() != phase || seen.commands.is_multiple_of(RELOAD_EVERY) {
            assert_eq!(twin.hash(), game.hash(), "play after a reload has gone its own way");
            twin = reloaded(&game);
        }
    }
    let replay = recording.to_bytes().expect("it fits in a replay");
    let replayed = Replay::open(&replay).expect("it opens").play(game.pack());
    assert_eq!(replayed.map(|again| again.hash()), Ok(game.hash()), "the replay differs");
    Coverage {
        rig_nights: game.tally().rig_nights.into(),
        door_nights: game.tally().door_nights.into(),
        endings: (game.phase() == Phase::Over).into(),
        ..seen
    }
}
