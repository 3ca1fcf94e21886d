//! The best games finished on this device.

use core::cmp::Reverse;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::money::Difficulty;
use crate::season::Game;
use crate::{Cents, Day, Seed};

/// Places in a table.
const PLACES: usize = 5;

/// How one game finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Its last night.
    pub day: Day,
    /// The bank after that night.
    pub bank: Cents,
    /// How tight money was.
    pub difficulty: Difficulty,
    /// Its seed.
    pub seed: Seed,
}

impl Score {
    /// The score of `game` as it stands.
    pub fn of(game: &Game<'_>) -> Self {
        let start = game.start();
        Self { day: game.day(), bank: game.bank(), difficulty: start.difficulty, seed: start.seed }
    }
}

/// Scores, best first: lasting longer beats ending richer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Vec<Score, PLACES>);

impl Scores {
    /// Enters `score` if it earns a place and is not there already.
    pub fn enter(&mut self, score: Score) {
        let order = |score: &Score| Reverse((score.day, score.bank));
        let place = self.0.partition_point(|better| order(better) <= order(&score));
        if place < PLACES && !self.0.contains(&score) {
            self.0.truncate(PLACES - 1);
            // There is room now.
            let _ = self.0.insert(place, score);
        }
    }

    /// The table.
    pub fn best(&self) -> &[Score] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_keeps_the_longest_and_then_the_richest_games_once_each() {
        let mut scores = Scores::default();
        for (day, bank) in
            [(7, 900), (28, 10), (28, 50), (28, 50), (14, 0), (21, 5), (7, 1), (7, 2)]
        {
            scores.enter(Score {
                day: Day(day),
                bank: Cents(bank),
                difficulty: Difficulty::Normal,
                seed: Seed(1),
            });
        }
        assert!(scores.best().iter().map(|score| score.bank.0).eq([50, 10, 5, 0, 900]));
    }
}
