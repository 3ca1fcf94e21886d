//! The finer points of the trade, which a campaign turns on with one record.
//!
//! With it, looks go with age, fakes improve, no name or line comes twice, a mistake gets a sign,
//! sobriety tests are played, and a venue can have a floor and a quirk.

use serde::{Deserialize, Serialize};

use super::{Change, Minutes, Script, Topic};
use crate::format::{Flaw, Pack, Record, Table};
use crate::{Day, Key, Percent, Ticks};

/// The numbers of those finer points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Craft {
    /// The night from which fakes are [`Forgery::Close`].
    pub close_fakes_from: u16,
    /// The night from which they are [`Forgery::Fine`].
    pub fine_fakes_from: u16,
    /// How early the next party comes when the street is empty.
    pub lull: Minutes,
    /// How often somebody merry is flushed.
    pub flushed_merry: Percent,
    /// How often somebody drunk shows no more than that.
    pub flushed_drunk: Percent,
    /// How long a riddle takes.
    pub riddle: Ticks,
    /// How long after a sign of trouble the manager finds it, where there is a floor.
    pub head_start: Minutes,
    /// What else moves the meters.
    pub stakes: FinerStakes,
}

/// What tests, the floor and a bad name do to the meters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinerStakes {
    /// A petty denial, on top of the rest, for each one before it.
    pub grudge: Change,
    /// Passing somebody who has finished a test.
    pub pass: Change,
    /// A walk along the line, which the queue enjoys.
    pub spectacle: Change,
    /// Each beat spent on the floor.
    pub presence: Change,
    /// Walking out somebody who should never have been let in.
    pub mended: Change,
    /// Walking out trouble that was not the bouncer's doing.
    pub caught: Change,
    /// The manager finding such trouble first.
    pub missed: Change,
    /// Walking out somebody who has done nothing.
    pub wrong_guest: Change,
}

/// How good tonight's fakes are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Forgery {
    /// A wrong photo is of a stranger, and a wrong hologram is a fish.
    #[default]
    Crude,
    /// A wrong photo is two features out, and a wrong hologram is some other star.
    Close,
    /// A wrong photo is one feature out, a corner barely lifts, and no name is a joke.
    Fine,
}

impl Craft {
    pub(super) const fn forgery_on(&self, Day(day): Day) -> Forgery {
        match day {
            _ if day >= self.fine_fakes_from => Forgery::Fine,
            _ if day >= self.close_fakes_from => Forgery::Close,
            _ => Forgery::Crude,
        }
    }
}

impl<'p> Record<'p> for Craft {
    type Key = Key;
    const TABLE: Table = Table::new(46, "doorcraft");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        let in_order = self.close_fakes_from <= self.fine_fakes_from;
        Flaw::unless(in_order, "fine_fakes_from", "not be the sooner")?;
        Flaw::unless(self.riddle > Ticks::ZERO, "riddle", "take some time")?;
        for topic in Topic::OF_CRAFT {
            Flaw::unless(pack.has::<Script>(topic.script()), "doorcraft", topic.requirement())
                .map_err(Flaw::of_companions)?;
        }
        Ok(())
    }
}
