//! The numbers that set pay and the cost of living.

use serde::{Deserialize, Serialize};

use super::Opinion;
use crate::format::{Record, Table};
use crate::{Cents, Day, Key, Percent};

/// How tight money is. It changes nothing on the night, so the audit holds on all three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Difficulty {
    /// More pay, lower costs.
    Easy,
    /// The campaign as written.
    #[default]
    Normal,
    /// Less pay, higher costs, fewer hints.
    Hard,
}

/// What a difficulty does to money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scale {
    /// Scales fees.
    pub fees: Percent,
    /// Scales food and rent.
    pub living: Percent,
}

/// The usual premium for each kind of constraint, as a fraction of the fee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named for its constraint")]
pub struct Premiums {
    pub no_anchor_family: Percent,
    pub budget_cap: Percent,
    pub capacity_cap: Percent,
    pub no_pat_downs: Percent,
}

/// A campaign's money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Economy {
    /// The bank on the first morning.
    pub opening_bank: Cents,
    /// A day's food, at list price.
    pub food: Cents,
    /// The first week's rent.
    pub rent: Cents,
    /// What each later week adds to it.
    pub rent_rise: Cents,
    /// Owing more than this after rent ends the season.
    pub debt_limit: Cents,
    /// A rig's usual budget.
    pub float: Cents,
    /// The usual bonus for a garden saved.
    pub garden_bonus: Cents,
    /// The share of that bonus for a garden partly saved.
    pub partly_saved: Percent,
    /// The bonus for a rig that breaks nothing.
    pub unbroken_bonus: Cents,
    /// The usual bonus for full hype at a door.
    pub hype_bonus: Cents,
    /// The cost of putting right a corner that let go.
    pub warranty: Cents,
    /// The cut in pay for a site and challenge worked lately.
    pub repeat_cut: Percent,
    /// How many nights count as lately.
    pub repeat_nights: u8,
    /// The share of the fee that a walk-up gets.
    pub walk_up_fee: Percent,
    /// What constraints add.
    pub premiums: Premiums,
    /// How reputation moves, and what it is worth.
    pub reputation: Opinion,
    /// Money on easy.
    pub easy: Scale,
    /// Money on hard.
    pub hard: Scale,
}

impl Economy {
    pub(crate) fn scale(&self, difficulty: Difficulty) -> Scale {
        match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Normal => Scale { fees: Percent::WHOLE, living: Percent::WHOLE },
            Difficulty::Hard => self.hard,
        }
    }

    /// The rent for the week that `day` is in.
    pub(crate) fn rent_in_week_of(&self, day: Day) -> Cents {
        self.rent + self.rent_rise.times((day.week() - 1).into())
    }
}

impl Record<'_> for Economy {
    type Key = Key;
    const TABLE: Table = Table::new(3, "economy");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::ECONOMY;

    #[test]
    fn rent_rises_each_week_after_the_first() {
        let rents = [7, 8, 22].map(|day| ECONOMY.rent_in_week_of(Day(day)));
        assert_eq!(rents, [300, 350, 450].map(Cents::dollars));
    }
}
