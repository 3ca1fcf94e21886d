//! Where the spine branches.

use serde::{Deserialize, Serialize};

use super::Gate;
use crate::board::Job;
use crate::format::{Flaw, Pack, Record, Table};
use crate::{Day, JobKey, Key};

/// A job that takes the spine's place on one night, if the season has gone a certain way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fork {
    /// The night.
    pub night: Day,
    /// The job.
    pub job: JobKey,
    /// Of a night's forks that are open, the one with the lowest order is taken.
    pub order: u8,
    /// It is open only if all of these hold when the board is dealt.
    pub when: Gate,
    /// It is open only if none of these does.
    pub unless: Gate,
}

impl Record<'_> for Fork {
    type Key = Key;
    const TABLE: Table = Table::new(103, "fork");

    fn check(&self, pack: Pack<'_>) -> Result<(), Flaw> {
        Flaw::unless(pack.has::<Job>(self.job), "job", "name a job")
    }
}
