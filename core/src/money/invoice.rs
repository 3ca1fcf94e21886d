//! The lines of a quote and of an invoice. A quote is the invoice of a perfect night.

use heapless::Vec;

use super::{Account, Entry, Outcome, Pay};
use crate::board::Job;
use crate::{Cents, limits};

/// One line of a quote, an invoice or a list of exposure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<'p> {
    /// Its kind.
    pub account: Account,
    /// The constraint or the item that it is for, or else the account's name.
    pub label: &'p str,
    /// What the player gets; negative for a cost.
    pub amount: Cents,
}

/// Fee, two bonuses, gear, shed and warranty, besides premiums, items and perks.
const LINES: usize = 6 + limits::CONSTRAINTS + limits::ITEMS + limits::PERK_LINES;

/// Lines and their total. No line is for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invoice<'p>(Vec<Line<'p>, LINES>);

impl<'p> Invoice<'p> {
    /// Prices a night. A lost one earns nothing, and its costs stand.
    pub(crate) fn new(job: &Job<'p>, pay: &Pay, outcome: &Outcome<'p>, warranty: Cents) -> Self {
        let mut invoice = Self::default();
        if outcome.is_won() {
            invoice.add(Account::Fee, pay.fee);
            for (constraint, &premium) in job.constraints.iter().zip(&pay.premiums) {
                invoice.add_item(Account::Premium, constraint.label(), premium);
            }
            invoice.add(job.bonus_account(), pay.bonus.scaled(outcome.bonus));
            if outcome.charges.is_empty() && outcome.repairs == 0 {
                invoice.add(Account::UnbrokenBonus, pay.unbroken);
            }
        }
        invoice.add(Account::Gear, -outcome.gear);
        invoice.add(Account::Shed, outcome.shed);
        outcome.charges.iter().for_each(|it| invoice.add_item(it.account, it.label, -it.amount));
        invoice.add(Account::Warranty, -warranty);
        invoice
    }

    /// The same with what perks add or take off, after the pay and before the costs.
    pub(crate) fn with_perks(mut self, lines: &[Line<'p>]) -> Self {
        let at = self.0.iter().take_while(|line| line.amount > Cents::ZERO).count();
        for &line in lines.iter().rev().filter(|line| line.amount != Cents::ZERO) {
            let inserted = self.0.insert(at, line);
            debug_assert!(inserted.is_ok(), "perks add at most `limits::PERK_LINES` lines");
        }
        self
    }

    /// An invoice as the books have it, a line to an account.
    pub(crate) fn of_entries<'e>(entries: impl Iterator<Item = &'e Entry>) -> Self {
        let mut invoice = Self::default();
        entries.take(LINES).for_each(|entry| invoice.add(entry.account, entry.amount));
        invoice
    }

    /// The charges of the `worst` possible night, as positive amounts.
    pub(crate) fn exposure(worst: &Outcome<'p>) -> Self {
        let mut bill = Self::default();
        worst.charges.iter().for_each(|it| bill.add_item(it.account, it.label, it.amount));
        bill
    }

    /// Its lines: pay first, then costs.
    pub fn lines(&self) -> &[Line<'p>] {
        &self.0
    }

    /// What the lines come to.
    pub fn total(&self) -> Cents {
        self.0.iter().map(|line| line.amount).sum()
    }

    /// What the lines of one account come to.
    pub fn total_of(&self, account: Account) -> Cents {
        self.0.iter().filter(|line| line.account == account).map(|line| line.amount).sum()
    }

    fn add(&mut self, account: Account, amount: Cents) {
        self.add_item(account, account.name(), amount);
    }

    fn add_item(&mut self, account: Account, label: &'p str, amount: Cents) {
        if amount != Cents::ZERO {
            let pushed = self.0.push(Line { account, label, amount });
            debug_assert!(pushed.is_ok(), "a night bills at most `limits::ITEMS` items");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;
    use crate::Percent;
    use crate::board::Constraint;
    use crate::money::Loss;
    use crate::samples::{ECONOMY, job};

    const GUTTER: Line<'static> =
        Line { account: Account::Collateral, label: "Gutter", amount: Cents::dollars(90) };

    fn invoice(outcome: &Outcome<'static>, warranty: Cents) -> Invoice<'static> {
        let job = job("yard");
        Invoice::new(&job, &Pay::list(&job, &ECONOMY), outcome, warranty)
    }

    fn dollars<'p>(invoice: &Invoice<'p>) -> std::vec::Vec<(&'p str, i32)> {
        invoice.lines().iter().map(|line| (line.label, line.amount.0 / 100)).collect()
    }

    #[test]
    fn a_perfect_night_earns_the_fee_and_every_bonus() {
        let quote = invoice(&Outcome::perfect(), Cents::ZERO);
        let lines = [("Callout fee", 100), ("Garden bonus", 50), ("Nothing broken", 10)];
        assert_eq!(dollars(&quote), lines);
        assert!(quote.lines().iter().all(|line| line.account.to_string() == line.label));
        assert_eq!(quote.total(), Cents::dollars(160));
        assert_eq!(quote.total_of(Account::GardenBonus), Cents::dollars(50));
    }

    #[test]
    fn a_repair_or_any_charge_forfeits_the_bonus_for_breaking_nothing() {
        let outcome = Outcome { bonus: Percent(40), repairs: 1, ..Outcome::perfect() };
        let lines = [("Callout fee", 100), ("Garden bonus", 20)];
        assert_eq!(dollars(&invoice(&outcome, Cents::ZERO)), lines);
        let worthless = Line { amount: Cents::ZERO, ..GUTTER };
        let outcome = Outcome { repairs: 0, charges: [worthless].into(), ..outcome };
        assert_eq!(dollars(&invoice(&outcome, Cents::ZERO)), lines);
        assert!(!outcome.is_charged());
    }

    #[test]
    fn a_charge_is_a_cost_on_an_invoice_and_a_risk_on_a_card() {
        let outcome = Outcome { charges: [GUTTER].into(), ..Outcome::default() };
        assert_eq!(dollars(&invoice(&outcome, Cents::ZERO))[1], ("Gutter", -90));
        assert_eq!(dollars(&Invoice::exposure(&outcome)), [("Gutter", 90)]);
    }

    #[test]
    fn the_longest_invoice_loses_no_line() {
        let mut job = job("yard");
        let (cap, label, says, premium) = (Cents::dollars(50), "", "", None);
        job.constraints =
            [Constraint::BudgetCap { cap, label, says, premium }; limits::CONSTRAINTS].into();
        let charges = [GUTTER; limits::ITEMS].into();
        let outcome = Outcome { gear: cap, shed: cap, charges, ..Outcome::perfect() };
        let bill = Invoice::new(&job, &Pay::list(&job, &ECONOMY), &outcome, cap);
        assert_eq!(bill.lines().len(), 5 + limits::CONSTRAINTS + limits::ITEMS);
        assert_eq!(bill.lines().last().unwrap().account, Account::Warranty);
    }

    #[test]
    fn a_lost_night_earns_nothing_and_its_costs_stand() {
        let (gear, shed, loss) = (Cents::dollars(60), Cents::dollars(25), Some(Loss::WalkedOff));
        let bill = invoice(&Outcome { gear, shed, loss, ..Outcome::perfect() }, Cents::dollars(15));
        assert_eq!(dollars(&bill), [("Gear", -60), ("From your shed", 25), ("Warranty", -15)]);
    }
}
