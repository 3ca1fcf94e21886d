//! What all of a game's perks come to.

use heapless::Vec;

use super::{Change, Fitting, Perk, Sorts};
use crate::format::Pack;
use crate::money::{Account, Line, Outcome, Pay};
use crate::{Aids, Cents, Percent, limits};

/// All that a perk can ask about a job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts {
    pub(crate) sorts: Sorts,
    /// Nights won in a row before it.
    pub(crate) streak: u8,
}

impl Perk {
    /// What it does to the fee of such a job.
    pub(crate) fn on_fee(self, facts: Facts) -> Change {
        match self {
            Self::Fees { on, by } if facts.sorts.has(on) => by,
            Self::Streak { by, most } => Change(by.0.saturating_mul(facts.streak.min(most).into())),
            _ => Change(0),
        }
    }

    /// The standing that it adds to winning such a job.
    pub(crate) fn on_standing(self, facts: Facts) -> u8 {
        match self {
            Self::Standing { on, extra } if facts.sorts.has(on) => extra,
            _ => 0,
        }
    }
}

/// Every perk in force, with whose it is. A game keeps this so as not to decode its tools for
/// each figure that is drawn.
pub(crate) type Perks = Aids<Perk, { limits::PERKS }>;

impl Perks {
    pub(crate) fn of<'p>(fittings: impl Iterator<Item = Fitting<'p>>) -> Self {
        fittings.flat_map(|it| it.does.perks.into_iter().map(move |perk| (it.key, perk))).collect()
    }

    /// The sum of what `size` makes of each perk.
    pub(crate) fn total(&self, size: &dyn Fn(Perk) -> i16) -> i32 {
        self.iter().map(|(_, perk)| i32::from(size(perk))).sum()
    }

    /// The rate that those changes come to. They add up, and stop at nothing.
    pub(crate) fn rate(&self, change: &dyn Fn(Perk) -> i16) -> Percent {
        Percent((100 + self.total(change)).clamp(0, u16::MAX.into()) as u16)
    }

    /// What they add to the invoice for a night, or take off it: a line for each tool.
    pub(crate) fn lines<'p>(
        &self,
        pack: Pack<'p>,
        facts: Facts,
        pay: &Pay,
        outcome: &Outcome<'_>,
    ) -> Vec<Line<'p>, { limits::PERK_LINES }> {
        let mut uninsured: Cents = outcome.charges.iter().map(|charge| charge.amount).sum();
        let (mut lines, mut latest) = (Vec::<Line<'p>, _>::new(), None);
        for (tool, perk) in self.iter() {
            let amount = match perk {
                Perk::Insurance { share } => {
                    let paid = uninsured.scaled(share.min(Percent::WHOLE));
                    uninsured -= paid;
                    paid
                }
                Perk::Forfeit { cost } if !outcome.is_won() => -cost,
                _ if !outcome.is_won() => Cents::ZERO,
                Perk::Bonus { on, by } if facts.sorts.has(on) => {
                    by.of(pay.bonus.scaled(outcome.bonus))
                }
                _ => perk.on_fee(facts).of(pay.fee),
            };
            if amount == Cents::ZERO {
                continue;
            }
            let shares = latest.replace(tool) == Some(tool) || lines.is_full();
            match lines.last_mut() {
                Some(line) if shares => line.amount += amount,
                _ => {
                    let label = Fitting::of(pack, tool).map_or("", |it| it.name);
                    lines.extend([Line { account: Account::Perk, label, amount }]);
                }
            }
        }
        lines
    }
}
