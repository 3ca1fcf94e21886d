//! What a job pays. Card, quote and invoice all get their figures here.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::Economy;
use crate::board::Job;
use crate::{Cents, Percent, limits};

/// Everything that moves pay off its list price. Each is 100% when it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rates {
    /// What the player's reputation makes of the fee.
    pub reputation: Percent,
    /// What the difficulty makes of the fee.
    pub difficulty: Percent,
    /// What the town's trade makes of the fee.
    pub market: Percent,
    /// What turning up unasked makes of the fee.
    pub walk_up: Percent,
    /// What having done the same work lately makes of fee and bonuses alike.
    pub repeat: Percent,
}

impl Rates {
    /// List prices.
    pub const LIST: Self = {
        let whole = Percent::WHOLE;
        Self { reputation: whole, difficulty: whole, market: whole, walk_up: whole, repeat: whole }
    };
}

/// The most that a job pays, part by part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pay {
    /// The callout fee.
    pub fee: Cents,
    /// The premium for each of the job's constraints, in their order.
    pub premiums: Vec<Cents, { limits::CONSTRAINTS }>,
    /// The bonus for a garden saved, or for full hype.
    pub bonus: Cents,
    /// The bonus for breaking nothing.
    pub unbroken: Cents,
    /// What tools and other rules add, or take off.
    pub perks: Cents,
}

impl Pay {
    /// What `job` pays at list prices.
    pub fn list(job: &Job<'_>, economy: &Economy) -> Self {
        Self::at(job, economy, Rates::LIST)
    }

    pub(crate) fn at(job: &Job<'_>, economy: &Economy, rates: Rates) -> Self {
        let Rates { reputation, difficulty, market, walk_up, repeat } = rates;
        let fee =
            [reputation, difficulty, market, walk_up, repeat].into_iter().fold(job.fee, adjusted);
        let (bonus, unbroken) = job.bonuses(economy);
        let premiums =
            job.constraints.iter().map(|it| fee.scaled(it.premium(&economy.premiums))).collect();
        Self {
            fee,
            premiums,
            bonus: adjusted(bonus, repeat),
            unbroken: adjusted(unbroken, repeat),
            perks: Cents::ZERO,
        }
    }

    /// All the premiums together.
    pub fn premium(&self) -> Cents {
        self.premiums.iter().copied().sum()
    }

    /// Fee, premiums, every bonus and what perks add.
    pub fn top(&self) -> Cents {
        self.fee + self.premium() + self.bonus + self.unbroken + self.perks
    }
}

/// Nobody quotes $123.60 for a callout, so an adjusted amount is rounded to the dollar.
fn adjusted(amount: Cents, rate: Percent) -> Cents {
    if rate == Percent::WHOLE { amount } else { amount.scaled(rate).to_the_dollar() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{ECONOMY, job};

    #[test]
    fn an_adjusted_fee_is_rounded_to_the_dollar_and_a_listed_one_is_not() {
        let fee = |cents, market| {
            let rates = Rates { market: Percent(market), ..Rates::LIST };
            Pay::at(&Job { fee: Cents(cents), ..job("yard") }, &ECONOMY, rates).fee.0
        };
        assert_eq!([fee(12_360, 100), fee(24_698, 50), fee(24_700, 50)], [12_360, 12_300, 12_400]);
    }
}
