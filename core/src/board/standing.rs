//! The count of jobs taken from the board and won.

use serde::{Deserialize, Serialize};

use super::{Ladder, Rank};

/// Standing lost by staying away from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Decay {
    /// Days without a card that cost nothing.
    pub grace_days: u8,
    /// Standing lost on each further one.
    pub per_day: u8,
}

/// Where today's card stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Credit {
    #[default]
    NoCard,
    Taken,
    Credited,
}

/// The player's standing with the Warrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    count: u16,
    today: Credit,
    idle_days: u8,
}

impl Standing {
    pub(crate) fn at(count: u16) -> Self {
        Self { count, ..Self::default() }
    }

    /// Jobs taken from the board and won, less any decay.
    pub fn count(self) -> u16 {
        self.count
    }

    /// Notes that tonight's job came from the board, or after all did not.
    pub(crate) fn set_card_taken(&mut self, taken: bool) {
        self.today = if taken { Credit::Taken } else { Credit::NoCard };
    }

    /// Counts a win, once, and only for a card. Returns the new rank if that crossed a boundary.
    pub(crate) fn credit(&mut self, ladder: &Ladder<'_>) -> Option<Rank> {
        if self.today != Credit::Taken {
            return None;
        }
        let before = ladder.rank(self.count);
        self.today = Credit::Credited;
        self.count = self.count.saturating_add(1);
        Some(ladder.rank(self.count)).filter(|&rank| rank != before)
    }

    pub(crate) fn end_day(&mut self, decay: Option<Decay>) {
        self.idle_days =
            if self.today == Credit::NoCard { self.idle_days.saturating_add(1) } else { 0 };
        self.today = Credit::NoCard;
        if let Some(decay) = decay.filter(|decay| self.idle_days > decay.grace_days) {
            self.count = self.count.saturating_sub(decay.per_day.into());
        }
    }
}
