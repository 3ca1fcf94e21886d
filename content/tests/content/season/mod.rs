//! The board, money, saves and tools, on the shipped campaign and on small ones made here.

mod badges;
mod balance;
mod board;
mod campaign;
mod checks;
mod kit;
mod money;
mod perks;
mod random_play;
mod revisions;
mod saves;
mod shelves;
mod source;
mod standing;
mod story;
mod ute;

use callout_content::internal::samples::{campaign, job};
use callout_content::season::{Bot, Player};
use callout_content::{Build, Source};
use callout_core::format::Pack;
use callout_core::season::{Command, Event, Game, Phase, Start};
use callout_core::{JobKey, Seed, limits};

/// A job that nobody can lose, kept out of the pool.
fn retainer() -> String {
    job("retainer", "backyard", "gentle", 100, "weight = 0")
}

/// Yards in which a gentle night can be rigged on the usual float.
const YARDS: [&str; 7] = [
    "corner-block",
    "swing-lawn",
    "pool-yard",
    "allotment",
    "beach-shack",
    "queenslander",
    "headland",
];

/// `source` with the first `old` in one file replaced.
fn edited(source: &Source, file: &str, old: &str, new: &str) -> Source {
    let text = source.text(file).unwrap();
    assert!(text.contains(old), "{file} has no `{old}`");
    source.clone().with_file(file, text.replacen(old, new, 1))
}

fn pack_of(source: &Source) -> Pack<'static> {
    let bytes = Build::of(source).into_bytes().unwrap_or_else(|errors| panic!("{errors}"));
    Pack::open(bytes.leak()).unwrap()
}

fn new_game(pack: Pack<'_>) -> Game<'_> {
    Game::new(pack, Start::new(Seed(1))).unwrap()
}

/// Gives a command that must be accepted, and returns what happened.
fn act(game: &mut Game<'_>, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(command, &mut |event| events.push(event)).unwrap();
    events
}

/// Lets `bot` play until `stop`, and returns what happened.
fn play_until(game: &mut Game<'_>, bot: Bot, stop: impl Fn(&Game<'_>) -> bool) -> Vec<Event> {
    let (mut player, mut events) = (Player::new(bot), Vec::new());
    while !stop(game) {
        let command = player.next(game).expect("the game ended first");
        game.apply(command, &mut |event| events.push(event)).ok();
    }
    events
}

/// Begins a night with `command`, and has `bot` work it as far as the invoice.
fn work(game: &mut Game<'_>, command: Command, bot: Bot) -> Vec<Event> {
    act(game, command);
    play_until(game, bot, |game| game.phase() == Phase::Invoice)
}

/// Wins the job that `command` begins, and goes on to the next morning.
fn win_day(game: &mut Game<'_>, command: Command) -> Vec<Event> {
    let mut events = work(game, command, Bot::Careful);
    assert!(game.settlement().unwrap().won);
    events.extend(act(game, Command::Continue));
    events
}

fn take(id: &str) -> Command {
    Command::Take(JobKey::of(id))
}

fn shows(game: &Game<'_>, id: &str) -> bool {
    game.cards().any(|card| card.key == JobKey::of(id))
}

fn saved(game: &Game<'_>) -> Vec<u8> {
    game.save(&mut [0; limits::SAVE_BYTES]).unwrap().to_vec()
}
