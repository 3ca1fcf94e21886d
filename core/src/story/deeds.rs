//! The jobs that the player has won and the sites that they have wrecked.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::board::Job;
use crate::format::{Pack, Record, Table};
use crate::{Day, JobKey, Key, SiteKey, limits, rig};

/// Marks a job whose winning, or a site whose wrecking, some content asks about. The compiler
/// files these, so that a save remembers only what matters however large the pool is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flag;

impl Record<'_> for Flag {
    type Key = Key;
    const TABLE: Table = Table::new(9, "story flag");
}

/// Something flagged that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Won(JobKey),
    Wrecked(SiteKey),
}

/// The player's flagged deeds, each with the day on which it was first done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deeds(pub(crate) Vec<(Deed, Day), { limits::FLAGS }>);

impl Deeds {
    pub(crate) fn won_on(&self, job: JobKey) -> Option<Day> {
        self.day_of(Deed::Won(job))
    }

    /// The last day on which a flagged job was first won.
    pub(crate) fn latest_win(&self) -> Option<Day> {
        self.0.iter().filter(|(deed, _)| matches!(deed, Deed::Won(_))).map(|&(_, day)| day).max()
    }

    pub(crate) fn key_nights_won(&self, pack: Pack<'_>) -> usize {
        let is_key = |job| pack.get::<Job>(job).is_some_and(|job| job.key_night);
        self.0.iter().filter(|(deed, _)| matches!(*deed, Deed::Won(job) if is_key(job))).count()
    }

    pub(crate) fn day_of(&self, deed: Deed) -> Option<Day> {
        self.0.iter().find(|(done, _)| *done == deed).map(|&(_, day)| day)
    }

    pub(crate) fn record(&mut self, deed: Deed, day: Day) {
        if self.day_of(deed).is_none() {
            if self.0.is_full() {
                // Only deeds kept from other content can fill it, and those are the oldest.
                self.0.remove(0);
            }
            self.0.extend([(deed, day)]);
        }
    }

    /// Follows renames. Deeds that name nothing are kept, in case their content comes back.
    pub(crate) fn fit(&mut self, pack: Pack<'_>) {
        for (deed, _) in &mut self.0 {
            match deed {
                Deed::Won(job) => *job = pack.current::<Job>(*job).unwrap_or(*job),
                Deed::Wrecked(site) => *site = current_site(pack, *site),
            }
        }
    }
}

/// Today's key for a site of either trade.
pub(crate) fn current_site(pack: Pack<'_>, site: SiteKey) -> SiteKey {
    pack.current::<rig::Yard>(site)
        .or_else(|| pack.current::<crate::door::Venue>(site))
        .unwrap_or(site)
}
