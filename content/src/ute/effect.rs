//! What each tool, ute, level or twist does to a bot's games.

use callout_core::format::Pack;
use callout_core::season::{Game, Start};
use callout_core::ute::{Fitting, Level, Tool, Twist, Ute};
use callout_core::{Cents, Key};

use crate::Progress;
use crate::progress::Share;
use crate::season::{Balance, Bot};

/// A kind of thing that a game can start with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// Each tool, lent from the first morning.
    Tool,
    /// Each starting ute.
    Ute,
    /// Each level.
    Level,
    /// Each twist of the daily.
    Twist,
}

impl Choice {
    /// The section of content source that has them.
    pub fn section(self) -> &'static str {
        ["tool", "ute", "level", "twist"][self as usize]
    }

    /// Each that `pack` has, with `plain` changed to start with it.
    fn starts(self, pack: Pack<'_>, plain: Start) -> Vec<(Key, Start)> {
        match self {
            Self::Tool => {
                pack.keys::<Tool>().map(|it| (it.into(), plain.with_loan(Some(it)))).collect()
            }
            Self::Ute => {
                Ute::in_order(pack).iter().map(|&it| (it.into(), plain.in_ute(Some(it)))).collect()
            }
            Self::Level => (1..=Level::highest(pack))
                .filter_map(|number| {
                    Some((Level::numbered(pack, number)?.0, plain.at_level(number)))
                })
                .collect(),
            Self::Twist => {
                pack.keys::<Twist>().map(|it| (it.into(), plain.with_twist(Some(it)))).collect()
            }
        }
    }
}

/// How a bot fares with one of them, beside the same seeds without.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Effect {
    /// Which.
    pub key: Key,
    /// What the player calls it.
    pub name: String,
    /// The fraction of games survived with it.
    pub survival: f64,
    /// The fraction of nights won with it.
    pub win_rate: f64,
    /// The mean worth at the end with it.
    pub worth: Cents,
    /// How much more that is than without, not counting what a lent tool sells for.
    pub gain: Cents,
}

impl Effect {
    /// Plays `seasons` games from `plain`, and as many again with each of a kind. It gives nothing
    /// if `progress` cancels, or if such a game cannot start.
    pub fn measure(
        pack: Pack<'_>,
        bot: Bot,
        (choice, plain): (Choice, Start),
        seasons: u32,
        progress: &dyn Progress,
    ) -> Option<Vec<Self>> {
        let starts = choice.starts(pack, plain);
        let play = |nth, start| {
            let share = Share::of(progress, nth, starts.len() + 1);
            Balance::measure_from(pack, bot, start, seasons, &share)
        };
        let without = play(0, plain)?.mean_worth();
        let effect = |(nth, &(key, start)): (usize, &(Key, Start))| {
            let with = play(nth + 1, start)?;
            let lent = start.options.loan.and_then(|tool| pack.get::<Tool>(tool));
            let game = Game::new(pack, start).ok()?;
            let gift = lent.map_or(Cents::ZERO, |tool| game.resale_of(&tool));
            Some(Self {
                key,
                name: Fitting::of(pack, key.into())?.name.into(),
                survival: with.survival(),
                win_rate: with.win_rate(),
                worth: with.mean_worth(),
                gain: with.mean_worth() - without - gift,
            })
        };
        starts.iter().enumerate().map(effect).collect()
    }
}
