//! Places, forces and directions.
//!
//! A yard is measured in centimetres from its back left corner: `x` runs east, to the viewer's
//! right, and `y` runs south, from the house toward the viewer.

use core::fmt;

use fixed::Saturating;
use fixed::types::I16F16;
use serde::{Deserialize, Serialize};

use crate::Percent;

/// The physics' number: fixed point, and saturating so that no content can overflow it.
pub(super) type Real = Saturating<I16F16>;

pub(super) const ZERO: Real = Saturating(I16F16::ZERO);
pub(super) const ONE: Real = Saturating(I16F16::ONE);

/// A decimal constant.
pub(super) const fn real(decimal: &str) -> Real {
    Saturating(I16F16::lit(decimal))
}

/// One whole number over another; zero if the second is.
pub(super) fn ratio(over: impl Into<i64>, under: impl Into<i64>) -> Real {
    let bits = over.into().saturating_mul(1 << 16).checked_div(under.into()).unwrap_or(0);
    Real::from_bits(bits.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

/// A percentage as a multiplier.
pub(super) fn fraction(percent: Percent) -> Real {
    Real::from_bits((((u32::from(percent.0) << 16) + 50) / 100) as i32)
}

/// A multiplier as the nearest percentage.
pub(super) fn percent(fraction: Real) -> Percent {
    Percent((fraction * 100).round().to_num::<i32>().max(0) as u16)
}

/// The value `done` steps out of `steps` along the way from one number to another.
pub(super) fn between(from: i32, to: i32, done: u16, steps: u16) -> i32 {
    // Most weather is steady, and dividing is slow.
    if from == to {
        return from;
    }
    from + ((to - from) * i32::from(done.min(steps))).checked_div(steps.into()).unwrap_or(0)
}

/// A spot on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Point {
    /// Centimetres from the left fence.
    pub x: i16,
    /// Centimetres from the back of the yard.
    pub y: i16,
}

impl Point {
    /// The longest side that a yard may have, in centimetres.
    pub const FARTHEST: i16 = 2_000;

    /// The straight distance to `other`, in centimetres.
    pub fn distance_cm(self, other: Self) -> u32 {
        let square = |a: i16, b: i16| u32::from(a.abs_diff(b)).pow(2);
        square(self.x, other.x).saturating_add(square(self.y, other.y)).isqrt()
    }

    /// The point `done` steps out of `steps` along the way to `goal`.
    pub(super) fn toward(self, goal: Self, done: u16, steps: u16) -> Self {
        let along = |from: i16, to: i16| between(from.into(), to.into(), done, steps) as i16;
        Self { x: along(self.x, goal.x), y: along(self.y, goal.y) }
    }

    /// Twice the area of the triangle from here to `a` to `b`: positive if that turns clockwise
    /// on screen.
    pub(super) fn turn(self, a: Self, b: Self) -> i32 {
        let offset = |to: Self| (i32::from(to.x - self.x), i32::from(to.y - self.y));
        let ((ax, ay), (bx, by)) = (offset(a), offset(b));
        ax * by - ay * bx
    }

    /// The average of `points`.
    pub(super) fn middle(points: impl Iterator<Item = Self>) -> Self {
        let (x, y, count) = points
            .fold((0, 0, 0), |(x, y, n), at| (x + i32::from(at.x), y + i32::from(at.y), n + 1));
        Self { x: (x / count.max(1)) as i16, y: (y / count.max(1)) as i16 }
    }
}

/// A patch of ground, in centimetres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    /// Its left edge.
    pub x: i16,
    /// Its back edge.
    pub y: i16,
    /// Its size from left to right.
    pub width: i16,
    /// Its size from back to front.
    pub depth: i16,
}

impl Rect {
    /// Whether `point` is on it, edges included.
    pub fn contains(self, point: Point) -> bool {
        (self.x..=self.far_corner().x).contains(&point.x)
            && (self.y..=self.far_corner().y).contains(&point.y)
    }

    /// Whether `other` has a size and lies wholly on it.
    pub(super) fn encloses(self, other: Self) -> bool {
        other.width > 0
            && other.depth > 0
            && self.contains(Point { x: other.x, y: other.y })
            && self.contains(other.far_corner())
    }

    /// Its middle.
    pub fn middle(self) -> Point {
        Point { x: self.x.saturating_add(self.width / 2), y: self.y.saturating_add(self.depth / 2) }
    }

