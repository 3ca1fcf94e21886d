//! The forms of one job that the audit has proved, and dealing one of them.

use serde::{Deserialize, Serialize};

use super::{Fabric, Form, Grade, Plan, Tension, Terms, Yard};
use crate::format::{Fingerprint, Record, Table};
use crate::{ChallengeKey, Day, Key, Purpose, Rng, Seed, SiteKey};

/// The one thing that a night is there to teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Idea {
    /// Tying a sail over the bed.
    Cover,
    /// Matching hardware to loads.
    Loads,
    /// Reading how sound an anchor is.
    Anchors,
    /// Tying high, low, high, low.
    Twist,
    /// Tightening against gusts.
    Flog,
    /// Giving water somewhere to go.
    Ponding,
}

/// A form with its witness: the form, a bit for each anchor, and then two bits for each corner's
/// grade, one for the fabric and two for the tension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant([u16; 3]);

impl Variant {
    /// `form`, which `witness` wins.
    pub fn new(form: Form, witness: &Plan) -> Self {
        let mut corners = witness.corners.clone();
        corners.sort_unstable_by_key(|corner| corner.anchor);
        let anchors = corners.iter().map(|corner| 1 << corner.anchor).sum();
        let grades = (0..).zip(&corners).map(|(nth, corner)| (corner.grade as u16) << (2 * nth));
        let trim =
            grades.sum::<u16>() | (witness.fabric as u16) << 8 | (witness.tension as u16) << 9;
        Self([form.0, anchors, trim])
    }

    /// Its six bytes in a pack: each part, little-endian.
    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.0.into_iter().flat_map(u16::to_le_bytes)
    }

    /// Its form.
    pub fn form(self) -> Form {
        Form(self.0[0])
    }

    /// Its witness, if `yard` has those anchors.
    pub fn witness(self, yard: &Yard<'_>) -> Option<Plan> {
        let (anchors, trim) = (self.0[1], usize::from(self.0[2]));
        let mut plan = Plan::between(yard, (0..16).filter(|at| anchors >> at & 1 == 1))?;
        for corner in &mut plan.corners {
            let nth = (anchors & ((1 << corner.anchor) - 1)).count_ones();
            corner.grade = *Grade::ALL.get(trim >> (2 * nth) & 3)?;
        }
        Some(Plan {
            fabric: Fabric::ALL[trim >> 8 & 1],
            tension: *Tension::ALL.get(trim >> 9 & 3)?,
            ..plan
        })
    }
}

/// The variants of one yard, storm, terms and idea, kindest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variants<'p>(pub &'p [u8]);

impl<'p> Variants<'p> {
    /// Where a pack files them.
    pub fn key(site: SiteKey, challenge: ChallengeKey, terms: Terms, teaches: Option<Idea>) -> Key {
        Key(Fingerprint::of(&(site, challenge, terms, teaches)).0)
    }

    /// Each of them.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Variant> + use<'p> {
        let read = |&[a, b, c, d, e, f]: &[u8; 6]| {
            Variant([[a, b], [c, d], [e, f]].map(u16::from_le_bytes))
        };
        self.0.as_chunks().0.iter().map(read)
    }

    /// The one in `form`.
    pub fn find(self, form: Form) -> Option<Variant> {
        self.iter().find(|variant| variant.form() == form)
    }

    /// One of them, from the kinder half if `kindly`; or the written form, if there are none.
    pub(crate) fn deal(self, seed: Seed, day: Day, kindly: bool) -> Form {
        // The first form tells one job's draw from another's. An id would too, but can be renamed.
        let first = self.iter().next().map_or(Form::WRITTEN, Variant::form);
        let mut rng = Rng::keyed(seed, Purpose::named("rig.form"), day, first.0.into());
        let count = self.iter().len().div_ceil(if kindly { 2 } else { 1 });
        self.iter().nth(rng.below(count as u32) as usize).map_or(Form::WRITTEN, Variant::form)
    }
}

impl<'p> Record<'p> for Variants<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(24, "variants");
}
