//! What a job asks of the player, with the money and the words taken away.

use callout_core::board::{Job, Terms};
use callout_core::format::{Fingerprint, More, Pack};
use callout_core::money::Economy;
use callout_core::rig::{Gear, Idea, Storm, Threat, Yard};
use callout_core::{ChallengeKey, Key, SiteKey};
use serde::{Deserialize, Serialize};

use super::Depth;
use crate::{Draft, door, rig};

/// A site, a challenge and terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Puzzle {
    /// The yard or venue.
    pub site: SiteKey,
    /// The storm or crowd.
    pub challenge: ChallengeKey,
    /// What the constraints come to.
    pub terms: Terms,
    /// Whether it is only ever played as it is written.
    pub fixed: bool,
    /// What its variants must need.
    pub teaches: Option<Idea>,
}

/// What the audit found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Receipt {
    /// The result of trying every line.
    Rig(rig::Receipt),
    /// The result of the careful bot's nights.
    Door(door::Receipt),
}

impl Puzzle {
    /// The puzzle that `job` sets.
    pub fn of(job: &Job<'_>, economy: &Economy) -> Self {
        let (fixed, teaches) = (job.more.fixed, job.more.teaches);
        Self { site: job.site, challenge: job.challenge, terms: job.terms(economy), fixed, teaches }
    }

    /// Whether `receipt` lets a job with this puzzle be offered.
    pub fn is_admitted(self, receipt: &Receipt) -> bool {
        match (self.terms, receipt) {
            (Terms::Rig(terms), Receipt::Rig(receipt)) => receipt.admits(terms),
            (_, Receipt::Door(receipt)) => receipt.is_admitted(),
            (Terms::Door(_), Receipt::Rig(_)) => false,
        }
    }

    /// How the lock and messages call it: "backyard under southerly, $80, no house anchors".
    pub fn name(self, draft: &Draft) -> String {
        let (site, challenge) = draft.pairing(self.site, self.challenge);
        let parts = match self.terms {
            Terms::Rig(terms) => [
                Some(format!("{site} under {challenge}, {}", terms.budget)),
                terms.banned.map(|family| format!("no {family} anchors")),
                terms.beyond_saving.then(|| "beyond saving".into()),
            ],
            Terms::Door(terms) => [
                Some(format!("{site} with {challenge}")),
                terms.capacity.map(|capacity| format!("room for {capacity}")),
                terms.no_pat_downs.then(|| "no pat-downs".into()),
            ],
        };
        let lesson = self.teaches.map(|idea| format!("teaching {idea:?}").to_lowercase());
        parts
            .into_iter()
            .chain([self.fixed.then(|| "fixed".into()), lesson])
            .flatten()
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// A digest of everything that its receipt depends on.
    pub(super) fn inputs(self, pack: Pack<'_>) -> Fingerprint {
        let Self { site, challenge, terms, fixed, teaches } = self;
        match terms {
            Terms::Rig(_) => {
                let records = [
                    pack.bytes_of::<Gear>(Key::default()),
                    pack.bytes_of::<Yard>(site),
                    pack.bytes_of::<Storm>(challenge),
                ];
                let threats: Vec<_> =
                    pack.all::<Threat>().map(|(key, threat)| (key, threat.aim)).collect();
                Fingerprint::of(&(
                    rig::RULES_VERSION,
                    terms,
                    records,
                    More((fixed, teaches, threats)),
                ))
            }
            Terms::Door(_) => Fingerprint::of(&(
                door::RULES_VERSION,
                terms,
                door::fingerprint(pack, site, challenge),
            )),
        }
    }

    /// Whether it has variants to search for.
    pub(super) fn varies(self, pack: Pack<'_>) -> bool {
        let varies = pack.get::<Yard>(self.site).is_some_and(|yard| yard.varies())
            || pack.get::<Storm>(self.challenge).is_some_and(|storm| storm.varies());
        varies && !self.fixed && pack.only::<Gear>().is_some_and(|gear| gear.variants() > 0)
    }

    /// Rig puzzles in one yard under one storm share their flights.
    pub(super) fn shares_work_with(&self, other: &Self) -> bool {
        matches!((self.terms, other.terms), (Terms::Rig(_), Terms::Rig(_)))
            && (self.site, self.challenge) == (other.site, other.challenge)
    }

    /// A receipt for each puzzle of a batch that shares its work. A door is a batch of one.
    pub(super) fn solve(pack: Pack<'_>, batch: &[Self], depth: Depth) -> Vec<Receipt> {
        let Some(&Self { site, challenge, terms, .. }) = batch.first() else { return Vec::new() };
        if let Terms::Door(terms) = terms {
            return vec![Receipt::Door(door::audit(pack, site, challenge, terms))];
        }
        let of_rig = |puzzle: &Self| match puzzle.terms {
            Terms::Rig(terms) => Some(terms),
            Terms::Door(_) => None,
        };
        let terms: Vec<_> = batch.iter().filter_map(of_rig).collect();
        let mut receipts = rig::audit(pack, site, challenge, &terms);
        let jobs = batch.iter().zip(terms).zip(&mut receipts);
        let (wanted, varied): (Vec<_>, Vec<_>) = jobs
            .filter(|((puzzle, terms), receipt)| {
                depth == Depth::Variants && !puzzle.fixed && receipt.admits(*terms)
            })
            .map(|((puzzle, terms), receipt)| {
                (rig::Wanted { terms, teaches: puzzle.teaches }, receipt)
            })
            .unzip();
        for (receipt, variants) in
            varied.into_iter().zip(rig::search(pack, site, challenge, &wanted))
        {
            receipt.variants = variants;
        }
        receipts.into_iter().map(Receipt::Rig).collect()
    }
}
