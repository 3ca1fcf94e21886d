//! Wind, rain and hail, made from noise.

use super::note::sine;
use super::voice::{LowPass, Noise, Voice};

/// How hard the weather is going, each part from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weather {
    /// From still air to a gale.
    pub wind: u8,
    /// From dry to a downpour.
    pub rain: u8,
    /// From none to a barrage.
    pub hail: u8,
}

impl Weather {
    /// Nothing to hear.
    pub const STILL: Self = Self { wind: 0, rain: 0, hail: 0 };
}

/// A level from 0 to 100 that takes most of a second to cross its range, so that it never clicks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fader(i32);

impl Fader {
    const STEPS: i32 = 256;

    pub(super) fn toward(&mut self, level: u8) -> i32 {
        self.0 += (i32::from(level.min(100)) * Self::STEPS - self.0).signum();
        self.0 / Self::STEPS
    }
}

#[derive(Clone, Debug)]
pub(super) struct WeatherSound {
    noise: Noise,
    wind: Fader,
    rain: Fader,
    /// The two states of the resonant filter that makes the wind howl.
    howl: (i32, i32),
    rumble: LowPass,
    patter: LowPass,
    splashes: LowPass,
    drop: Voice,
}

impl WeatherSound {
    pub(super) fn new() -> Self {
        Self {
            noise: Noise::new(),
            wind: Fader::default(),
            rain: Fader::default(),
            howl: (0, 0),
            rumble: LowPass::default(),
            patter: LowPass::default(),
            splashes: LowPass::default(),
            drop: Voice::SILENT,
        }
    }

    pub(super) fn sample(&mut self, weather: Weather) -> i32 {
        self.wind(weather.wind) + self.rain(weather.rain) + self.hail(weather.hail)
    }

    /// Rises in pitch as well as in loudness, so that a gust is heard coming.
    fn wind(&mut self, strength: u8) -> i32 {
        let strength = self.wind.toward(strength);
        let hiss = self.noise.sample();
        let tuning = 22 + strength;
        let (low, band) = &mut self.howl;
        *low += *band * tuning / 1024;
        *band += (hiss - *low - *band / 4) * tuning / 1024;
        (*band / 2 + self.rumble.filter(hiss, 140) * 2) * strength / 100
    }

    fn rain(&mut self, strength: u8) -> i32 {
        let strength = self.rain.toward(strength);
        let hiss = self.noise.sample();
        let crackle = if self.chance(strength * 12) { hiss } else { hiss / 6 };
        let bright = self.patter.filter(crackle, 4_500);
        (bright - self.splashes.filter(bright, 700)) * strength / 110
    }

    fn hail(&mut self, strength: u8) -> i32 {
        if self.chance(i32::from(strength) / 2) {
            let hz = 1_400 + (self.noise.sample() & 2_047) as u16;
            self.drop.start(sine(hz, 16).at(22));
        }
        self.drop.sample()
    }

    /// True about `times` in 65,536.
    fn chance(&mut self, times: i32) -> bool {
        self.noise.sample() & 0xffff < times
    }
}
