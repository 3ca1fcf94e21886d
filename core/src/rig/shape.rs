//! The geometry of a sail: its area, tilt and twist, and the ground that it shelters.

use core::fmt;

use heapless::Vec;

use super::gear::SailRules;
use super::measure::{ONE, Real, ZERO, ratio};
use super::{Anchor, Bed, Plan, Point, Yard};
use crate::{Percent, limits};

/// A sail is fully twisted when its diagonals pass one this-many-th of their length apart.
const FULL_TWIST_IN: i64 = 6;
const SQUARE_CM_IN_A_METRE: i64 = 10_000;

/// Why a line cannot be flown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Fault {
    /// It has fewer than three corners.
    TooFewCorners,
    /// A corner lies inside or in line with the others, so the sail would cross itself.
    Folded,
    /// Two neighbouring corners are further apart than the sail is long.
    TooLong,
    /// It takes more fabric than there is.
    TooLarge,
    /// It covers too little of the bed.
    ClearOfBed,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooFewCorners => "A sail needs three or four corners.",
            Self::Folded => "That line folds over itself.",
            Self::TooLong => "The sail won't reach that far.",
            Self::TooLarge => "That's larger than the sail.",
            Self::ClearOfBed => "That misses too much of the bed.",
        })
    }
}

/// A corner in the air.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tip {
    pub(super) at: Point,
    height_cm: i16,
}

/// The corners that hold a sail up, clockwise.
#[derive(Clone, Debug)]
pub(super) struct Shape(Vec<Tip, { limits::CORNERS }>);

impl Shape {
    /// The shape of `plan` with every corner holding.
    pub(super) fn of(yard: &Yard<'_>, plan: &Plan) -> Self {
        Self::between(plan.corners.iter().filter_map(|corner| yard.anchor(corner.anchor)))
    }

    pub(super) fn between<'a>(anchors: impl Iterator<Item = &'a Anchor<'a>>) -> Self {
        let tips = anchors.map(|anchor| Tip { at: anchor.at, height_cm: anchor.height });
        Self(tips.take(limits::CORNERS).collect())
    }

    pub(super) fn fault(&self, bed: &Bed, rules: &SailRules) -> Option<Fault> {
        let turns_in = |at| self.tip(at).at.turn(self.tip(at + 1).at, self.tip(at + 2).at) <= 0;
        if !self.is_spread() {
            Some(Fault::TooFewCorners)
        } else if (0..self.0.len()).any(turns_in) {
            Some(Fault::Folded)
        } else if (0..self.0.len()).any(|at| self.edge_cm(at) > u32::from(rules.longest_edge)) {
            Some(Fault::TooLong)
        } else if self.square_metres() > rules.largest {
            Some(Fault::TooLarge)
        } else if self.cover(bed) < rules.least_cover {
            Some(Fault::ClearOfBed)
        } else {
            None
        }
    }

    /// Whether it has enough corners to be a surface.
    pub(super) fn is_spread(&self) -> bool {
        self.0.len() >= 3
    }

    pub(super) fn middle(&self) -> Point {
        Point::middle(self.0.iter().map(|tip| tip.at))
    }

    /// Its area in square metres.
    pub(super) fn area(&self) -> Real {
        ratio(length(self.normal()), 2 * SQUARE_CM_IN_A_METRE)
    }

    /// Its area, rounded up.
    pub(super) fn square_metres(&self) -> u16 {
        self.area().ceil().to_num()
    }

    /// The way that it falls, with the sine of its slope for a length.
    pub(super) fn fall(&self) -> [Real; 2] {
        let normal = self.normal();
        let length = length(normal);
        [ratio(normal[0], length), ratio(normal[1], length)]
    }

    /// How far it is from flat, from 0 to 1. A triangle is always flat.
    pub(super) fn twist(&self) -> Real {
        let &[a, b, c, d] = self.0.as_slice() else { return ZERO };
        // Weighting each height by the opposite triangle gives the gap between the diagonals
        // where they cross, times the area.
        let weigh = |tip: Tip, [p, q, r]: [Tip; 3]| {
            i64::from(tip.height_cm) * i64::from(p.at.turn(q.at, r.at))
        };
        let gap =
            weigh(a, [b, c, d]) + weigh(c, [d, a, b]) - weigh(b, [c, d, a]) - weigh(d, [a, b, c]);
        let diagonal = i64::from(a.at.distance_cm(c.at) + b.at.distance_cm(d.at)) / 2;
        ratio(gap.abs() * FULL_TWIST_IN, self.normal()[2].abs() * diagonal).min(ONE)
    }

    /// The part of the sail's force that falls to a corner: half of each edge that meets there.
    pub(super) fn share(&self, corner: usize) -> Real {
        if !self.is_spread() {
            return ratio(1, self.0.len() as u32);
        }
        let around: u32 = (0..self.0.len()).map(|at| self.edge_cm(at)).sum();
        ratio(self.edge_cm(corner) + self.edge_cm(corner + self.0.len() - 1), 2 * around)
    }

    /// How much of the bed it covers in still air.
    pub(super) fn cover(&self, bed: &Bed) -> Percent {
        let shelter = self.shelter([ZERO; 2]);
        let covered = bed.spots().filter(|&spot| shelter.covers(spot)).count();
        Percent((covered * 100 / bed.plants()) as u16)
    }

    /// The ground that it keeps dry when rain drifts by `slant` for each unit that it falls.
    pub(super) fn shelter(&self, slant: [Real; 2]) -> Shelter {
        let lands = |tip: &Tip| {
            let [x, y] = slant.map(|part| (part * i32::from(tip.height_cm)).to_num::<i16>());
            Point { x: tip.at.x + x, y: tip.at.y + y }
        };
        Shelter(self.0.iter().map(lands).collect())
    }

    /// The corner at a position that wraps around. Only a shape with corners has one.
    fn tip(&self, at: usize) -> Tip {
        self.0[at % self.0.len()]
    }

    fn edge_cm(&self, from: usize) -> u32 {
        self.tip(from).at.distance_cm(self.tip(from + 1).at)
    }

    /// Newell's normal, whose length is twice the area in square centimetres.
    fn normal(&self) -> [i64; 3] {
        let place = |tip: Tip| [tip.at.x, tip.at.y, tip.height_cm].map(i64::from);
        (0..self.0.len()).fold([0; 3], |[x, y, z], at| {
            let ([ax, ay, az], [bx, by, bz]) = (place(self.tip(at)), place(self.tip(at + 1)));
            [x + ay * bz - az * by, y + az * bx - ax * bz, z + ax * by - ay * bx]
        })
    }
}

fn length(vector: [i64; 3]) -> i64 {
    vector.iter().map(|part| part * part).sum::<i64>().isqrt()
}

/// The outline of the dry ground under a sail.
#[derive(Clone, Debug)]
pub(super) struct Shelter(Vec<Point, { limits::CORNERS }>);

impl Shelter {
    #[inline]
    pub(super) fn covers(&self, spot: Point) -> bool {
        let (a, b, c, d) = match *self.0.as_slice() {
            [a, b, c] => (a, b, c, None),
            [a, b, c, d] => (a, b, c, Some(d)),
            _ => return false,
        };
        // The diagonal tells which of the two triangles the spot could be in.
        let side = c.turn(a, spot);
        side >= 0 && a.turn(b, spot) >= 0 && b.turn(c, spot) >= 0
            || side <= 0 && d.is_some_and(|d| c.turn(d, spot) >= 0 && d.turn(a, spot) >= 0)
    }

    pub(super) fn outline(self) -> Vec<Point, { limits::CORNERS }> {
        self.0
    }
}
