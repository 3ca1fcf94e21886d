//! The lines of a quote and of an invoice. A quote is the invoice of a perfect night.

use core::fmt;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Economy, Pay};
use crate::board::{Job, Terms, Trade};
use crate::format::Pack;
use crate::rig::{Garden, Yard};
use crate::{Cents, Percent, door, limits, rig};

/// What money came in or went out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Account {
    /// The callout fee.
    Fee,
    /// Extra for a constraint.
    Premium,
    /// The garden came through.
    GardenBonus,
    /// The rig broke nothing.
    UnbrokenBonus,
    /// The door drew a crowd.
    HypeBonus,
    /// Hardware, spares and fabric.
    Gear,
    /// The part of that gear that was bought ahead.
    Shed,
    /// The client's property.
    Collateral,
    /// The licensing inspector.
    Fine,
    /// Corners that let go on the last job.
    Warranty,
    /// Cash in hand for chores.
    Tips,
    /// A day's food.
    Food,
    /// A week's rent.
    Rent,
    /// Money spent in the town.
    Town,
}

impl Account {
    /// What the books call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fee => "Callout fee",
            Self::Premium => "Premium",
            Self::GardenBonus => "Garden bonus",
            Self::UnbrokenBonus => "Nothing broken",
            Self::HypeBonus => "Hype bonus",
            Self::Gear => "Gear",
            Self::Shed => "From your shed",
            Self::Collateral => "Collateral",
            Self::Fine => "Fines",
            Self::Warranty => "Warranty",
            Self::Tips => "Tips",
            Self::Food => "Food",
            Self::Rent => "Rent",
            Self::Town => "Town",
        }
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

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

/// How a night went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Work {
    pub(crate) won: bool,
    /// The share of the garden or hype bonus that it earned.
    pub(crate) bonus: Percent,
    pub(crate) gear: Cents,
    /// The part of the gear that was paid for already.
    pub(crate) shed: Cents,
    pub(crate) broken: rig::ItemSet,
    pub(crate) corners_lost: u8,
    pub(crate) fines: door::Fines,
    pub(crate) tips: Cents,
}

impl Work {
    /// A night that never began.
    pub(crate) fn abandoned() -> Self {
        let (broken, fines) = Default::default();
        Self {
            won: false,
            bonus: Percent::ZERO,
            gear: Cents::ZERO,
            shed: Cents::ZERO,
            broken,
            corners_lost: 0,
            fines,
            tips: Cents::ZERO,
        }
    }

    pub(crate) fn perfect() -> Self {
        Self { won: true, bonus: Percent::WHOLE, ..Self::abandoned() }
    }

    /// A night that breaks everything that can be broken and draws every fine.
    pub(crate) fn worst(pack: Pack<'_>, job: &Job<'_>, economy: &Economy) -> Self {
        match job.terms(economy) {
            Terms::Rig(terms) => {
                let broken = pack.get::<Yard>(job.site).map(|yard| yard.exposure(terms.banned));
                Self { broken: broken.unwrap_or_default(), ..Self::abandoned() }
            }
            Terms::Door(_) => Self { fines: door::exposure(pack, job.site), ..Self::abandoned() },
        }
    }

    pub(crate) fn of_rig(outcome: rig::Outcome, economy: &Economy) -> Self {
        let rig::Outcome { won, garden, gear, broken, corners_lost, tips, .. } = outcome;
        let bonus = match garden {
            Garden::Saved => Percent::WHOLE,
            Garden::Partly => economy.partly_saved,
            Garden::Lost => Percent::ZERO,
        };
        Self { won, bonus, gear, broken, corners_lost, tips, ..Self::abandoned() }
    }

    pub(crate) fn of_door(outcome: door::Outcome) -> Self {
        Self { won: outcome.won, bonus: outcome.hype, fines: outcome.fines, ..Self::abandoned() }
    }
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
        if work.won {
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
