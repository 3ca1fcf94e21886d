//! The player's choices about pace, comfort and sound.

use strum::VariantArray;

/// How fast a night's clock runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
#[non_exhaustive]
pub enum Speed {
    /// Half speed.
    Half,
    /// Three-quarter speed.
    Easy,
    /// Twenty ticks a second.
    #[default]
    Normal,
    /// Half as fast again.
    Brisk,
    /// Twice as fast.
    Double,
}

impl Speed {
    /// Every speed, slowest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The speed in quarters of normal.
    pub const fn quarters(self) -> u32 {
        [2, 3, 4, 6, 8][self as usize]
    }
}

/// Everything on the settings screen that is not the host's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How fast a night's clock runs.
    pub speed: Speed,
    /// Whether the door's clock stops while a patron is inspected.
    pub relaxed: bool,
    /// Whether to teach at the moment of need.
    pub tips: bool,
    /// Whether the screen may shake.
    pub shake: bool,
    /// Whether lightning and strobes may flash.
    pub flashes: bool,
    /// Whether to push darks down and lights up.
    pub high_contrast: bool,
    /// The volume of tunes and the club's beat, up to [`Self::LOUDEST`].
    pub music: u8,
    /// The volume of everything else, up to [`Self::LOUDEST`].
    pub effects: u8,
}

impl Settings {
    /// The top of each volume.
    pub const LOUDEST: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::Normal,
            relaxed: false,
            tips: true,
            shake: true,
            flashes: true,
            high_contrast: false,
            music: 6,
            effects: 8,
        }
    }
}
