//! Badges: things worth trying, which open utes and stock the market.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Sort, UteKey};
use crate::board::Trade;
use crate::format::{Flaw, Pack, Record, Table};
use crate::key::key_type;
use crate::profile::Profile;
use crate::season::{Condition, Game, Mode};
use crate::{Cents, Key, ToolKey, limits};

key_type! {
    /// Names a badge.
    BadgeKey
}

/// Something that may be true after a night's invoice, or at the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Mark {
    /// This is true of the story.
    Story { is: Condition },
    /// Tonight's job was of this sort, and was won.
    Won { on: Sort },
    /// Tonight's invoice came to this much.
    Paid { at_least: Cents },
    /// Tonight's job has earned this many medals.
    Medals { at_least: u8 },
    /// The player has this many medals in all.
    AllMedals { at_least: u16 },
    /// This many nights in a row have been won.
    Streak { at_least: u8 },
    /// This many nights of a trade have been won in this game.
    Nights { trade: Trade, at_least: u8 },
    /// The ute carries this tool.
    Carries { tool: ToolKey },
    /// The ute carries this many tools.
    Tools { at_least: u8 },
    /// A tool has been bought in this game.
    Bought,
    /// The bank and the tools are worth this much.
    Worth { at_least: Cents },
    /// The game has been played to its end, without eviction.
    Survived,
    /// The game has had this ending.
    Ending { ending: Key },
    /// The game is at this level or a higher one.
    Level { at_least: u8 },
    /// The game began with this ute.
    Ute { ute: UteKey },
    /// The game is of one week.
    Week,
    /// The game is a daily.
    Daily,
}

impl Mark {
    fn holds(self, game: &Game<'_>, profile: &Profile) -> bool {
        let (start, night) = (game.start(), game.settlement());
        match self {
            Self::Story { is } => game.holds(is),
            Self::Won { on } => night.is_some_and(|night| night.won && night.sorts.has(on)),
            Self::Paid { at_least } => night.is_some_and(|night| night.invoice.total() >= at_least),
            Self::Medals { at_least } => game
                .tonights_job()
                .and_then(|job| profile.feat(job))
                .is_some_and(|feat| feat.medals.count() >= usize::from(at_least)),
            Self::AllMedals { at_least } => profile.medals() >= usize::from(at_least),
            Self::Streak { at_least } => game.streak() >= at_least,
            Self::Nights { trade: Trade::Rig, at_least } => {
                game.tally().rig_won >= u16::from(at_least)
            }
            Self::Nights { trade: Trade::Door, at_least } => {
                game.tally().door_won >= u16::from(at_least)
            }
            Self::Carries { tool } => game.tools().any(|carried| carried == tool),
            Self::Tools { at_least } => game.tools().count() >= usize::from(at_least),
            Self::Bought => game.has_bought(),
            Self::Worth { at_least } => game.worth() >= at_least,
            Self::Survived => game.finish().is_some_and(|finish| finish.survived),
            Self::Ending { ending } => {
                game.finish().and_then(|finish| finish.ending).is_some_and(|it| it.0 == ending)
            }
            Self::Level { at_least } => start.options.level >= at_least,
            Self::Ute { ute } => game.ute() == Some(ute),
            Self::Week => start.mode == Mode::Week,
            Self::Daily => start.options.is_daily,
        }
    }
}

/// Something that a profile earns once. Its picture is named by its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Badge<'p> {
    /// Its place in the list.
    pub order: u8,
    /// It is earned when all of these hold.
    pub when: Vec<Mark, { limits::CONDITIONS }>,
    /// It is not earned while any of these does.
    pub unless: Vec<Mark, { limits::CONDITIONS }>,
    /// What the player calls it.
    pub name: &'p str,
    /// How to earn it.
    pub says: &'p str,
}

impl<'p> Badge<'p> {
    /// The keys of a pack's badges, in order.
    pub fn in_order(pack: Pack<'p>) -> Vec<BadgeKey, { limits::BADGES }> {
        super::in_order(pack, |badge: &Self| badge.order)
    }

    /// Whether `game` earns it as it stands.
    pub fn is_earned(&self, game: &Game<'_>, profile: &Profile) -> bool {
        self.when.iter().all(|mark| mark.holds(game, profile))
            && !self.unless.iter().any(|mark| mark.holds(game, profile))
    }
}

impl<'p> Record<'p> for Badge<'p> {
    type Key = BadgeKey;
    const TABLE: Table = Table::new(17, "badge");

    fn check(&self, _: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(!self.when.is_empty(), "when", "ask for something")
    }
}
