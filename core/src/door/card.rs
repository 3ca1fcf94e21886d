//! The ID card, its five tells, and the arithmetic of birthdays.

use core::fmt;

use strum::VariantArray;

use super::{Face, Forgery, Likeness, Traits};
use crate::{Date, Percent, Rng};

/// The age from which somebody may come in.
pub const ADULT_AGE: i32 = 18;

const YEAR_DAYS: i32 = 365;

/// Whole years lived by the start of `on`. In a common year, 29 February comes round on 1 March.
pub fn age(born: Date, on: Date) -> i32 {
    let birthday_to_come = (on.month(), on.day()) < (born.month(), born.day());
    i32::from(on.year()) - i32::from(born.year()) - i32::from(birthday_to_come)
}

/// The last birth date that makes somebody an adult on `on`.
pub fn latest_adult_birth(on: Date) -> Date {
    let year = on.year().saturating_sub(ADULT_AGE as u16);
    Date::new(year, on.month(), on.day()).or(Date::new(year, 2, 28)).unwrap_or(on)
}

/// What gives a fake away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[non_exhaustive]
pub enum Tell {
    /// The photo is of somebody else.
    Photo,
    /// A corner is peeling.
    Peeling,
    /// The hologram is not the star.
    Hologram,
    /// The name is a joke.
    JokeName,
    /// It is perfect, and it has expired.
    Expired,
}

impl Tell {
    /// All five.
    pub const ALL: [Self; 5] = *Self::VARIANTS.as_array().unwrap();
}

/// The shiny mark on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hologram {
    /// The real one.
    Star,
    /// Off a reward chart.
    Smiley,
    /// Off a fishing licence.
    Fish,
    /// A star with four points.
    Sparkle,
    /// The real star, upside down.
    Upended,
}

/// A name as a card prints it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name<'p> {
    /// The first line.
    pub given: &'p str,
    /// The second line.
    pub family: &'p str,
}

impl<'p> Name<'p> {
    /// Splits a whole name at its last space.
    pub fn split(whole: &'p str) -> Self {
        let (given, family) = whole.rsplit_once(' ').unwrap_or(("", whole));
        Self { given, family }
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.given, self.family)
    }
}

/// All that is printed on an ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card<'p> {
    /// Whose it says it is.
    pub name: Name<'p>,
    /// Whose it looks like.
    pub photo: Face,
    /// The date of birth.
    pub born: Date,
    /// The last day on which it is good.
    pub expires: Date,
    /// Its hologram; `None` when it is too dark to see.
    pub hologram: Option<Hologram>,
    /// Whether a corner is lifting.
    pub peeling: bool,
    /// Whether that corner is barely lifting.
    pub barely: bool,
    /// What the campaign adds to the photo's face.
    pub traits: Traits,
    /// Whether it has a member's badge, which excuses any outfit.
    pub is_member: bool,
}

impl<'p> Card<'p> {
    /// A card with a real hologram and flat corners.
    pub const fn new(name: Name<'p>, photo: Face, born: Date, expires: Date) -> Self {
        Self {
            name,
            photo,
            born,
            expires,
            hologram: Some(Hologram::Star),
            peeling: false,
            barely: false,
            traits: Traits::NONE,
            is_member: false,
        }
    }

    /// All that the photo shows.
    pub const fn likeness(&self) -> Likeness {
        Likeness { face: self.photo, traits: self.traits }
    }

    pub(super) const fn show(&mut self, Likeness { face, traits }: Likeness) {
        (self.photo, self.traits) = (face, traits);
    }

    /// Whether it is no longer good on `date`.
    pub fn has_expired(&self, date: Date) -> bool {
        self.expires < date
    }

    /// An honest card. If `close`, its dates are near misses.
    pub(super) fn issue(
        name: Name<'p>,
        photo: Face,
        date: Date,
        (minor, close): (bool, bool),
        rng: &mut Rng,
    ) -> Self {
        let cutoff = latest_adult_birth(date);
        let born = match (minor, close, rng.below(4)) {
            (true, true, 0..=2) => cutoff.plus_days(1),
            (true, true, _) => leap_day(cutoff, 1).unwrap_or(cutoff.plus_days(2)),
            (true, false, _) => cutoff.plus_days(rng.within(2..=2 * YEAR_DAYS)),
            (false, true, 0 | 1) => cutoff,
            (false, true, 2) => leap_day(cutoff, -1).unwrap_or(cutoff),
            (false, ..) => cutoff.plus_days(-rng.within(1..=25 * YEAR_DAYS)),
        };
        let last_day = close && rng.below(3) == 0;
        let expires = date.plus_days(if last_day { 0 } else { rng.within(1..=5 * YEAR_DAYS) });
        Self::new(name, photo, born, expires)
    }

    /// Moves most dates that are right on a line some weeks off it, on the same side. A street
    /// full of people who share a birthday would look like a fault.
    pub(super) fn blur_dates(&mut self, date: Date, rng: &mut Rng) {
        const LEFT_ON_THE_LINE: Percent = Percent(20);
        const MOST_DAYS: i32 = 45;
        let cutoff = latest_adult_birth(date);
        let is_on_the_line = [cutoff, cutoff.plus_days(1)].contains(&self.born)
            || (self.born.month(), self.born.day()) == (2, 29);
        if is_on_the_line && !rng.chance(LEFT_ON_THE_LINE) {
            let side = if self.born > cutoff { 1 } else { -1 };
            self.born = cutoff.plus_days(side * rng.within(2..=MOST_DAYS));
        }
        if self.expires == date && !rng.chance(LEFT_ON_THE_LINE) {
            self.expires = date.plus_days(rng.within(1..=MOST_DAYS));
        }
    }

    /// Makes a tell other than the photo as hard to see as `forgery` has it.
    pub(super) fn refine(&mut self, tell: Tell, forgery: Forgery, date: Date, rng: &mut Rng) {
        match (tell, forgery) {
            (Tell::Hologram, Forgery::Close) => self.hologram = Some(Hologram::Sparkle),
            (Tell::Hologram, Forgery::Fine) => self.hologram = Some(Hologram::Upended),
            (Tell::Peeling, Forgery::Fine) => self.barely = true,
            (Tell::Expired, Forgery::Close | Forgery::Fine) => {
                self.expires = self.expires.max(date.plus_days(-rng.within(2..=40)));
            }
            _ => (),
        }
    }

    /// Spoils an honest card with one tell.
    pub(super) fn forge(&mut self, tell: Tell, joke: Name<'p>, date: Date, rng: &mut Rng) {
        let either = rng.below(2) == 0;
        match tell {
            Tell::Photo => {
                self.show(Likeness { face: self.photo.stranger(), traits: Traits::NONE })
            }
            Tell::Peeling => self.peeling = true,
            Tell::Hologram if either => self.hologram = Some(Hologram::Smiley),
            Tell::Hologram => self.hologram = Some(Hologram::Fish),
            Tell::JokeName => self.name = joke,
            Tell::Expired if either => self.expires = date.plus_days(-1),
            Tell::Expired => self.expires = date.plus_days(-rng.within(2..=2 * YEAR_DAYS)),
        }
    }
}

/// The nearest 29 February after `cutoff` if `direction` is 1, or up to it if -1.
fn leap_day(cutoff: Date, direction: i16) -> Option<Date> {
    (0..=4)
        .filter_map(|years| Date::new(cutoff.year().checked_add_signed(years * direction)?, 2, 29))
        .find(|&day| (day > cutoff) == (direction > 0))
}
