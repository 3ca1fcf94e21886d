//! The night's clock, from 9 PM to 3 AM.

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::Ticks;

/// One beat of the music, at 120 to the minute. The meters drift on it.
pub const BEAT: Ticks = Ticks(10);
/// One minute on the club's clock.
pub const MINUTE: Ticks = Ticks(18);
/// Half hours from opening to close.
pub const HALF_HOURS: usize = 12;
/// 3 AM.
pub const CLOSE: Ticks = Minutes(30 * HALF_HOURS as u16).ticks();

const OPENING_HOUR: u16 = 9;

/// A span on the club's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Minutes(pub u16);

impl Minutes {
    /// How long that takes to play.
    pub const fn ticks(self) -> Ticks {
        Ticks(self.0.saturating_mul(MINUTE.0))
    }
}

/// A time of night on a twelve-hour clock. It prints as `10:30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockTime {
    /// From 1 to 12.
    pub hour: u8,
    /// From 0 to 59.
    pub minute: u8,
}

impl ClockTime {
    /// The hour on a 24-hour clock.
    pub const fn hour_of_day(self) -> u8 {
        if matches!(self.hour, 9..=11) { self.hour + 12 } else { self.hour % 12 }
    }

    /// What the clock says at a moment of the night.
    pub const fn at(moment: Ticks) -> Self {
        let minutes = moment.0 / MINUTE.0;
        let hour = (OPENING_HOUR - 1 + minutes / 60) % 12 + 1;
        Self { hour: hour as u8, minute: (minutes % 60) as u8 }
    }

    /// The moment at which the clock first says this.
    pub const fn moment(self) -> Ticks {
        let hours = (self.hour as u16 + 12 - OPENING_HOUR) % 12;
        Minutes(hours * 60 + self.minute as u16).ticks()
    }

    /// `PM` before midnight and `AM` after it.
    pub const fn half(self) -> &'static str {
        if matches!(self.hour, 9..=11) { "PM" } else { "AM" }
    }

    /// Whether it is a real time at which the door is open.
    pub(super) fn is_open(self) -> bool {
        self.moment() < CLOSE && Self::at(self.moment()) == self
    }
}

impl fmt::Display for ClockTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.hour, self.minute)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_night_runs_from_nine_through_midnight_to_three() {
        let says = |minutes| {
            let time = ClockTime::at(Minutes(minutes).ticks());
            std::format!("{time} {}", time.half())
        };
        assert_eq!([0, 179, 180, 360].map(says), ["9:00 PM", "11:59 PM", "12:00 AM", "3:00 AM"]);
    }

    #[test]
    fn the_door_is_shut_from_three() {
        let open = |(hour, minute)| ClockTime { hour, minute }.is_open();
        assert_eq!([(9, 0), (2, 59)].map(open), [true; 2]);
        assert_eq!([(3, 0), (8, 59), (10, 60), (0, 0)].map(open), [false; 4]);
    }
}
