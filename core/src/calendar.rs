//! The Gregorian calendar.

use core::fmt;

use serde::{Deserialize, Serialize};

/// A real date, from year 1 to 9999. Later dates compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u16, u8, u8)", into = "(u16, u8, u8)")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// A day of the week.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl fmt::Display for Weekday {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

const LAST: Date = Date { year: 9999, month: 12, day: 31 };

impl Date {
    /// That date, if the calendar has it.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let real = matches!(year, 1..=9999) && day >= 1 && day <= days_in(year, month);
        if real { Some(Self { year, month, day }) } else { None }
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }

    /// The month in three letters.
    pub fn month_name(self) -> &'static str {
        let start = usize::from(self.month - 1) * 3;
        &"JanFebMarAprMayJunJulAugSepOctNovDec"[start..start + 3]
    }

    /// The day of the week.
    pub fn weekday(self) -> Weekday {
        use Weekday::*;
        [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
            [self.ordinal() as usize % 7]
    }

    /// The date `days` later, or earlier if negative. It stops at the calendar's ends.
    pub fn plus_days(self, days: i32) -> Self {
        let ordinal = self.ordinal().saturating_add(days).clamp(0, LAST.ordinal());
        // No year is longer than 366 days, so this guess is never late.
        let mut year = (ordinal / 366 + 1) as u16;
        while days_before(year + 1) <= ordinal {
            year += 1;
        }
        let (mut month, mut left) = (1, ordinal - days_before(year));
        while left >= i32::from(days_in(year, month)) {
            left -= i32::from(days_in(year, month));
            month += 1;
        }
        Self { year, month, day: left as u8 + 1 }
    }

    /// Days from `earlier` to this date; negative if it is the later one.
    pub fn days_since(self, earlier: Self) -> i32 {
        self.ordinal() - earlier.ordinal()
    }

    /// Days since 1 January of year 1, which was a Monday.
    fn ordinal(self) -> i32 {
        let months: i32 = (1..self.month).map(|month| i32::from(days_in(self.year, month))).sum();
        days_before(self.year) + months + i32::from(self.day) - 1
    }
}

const fn days_before(year: u16) -> i32 {
    let past = year as i32 - 1;
    past * 365 + past / 4 - past / 100 + past / 400
}

const fn days_in(year: u16, month: u8) -> u8 {
    match month {
        2 => (days_before(year + 1) - days_before(year) - 337) as u8,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

impl TryFrom<(u16, u8, u8)> for Date {
    type Error = &'static str;
    fn try_from((year, month, day): (u16, u8, u8)) -> Result<Self, Self::Error> {
        Self::new(year, month, day).ok_or("no such date")
    }
}

impl From<Date> for (u16, u8, u8) {
    fn from(date: Date) -> Self {
        (date.year, date.month, date.day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.day, self.month_name(), self.year)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_leap_years_have_29_february() {
        let has = |year| Date::new(year, 2, 29).is_some();
        assert_eq!([1900, 2000, 2024, 2026, 2100].map(has), [false, true, true, false, false]);
    }

    #[test]
    fn days_add_across_a_new_year() {
        let christmas = Date::new(2026, 12, 25).unwrap();
        assert_eq!(christmas.weekday(), Weekday::Friday);
        assert_eq!(Some(christmas.plus_days(10)), Date::new(2027, 1, 4));
        assert_eq!(christmas.plus_days(i32::MAX), LAST);
    }
}
