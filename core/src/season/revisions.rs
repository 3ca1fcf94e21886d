//! Counting the changes to each part of a game.

use super::Game;
use crate::Cents;
use crate::money::Account;

/// Counters that move when their part of the game does and at no other time, so that a frontend
/// redraws and recomputes only then. They are not saved, and loading moves them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Revisions {
    /// The phase of the day, which jobs are on the board, standing, reputation and the story.
    /// What a card quotes follows the town too.
    pub day: u32,
    /// The night in progress: its beginning, each command that it takes, and its handing in.
    pub night: u32,
    /// The books.
    pub ledger: u32,
    /// The town.
    pub town: u32,
}

/// What one counter counts.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Day,
    Night,
    Ledger,
    Town,
}

impl Revisions {
    pub(super) fn note(&mut self, changed: Part) {
        let counter = match changed {
            Part::Day => &mut self.day,
            Part::Night => &mut self.night,
            Part::Ledger => &mut self.ledger,
            Part::Town => &mut self.town,
        };
        *counter = counter.wrapping_add(1);
    }

    pub(super) fn note_if(&mut self, has_changed: bool, part: Part) {
        if has_changed {
            self.note(part);
        }
    }

    pub(super) fn move_all(&mut self) {
        [Part::Day, Part::Night, Part::Ledger, Part::Town].into_iter().for_each(|it| self.note(it));
    }
}

impl Game<'_> {
    /// Enters an amount in today's books.
    pub(super) fn post(&mut self, account: Account, amount: Cents) {
        let before = self.bank();
        self.state.ledger.post(self.state.day, account, amount);
        self.revisions.note_if(self.bank() != before, Part::Ledger);
    }
}