    /// The point on it that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        let far = self.far_corner();
        Point { x: point.x.min(far.x).max(self.x), y: point.y.min(far.y).max(self.y) }
    }

    /// Itself, with `cm` more on every side.
    pub(super) fn grown(self, cm: i16) -> Self {
        Self {
            x: self.x.saturating_sub(cm),
            y: self.y.saturating_sub(cm),
            width: self.width.saturating_add(2 * cm),
            depth: self.depth.saturating_add(2 * cm),
        }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        let (mine, theirs) = (self.far_corner(), other.far_corner());
        self.x < theirs.x && other.x < mine.x && self.y < theirs.y && other.y < mine.y
    }

    fn far_corner(self) -> Point {
        Point { x: self.x.saturating_add(self.width), y: self.y.saturating_add(self.depth) }
    }
}

/// A force. It prints in kilonewtons, and with `{:#}` as the bare number.
///
/// ```
/// use callout_core::rig::Newtons;
/// assert_eq!(format!("{0} {0:#}", Newtons(2_460)), "2.5 kN 2.5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Newtons(pub u16);

impl fmt::Display for Newtons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (u32::from(self.0) + 50) / 100;
        write!(f, "{}.{}{}", tenths / 10, tenths % 10, if f.alternate() { "" } else { " kN" })
    }
}

/// A wind speed, in tenths of a metre per second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Speed(pub u16);

impl Speed {
    /// The fastest wind, or gust on top of it, that a storm may have.
    pub const FASTEST: Self = Self(600);

    /// In kilometres per hour, as a forecast gives it.
    pub fn km_per_hour(self) -> u16 {
        ((u32::from(self.0) * 36 + 50) / 100) as u16
    }

    /// Its dynamic pressure, ½ρV², in pascals.
    pub(super) fn pressure(self) -> Real {
        /// Half the density of air at sea level, 1.225 kg/m³.
        const HALF_DENSITY: Real = real("0.6125");
        HALF_DENSITY * self.metres_per_second() * self.metres_per_second()
    }

    pub(super) fn metres_per_second(self) -> Real {
        Real::from_num(self.0) / 10
    }
}

/// Where a wind comes from, in compass degrees. A northerly, 0, comes over the house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bearing(pub u16);

impl Bearing {
    /// The nearest of the eight compass points, such as `"SW"`.
    pub fn compass(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][usize::from(self.point())]
    }

    /// The nearest of the eight compass points, counted clockwise from 0 for north.
    pub const fn point(self) -> u16 {
        (self.0 % 360 + 22) / 45 % 8
    }

    /// The way that the wind blows, as `x` and `y` of a vector 100 long.
    pub fn downwind(self) -> Point {
        let [x, y] = self.blows().map(|part| (part * 100).round().to_num());
        Point { x, y }
    }

    /// The way that the wind blows, as a unit vector.
    pub(super) fn blows(self) -> [Real; 2] {
        [-sine(self.0.into()), sine(u32::from(self.0) + 90)]
    }

    /// This bearing, `degrees` further clockwise.
    pub(super) fn turned(self, degrees: i32) -> Self {
        Self((i32::from(self.0) + degrees).rem_euclid(360) as u16)
    }

    /// The shorter turn to `other`, in degrees clockwise.
    pub(super) fn turn_to(self, other: Self) -> i32 {
        (i32::from(other.0) - i32::from(self.0) + 180).rem_euclid(360) - 180
    }
}

/// Bhaskara's approximation, which is within 0.002 and needs no table.
fn sine(degrees: u32) -> Real {
    let arc = degrees % 180 * (180 - degrees % 180);
    let size = Real::from_bits((((4 * arc) << 16) / (40_500 - arc)) as i32);
    if degrees % 360 < 180 { size } else { -size }
}

/// The dot product of two vectors on the ground.
pub(super) fn dot(a: [Real; 2], b: [Real; 2]) -> Real {
    a[0] * b[0] + a[1] * b[1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twenty_metres_a_second_presses_245_pascals() {
        assert_eq!(Speed(200).pressure().round().to_num::<i32>(), 245);
        assert_eq!(Speed(200).km_per_hour(), 72);
    }

    #[test]
    fn a_wind_blows_away_from_where_it_is_named_for() {
        let blows = |degrees| (Bearing(degrees).compass(), Bearing(degrees).downwind());
        assert_eq!(blows(180), ("S", Point { x: 0, y: -100 }));
        assert_eq!(blows(270), ("W", Point { x: 100, y: 0 }));
        assert_eq!(blows(45), ("NE", Point { x: -71, y: 71 }));
        assert_eq!(Bearing(350).turn_to(Bearing(20)), 30);
    }
}
