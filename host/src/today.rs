//! The real calendar, in UTC, so that the daily seed turns over for everybody at once.

use std::time::{SystemTime, UNIX_EPOCH};

use callout_core::Date;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// The date at `moment`, unless the clock is set before 1970.
pub(crate) fn date_of(moment: SystemTime) -> Option<Date> {
    let days = moment.duration_since(UNIX_EPOCH).ok()?.as_secs() / SECONDS_A_DAY;
    Some(Date::new(1970, 1, 1)?.plus_days(days.try_into().ok()?))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_day_turns_at_midnight_in_greenwich() {
        let first_of_march_2028 = UNIX_EPOCH + Duration::from_secs(1_835_481_600);
        assert_eq!(date_of(first_of_march_2028), Date::new(2028, 3, 1));
        assert_eq!(date_of(first_of_march_2028 - Duration::from_secs(1)), Date::new(2028, 2, 29));
    }
}
