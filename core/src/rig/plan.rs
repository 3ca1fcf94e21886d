//! A rig on paper, and the terms that it must meet.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::{Anchor, Command, Fabric, Family, Fault, Gear, Grade, Point, Tension, Yard};
use crate::format::{Fingerprint, Record, Table};
use crate::{Cents, ChallengeKey, Key, Percent, SiteKey, limits};

/// What a job's constraints come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// The family of anchors that is off limits.
    pub banned: Option<Family>,
    /// The most that the rig may cost, at list prices.
    pub budget: Cents,
    /// Whether the night is won by holding and breaking nothing, whatever becomes of the garden.
    pub beyond_saving: bool,
}

impl Terms {
    /// Terms with nothing but a `budget`.
    pub const fn within(budget: Cents) -> Self {
        Self { banned: None, budget, beyond_saving: false }
    }

    /// These terms, with this family off limits.
    pub const fn with_banned(self, banned: Option<Family>) -> Self {
        Self { banned, ..self }
    }

    /// These terms, for a garden that is beyond saving or is not.
    pub const fn with_beyond_saving(self, beyond_saving: bool) -> Self {
        Self { beyond_saving, ..self }
    }
}

/// One corner of a sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corner {
    /// Its anchor's position in the yard's list.
    pub anchor: u8,
    /// Its hardware.
    pub grade: Grade,
}

/// Everything that the player decides before a storm.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The corners, clockwise on screen.
    pub corners: Vec<Corner, { limits::CORNERS }>,
    /// What the sail is cut from.
    pub fabric: Fabric,
    /// How hard it is pulled.
    pub tension: Tension,
    /// Spares in the rigger's pocket.
    pub spares: u8,
}

impl Plan {
    /// Which corner is tied to `anchor`.
    pub fn corner_at(&self, anchor: u8) -> Option<usize> {
        self.corners.iter().position(|corner| corner.anchor == anchor)
    }

    /// What it costs at list prices.
    pub fn cost(&self, yard: &Yard<'_>, gear: &Gear<'_>) -> Cents {
        let hardware = self.corners.iter().map(|corner| gear.hardware(corner.grade).price);
        self.fabric_cost(yard, gear) + hardware.sum() + gear.spare.price.times(self.spares.into())
    }

    /// The list price of its fabric, which is sold by the whole square metre and the whole dollar.
    fn fabric_cost(&self, yard: &Yard<'_>, gear: &Gear<'_>) -> Cents {
        let area = Shape::of(yard, self).square_metres().min(gear.sail.largest);
        let exact = gear.fabric(self.fabric).price.times(area.into());
        Cents::dollars(exact.0.saturating_add(99) / 100)
    }

    /// The edits that turn an empty plan into this one. None costs more than the last.
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        let picks = self.corners.iter().map(|corner| Command::Pick(corner.anchor));
        let fits = self.corners.iter().map(|&Corner { anchor, grade }| Command::Fit(anchor, grade));
        picks.chain(fits).chain([
            Command::Fabric(self.fabric),
            Command::Tension(self.tension),
            Command::Spares(self.spares),
        ])
    }

    /// Whether it names only anchors that `yard` has, each once, and spares that can be carried.
    pub(super) fn fits(&self, yard: &Yard<'_>) -> bool {
        let sound = |(position, corner): (usize, &Corner)| {
            yard.anchor(corner.anchor).is_some_and(Anchor::has_ring)
                && self.corner_at(corner.anchor) == Some(position)
        };
        self.corners.iter().enumerate().all(sound) && usize::from(self.spares) <= limits::SPARES
    }

    /// Puts the corners in clockwise order, so that a line is never crossed and one set of
    /// anchors is always the same sail.
    pub(super) fn sort(&mut self, yard: &Yard<'_>) {
        let at = |corner: &Corner| yard.anchor(corner.anchor).map(|a| a.at).unwrap_or_default();
        // Seen from the leftmost of the corners at the back, the others span less than half a turn.
        let first = self.corners.iter().map(at).min_by_key(|at| (at.y, at.x)).unwrap_or_default();
        let rank = |at: Point, corner: &Corner| (at.distance_cm(first), corner.anchor);
        crate::few::sort_by(&mut self.corners, |a, b| {
            0.cmp(&first.turn(at(a), at(b))).then(rank(at(a), a).cmp(&rank(at(b), b)))
        });
    }
    /// A cloth sail on the lightest hardware between `anchors`, in any order, if the yard has them
    /// and a sail has that many corners.
    pub fn between(yard: &Yard<'_>, anchors: impl IntoIterator<Item = u8>) -> Option<Self> {
        let mut plan = Self::default();
        for anchor in anchors {
            plan.corners.push(Corner { anchor, grade: Grade::Light }).ok()?;
        }
        plan.sort(yard);
        plan.fits(yard).then_some(plan)
    }

    /// How many of its corners have `grade`.
    pub fn count(&self, grade: Grade) -> usize {
        self.corners.iter().filter(|corner| corner.grade == grade).count()
    }

    /// Whether the shop has all of its hardware.
    pub fn is_in_stock(&self, gear: &Gear<'_>) -> bool {
        Grade::ALL.into_iter().all(|grade| self.count(grade) <= gear.in_stock(grade))
    }

    /// Why this line cannot be flown, if it cannot.
    pub fn fault(&self, yard: &Yard<'_>, gear: &Gear<'_>) -> Option<Fault> {
        Shape::of(yard, self).fault(&yard.bed, &gear.sail)
    }

    /// How much of the bed it covers in still air.
    pub fn cover(&self, yard: &Yard<'_>) -> Percent {
        Shape::of(yard, self).cover(&yard.bed)
    }

    /// Whether it is tied to any anchor of `family`.
    pub fn uses(&self, yard: &Yard<'_>, family: Family) -> bool {
        let mut anchors = self.corners.iter().filter_map(|corner| yard.anchor(corner.anchor));
        anchors.any(|anchor| anchor.family == family)
    }
}

/// A plan that the audit has proved to hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Witness {
    /// The plan.
    pub plan: Plan,
}

impl Witness {
    /// Where a pack files the witness for this yard, storm and terms.
    pub fn key(site: SiteKey, challenge: ChallengeKey, terms: Terms) -> Key {
        Key(Fingerprint::of(&(site, challenge, terms)).0)
    }
}

impl Record<'_> for Witness {
    type Key = Key;
    const TABLE: Table = Table::new(23, "witness");
}
