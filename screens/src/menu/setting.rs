//! The settings, as rows of a menu.

use callout_core::money::Difficulty;

use super::pages::Value;
use crate::profile::{Profile, Settings, Speed};

/// Something in the profile that the player can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Speed,
    Relaxed,
    Tips,
    Shake,
    Flashes,
    Contrast,
    Music,
    Effects,
    Difficulty,
}

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

pub(super) const fn difficulty_name(difficulty: Difficulty) -> &'static str {
    ["Easy", "Normal", "Hard"][difficulty as usize]
}

impl Setting {
    /// Those on the settings page. Difficulty is chosen with each new game.
    pub(super) const PAGE: [Self; 8] = [
        Self::Speed,
        Self::Relaxed,
        Self::Tips,
        Self::Shake,
        Self::Flashes,
        Self::Contrast,
        Self::Music,
        Self::Effects,
    ];

    /// Its name, and a sentence about it.
    pub(super) const fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Speed => ("Game speed", "How fast a night’s clock runs. The pay is the same."),
            Self::Relaxed => {
                ("Relaxed door", "The door’s clock stops while you look someone over.")
            }
            Self::Tips => (
                "Tips",
                "Notes that teach each thing once. Turn them off and on to see them again.",
            ),
            Self::Shake => ("Screen shake", "The picture jolts when something lets go."),
            Self::Flashes => ("Flashes", "Lightning and strobes light the whole screen."),
            Self::Contrast => ("High contrast", "Darker darks and lighter lights."),
            Self::Music => ("Music", "The morning tune and the club’s beat."),
            Self::Effects => ("Effects", "Weather, tools and everything else."),
            Self::Difficulty => {
                ("Difficulty", "Changes pay and living costs. Hard also gives no tips.")
            }
        }
    }

    pub(super) fn value(self, profile: &Profile) -> Value<'static> {
        let (settings, switch) =
            (profile.settings, |on| Value::Choice(if on { "On" } else { "Off" }));
        match self {
            Self::Speed => {
                Value::Choice(["50%", "75%", "100%", "150%", "200%"][settings.speed as usize])
            }
            Self::Relaxed => switch(settings.relaxed),
            Self::Tips => switch(settings.tips),
            Self::Shake => switch(settings.shake),
            Self::Flashes => switch(settings.flashes),
            Self::Contrast => switch(settings.high_contrast),
            Self::Music => Value::Level(settings.music),
            Self::Effects => Value::Level(settings.effects),
            Self::Difficulty => Value::Choice(difficulty_name(profile.difficulty)),
        }
    }

    /// Moves it one way or the other as far as its ends, or for a `step` of 0 on and round.
    pub(crate) fn change(self, profile: &mut Profile, step: i32) {
        let stepped = |at, count| stepped(at, count, step);
        let louder = |volume: u8| stepped(volume.into(), usize::from(Settings::LOUDEST) + 1) as u8;
        let settings = &mut profile.settings;
        match self {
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
            Self::Music => settings.music = louder(settings.music),
            Self::Effects => settings.effects = louder(settings.effects),
            Self::Difficulty => profile.difficulty = stepped_difficulty(profile.difficulty, step),
        }
    }
}

pub(super) fn stepped_difficulty(difficulty: Difficulty, step: i32) -> Difficulty {
    DIFFICULTIES[stepped(difficulty as usize, DIFFICULTIES.len(), step)]
}

fn stepped(at: usize, count: usize, step: i32) -> usize {
    match step {
        0 => (at + 1) % count,
        _ => at.saturating_add_signed(step as isize).min(count - 1),
    }
}
