//! The season that everybody shares on one day.

use std::time::{Duration, UNIX_EPOCH};

use callout_core::{Date, Seed};

use super::{Disk, Opening};

#[test]
fn it_turns_over_at_midnight_with_its_page_open() {
    let first_of_march_2028 = UNIX_EPOCH + Duration::from_secs(1_835_481_600);
    let [leap_day, next_day] =
        [Date::new(2028, 2, 29), Date::new(2028, 3, 1)].map(|date| Seed::daily(date.unwrap()));
    let disk = Disk::new();
    let mut session = disk.start(Opening::Title);
    session.tell_time(first_of_march_2028 - Duration::from_secs(1));
    session.click(&["New season"]);
    session.wait(500);
    session.assert_says(&leap_day.0.to_string());

    session.app_mut().take_redraw();
    session.tell_time(first_of_march_2028);
    assert!(session.app_mut().take_redraw());
    session.assert_says(&next_day.0.to_string());
}
