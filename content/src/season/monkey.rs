//! Commands that no frontend would send, for testing that the core refuses them cleanly.

use callout_core::board::Job;
use callout_core::season::{Command, Game, Phase};
use callout_core::town::Structure;
use callout_core::{Day, Key, Percent, Purpose, Rng, Seed};

use super::{Bot, Player};

/// How often it sends any command at all. The rest of the time a bot keeps the game moving.
const MISCHIEF: Percent = Percent(20);
/// A bot leaves the morning at its first command, which would leave the town untouched.
const MORNING_MISCHIEF: Percent = Percent(90);
/// A novice loses nights and wrecks yards; a civic player lives to see the last week.
const MINDERS: [Bot; 2] = [Bot::Civic, Bot::Novice];

/// A player who keeps sitting on the buttons.
pub struct Monkey {
    rng: Rng,
    player: Player,
}

impl Monkey {
    /// The same seed gives the same commands to the same game.
    pub fn new(seed: Seed) -> Self {
        Self {
            rng: Rng::keyed(seed, Purpose::named("bot.monkey"), Day::FIRST, 0),
            player: Player::new(MINDERS[(seed.0 % MINDERS.len() as u64) as usize]),
        }
    }

    /// Its next command, which may well be refused.
    pub fn next(&mut self, game: &Game<'_>) -> Command {
        let is_morning = game.phase() == Phase::Morning;
        let is_sensible = !self.rng.chance(if is_morning { MORNING_MISCHIEF } else { MISCHIEF });
        let sensible = is_sensible.then(|| self.player.next(game)).flatten();
        sensible.unwrap_or_else(|| self.any_command(&if is_morning { keys(game) } else { vec![] }))
    }

    /// Decoding noise reaches every command and argument that a replay could hold. Noise never
    /// spells a key, so one of `keys` is sometimes put where an argument starts.
    fn any_command(&mut self, keys: &[Key]) -> Command {
        loop {
            let mut noise = [(); 12].map(|()| {
                let bound = if self.rng.chance(Percent(85)) { 16 } else { 256 };
                self.rng.below(bound) as u8
            });
            if let Some(key) = self.rng.pick(keys).filter(|_| self.rng.chance(Percent(50))) {
                let at = 1 + self.rng.below(2) as usize;
                postcard::to_slice(key, &mut noise[at..]).expect("a key has at most five bytes");
            }
            if let Ok(command) = postcard::from_bytes(&noise) {
                return command;
            }
        }
    }
}

/// What a morning's commands can name: jobs, their sites, the town's structures and tools.
fn keys(game: &Game<'_>) -> Vec<Key> {
    let jobs = game.board().iter().map(|pinned| pinned.job);
    let sites = jobs.clone().filter_map(|job| Some(game.pack().get::<Job>(job)?.site.into()));
    let structures = game.pack().keys::<Structure>().map(Into::into);
    jobs.map(Into::into)
        .chain(sites)
        .chain(structures)
        .chain(game.stock().chain(game.tools()).map(Into::into))
        .collect()
}
