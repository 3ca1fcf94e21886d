//! Players of whole seasons. They read only the views that a person is shown, and a rig's receipt.

use callout_core::board::Terms;
use callout_core::season::{Card, Command, Game, Phase};
use callout_core::{Percent, Purpose, Rng};

use crate::door::{self, Style};
use crate::rig;

const CHOICE: Purpose = Purpose::named("bot.card");

/// How often a novice takes the first card without reading the rest.
const NOVICE_TAKES_FIRST: Percent = Percent(50);

/// Commands after which a bot that has still not got a sail up gives up on the job.
const PATIENCE: u32 = 400;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Bot {
    /// Takes the best quote, and plays it well.
    Careful,
    /// Careful, but takes only the first card.
    Spine,
    /// Misses tells and misjudges rigs.
    Novice,
    /// A novice who takes the top pay.
    Greedy,
    /// A novice who takes the least exposure.
    Timid,
    /// Presses anything.
    Random,
    /// Turns up and does nothing.
    Idle,
    /// Careful, but lets everybody in.
    AdmitAll,
    /// Careful, but lets nobody in.
    DenyAll,
}

impl std::fmt::Display for Bot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// A bot in the middle of a game.
pub struct Player {
    bot: Bot,
    hands: Option<Hands>,
    /// Commands given tonight with the clock stopped.
    fiddles: u32,
}

/// What plays tonight.
enum Hands {
    Rig(Box<dyn rig::Bot>),
    Door(Box<door::Bot>),
    Pockets,
}

impl Player {
    /// A player that can pick up a game at any point.
    pub fn new(bot: Bot) -> Self {
        Self { bot, hands: None, fiddles: 0 }
    }

    /// Its next command, until the game is over.
    pub fn next(&mut self, game: &Game<'_>) -> Option<Command> {
        match game.phase() {
            Phase::Night => return Some(self.work(game)),
            _ => (self.hands, self.fiddles) = (None, 0),
        }
        match game.phase() {
            Phase::Morning => {
                Some(self.choose(game).map_or(Command::LeaveBoard, |card| Command::Take(card.key)))
            }
            Phase::Over => None,
            _ => Some(Command::Continue),
        }
    }

    fn choose<'p>(&self, game: &Game<'p>) -> Option<Card<'p>> {
        let mut rng = Rng::keyed(game.start().seed, CHOICE, game.day(), 0);
        let any = rng.below(game.card_count() as u32) as usize;
        match self.bot {
            Bot::Careful | Bot::AdmitAll | Bot::DenyAll | Bot::Greedy => {
                game.cards().min_by_key(|card| -card.pay.top())
            }
            Bot::Timid => game.cards().min_by_key(|card| (card.exposure.total(), -card.pay.top())),
            Bot::Spine => game.card(0),
            Bot::Novice => game.card(if rng.chance(NOVICE_TAKES_FIRST) { 0 } else { any }),
            Bot::Random => game.card(any),
            Bot::Idle => None,
        }
    }

    fn work(&mut self, game: &Game<'_>) -> Command {
        let bot = self.bot;
        let command = match self
            .hands
            .get_or_insert_with(|| Hands::of(bot, game).unwrap_or(Hands::Pockets))
        {
            Hands::Rig(bot) => game.rig().and_then(|view| bot.next(view)).map(Command::Rig),
            Hands::Door(bot) => game.door().and_then(|view| bot.command(view)).map(Command::Door),
            Hands::Pockets => None,
        };
        if game.is_timed() {
            return command.unwrap_or(Command::Tick);
        }
        self.fiddles += 1;
        command.filter(|_| self.fiddles <= PATIENCE).unwrap_or(Command::WalkOff)
    }
}

impl Hands {
    fn of(bot: Bot, game: &Game<'_>) -> Option<Self> {
        let (job, seed, day) = (game.tonight()?.job, game.start().seed, game.day());
        Some(match job.terms(&game.rules().economy) {
            Terms::Rig(terms) => Self::Rig(match bot {
                Bot::Novice | Bot::Greedy | Bot::Timid => Box::new(rig::Novice::new(seed, day)),
                Bot::Random => Box::new(rig::Random::new(seed, day)),
                Bot::Idle => return None,
                _ => Box::new(rig::Careful::briefed(game.pack(), job.site, job.challenge, terms)?),
            }),
            Terms::Door(_) => {
                let style = match bot {
                    Bot::Novice | Bot::Greedy | Bot::Timid => Style::Novice,
                    Bot::Random => Style::Random,
                    Bot::Idle => Style::Idle,
                    Bot::AdmitAll => Style::AdmitAll,
                    Bot::DenyAll => Style::DenyAll,
                    Bot::Careful | Bot::Spine => Style::Careful,
                };
                Self::Door(Box::new(door::Bot::new(style, seed, day)))
            }
        })
    }
}
