//! The sorts of job that a tool can suit, a perk can pay on and a badge can ask for.

use serde::{Deserialize, Serialize};

use crate::board::{Constraint, Job, Trade};

/// Something that may be true of a job tonight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sort {
    /// Every job.
    Any,
    /// A sail night.
    Rig,
    /// A door night.
    Door,
    /// The client sets a constraint.
    Constrained,
    /// A family of anchors is off limits.
    BannedAnchors,
    /// The budget is capped.
    TightBudget,
    /// The room is capped.
    SmallRoom,
    /// Nobody may be searched.
    NoPatDowns,
    /// It is listed only for a time.
    Rush,
    /// It is the spine's job.
    Story,
    /// An earlier job led to it.
    Referral,
    /// Its site has no power.
    Dark,
    /// It is not last night's trade.
    OtherTrade,
    /// It is last night's trade.
    SameTrade,
    /// Its site has not been worked lately.
    NewSite,
    /// Its site has been worked lately.
    OldSite,
}

impl Sort {
    /// The sorts that `job` is of on any night. The others depend on the game.
    pub fn of(job: &Job<'_>) -> impl Iterator<Item = Self> {
        let general = [
            (true, Self::Any),
            (job.trade == Trade::Rig, Self::Rig),
            (job.trade == Trade::Door, Self::Door),
            (!job.constraints.is_empty(), Self::Constrained),
            (job.is_surge(), Self::Rush),
            (job.after.is_some(), Self::Referral),
        ];
        let constraints = job.constraints.iter().map(|constraint| match constraint {
            Constraint::NoAnchorFamily { .. } => Self::BannedAnchors,
            Constraint::BudgetCap { .. } => Self::TightBudget,
            Constraint::CapacityCap { .. } => Self::SmallRoom,
            Constraint::NoPatDowns { .. } => Self::NoPatDowns,
        });
        general.into_iter().filter_map(|(holds, sort)| holds.then_some(sort)).chain(constraints)
    }
}

/// A set of [`Sort`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sorts(u32);

impl Sorts {
    /// Whether `sort` is among them.
    pub const fn has(self, sort: Sort) -> bool {
        self.0 >> sort as u32 & 1 == 1
    }
}

impl FromIterator<Sort> for Sorts {
    fn from_iter<I: IntoIterator<Item = Sort>>(sorts: I) -> Self {
        Self(sorts.into_iter().fold(0, |bits, sort| bits | 1 << sort as u32))
    }
}
