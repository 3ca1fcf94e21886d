//! What a player has unlocked. It reaches a game only through that game's [`Start`].

use heapless::Vec;

use super::{Profile, Score, Scores};
use crate::format::Pack;
use crate::season::{Game, Mode, Start};
use crate::ute::{Badge, BadgeKey, Level, Ute, UteKey};
use crate::{Seed, limits};

/// One player's badges, levels and weeks in one campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Career {
    /// In the order earned.
    pub(crate) badges: Vec<BadgeKey, { limits::BADGES }>,
    /// The level above the highest that has been survived.
    pub(crate) level: u8,
    /// The latest daily that has had its ranked try.
    pub(crate) daily_tried: Option<Seed>,
    /// Their best one-week games.
    pub weeks: Scores,
    /// Their best ranked dailies.
    pub dailies: Scores,
}

impl Profile {
    /// The badges earned that `pack` has, in the order earned.
    pub fn badges(&self, pack: Pack<'_>) -> impl Iterator<Item = BadgeKey> + Clone {
        self.career.badges.iter().filter_map(move |&badge| pack.current::<Badge>(badge))
    }

    /// Whether `badge` has been earned.
    pub fn has_badge(&self, pack: Pack<'_>, badge: BadgeKey) -> bool {
        self.badges(pack).any(|earned| earned == badge)
    }

    /// The highest level that can be chosen.
    pub fn highest_level(&self, pack: Pack<'_>) -> u8 {
        Level::highest(pack).min(if self.is_all_open { u8::MAX } else { self.career.level })
    }

    /// Whether `ute` can be chosen.
    pub fn has_ute(&self, pack: Pack<'_>, ute: UteKey) -> bool {
        pack.get::<Ute>(ute).is_some_and(|ute| {
            self.is_all_open || ute.opened_by.is_none_or(|badge| self.has_badge(pack, badge))
        })
    }

    /// `start` with the tools that this player's badges add to the market.
    pub fn stocking(&self, pack: Pack<'_>, start: Start) -> Start {
        let all = pack.keys::<Badge>().len();
        start.with_badges(if self.is_all_open { all } else { self.badges(pack).count() } as u8)
    }

    /// Whether the daily of `seed` has yet to have its ranked try.
    pub fn has_ranked_try(&self, seed: Seed) -> bool {
        self.career.daily_tried.is_none_or(|tried| tried < seed)
    }

    /// Notes that a game has begun, which uses up a daily's ranked try.
    pub fn begin(&mut self, start: Start) {
        if start.options.is_ranked {
            self.career.daily_tried = self.career.daily_tried.max(Some(start.seed));
        }
    }

    /// Awards the badges that `game` earns as it stands, and returns the new ones.
    pub fn earn(&mut self, game: &Game<'_>) -> &[BadgeKey] {
        let pack = game.pack();
        let mut new = 0;
        for (key, badge) in pack.all::<Badge>() {
            if !self.has_badge(pack, key) && badge.is_earned(game, self) {
                if self.career.badges.is_full() {
                    // Only badges that the content has lost can fill it.
                    self.career.badges.retain(|&badge| pack.current::<Badge>(badge).is_some());
                }
                new += usize::from(self.career.badges.push(key).is_ok());
            }
        }
        &self.career.badges[self.career.badges.len() - new..]
    }

    /// Enters a finished game in its table, and opens the level above one that was survived.
    pub fn finish(&mut self, game: &Game<'_>) {
        let Some(finish) = game.finish() else { return };
        let Start { mode, options, .. } = game.start();
        let table = match mode {
            Mode::Practice(_) => return,
            Mode::Season => &mut self.seasons,
            Mode::Endless => &mut self.endless,
            Mode::Week if !options.is_daily => &mut self.career.weeks,
            Mode::Week if options.is_ranked && !game.is_rewound() => &mut self.career.dailies,
            Mode::Week => return,
        };
        table.enter(Score::of(game));
        let is_next = options.level <= self.career.level && !options.is_daily;
        if finish.survived && is_next && options.level < Level::highest(game.pack()) {
            self.career.level = self.career.level.max(options.level + 1);
        }
    }
}
