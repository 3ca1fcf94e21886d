//! The best games finished on this device.

use core::cmp::Reverse;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::money::Difficulty;
use crate::season::Game;
use crate::{Cents, Day, Seed};

/// Places in a table.
const PLACES: usize = 5;
const DIFFICULTIES: usize = 3;

type Levels = Vec<u8, { PLACES * DIFFICULTIES }>;

/// How one game finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Its last night.
    pub day: Day,
    /// The bank after that night, with what any tools would sell for.
    pub bank: Cents,
    /// How tight money was.
    pub difficulty: Difficulty,
    /// Its seed.
    pub seed: Seed,
    /// Whether it was wound back to an earlier morning on the way.
    pub is_rewound: bool,
    /// Its level.
    pub level: u8,
}

impl Score {
    /// The score of `game` as it stands.
    pub fn of(game: &Game<'_>) -> Self {
        let start = game.start();
        Self {
            day: game.day(),
            bank: game.worth(),
            difficulty: start.difficulty,
            seed: start.seed,
            is_rewound: game.is_rewound(),
            level: start.options.level,
        }
    }
}

/// Scores, best first: lasting longer beats ending in credit at a higher level, which beats ending
/// richer. Each difficulty has its own five places.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Vec<Score, { PLACES * DIFFICULTIES }>);

impl Scores {
    /// Enters `score` if it earns a place and is not there already. A season that was rewound
    /// keeps one row, for its best finish.
    pub fn enter(&mut self, score: Score) {
        let order = |score: &Score| {
            Reverse((score.day, (score.bank >= Cents::ZERO).then_some(score.level), score.bank))
        };
        let is_rival = |row: &Score| row.difficulty == score.difficulty;
        let is_same_season =
            |row: &Score| score.is_rewound && is_rival(row) && row.seed == score.seed;
        let is_full = self.at(score.difficulty).count() >= PLACES;
        let ousted = self.0.iter().position(is_same_season);
        let ousted = ousted.or_else(|| self.0.iter().rposition(is_rival).filter(|_| is_full));
        if self.0.contains(&score) || ousted.is_some_and(|row| order(&self.0[row]) <= order(&score))
        {
            return;
        }
        ousted.map(|row| self.0.remove(row));
        let place = self.0.partition_point(|better| order(better) <= order(&score));
        // No difficulty has more than its share, so there is room.
        let _ = self.0.insert(place, score);
    }

    /// The rows of every difficulty.
    pub fn best(&self) -> &[Score] {
        &self.0
    }

    /// The table of one difficulty.
    pub fn at(&self, difficulty: Difficulty) -> impl Iterator<Item = &Score> {
        self.0.iter().filter(move |score| score.difficulty == difficulty)
    }

    /// A bit for each row, set if its season was rewound.
    pub(crate) fn rewound_rows(&self) -> u16 {
        (0..).zip(&self.0).map(|(row, score)| u16::from(score.is_rewound) << row).sum()
    }

    /// The level of each row.
    pub(crate) fn levels(&self) -> Levels {
        self.0.iter().map(|score| score.level).collect()
    }

    pub(crate) fn mark_levels(&mut self, levels: Levels) {
        self.0.iter_mut().zip(levels).for_each(|(score, level)| score.level = level);
    }

    pub(crate) fn mark_rewound(&mut self, rows: u16) {
        (0..).zip(&mut self.0).for_each(|(row, score)| score.is_rewound = rows >> row & 1 != 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(day: u16, bank: i32) -> Score {
        let (difficulty, seed) = (Difficulty::Normal, Seed(1));
        Score { day: Day(day), bank: Cents(bank), difficulty, seed, is_rewound: false, level: 0 }
    }

    fn table(entered: impl IntoIterator<Item = Score>) -> Scores {
        let mut scores = Scores::default();
        entered.into_iter().for_each(|score| scores.enter(score));
        scores
    }

    #[test]
    fn the_table_keeps_the_longest_and_then_the_richest_games_once_each() {
        let games = [(7, 900), (28, 10), (28, 50), (28, 50), (14, 0), (21, 5), (7, 1), (7, 2)];
        let scores = table(games.map(|(day, bank)| score(day, bank)));
        assert!(scores.best().iter().map(|score| score.bank.0).eq([50, 10, 5, 0, 900]));
    }

    #[test]
    fn a_higher_level_beats_a_richer_game_unless_it_ended_in_debt() {
        let at = |level, bank| Score { level, ..score(28, bank) };
        let scores = table([at(0, 900), at(3, -5), at(2, 10)]);
        assert_eq!(scores.best(), [at(2, 10), at(0, 900), at(3, -5)]);
    }

    #[test]
    fn an_easy_game_pushes_out_no_harder_one() {
        let easy = (0..9).map(|nth| Score { difficulty: Difficulty::Easy, ..score(28, 900 + nth) });
        let scores = table((0..5).map(|nth| score(28, nth)).chain(easy));
        let banks = |difficulty| scores.at(difficulty).map(|score| score.bank.0);
        assert!(banks(Difficulty::Normal).eq([4, 3, 2, 1, 0]));
        assert!(banks(Difficulty::Easy).eq([908, 907, 906, 905, 904]));
    }

    #[test]
    fn a_rewound_season_keeps_one_row_which_is_marked_once_it_does_better() {
        let other = Score { seed: Seed(2), ..score(28, 5) };
        let rewound = |bank| Score { is_rewound: true, ..score(28, bank) };
        let first = [other, score(28, 50), rewound(40)];
        assert_eq!(table(first).best(), [score(28, 50), other]);
        let again = first.into_iter().chain([60, 80, 70].map(rewound));
        assert_eq!(table(again).best(), [rewound(80), other]);
    }
}
