//! The content that every day consults, and the check that a pack is a whole game.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::board::{Decay, Job, Ladder, Tier};
use crate::format::{Flaw, FormatError, More, Pack, Record, Table};
use crate::money::Economy;
use crate::story::{self, Flag, Fork};
use crate::{Date, Day, JobKey, Key, Percent, SiteKey, door, limits, rig, town, ute};

/// The shape of a season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Season {
    /// The date of the first day.
    pub starts: Date,
    /// The scripted job for each night. The season is as long as this.
    pub spine: Vec<JobKey, { limits::SPINE_NIGHTS }>,
    /// Whether standing decays.
    pub decay: Option<Decay>,
    pub(crate) more: More<Pinning>,
}

/// How the board is put up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pinning {
    /// No site has two cards while the pool has others.
    pub(crate) one_card_a_site: bool,
    /// What each tier above the lowest adds to the fee of a surge job.
    pub(crate) surge_rise: Percent,
}

impl Record<'_> for Season {
    type Key = Key;
    const TABLE: Table = Table::new(4, "season");

    fn check(&self, pack: Pack<'_>) -> Result<(), Flaw> {
        Flaw::unless(!self.spine.is_empty(), "spine", "have a night")?;
        Flaw::unless(self.spine.iter().all(|&job| pack.has::<Job>(job)), "spine", "name only jobs")
    }
}

/// The job that turning up at a site gets. The compiler files one for each job marked `walk_up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WalkUp(pub JobKey);

impl Record<'_> for WalkUp {
    type Key = SiteKey;
    const TABLE: Table = Table::new(5, "walk-up");
}

/// A pack, with the parts of it that every day needs decoded once.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rules<'p> {
    /// The pack.
    pub pack: Pack<'p>,
    /// Its money.
    pub economy: Economy,
    /// Its tiers.
    pub ladder: Ladder<'p>,
    season: Season,
    pub(super) market: Option<ute::Market>,
    pub(super) week: Option<ute::Week>,
}

impl<'p> Rules<'p> {
    /// The rules of `pack`, if it has an economy, a ladder and a spine.
    pub fn of(pack: Pack<'p>) -> Result<Self, FormatError> {
        let economy = pack.only().ok_or(FormatError::Malformed("it has no economy"))?;
        let ladder =
            Ladder::of(pack).ok_or(FormatError::Malformed("it has no tiers, or too many"))?;
        let season = pack.only::<Season>().filter(|season| !season.spine.is_empty());
        Ok(Self {
            pack,
            economy,
            ladder,
            market: pack.only(),
            week: pack.only(),
            season: season.ok_or(FormatError::Malformed("it has no spine"))?,
        })
    }

    /// The shape of the season.
    pub fn season(&self) -> &Season {
        &self.season
    }

    /// The season's last day.
    pub fn last_day(&self) -> Day {
        Day(self.season.spine.len() as u16)
    }

    /// The spine's job for `day`, where no fork is taken.
    pub fn scripted(&self, day: Day) -> JobKey {
        self.season.spine[usize::from(self.day_of_season(day).since(Day::FIRST))]
    }

    /// The forks of the spine on `day`.
    pub(super) fn forks(&self, day: Day) -> impl Iterator<Item = Fork> + use<'p> {
        self.pack.starting_with::<Fork, _>(day).map(|(_, fork)| fork)
    }

    /// Whether `job` is the spine's for `day`, down any fork.
    pub(super) fn may_script(&self, day: Day, job: JobKey) -> bool {
        self.scripted(day) == job || self.forks(day).any(|fork| fork.job == job)
    }

    /// The date of `day`.
    pub fn date(&self, day: Day) -> Date {
        self.season.starts.plus_days(day.since(Day::FIRST).into())
    }

    /// Which of the season's days `day` is, now that the spine may have come round again.
    pub(crate) fn day_of_season(&self, day: Day) -> Day {
        Day(day.since(Day::FIRST) % self.last_day().0 + 1)
    }

    /// Whether the story remembers this job being won, or this site being wrecked.
    pub(crate) fn is_flagged(&self, key: impl Into<Key>) -> bool {
        self.pack.has::<Flag>(key.into())
    }
}

impl<'p> Pack<'p> {
    /// Opens a pack, checking every record once so that play can trust them.
    pub fn open(bytes: &'p [u8]) -> Result<Self, FormatError> {
        let pack = Self::open_unchecked(bytes)?;
        pack.check_tables()?;
        Rules::of(pack)?;
        if pack.keys::<Job>().len() > limits::JOBS || pack.keys::<Flag>().len() > limits::FLAGS {
            return Err(FormatError::Malformed("it has more jobs or story flags than the limit"));
        }
        rig::check(pack)?;
        door::check(pack)?;
        town::check(pack)?;
        ute::check(pack)?;
        crate::text::check(pack)?;
        pack.check::<Campaign>()?;
        pack.check::<Tier>()?;
        pack.check::<Season>()?;
        pack.check::<Job>()?;
        story::check(pack)?;
        Ok(pack)
    }
}
