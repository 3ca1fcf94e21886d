//! Numbers, percentages and money, each as the player's language writes it.

use core::fmt::{self, Write};

use callout_core::{Cents, Day, Percent, Wins};

use super::{Blank, Out, Say};
use crate::words::format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    None,
    Percent,
    Money,
}

/// A number and how to write it. Whole numbers, [`Percent`] and [`Cents`] can be said as they
/// are; make one of these from them to say more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    value: i32,
    unit: Unit,
    decimals: u8,
    least_digits: u8,
    is_signed: bool,
    is_grouped: bool,
}

impl Number {
    const fn new(value: i32) -> Self {
        let unit = Unit::None;
        Self { value, unit, decimals: 0, least_digits: 1, is_signed: false, is_grouped: false }
    }

    /// With its last digits after the decimal mark: 25 with one is 2.5.
    pub const fn decimals(self, decimals: u8) -> Self {
        Self { decimals, ..self }
    }

    /// With a plus unless it is negative.
    pub const fn signed(self) -> Self {
        Self { is_signed: true, ..self }
    }

    /// With its thousands marked.
    pub const fn grouped(self) -> Self {
        Self { is_grouped: true, ..self }
    }

    /// With its thousands not marked, though it is money.
    pub const fn ungrouped(self) -> Self {
        Self { is_grouped: false, ..self }
    }

    /// With noughts in front, up to this many digits.
    pub const fn padded(self, least_digits: u8) -> Self {
        Self { least_digits, ..self }
    }

    /// As a percentage.
    pub const fn percent(self) -> Self {
        Self { unit: Unit::Percent, ..self }
    }

    /// Money with its cents even if there are none, as on an invoice.
    pub const fn exact(amount: Cents) -> Self {
        Self { unit: Unit::Money, ..Self::new(amount.0).decimals(2).grouped() }
    }

    /// Money with its cents left off.
    pub const fn whole(amount: Cents) -> Self {
        Self { unit: Unit::Money, ..Self::new(amount.0 / 100).grouped() }
    }

    /// What picks the plural form.
    pub(super) const fn size(self) -> u32 {
        self.value.unsigned_abs()
    }

    fn say_digits(self, out: &mut Out<'_>) -> fmt::Result {
        let length = self.size().checked_ilog10().map_or(1, |log| log as u8 + 1);
        for place in (0..length.max(self.least_digits + self.decimals)).rev() {
            let digit = 10_u32.checked_pow(place.into()).map_or(0, |unit| self.size() / unit % 10);
            out.write_char((b'0' + digit as u8).into())?;
            match place.checked_sub(self.decimals) {
                Some(0) if self.decimals > 0 => format::DECIMAL_MARK.say(out)?,
                Some(3 | 6 | 9) if self.is_grouped => format::THOUSANDS_MARK.say(out)?,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Say for Number {
    #[inline(never)]
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        if self.value < 0 {
            out.write_char('-')?;
        } else if self.is_signed {
            out.write_char('+')?;
        }
        let value = self.value.saturating_abs();
        let digits = Self { value, unit: Unit::None, is_signed: false, ..*self };
        match self.unit {
            Unit::None => self.say_digits(out),
            Unit::Percent => format::percent(digits).say(out),
            Unit::Money => format::money(digits).say(out),
        }
    }
}

impl From<Number> for Blank<'_> {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

/// Lets each type be said, fill a blank and count a plural, as the [`Number`] that it makes.
macro_rules! numbers {
    ($($($type:ty),+ => |$it:ident| $number:expr;)+) => {$($(
        impl From<$type> for Number {
            fn from($it: $type) -> Self {
                $number
            }
        }

        impl From<$type> for Blank<'_> {
            fn from(number: $type) -> Self {
                Self::Number(number.into())
            }
        }

        impl Say for $type {
            fn say(&self, out: &mut Out<'_>) -> fmt::Result {
                Number::from(*self).say(out)
            }
        }
    )+)+};
}

numbers! {
    i32 => |it| Self::new(it);
    i8, u8, i16, u16 => |it| Self::new(it.into());
    u32, usize => |it| Self::new(it.try_into().unwrap_or(i32::MAX));
    Day, Wins => |it| it.0.into();
    Percent => |it| Self::from(it.0).percent();
    Cents => |it| if it.0 % 100 == 0 { Self::whole(it) } else { Self::exact(it) };
}
