//! How a profile is laid out.

use heapless::Vec;
use serde::Serialize;

use super::{Section, Sections, stored};
use crate::format::{FormatError, Kind, envelope};
use crate::money::Difficulty;
use crate::profile::{Career, Feat, Lessons, Profile, Score, Scores, Settings, Speed};
use crate::{Cents, Day, JobKey, Key, Seed, limits};

/// The key of the chosen language.
const LANGUAGE: Section = Section(1);
/// For each table of scores, a bit for each row that is of a rewound season.
const REWOUND: Section = Section(2);
/// The medals and last form of each sail job.
const FEATS: Section = Section(3);
/// The badges, the highest level open and the last daily tried.
const CAREER: Section = Section(4);
/// The best weeks, a bit for each that was rewound, and the best dailies.
const WEEKS: Section = Section(5);
/// The level of each row of the seasons, the endless games and the weeks.
const LEVELS: Section = Section(6);
/// Empty: every ute, level and tool is open.
const ALL_OPEN: Section = Section(7);

pub(crate) fn write<'b>(profile: &Profile, buffer: &'b mut [u8]) -> Result<&'b [u8], FormatError> {
    let rewound = [profile.seasons.rewound_rows(), profile.endless.rewound_rows()];
    let rewound = REWOUND.holding((rewound != [0; 2]).then_some(rewound));
    let feats = FEATS.holding(Some(&profile.feats).filter(|feats| !feats.is_empty()));
    envelope::seal(
        Kind::Profile,
        &(profile, LANGUAGE.holding(profile.language), rewound, feats, career(profile)),
        buffer,
    )
}

fn career(profile: &Profile) -> impl Serialize {
    let Career { badges, level, daily_tried, weeks, dailies } = &profile.career;
    let has_begun = !badges.is_empty() || *level > 0 || daily_tried.is_some();
    let has_weeks = !weeks.best().is_empty() || !dailies.best().is_empty();
    let levels = [&profile.seasons, &profile.endless, weeks].map(Scores::levels);
    (
        CAREER.holding(has_begun.then_some((badges, level, daily_tried))),
        WEEKS.holding(has_weeks.then_some((weeks, weeks.rewound_rows(), dailies))),
        LEVELS.holding(Some(levels).filter(|all| all.iter().flatten().any(|&level| level > 0))),
        ALL_OPEN.holding(profile.is_all_open.then_some(())),
    )
}

fn read_career(profile: &mut Profile, sections: &mut Sections<'_>) -> Result<(), FormatError> {
    let career = &mut profile.career;
    let rewound;
    (career.badges, career.level, career.daily_tried) = sections.take(CAREER)?.unwrap_or_default();
    (career.weeks, rewound, career.dailies) = sections.take(WEEKS)?.unwrap_or_default();
    career.weeks.mark_rewound(rewound);
    let levels: [_; 3] = sections.take(LEVELS)?.unwrap_or_default();
    let tables = [&mut profile.seasons, &mut profile.endless, &mut career.weeks];
    tables.into_iter().zip(levels).for_each(|(table, levels)| table.mark_levels(levels));
    profile.is_all_open = sections.take::<()>(ALL_OPEN)?.is_some();
    Ok(())
}

pub(crate) fn read(bytes: &[u8]) -> Result<Profile, FormatError> {
    let (mut profile, mut sections): (Profile, _) = Sections::after(Kind::Profile, bytes)?;
    profile.language = sections.take(LANGUAGE)?;
    let [seasons, endless] = sections.take(REWOUND)?.unwrap_or([0; 2]);
    profile.seasons.mark_rewound(seasons);
    profile.endless.mark_rewound(endless);
    profile.feats = sections.take(FEATS)?.unwrap_or_default();
    read_career(&mut profile, &mut sections)?;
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
        #[serde(skip)]
        career: Career,
        #[serde(skip)]
        is_all_open: bool,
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
        #[serde(skip)]
        level: u8,
    }
}
