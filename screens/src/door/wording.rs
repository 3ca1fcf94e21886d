//! Names and the time of night, as the player reads them.

use core::fmt;

use callout_core::door::{ClockTime, Name};

use crate::engine::words::{Message, Number, Out, Say, Verbatim};
use crate::words::door as say;

/// A name is never translated, because rules go by its letters.
impl Say for Name<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(say::name(&Verbatim(self.given), &Verbatim(self.family)))
    }
}

impl Say for ClockTime {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(say::time(self.hour, minutes(*self), self.hour_of_day()))
    }
}

/// The time with its half of the day.
pub(super) fn in_full(time: ClockTime) -> Message<'static> {
    let (hour, hour_of_day) = (time.hour, time.hour_of_day());
    match hour_of_day {
        12.. => say::time_before_midnight(hour, minutes(time), hour_of_day),
        _ => say::time_after_midnight(hour, minutes(time), hour_of_day),
    }
}

fn minutes(time: ClockTime) -> Number {
    Number::from(time.minute).padded(2)
}
