//! What outlasts a season: settings, lessons learnt and records. No rule reads it.

mod career;
mod lessons;
mod scores;
mod settings;

use heapless::Vec;
use serde::{Deserialize, Serialize};

pub use career::Career;
pub use lessons::{Lesson, Lessons};
pub use scores::{Score, Scores};
pub use settings::{Settings, Speed};

use crate::board::Job;
use crate::format::{FormatError, Pack, stored};
use crate::money::Difficulty;
use crate::rig::{Form, Medals};
use crate::{JobKey, Key, limits};

/// One player's settings, and their records in one campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// Their choices.
    pub settings: Settings,
    /// The difficulty of their next game.
    pub difficulty: Difficulty,
    /// What they have been taught.
    pub lessons: Lessons,
    /// Their best seasons.
    pub seasons: Scores,
    /// Their best endless games.
    pub endless: Scores,
    pub(crate) seen: Vec<JobKey, { limits::SEEN_JOBS }>,
    /// The key of the language that they read, unless it is the campaign's own.
    pub language: Option<Key>,
    /// Latest first.
    pub(crate) feats: Vec<Feat, { limits::MEDAL_JOBS }>,
    /// Their badges, levels and weeks.
    pub career: Career,
    /// Whether they have chosen to have every ute, level and tool without earning it.
    pub is_all_open: bool,
}

/// How a sail job has gone for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Feat {
    /// The job.
    pub job: JobKey,
    /// The form in which it was last worked.
    pub form: Form,
    /// The medals that it has ever earned.
    pub medals: Medals,
}

impl Profile {
    /// Reads and checks a profile.
    pub fn load(bytes: &[u8]) -> Result<Self, FormatError> {
        let profile = stored::profile::read(bytes)?;
        if profile.settings.music.max(profile.settings.effects) > Settings::LOUDEST {
            return Err(FormatError::Malformed("a volume is out of range"));
        }
        Ok(profile)
    }

    /// Writes it into `buffer`, and returns the part that it used.
    pub fn save<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], FormatError> {
        stored::profile::write(self, buffer)
    }

    /// These settings and lessons, with the records of `other`. A player has one set of settings,
    /// and records for each campaign.
    #[must_use]
    pub fn with_records_of(self, other: Self) -> Self {
        Self {
            seasons: other.seasons,
            endless: other.endless,
            seen: other.seen,
            feats: other.feats,
            career: other.career,
            ..self
        }
    }

    /// Files the records of renamed jobs under the keys that `pack` has for them.
    pub fn fit(&mut self, pack: Pack<'_>) {
        let current = |job: JobKey| pack.current::<Job>(job).unwrap_or(job);
        for &job in core::mem::take(&mut self.seen).iter().rev() {
            self.see(current(job));
        }
        for feat in core::mem::take(&mut self.feats).iter().rev() {
            self.award(current(feat.job), feat.form, feat.medals);
        }
    }

    /// The jobs that can be practised, latest first.
    pub fn seen(&self) -> &[JobKey] {
        &self.seen
    }

    /// How `job` has gone, if it is a sail job that has been worked.
    pub fn feat(&self, job: JobKey) -> Option<Feat> {
        self.feats.iter().copied().find(|feat| feat.job == job)
    }

    /// How many medals the player has.
    pub fn medals(&self) -> usize {
        self.feats.iter().map(|feat| feat.medals.count()).sum()
    }

    /// Remembers a sail night. With no room, the job that has the fewest medals is forgotten.
    pub fn award(&mut self, job: JobKey, form: Form, medals: Medals) {
        let medals = medals | self.feat(job).map(|feat| feat.medals).unwrap_or_default();
        self.feats.retain(|feat| feat.job != job);
        if self.feats.is_full() {
            let least = (0..self.feats.len()).rev().min_by_key(|&at| self.feats[at].medals.count());
            self.feats.remove(least.unwrap_or(0));
        }
        // There is room now.
        let _ = self.feats.insert(0, Feat { job, form, medals });
    }

    /// Remembers a job, forgetting the oldest if there is no room.
    pub fn see(&mut self, job: JobKey) {
        self.seen.retain(|&seen| seen != job);
        self.seen.truncate(limits::SEEN_JOBS - 1);
        // There is room now.
        let _ = self.seen.insert(0, job);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cents, Day, Seed};

    #[test]
    fn the_fullest_profile_fits_its_limit_and_reads_back() {
        let mut profile =
            Profile { lessons: Lessons::ALL, language: Some(Key(u32::MAX)), ..Profile::default() };
        for n in 0..200 {
            let (day, seed) = (Day(u16::MAX), Seed(u64::MAX - n as u64));
            let difficulty =
                [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][n as usize % 3];
            let score = Score {
                day,
                bank: Cents(i32::MAX - n),
                difficulty,
                seed,
                is_rewound: n % 2 == 0,
                level: 9,
            };
            profile.career.weeks.enter(score);
            profile.career.dailies.enter(Score {
                difficulty: Difficulty::Normal,
                is_rewound: false,
                level: 0,
                ..score
            });
            profile.career.badges.push(Key(u32::MAX - n as u32).into()).ok();
            (profile.career.daily_tried, profile.is_all_open) = (Some(seed), true);
            profile.seasons.enter(score);
            profile.endless.enter(score);
            profile.award(
                Key(u32::MAX - n as u32).into(),
                Form(u16::MAX),
                crate::rig::Medal::ALL.into_iter().collect(),
            );
            profile.see(Key(u32::MAX - n as u32).into());
        }
        assert_eq!(profile.seen()[0], Key(u32::MAX - 199).into());
        let mut buffer = [0; limits::PROFILE_BYTES];
        assert_eq!(Profile::load(profile.save(&mut buffer).unwrap()), Ok(profile));
    }

    #[test]
    fn a_volume_off_the_scale_is_refused() {
        let mut profile = Profile::default();
        profile.settings.music = Settings::LOUDEST + 1;
        assert!(Profile::load(profile.save(&mut [0; limits::PROFILE_BYTES]).unwrap()).is_err());
    }
}
