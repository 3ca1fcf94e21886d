//! Commands that no frontend would send, for testing that the core refuses them cleanly.

use callout_core::season::{Command, Game};
use callout_core::{Day, Percent, Purpose, Rng, Seed};

use super::{Bot, Player};

/// How often it sends any command at all. The rest of the time a novice keeps the game moving.
const MISCHIEF: Percent = Percent(20);

/// A novice who keeps sitting on the buttons.
pub struct Monkey {
    rng: Rng,
    player: Player,
}

impl Monkey {
    /// The same seed gives the same commands to the same game.
    pub fn new(seed: Seed) -> Self {
        Self {
            rng: Rng::keyed(seed, Purpose::named("bot.monkey"), Day::FIRST, 0),
            player: Player::new(Bot::Novice),
        }
    }

    /// Its next command, which may well be refused.
    pub fn next(&mut self, game: &Game<'_>) -> Command {
        let sensible = (!self.rng.chance(MISCHIEF)).then(|| self.player.next(game)).flatten();
        sensible.unwrap_or_else(|| self.any_command())
    }

    /// Decoding noise reaches every command and argument that a replay could hold.
    fn any_command(&mut self) -> Command {
        loop {
            let noise = [(); 12].map(|()| {
                let bound = if self.rng.chance(Percent(85)) { 16 } else { 256 };
                self.rng.below(bound) as u8
            });
            if let Ok(command) = postcard::from_bytes(&noise) {
                return command;
            }
        }
    }
}
