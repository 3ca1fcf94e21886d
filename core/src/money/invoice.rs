//! The lines of a quote and of an invoice. A quote is the invoice of a perfect night.

use heapless::Vec;

use super::{Account, Economy, Entry, Pay, Work};
use crate::board::{Job, Trade};
use crate::format::Pack;
use crate::rig::Yard;
use crate::{Cents, door, limits};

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

/// Fee, two bonuses, gear, shed and warranty, besides premiums and items.
const LINES: usize = 6 + limits::CONSTRAINTS + limits::ITEMS;

/// Lines and their total. No line is for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invoice<'p>(Vec<Line<'p>, LINES>);

impl<'p> Invoice<'p> {
    /// Prices `work`. A lost night earns nothing, and its costs stand.
    pub(crate) fn new(
        pack: Pack<'p>,
        job: &Job<'p>,
        pay: &Pay,
        work: &Work,
        warranty: Cents,
    ) -> Self {
        let mut invoice = Self::default();
        if work.is_won() {
            invoice.add(Account::Fee, pay.fee);
            for (constraint, &premium) in job.constraints.iter().zip(&pay.premiums) {
                invoice.add_item(Account::Premium, constraint.label(), premium);
            }
            let bonus =
                if job.trade == Trade::Rig { Account::GardenBonus } else { Account::HypeBonus };
            invoice.add(bonus, pay.bonus.scaled(work.bonus));
            if work.broken.is_empty() && work.corners_lost == 0 {
                invoice.add(Account::UnbrokenBonus, pay.unbroken);
            }
        }
        invoice.add(Account::Gear, -work.gear);
        invoice.add(Account::Shed, work.shed);
        invoice.add_damages(pack, job, work);
        invoice.add(Account::Warranty, -warranty);
        invoice
    }

    /// An invoice as the books have it, a line to an account.
    pub(crate) fn of_entries<'e>(entries: impl Iterator<Item = &'e Entry>) -> Self {
        let mut invoice = Self::default();
        entries.take(LINES).for_each(|entry| invoice.add(entry.account, entry.amount));
        invoice
    }

    /// The bill for the worst possible night, as positive amounts.
    pub(crate) fn exposure(pack: Pack<'p>, job: &Job<'p>, economy: &Economy) -> Self {
        let mut bill = Self::default();
        bill.add_damages(pack, job, &Work::worst(pack, job, economy));
        bill.0.iter_mut().for_each(|line| line.amount = -line.amount);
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

    fn add_damages(&mut self, pack: Pack<'p>, job: &Job<'p>, work: &Work) {
        match job.trade {
            Trade::Rig if work.broken.is_empty() => {}
            Trade::Rig => {
                let Some(yard) = pack.get::<Yard>(job.site) else { return };
                yard.bill(work.broken)
                    .for_each(|(item, price)| self.add_item(Account::Collateral, item, -price));
            }
            Trade::Door => {
                door::bill(pack, job.site, work.fines)
                    .for_each(|(fine, amount)| self.add_item(Account::Fine, fine, -amount));
            }
        }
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
    use crate::board::Constraint;
    use crate::rig::Family;
    use crate::samples::{CLUB, ECONOMY, Records, job};
    use crate::{Key, Percent};

    fn invoice(work: Work, warranty: Cents) -> Invoice<'static> {
        let job = job("yard");
        Invoice::new(Records::default().pack(), &job, &Pay::list(&job, &ECONOMY), &work, warranty)
    }

    fn dollars<'p>(invoice: &Invoice<'p>) -> std::vec::Vec<(&'p str, i32)> {
        invoice.lines().iter().map(|line| (line.label, line.amount.0 / 100)).collect()
    }

    #[test]
    fn a_perfect_night_earns_the_fee_and_every_bonus() {
        let quote = invoice(Work::perfect(), Cents::ZERO);
        let lines = [("Callout fee", 100), ("Garden bonus", 50), ("Nothing broken", 10)];
        assert_eq!(dollars(&quote), lines);
        assert!(quote.lines().iter().all(|line| line.account.to_string() == line.label));
        assert_eq!(quote.total(), Cents::dollars(160));
        assert_eq!(quote.total_of(Account::GardenBonus), Cents::dollars(50));
    }

    #[test]
    fn a_corner_lost_forfeits_the_bonus_for_breaking_nothing() {
        let work = Work { bonus: Percent(40), corners_lost: 1, ..Work::perfect() };
        let lines = [("Callout fee", 100), ("Garden bonus", 20)];
        assert_eq!(dollars(&invoice(work, Cents::ZERO)), lines);
    }

    #[test]
    fn exposure_is_all_that_the_usable_anchors_could_break() {
        let pack = Records::default().with(Key::of("yard"), &Yard::sample()).pack();
        let mut job = job("yard");
        let exposure = |job: &Job<'static>| dollars(&Invoice::exposure(pack, job, &ECONOMY));
        assert_eq!(exposure(&job), [("Gutter", 90), ("Branch", 40)]);

        let (family, label, says, premium) = (Family::House, "", "", None);
        job.constraints.extend([Constraint::NoAnchorFamily { family, label, says, premium }]);
        assert_eq!(exposure(&job), [("Branch", 40)]);
    }

    #[test]
    fn fines_are_costs() {
        let blank: door::House = postcard::from_bytes(&[0; 200]).unwrap();
        let house = door::House { strike_label: "Strikes", miscount_label: "Count", ..blank };
        let pack = Records::default().with(Key::default(), &house).with(Key::of("club"), &CLUB);
        let job = Job { trade: Trade::Door, ..job("club") };
        let work = Work { fines: door::Fines { strikes: 2, miscount: true }, ..Work::abandoned() };
        let bill = Invoice::new(pack.pack(), &job, &Pay::list(&job, &ECONOMY), &work, Cents::ZERO);
        assert_eq!(dollars(&bill), [("Strikes", -100), ("Count", -20)]);
    }

    #[test]
    fn the_longest_invoice_loses_no_line() {
        let (mut yard, mut job) = (Yard::sample(), job("yard"));
        yard.items = [yard.items[0]; limits::ITEMS].into();
        let (cap, label, says, premium) = (Cents::dollars(50), "", "", None);
        job.constraints =
            [Constraint::BudgetCap { cap, label, says, premium }; limits::CONSTRAINTS].into();
        let broken = (0..limits::ITEMS as u8).collect();
        let work = Work { gear: cap, shed: cap, broken, ..Work::perfect() };
        let pack = Records::default().with(Key::of("yard"), &yard).pack();
        let bill = Invoice::new(pack, &job, &Pay::list(&job, &ECONOMY), &work, cap);
        assert_eq!(bill.lines().len(), 5 + limits::CONSTRAINTS + limits::ITEMS);
        assert_eq!(bill.lines().last().unwrap().account, Account::Warranty);
    }

    #[test]
    fn a_lost_night_earns_nothing_and_its_costs_stand() {
        let (gear, shed) = (Cents::dollars(60), Cents::dollars(25));
        let bill = invoice(Work { gear, shed, ..Work::abandoned() }, Cents::dollars(15));
        assert_eq!(dollars(&bill), [("Gear", -60), ("From your shed", 25), ("Warranty", -15)]);
    }
}
