//! How a profile is laid out.

use heapless::Vec;

use super::{Section, Sections, stored};
use crate::format::{FormatError, Kind, envelope};
use crate::money::Difficulty;
use crate::profile::{Feat, Lessons, Profile, Score, Scores, Settings, Speed};
use crate::{Cents, Day, JobKey, Key, Seed, limits};

/// The key of the chosen language.
const LANGUAGE: Section = Section(1);
/// For each table of scores, a bit for each row that is of a rewound season.
const REWOUND: Section = Section(2);
/// The medals and last form of each sail job.
const FEATS: Section = Section(3);

pub(crate) fn write<'b>(profile: &Profile, buffer: &'b mut [u8]) -> Result<&'b [u8], FormatError> {
    let rewound = [profile.seasons.rewound_rows(), profile.endless.rewound_rows()];
    let rewound = REWOUND.holding((rewound != [0; 2]).then_some(rewound));
    let feats = FEATS.holding(Some(&profile.feats).filter(|feats| !feats.is_empty()));
    envelope::seal(
        Kind::Profile,
        &(profile, LANGUAGE.holding(profile.language), rewound, feats),
        buffer,
    )
}

pub(crate) fn read(bytes: &[u8]) -> Result<Profile, FormatError> {
    let (mut profile, mut sections): (Profile, _) = Sections::after(Kind::Profile, bytes)?;
    profile.language = sections.take(LANGUAGE)?;
    let [seasons, endless] = sections.take(REWOUND)?.unwrap_or([0; 2]);
    profile.seasons.mark_rewound(seasons);
    profile.endless.mark_rewound(endless);
    profile.feats = sections.take(FEATS)?.unwrap_or_default();
    sections.finish().map(|()| profile)
}

stored! {
    struct Profile {
        settings: Settings,
        difficulty: Difficulty,
        lessons: Lessons,
        seasons: Scores,
        endless: Scores,
        seen: Vec<JobKey, { limits::SEEN_JOBS }>,
        #[serde(skip)]
        language: Option<Key>,
        #[serde(skip)]
        feats: Vec<Feat, { limits::MEDAL_JOBS }>,
    }

    struct Settings {
        speed: Speed,
        relaxed: bool,
        tips: bool,
        shake: bool,
        flashes: bool,
        high_contrast: bool,
        music: u8,
        effects: u8,
    }

    enum Speed {
        Half,
        Easy,
        Normal,
        Brisk,
        Double,
    }

    struct Score {
        day: Day,
        bank: Cents,
        difficulty: Difficulty,
        seed: Seed,
        #[serde(skip)]
        is_rewound: bool,
    }
}
