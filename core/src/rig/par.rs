//! A night beside the best line that the audit proved for it.

use core::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::{Plan, View};
use crate::{Cents, Percent};

/// The cheapest proved line, and how it does when it is left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// What it costs at tonight's prices.
    pub cost: Cents,
    /// The garden's score under it.
    pub garden: Percent,
    /// The score that earns [`Medal::Garden`], unless the garden is beyond saving.
    pub garden_to_beat: Option<Percent>,
    /// What the player's night earned against it.
    pub medals: Medals,
}

/// A mark of a night won well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// The rig cost no more than par.
    Thrift,
    /// The garden did well better than par's.
    Garden,
    /// No corner let go, and nothing broke.
    Clean,
}

impl Medal {
    /// Every medal.
    pub const ALL: [Self; 3] = [Self::Thrift, Self::Garden, Self::Clean];
}

/// A set of medals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medals(u8);

impl Medals {
    /// Whether `medal` is among them.
    pub fn has(self, medal: Medal) -> bool {
        self.0 >> medal as u8 & 1 == 1
    }

    /// How many there are.
    pub fn count(self) -> usize {
        Medal::ALL.into_iter().filter(|&medal| self.has(medal)).count()
    }
}

impl BitOr for Medals {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Medal> for Medals {
    fn from_iter<I: IntoIterator<Item = Medal>>(medals: I) -> Self {
        Self(medals.into_iter().fold(0, |bits, medal| bits | 1 << medal as u8))
    }
}

impl<'a> View<'a> {
    /// The bonus for a garden with this `score`, if it is paid by the point.
    pub fn garden_pay(self, score: Percent) -> Option<Cents> {
        let share = self.gear().paid_for(score).filter(|_| !self.terms().beyond_saving)?;
        let is_won = score >= self.gear().lost_below();
        Some(if is_won { self.night.scenario.setup.bonus.scaled(share) } else { Cents::ZERO })
    }

    /// The line that par is of, once the night is over.
    pub fn par_line(self) -> Option<&'a Plan> {
        self.night.outcome().and(self.night.witness.as_ref())
    }

    /// Par, once the night is over. It flies a whole storm, so keep the answer.
    pub fn par(self) -> Option<Par> {
        let (scenario, line, outcome) =
            (&self.night.scenario, self.par_line()?, self.night.outcome()?);
        let (cost, garden) = (scenario.price(scenario.cost(line)), scenario.garden(line));
        let margin = scenario.gear.more.medal_margin.unwrap_or_default();
        let garden_to_beat = (!self.terms().beyond_saving)
            .then(|| Percent(garden.0.saturating_add(margin.0)).min(Percent::WHOLE));
        let is_earned = |medal: &Medal| match medal {
            Medal::Thrift => outcome.gear <= cost,
            Medal::Garden => garden_to_beat.is_some_and(|goal| self.garden() >= goal),
            Medal::Clean => outcome.corners_lost == 0 && outcome.broken.is_empty(),
        };
        let medals =
            Medal::ALL.into_iter().filter(|medal| outcome.won && is_earned(medal)).collect();
        Some(Par { cost, garden, garden_to_beat, medals })
    }
}
