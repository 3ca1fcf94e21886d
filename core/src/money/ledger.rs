//! The books. The opening balance, the weekly totals and the entries always sum to the bank.

use heapless::Vec;

use super::Account;
use crate::{Cents, Day, limits};

/// The bank holds no more than this either way, which keeps every sum of the books in range.
const BANK_LIMIT: Cents = Cents::dollars(5_000_000);

/// One movement of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// When it moved.
    pub day: Day,
    /// What for.
    pub account: Account,
    /// What the player got; negative for a cost.
    pub amount: Cents,
}

/// The entries of one week that no longer have lines of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WeekTotal {
    /// The week of the season, counted from 1.
    pub week: u16,
    /// What they came to.
    pub amount: Cents,
}

/// Every movement of the player's money, in bounded space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    pub(crate) opening: Cents,
    pub(crate) weeks: Vec<WeekTotal, { limits::LEDGER_WEEKS }>,
    pub(crate) entries: Vec<Entry, { limits::LEDGER_LINES }>,
    pub(crate) bank: Cents,
}

impl Ledger {
    pub(crate) fn opening_with(bank: Cents) -> Self {
        let bank = bank.clamp(-BANK_LIMIT, BANK_LIMIT);
        Self { opening: bank, weeks: Vec::new(), entries: Vec::new(), bank }
    }

    /// The money that the player has; negative in debt.
    pub fn bank(&self) -> Cents {
        self.bank
    }

    /// The balance before the oldest week or entry.
    pub fn opening(&self) -> Cents {
        self.opening
    }

    /// Old entries folded into weeks, oldest first.
    pub fn weeks(&self) -> &[WeekTotal] {
        &self.weeks
    }

    /// The latest entries, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Whether the books add up to the bank, with every balance on the way in range.
    pub(crate) fn is_balanced(&self) -> bool {
        let amounts = self
            .weeks
            .iter()
            .map(|week| week.amount)
            .chain(self.entries.iter().map(|entry| entry.amount));
        let mut amounts = [self.opening].into_iter().chain(amounts);
        let in_range = |balance: &Cents| (-BANK_LIMIT..=BANK_LIMIT).contains(balance);
        amounts.try_fold(Cents::ZERO, |balance, amount| Some(balance + amount).filter(in_range))
            == Some(self.bank)
    }

    /// Moves money. It joins the last entry if that is for the same day and account.
    pub(crate) fn post(&mut self, day: Day, account: Account, amount: Cents) {
        let amount = (self.bank + amount).clamp(-BANK_LIMIT, BANK_LIMIT) - self.bank;
        if amount == Cents::ZERO {
            return;
        }
        self.bank += amount;
        match self.entries.last_mut() {
            Some(last) if (last.day, last.account) == (day, account) => last.amount += amount,
            _ => {
                if self.entries.is_full() {
                    self.fold_oldest_entry();
                }
                self.entries.extend([Entry { day, account, amount }]);
            }
        }
    }

    fn fold_oldest_entry(&mut self) {
        let Entry { day, amount, .. } = self.entries.remove(0);
        match self.weeks.last_mut() {
            Some(total) if total.week == day.week() => total.amount += amount,
            _ => {
                if self.weeks.is_full() {
                    self.opening += self.weeks.remove(0).amount;
                }
                self.weeks.extend([WeekTotal { week: day.week(), amount }]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_entries_fold_into_weeks_and_then_into_the_opening_balance() {
        let mut ledger = Ledger::opening_with(Cents(80));
        for day in (1..=140).map(Day) {
            ledger.post(day, Account::Fee, Cents(100));
            ledger.post(day, Account::Food, Cents(-10));
            assert!(ledger.is_balanced());
        }
        assert_eq!(ledger.bank(), Cents(80 + 140 * 90));
        assert_eq!(ledger.entries()[0].day, Day(117));
        assert_eq!(ledger.weeks()[0], WeekTotal { week: 10, amount: Cents(7 * 90) });
        assert_eq!(ledger.opening(), Cents(80 + 63 * 90));
    }

    #[test]
    fn money_for_one_account_on_one_day_shares_a_line_and_nothing_has_none() {
        let mut ledger = Ledger::opening_with(Cents(-80));
        for (account, amount) in [(Account::Town, -5), (Account::Tips, 0), (Account::Town, -7)] {
            ledger.post(Day(2), account, Cents(amount));
        }
        let entry = Entry { day: Day(2), account: Account::Town, amount: Cents(-12) };
        assert_eq!((ledger.entries(), ledger.bank()), (&[entry][..], Cents(-92)));
        assert!(ledger.is_balanced());
    }

    #[test]
    fn the_books_balance_at_the_banks_limits() {
        let mut ledger = Ledger::opening_with(Cents::ZERO);
        for (day, amount) in (1..200).zip([i32::MAX, i32::MAX, i32::MIN].into_iter().cycle()) {
            ledger.post(Day(day), Account::Fee, Cents(amount));
            assert!(ledger.is_balanced());
        }
    }

    #[test]
    fn books_that_were_tampered_with_do_not_balance() {
        let mut ledger = Ledger::opening_with(Cents(80));
        ledger.bank = Cents(81);
        assert!(!ledger.is_balanced());
    }
}
