//! The week that everybody shares on one day.

use std::time::{Duration, UNIX_EPOCH};

use callout_core::{Date, Seed};
use sdl2::keyboard::Scancode;

use super::{Disk, Opening};

#[test]
fn it_turns_over_at_midnight_with_its_page_open() {
    let first_of_march_2028 = UNIX_EPOCH + Duration::from_secs(1_835_481_600);
    let [leap_day, next_day] =
        [Date::new(2028, 2, 29), Date::new(2028, 3, 1)].map(|date| Seed::daily(date.unwrap()));
    for (seconds_later, seed) in [(0, leap_day), (1, next_day)] {
        let (disk, opened) = (Disk::new(), first_of_march_2028 - Duration::from_secs(1));
        let mut session = disk.start(Opening::Title);
        session.tell_time(opened);
        session.click(&["New season", "Daily"]);
        session.wait(500);

        session.app_mut().take_redraw();
        session.tell_time(opened + Duration::from_secs(seconds_later));
        assert_eq!(session.app_mut().take_redraw(), seed == next_day);
        session.press(Scancode::Return);
        assert_eq!(session.app().game().unwrap().start().seed, seed);
    }
}
