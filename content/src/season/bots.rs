//! Players of whole seasons. They read only the views that a person is shown, and a rig's receipt.

use callout_core::board::Terms;
use callout_core::rig::Setup;
use callout_core::season::{Card, Command, Game, Phase};
use callout_core::{Day, Key, Percent, Purpose, Rng};

use crate::door::{self, Style};
use crate::rig::{self, Manner};
use crate::town;
use crate::ute::{Habit, Shopper};

const CHOICE: Purpose = Purpose::named("bot.card");
const ROTE: Purpose = Purpose::named("bot.rote");
const REPLY: Purpose = Purpose::named("bot.reply");

/// How often a novice takes the first card without reading the rest.
const NOVICE_TAKES_FIRST: Percent = Percent(50);

/// The share of a card's exposure that a reader takes off its pay.
const READER_FEARS: Percent = Percent(8);

/// Commands after which a bot that has still not got a sail up gives up on the job.
const PATIENCE: u32 = 400;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Bot {
    /// Takes the best quote, plays it well, and buys the tools that will pay.
    Careful,
    /// Careful, but takes only the first card.
    Spine,
    /// Careful, and spends on the town where that will pay.
    Civic,
    /// Takes only the first card, and spends all that it can spare on the town.
    Local,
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
    /// Careful, and spends nothing.
    Thrifty,
    /// Rigs the proved line, and does nothing in the storm.
    HandsOff,
    /// Rigs the proved line, and presses A twice a second.
    Masher,
    /// Rigs what won the same job under another seed, and does nothing in the storm.
    Rote,
    /// Rigs the anchors nearest the bed, and does nothing in the storm.
    Obvious,
    /// Works each rig out from the screen, is a second late, and gets one verdict in twelve wrong.
    Reader,
    /// Thrifty, but gets one verdict in three wrong.
    Sloppy,
    /// Thrifty, but takes the first card or any other, and tosses a coin for each named patron.
    Wanderer,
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
    shopper: Option<Shopper>,
    /// The last part of a day in which it looked for a scene.
    listened: Option<(Day, Phase)>,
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
        let habit = match bot {
            Bot::Careful | Bot::Spine | Bot::Civic | Bot::Local => Some(Habit::Sure),
            Bot::Reader => Some(Habit::Wary),
            _ => None,
        };
        Self { bot, hands: None, fiddles: 0, shopper: habit.map(Shopper::new), listened: None }
    }

    /// Its next command, until the game is over.
    pub fn next(&mut self, game: &Game<'_>) -> Option<Command> {
        let phase = game.phase();
        if phase != Phase::Night {
            (self.hands, self.fiddles) = (None, 0);
        }
        if self.bot != Bot::Idle
            && self.listened.replace((game.day(), phase)) != Some((game.day(), phase))
            && let Some(reply) = reply(game)
        {
            return Some(reply);
        }
        match phase {
            Phase::Morning => Some(self.spend_morning(game)),
            Phase::Night => Some(self.work(game)),
            Phase::Debrief | Phase::Invoice => Some(Command::Continue),
            Phase::Over => None,
        }
    }

    fn spend_morning(&mut self, game: &Game<'_>) -> Command {
        if let Some(command) = self.shopper.as_mut().and_then(|shopper| shopper.next(game)) {
            return Command::Ute(command);
        }
        let spare = game.bank() - game.rent().amount;
        let gift = match self.bot {
            Bot::Civic => town::shrewd(game, spare),
            Bot::Local => town::lavish(game, spare),
            _ => None,
        };
        let job = || self.choose(game).map(|card| Command::Take(card.key));
        gift.map(Command::Town).or_else(job).unwrap_or(Command::LeaveBoard)
    }

    fn choose<'p>(&self, game: &Game<'p>) -> Option<Card<'p>> {
        let mut rng = Rng::keyed(game.start().seed, CHOICE, game.day(), 0);
        let any = rng.below(game.card_count() as u32) as usize;
        match self.bot {
            Bot::Reader => game
                .cards()
                .min_by_key(|card| card.exposure.total().scaled(READER_FEARS) - card.pay.top()),
            Bot::Careful
            | Bot::Civic
            | Bot::AdmitAll
            | Bot::DenyAll
            | Bot::Greedy
            | Bot::Thrifty
            | Bot::HandsOff
            | Bot::Masher
            | Bot::Rote
            | Bot::Obvious
            | Bot::Sloppy => game.cards().min_by_key(|card| -card.pay.top()),
            Bot::Timid => game.cards().min_by_key(|card| (card.exposure.total(), -card.pay.top())),
            Bot::Spine | Bot::Local => game.card(0),
            Bot::Novice | Bot::Wanderer => {
                game.card(if rng.chance(NOVICE_TAKES_FIRST) { 0 } else { any })
            }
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

/// Any reply that the player could give to the scene that is up. The seed picks it.
fn reply(game: &Game<'_>) -> Option<Command> {
    let (key, scene) = game.scene()?;
    let open: Vec<_> = scene.replies.iter().filter(|reply| game.can_reply(reply).is_ok()).collect();
    let mut rng = Rng::keyed(game.start().seed, REPLY, game.day(), Key::from(key).0);
    Some(Command::Reply { scene: key, reply: rng.pick(&open).map(|reply| reply.id) })
}

impl Hands {
    fn of(bot: Bot, game: &Game<'_>) -> Option<Self> {
        let Card { job, form, .. } = game.tonight()?;
        let (seed, day) = (game.start().seed, game.day());
        Some(match job.terms(&game.rules().economy) {
            Terms::Rig(terms) => Self::Rig(match bot {
                Bot::Novice | Bot::Greedy | Bot::Timid => Box::new(rig::Novice::new(seed, day)),
                Bot::Random => Box::new(rig::Random::new(seed, day)),
                Bot::Idle => return None,
                _ => {
                    let (pack, view) = (game.pack(), game.rig()?);
                    let setup = Setup {
                        form,
                        teaches: job.more.teaches,
                        ..Setup::new(job.site, job.challenge, terms)
                    };
                    let (plan, manner) = match bot {
                        Bot::HandsOff => (rig::witness(pack, setup), Manner::HandsOff),
                        Bot::Masher => (rig::witness(pack, setup), Manner::Masher),
                        Bot::Rote => (
                            rig::rote(pack, setup, view, Rng::keyed(seed, ROTE, day, 0)),
                            Manner::HandsOff,
                        ),
                        Bot::Obvious => (rig::obvious(view), Manner::HandsOff),
                        Bot::Reader => (rig::reasoned(view), Manner::Late),
                        _ => (rig::witness(pack, setup), Manner::Well),
                    };

                    Box::new(rig::Careful::new(plan?).in_manner(manner))
                }
            }),
            Terms::Door(_) => {
                let style = match bot {
                    Bot::Novice | Bot::Greedy | Bot::Timid => Style::Novice,
                    Bot::Random => Style::Random,
                    Bot::Idle => Style::Idle,
                    Bot::AdmitAll => Style::AdmitAll,
                    Bot::DenyAll => Style::DenyAll,
                    Bot::Reader => Style::Erring { one_in: 12 },
                    Bot::Wanderer => Style::Partial,
                    Bot::Sloppy => Style::Erring { one_in: 3 },
                    _ => Style::Careful,
                };
                Self::Door(Box::new(door::Bot::new(style, seed, day)))
            }
        })
    }
}
