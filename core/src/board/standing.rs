//! The count of jobs taken from the board and won.

use serde::{Deserialize, Serialize};

use crate::Wins;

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Credit {
    #[default]
    NoCard,
    Taken,
    Credited,
}

/// The player's standing with the Warrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) count: Wins,
    pub(crate) today: Credit,
    pub(crate) idle_days: u8,
}

impl Standing {
    pub(crate) fn at(count: Wins) -> Self {
        Self { count, ..Self::default() }
    }

    /// Jobs taken from the board and won, less any decay.
    pub(crate) fn count(self) -> Wins {
        self.count
    }

    /// Notes that tonight's job came from the board, or after all did not.
    pub(crate) fn set_card_taken(&mut self, taken: bool) {
        self.today = if taken { Credit::Taken } else { Credit::NoCard };
    }

    /// Counts a win, once, and only for a card. It is worth one and any `extra`.
    pub(crate) fn credit(&mut self, extra: Wins) {
        if self.today == Credit::Taken {
            self.today = Credit::Credited;
            self.count = Wins(self.count.0.saturating_add(1).saturating_add(extra.0));
        }
    }

    /// Whether today's card has been won.
    pub(crate) fn is_credited(self) -> bool {
        self.today == Credit::Credited
    }

    pub(crate) fn lose(&mut self, wins: Wins) {
        self.count = Wins(self.count.0.saturating_sub(wins.0));
    }

    pub(crate) fn end_day(&mut self, decay: Option<Decay>) {
        self.idle_days =
            if self.today == Credit::NoCard { self.idle_days.saturating_add(1) } else { 0 };
        self.today = Credit::NoCard;
        if let Some(decay) = decay.filter(|decay| self.idle_days > decay.grace_days) {
            self.lose(Wins(decay.per_day.into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_card_is_credited_and_only_once() {
        let mut standing = Standing::at(Wins(1));
        for (taken, extra, count) in [(false, 0, 1), (true, 0, 2), (true, 2, 5)] {
            standing.set_card_taken(taken);
            (0..2).for_each(|_| standing.credit(Wins(extra)));
            assert_eq!(standing.count(), Wins(count));
            standing.end_day(None);
        }
    }

    #[test]
    fn only_days_without_a_card_past_the_grace_cost_standing() {
        let mut standing = Standing::at(Wins(5));
        let counts = [false, true, false, false, false, false].map(|taken| {
            standing.set_card_taken(taken);
            standing.end_day(Some(Decay { grace_days: 1, per_day: 2 }));
            standing.count()
        });
        assert_eq!(counts, [5, 5, 5, 3, 1, 0].map(Wins));
    }
}
