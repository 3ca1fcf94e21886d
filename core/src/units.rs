//! Money, fractions and time. Arithmetic on them saturates, so no content can overflow it.

use core::fmt::{self, Write};
use core::iter::Sum;
use core::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// An amount of money, which may be negative.
///
/// It prints as a price tag does, and with `{:#}` as an invoice does:
///
/// ```
/// use callout_core::Cents;
/// assert_eq!(format!("{}", Cents::dollars(1_250)), "$1,250");
/// assert_eq!(format!("{:#}", Cents::dollars(-45)), "-$45.00");
/// assert_eq!(format!("{:+}", Cents(750)), "+$7.50");
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cents(pub i32);

impl Cents {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// Whole dollars.
    pub const fn dollars(dollars: i32) -> Self {
        Self(dollars.saturating_mul(100))
    }

    /// This amount, `count` times over.
    pub const fn times(self, count: i32) -> Self {
        Self(self.0.saturating_mul(count))
    }

    /// A fraction of this amount, rounded toward zero.
    pub fn scaled(self, by: Percent) -> Self {
        Self(by.of(self.0))
    }

    /// This amount to the nearest dollar, if it is not a debt.
    pub(crate) fn to_the_dollar(self) -> Self {
        Self::dollars((self + Self(50)).0 / 100)
    }
}

impl Add for Cents {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Cents {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Cents {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl AddAssign for Cents {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Cents {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn grouped(f: &mut fmt::Formatter<'_>, dollars: u32) -> fmt::Result {
            if dollars < 1_000 {
                return write!(f, "{dollars}");
            }
            grouped(f, dollars / 1_000)?;
            write!(f, ",{:03}", dollars % 1_000)
        }
        if self.0 < 0 {
            f.write_char('-')?;
        } else if f.sign_plus() {
            f.write_char('+')?;
        }
        f.write_char('$')?;
        grouped(f, self.0.unsigned_abs() / 100)?;
        match self.0.unsigned_abs() % 100 {
            0 if !f.alternate() => Ok(()),
            cents => write!(f, ".{cents:02}"),
        }
    }
}

/// A fraction or a multiplier, in hundredths.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Percent(pub u16);

impl Percent {
    /// None of it.
    pub const ZERO: Self = Self(0);
    /// All of it.
    pub const WHOLE: Self = Self(100);

    /// This fraction of `amount`, rounded toward zero.
    pub fn of(self, amount: i32) -> i32 {
        // Splitting off the hundreds keeps to 32 bits, which the Cortex-M0+ divides in hardware.
        let by = i32::from(self.0);
        (amount / 100).saturating_mul(by).saturating_add(amount % 100 * by / 100)
    }

    /// This rate and then another.
    pub(crate) fn scaled(self, by: Self) -> Self {
        Self(by.of(self.0.into()).min(u16::MAX.into()) as u16)
    }

    /// What is left of the whole without this fraction.
    pub const fn rest(self) -> Self {
        Self(100_u16.saturating_sub(self.0))
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// A day of the season, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Day(pub u16);

impl Day {
    /// The day on which a season opens.
    pub const FIRST: Self = Self(1);

    /// The day after.
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// Days from `earlier` to this one; 0 if it is not earlier.
    pub const fn since(self, earlier: Self) -> u16 {
        self.0.saturating_sub(earlier.0)
    }

    /// The week of the season, counted from 1.
    pub const fn week(self) -> u16 {
        self.since(Self::FIRST) / 7 + 1
    }

    /// Whether this is the seventh day of its week.
    pub const fn ends_week(self) -> bool {
        self.0.is_multiple_of(7)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Standing, which is counted in jobs taken from the board and won.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Wins(pub u16);

impl Wins {
    /// A newcomer's standing.
    pub const NONE: Self = Self(0);
}

impl fmt::Display for Wins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A span of a night, or a moment counted from its start, in steps of the fixed 20 Hz clock.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ticks(pub u16);

impl Ticks {
    /// No time, or the start of a night.
    pub const ZERO: Self = Self(0);
    /// One step of the clock.
    pub const ONE: Self = Self(1);
    /// One second of play at normal speed.
    pub const SECOND: Self = Self(20);

    /// Whole seconds.
    pub const fn seconds(seconds: u16) -> Self {
        Self(seconds.saturating_mul(Self::SECOND.0))
    }

    /// The seconds that have fully passed.
    pub const fn whole_seconds(self) -> u16 {
        self.0 / Self::SECOND.0
    }
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percent_agrees_with_wide_arithmetic() {
        for amount in [0, 1, 99, 100, 12_345, -12_345, 7_000_001, i32::MAX, i32::MIN] {
            for by in [0, 1, 25, 100, 115, u16::MAX] {
                let wide = i64::from(amount) * i64::from(by) / 100;
                let expected = wide.clamp(i32::MIN.into(), i32::MAX.into());
                assert_eq!(i64::from(Percent(by).of(amount)), expected, "{by}% of {amount}");
            }
        }
    }

    #[test]
    fn weeks_turn_after_the_seventh_day() {
        assert_eq!([1, 7, 8, 28].map(|day| Day(day).week()), [1, 1, 2, 4]);
        assert_eq!([6, 7, 8].map(|day| Day(day).ends_week()), [false, true, false]);
    }
}
