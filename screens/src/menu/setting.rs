//! The settings, as rows of a menu.

use callout_core::Key;
use callout_core::format::Pack;
use callout_core::money::Difficulty;
use callout_core::text::Language;
use callout_core::ute::{Badge, Level};

use super::World;
use super::rows::Value;
use crate::engine::words::{Number, Word};
use crate::words::{format, setting as say, ute};
use callout_core::profile::{Profile, Settings, Speed};

/// Something in the profile that the player can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Speed,
    Relaxed,
    Tips,
    Shake,
    Flashes,
    Contrast,
    Music,
    Effects,
    Difficulty,
    AllOpen,
}

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

impl Setting {
    /// Those on the settings page. Difficulty is chosen with each new game.
    pub(super) fn page(pack: Pack<'_>) -> impl Iterator<Item = Self> {
        let language = languages(pack).nth(1).map(|_| Self::Language);
        let has_unlocks = pack.keys::<Badge>().len() + pack.keys::<Level>().len() > 0;
        language
            .into_iter()
            .chain([
                Self::Speed,
                Self::Relaxed,
                Self::Tips,
                Self::Shake,
                Self::Flashes,
                Self::Contrast,
                Self::Music,
                Self::Effects,
            ])
            .chain(has_unlocks.then_some(Self::AllOpen))
    }

    /// Its name, and a sentence about it.
    pub(super) const fn wording(self) -> (Word, Word) {
        match self {
            Self::Language => (say::LANGUAGE, say::LANGUAGE_HELP),
            Self::Speed => (say::SPEED, say::SPEED_HELP),
            Self::Relaxed => (say::RELAXED, say::RELAXED_HELP),
            Self::Tips => (say::TIPS, say::TIPS_HELP),
            Self::Shake => (say::SHAKE, say::SHAKE_HELP),
            Self::Flashes => (say::FLASHES, say::FLASHES_HELP),
            Self::Contrast => (say::CONTRAST, say::CONTRAST_HELP),
            Self::Music => (say::MUSIC, say::MUSIC_HELP),
            Self::Effects => (say::EFFECTS, say::EFFECTS_HELP),
            Self::Difficulty => (say::DIFFICULTY, say::DIFFICULTY_HELP),
            Self::AllOpen => (ute::ALL_OPEN, ute::ALL_OPEN_HELP),
        }
    }

    pub(super) fn value<'p>(self, world: World<'_, 'p>) -> Value<'p> {
        let profile = world.profile;
        let (settings, switch) =
            (profile.settings, |on| Value::Choice(if on { say::ON } else { say::OFF }.into()));
        match self {
            Self::Language => {
                let language = world.words.language().and_then(|key| world.pack.get(key));
                Value::Choice(
                    language.map_or(format::LANGUAGE.into(), |it: Language<'p>| it.name.into()),
                )
            }
            Self::Speed => {
                Value::Choice(Number::from(settings.speed.quarters() * 25).percent().into())
            }
            Self::Relaxed => switch(settings.relaxed),
            Self::Tips => switch(settings.tips),
            Self::Shake => switch(settings.shake),
            Self::Flashes => switch(settings.flashes),
            Self::Contrast => switch(settings.high_contrast),
            Self::AllOpen => switch(profile.is_all_open),
            Self::Music => Value::Level(settings.music),
            Self::Effects => Value::Level(settings.effects),
            Self::Difficulty => Value::Choice(Word::from(profile.difficulty).into()),
        }
    }

    /// Moves it one way or the other as far as its ends, or for a `step` of 0 on and round.
    pub(crate) fn change(self, profile: &mut Profile, pack: Pack<'_>, step: i32) {
        let stepped = |at, count| stepped(at, count, step);
        let louder = |volume: u8| stepped(volume.into(), usize::from(Settings::LOUDEST) + 1) as u8;
        let settings = &mut profile.settings;
        match self {
            Self::Language => {
                let at = languages(pack).position(|it| it == profile.language).unwrap_or(0);
                profile.language =
                    languages(pack).nth(stepped(at, languages(pack).count())).flatten();
            }
            Self::Speed => {
                settings.speed = Speed::ALL[stepped(settings.speed as usize, Speed::ALL.len())];
            }
            Self::Relaxed => settings.relaxed ^= true,
            Self::Tips => {
                settings.tips ^= true;
                profile.lessons = Default::default();
            }
            Self::Shake => settings.shake ^= true,
            Self::Flashes => settings.flashes ^= true,
            Self::Contrast => settings.high_contrast ^= true,
            Self::AllOpen => profile.is_all_open ^= true,
            Self::Music => settings.music = louder(settings.music),
            Self::Effects => settings.effects = louder(settings.effects),
            Self::Difficulty => profile.difficulty = stepped_difficulty(profile.difficulty, step),
        }
    }
}

/// The campaign's own language, and then those that it has been translated into.
fn languages(pack: Pack<'_>) -> impl Iterator<Item = Option<Key>> {
    [None].into_iter().chain(pack.keys::<Language<'_>>().map(Some))
}

pub(super) fn stepped_difficulty(difficulty: Difficulty, step: i32) -> Difficulty {
    DIFFICULTIES[stepped(difficulty as usize, DIFFICULTIES.len(), step)]
}

pub(super) fn stepped(at: usize, count: usize, step: i32) -> usize {
    match step {
        0 => (at + 1) % count,
        _ => at.saturating_add_signed(step as isize).min(count - 1),
    }
}
