//! Why the audit refuses a sail job, and where in the yard to look.

use callout_core::format::Pack;
use callout_core::rig::{Failure, Family, Fault, Night, Plan, Setup, Terms};
use callout_core::{Cents, Percent};

use super::bots::obvious;
use super::survey::every_set;
use super::variants::left_alone;
use super::{Hold, Survey};

/// The first thing that stands between a job and a holding line.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// No three or four anchors make a sail. This set comes nearest.
    NoSail(Plan, Fault),
    /// This line would hold, but for the ban on this family.
    Banned(Plan, Family),
    /// The cheapest line that holds costs more than the job allows.
    Dear(Hold),
    /// This line saves the garden, but some corner has less than a tenth in hand.
    Strained(Plan),
    /// Lines stay up, and this one leaves the best garden, which is not good enough.
    Garden(Hold, Percent),
    /// Nothing stays up. This is how the obvious rig goes.
    Breaks(Plan, Option<Failure>),
    /// The garden is said to be beyond saving, and this line saves it.
    Saved(Plan),
}

impl Trouble {
    /// What is wrong with the night that `survey` is of, on the terms of `setup`, if anything.
    pub fn of(pack: Pack<'_>, setup: Setup, survey: &Survey<'_>) -> Option<Self> {
        let (terms, goal) = (setup.terms, survey.gear.proved_from());
        let lasting = || survey.lines().filter_map(|line| line.lasting.as_ref());
        let best = lasting().max_by_key(|hold| hold.garden);
        if !survey.holding(terms).is_empty() {
            let saving = best.filter(|hold| terms.beyond_saving && hold.garden >= goal);
            return saving.map(|hold| Self::Saved(hold.plan.clone()));
        }
        let cheapest = |terms: Terms| survey.holding(terms).first().copied().cloned();
        let unlimited = Terms::within(Cents(i32::MAX)).with_beyond_saving(terms.beyond_saving);
        if let Some(hold) = cheapest(unlimited.with_banned(terms.banned)) {
            return Some(Self::Dear(hold));
        }
        if let Some((hold, family)) = cheapest(unlimited).zip(terms.banned) {
            return Some(Self::Banned(hold.plan, family));
        }
        Some(match best {
            Some(hold) if terms.beyond_saving || hold.garden >= goal => {
                Self::Strained(hold.plan.clone())
            }
            Some(hold) => Self::Garden(hold.clone(), goal),
            None if survey.sets.is_empty() => {
                let faulty = |plan: Plan| Some((plan.fault(&survey.yard, &survey.gear)?, plan));
                let sets = every_set(&survey.yard).filter_map(faulty);
                let (fault, plan) = sets.max_by_key(|(_, plan)| plan.cover(&survey.yard))?;
                Self::NoSail(plan, fault)
            }
            None => {
                let night = Night::begin(pack, setup)?;
                let plan =
                    obvious(night.view()).or(survey.lines().next().map(|it| it.plan.clone()))?;
                let tried = left_alone(&night, plan.clone());
                Self::Breaks(
                    plan,
                    tried.view().debrief().and_then(|it| it.failures.first().copied()),
                )
            }
        })
    }

    /// The line that shows it.
    pub fn plan(&self) -> &Plan {
        match self {
            Self::Dear(hold) | Self::Garden(hold, _) => &hold.plan,
            Self::NoSail(plan, _)
            | Self::Banned(plan, _)
            | Self::Strained(plan)
            | Self::Breaks(plan, _)
            | Self::Saved(plan) => plan,
        }
    }
}

/// The rig that a player who does not think ties, and whether it wins when it is left alone.
pub fn obvious_result(pack: Pack<'_>, setup: Setup) -> Option<(Plan, bool)> {
    let night = Night::begin(pack, setup)?;
    let plan = obvious(night.view())?;
    let is_won = left_alone(&night, plan.clone()).view().debrief()?.outcome.won;
    Some((plan, is_won))
}
