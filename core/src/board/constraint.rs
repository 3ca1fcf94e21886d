//! What a client forbids, and pays extra for.

use serde::{Deserialize, Serialize};

use crate::money::Premiums;
use crate::rig::Family;
use crate::{Cents, Percent};

use super::Trade;

/// A condition that the client sets. Each has a short `label`, the client's own words in `says`,
/// and a `premium` if it is not the usual one for its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are described above")]
pub enum Constraint<'p> {
    /// One family of anchors is off limits.
    NoAnchorFamily { family: Family, label: &'p str, says: &'p str, premium: Option<Percent> },
    /// The rig may cost at most `cap`, at list prices.
    BudgetCap { cap: Cents, label: &'p str, says: &'p str, premium: Option<Percent> },
    /// The room holds only `cap` tonight.
    CapacityCap { cap: u16, label: &'p str, says: &'p str, premium: Option<Percent> },
    /// Nobody may be searched.
    NoPatDowns { label: &'p str, says: &'p str, premium: Option<Percent> },
}

impl<'p> Constraint<'p> {
    /// A few words for the card.
    pub fn label(self) -> &'p str {
        self.wording().0
    }

    /// The client's own words.
    pub fn says(self) -> &'p str {
        self.wording().1
    }

    /// The fraction of the fee that it adds.
    pub fn premium(self, usual: &Premiums) -> Percent {
        self.wording().2.unwrap_or(match self {
            Self::NoAnchorFamily { .. } => usual.no_anchor_family,
            Self::BudgetCap { .. } => usual.budget_cap,
            Self::CapacityCap { .. } => usual.capacity_cap,
            Self::NoPatDowns { .. } => usual.no_pat_downs,
        })
    }

    /// The trade whose nights enforce it.
    pub fn trade(self) -> Trade {
        match self {
            Self::NoAnchorFamily { .. } | Self::BudgetCap { .. } => Trade::Rig,
            Self::CapacityCap { .. } | Self::NoPatDowns { .. } => Trade::Door,
        }
    }

    fn wording(self) -> (&'p str, &'p str, Option<Percent>) {
        match self {
            Self::NoAnchorFamily { label, says, premium, .. }
            | Self::BudgetCap { label, says, premium, .. }
            | Self::CapacityCap { label, says, premium, .. }
            | Self::NoPatDowns { label, says, premium } => (label, says, premium),
        }
    }
}
