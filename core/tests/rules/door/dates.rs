//! Birthdays and expiry dates.

use callout_core::Date;
use callout_core::door::{ADULT_AGE, Card, Cast, age, latest_adult_birth};
use chrono::{Datelike, Days, NaiveDate};

fn date(year: u16, month: u8, day: u8) -> Date {
    Date::new(year, month, day).unwrap()
}

#[test]
fn a_person_is_18_from_the_start_of_their_birthday() {
    let tonight = date(2027, 2, 3);
    assert_eq!(age(date(2009, 2, 3), tonight), 18, "18 tonight");
    assert_eq!(age(date(2009, 2, 4), tonight), 17, "18 tomorrow");
}

#[test]
fn leap_days_count_as_the_law_counts_them() {
    assert_eq!(age(date(2005, 3, 1), date(2024, 2, 29)), 18);
    assert_eq!(age(date(2008, 2, 29), date(2026, 2, 28)), 17);
    assert_eq!(age(date(2008, 2, 29), date(2026, 3, 1)), 18);
}

#[test]
fn a_card_is_good_through_its_expiry_day() {
    let cast = Cast::new(callout_content::shipped_pack(), super::setup("saturday", 0)).unwrap();
    let tonight = date(2027, 12, 31);
    let Card { name, photo, born, .. } = cast.patron(0).card;
    let expired = |days| Card::new(name, photo, born, tonight.plus_days(days)).has_expired(tonight);
    assert_eq!([-1, 0, 1].map(expired), [true, false, false]);
}

#[test]
fn ages_agree_with_chrono_from_1900_to_2100() {
    let ours = |day: NaiveDate| date(day.year() as u16, day.month() as u8, day.day() as u8);
    let first = NaiveDate::from_ymd_opt(1900, 1, 1).unwrap();
    for (nth, tonight) in (0..).zip(first.iter_days().take_while(|day| day.year() <= 2100)) {
        let on = ours(tonight);
        assert_eq!(ours(first).plus_days(nth), on);
        // Eighteen years are 6,573 to 6,575 days, so these births straddle the birthday.
        for days in (6_571..=6_577).chain([nth as u64 % 30_000]) {
            let born = tonight - Days::new(days);
            let years = tonight.years_since(born).unwrap() as i32;
            assert_eq!(age(ours(born), on), years, "born {born}, on {tonight}");
            assert_eq!(
                ours(born) <= latest_adult_birth(on),
                years >= ADULT_AGE,
                "{born} {tonight}"
            );
        }
    }
}
