//! The proof that a sail job can be won.

use callout_core::format::Pack;
use callout_core::rig::{Plan, Terms, Variant};
use callout_core::{Cents, ChallengeKey, Percent, SiteKey};
use serde::{Deserialize, Serialize};

use super::{Survey, Verdict};

/// Goes up whenever a change to the rules or the audit could change a receipt, so that
/// `audit.lock` goes stale.
pub(crate) const RULES_VERSION: u32 = 1;

/// What the audit found for one yard, storm and terms. Each set of anchors counts once, at its
/// best fabric and tension.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Receipt {
    /// Sets that are [`Verdict::Holding`].
    pub holding: u16,
    /// Sets that are [`Verdict::Marginal`].
    pub marginal: u16,
    /// Sets that are [`Verdict::Unholdable`].
    pub unholdable: u16,
    /// What the cheapest holding line costs at list prices.
    pub cheapest: Option<Cents>,
    /// The best garden under any rig that the terms allow and that stays up.
    pub best_garden: Percent,
    /// The cheapest holding line.
    pub witness: Option<Plan>,
    /// Whether any rig at all, banned or dear, stays up and saves the garden. If so, the garden
    /// is not beyond saving.
    pub saves_garden: bool,
    /// The forms of the job that were proved and kept, kindest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Variant>,
}

impl Receipt {
    /// Whether a job on these `terms` may be offered.
    pub fn admits(&self, terms: Terms) -> bool {
        self.holding > 0 && !(terms.beyond_saving && self.saves_garden)
    }

    /// How many forms of the job are proved. With no variants, that is the written one.
    pub fn forms(&self) -> usize {
        self.variants.len().max(self.holding.min(1).into())
    }

    /// All the legal sets of anchors.
    pub fn lines(&self) -> u16 {
        self.holding.saturating_add(self.marginal).saturating_add(self.unholdable)
    }
}

/// One receipt for each of `terms`, from one set of flights. If `pack` lacks the yard, the storm
/// or the gear, each receipt is of no lines.
pub fn audit(
    pack: Pack<'_>,
    site: SiteKey,
    challenge: ChallengeKey,
    terms: &[Terms],
) -> Vec<Receipt> {
    let survey = Survey::fly(pack, site, challenge);
    let receipt = |&terms| survey.as_ref().map(|survey| survey.receipt(terms)).unwrap_or_default();
    terms.iter().map(receipt).collect()
}

impl Survey<'_> {
    /// What its flights come to under `terms`.
    pub fn receipt(&self, terms: Terms) -> Receipt {
        let count = |wanted| self.verdicts(terms).filter(|&(got, _)| got == wanted).count() as u16;
        let cheapest = self.holding(terms).first().copied();
        let allowed = self.allowed(terms).flatten().filter_map(|line| line.lasting.as_ref());
        let gardens = allowed.filter(|hold| hold.cost <= terms.budget).map(|hold| hold.garden);

        Receipt {
            holding: count(Verdict::Holding),
            marginal: count(Verdict::Marginal),
            unholdable: count(Verdict::Unholdable),
            cheapest: cheapest.map(|hold| hold.cost),
            best_garden: gardens.max().unwrap_or_default(),
            witness: cheapest.map(|hold| hold.plan.clone()),
            saves_garden: self.saves_garden(),
            variants: Vec::new(),
        }
    }

    /// Whether any rig at all stays up and saves the garden.
    pub(super) fn saves_garden(&self) -> bool {
        let mut any = self.lines().filter_map(|line| line.lasting.as_ref());
        any.any(|hold| hold.garden >= self.gear.proved_from())
    }
}
