//! The mixer.

use callout_core::Ticks;
use callout_core::door::Music;

use super::Cue;
use super::club::Club;
use super::note::Note;
use super::scores::STORM;
use super::tune::{Band, EASY, Tune, URGENT};
use super::voice::Voice;
use super::weather::{Weather, WeatherSound};

/// Lines of notes that can sound together. A cue takes one or two.
const CHANNELS: usize = 10;
/// The storm's music starts above this wind, and is at its loudest from that.
const STIRRING_WIND: i32 = 25;
const RAGING_WIND: i32 = 55;
/// It takes about two seconds to come up, so that it does not pump with each gust.
const SWELL_SAMPLES: i32 = 1 << 16;

/// What can be heard of the place on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ambience {
    /// Nothing.
    #[default]
    Silence,
    /// The morning tune.
    Morning,
    /// Out in the weather. As the wind gets up, so does the storm's music.
    Outdoors(Weather),
    /// The footpath outside the club.
    #[non_exhaustive]
    Club {
        /// The night's clock, which the music follows.
        tick: Ticks,
        /// Whether the music comes through the doorway and not just the wall.
        door_open: bool,
        /// The weather in the street.
        weather: Weather,
        /// What is playing.
        music: Music,
    },
    /// Another tune.
    Tune(Tune),
}

impl Ambience {
    /// Inside a club that plays `music`, at this moment of its night.
    pub const fn inside(music: Music, tick: Ticks) -> Self {
        Self::Club { tick, door_open: true, weather: Weather::STILL, music }
    }
}

/// The player's two volumes, each from 0 (silent) to [`Volumes::MAX`]. Weather counts as effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Volumes {
    /// The tunes, the storm's music and the club.
    pub music: u8,
    /// Everything else.
    pub effects: u8,
}

impl Volumes {
    /// The loudest step.
    pub const MAX: u8 = 10;
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 7, effects: 8 }
    }
}

/// Turns cues and ambience into samples.
#[derive(Clone, Debug)]
pub struct Synth {
    /// Oldest first.
    channels: [Channel; CHANNELS],
    ambience: Ambience,
    volumes: Volumes,
    weather: WeatherSound,
    club: Club,
    band: Band,
    storm: Band,
    /// How far up the storm's music is, out of [`SWELL_SAMPLES`].
    swell: i32,
}

impl Synth {
    /// A silent synthesiser at the default volumes.
    pub fn new() -> Self {
        Self {
            channels: [Channel { voice: Voice::SILENT, notes: &[] }; CHANNELS],
            ambience: Ambience::Silence,
            volumes: Volumes::default(),
            weather: WeatherSound::new(),
            club: Club::new(),
            band: Band::new(Tune::Verandah.score(), EASY),
            storm: Band::new(&STORM, URGENT),
            swell: 0,
        }
    }

    /// Starts a cue. When too many are sounding, the oldest gives way.
    pub fn play(&mut self, cue: Cue) {
        for notes in [cue.lead(), cue.backing()].into_iter().filter(|notes| !notes.is_empty()) {
            let free = self.channels.iter().position(Channel::is_idle).unwrap_or(0);
            self.channels[free] = Channel { voice: Voice::SILENT, notes };
            self.channels[free..].rotate_left(1);
        }
    }

    /// Changes the background. Call it as often as you like: an unchanged one carries on.
    pub fn set_ambience(&mut self, ambience: Ambience) {
        self.ambience = ambience;
    }

    /// Changes the volumes.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
    }

    /// Writes the next stretch of sound, in mono at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn fill(&mut self, samples: &mut [i16]) {
        samples.fill_with(|| self.sample());
    }

    fn sample(&mut self) -> i16 {
        let (club, weather) = match self.ambience {
            Ambience::Silence | Ambience::Morning | Ambience::Tune(_) => (0, Weather::STILL),
            Ambience::Outdoors(weather) => (0, weather),
            Ambience::Club { tick, door_open, weather, music } => {
                (self.club.sample(tick, door_open, music), weather)
            }
        };
        let music = club + self.tune() + self.storm();
        let cues: i32 = self.channels.iter_mut().map(Channel::sample).sum();
        let effects = cues + self.weather.sample(weather);
        limit(turned_down(music, self.volumes.music) + turned_down(effects, self.volumes.effects))
    }

    fn tune(&mut self) -> i32 {
        let tune = match self.ambience {
            Ambience::Morning => Some(Tune::Verandah),
            Ambience::Tune(tune) => Some(tune),
            Ambience::Silence | Ambience::Outdoors(_) | Ambience::Club { .. } => None,
        };
        tune.into_iter().for_each(|tune| self.band.take_up(tune.score()));
        self.band.sample(tune.is_some())
    }

    fn storm(&mut self) -> i32 {
        let wind =
            if let Ambience::Outdoors(weather) = self.ambience { weather.wind.into() } else { 0 };
        let over = wind.clamp(STIRRING_WIND, RAGING_WIND) - STIRRING_WIND;
        // Indoors or paused, it stops in a moment.
        let pace = if wind == 0 { 16 } else { 1 };
        self.swell +=
            (over * SWELL_SAMPLES / (RAGING_WIND - STIRRING_WIND) - self.swell).clamp(-pace, 1);
        if self.swell == 0 {
            0
        } else {
            self.storm.sample(true) * (self.swell >> 8) / (SWELL_SAMPLES >> 8)
        }
    }
}

impl Default for Synth {
    fn default() -> Self {
        Self::new()
    }
}

/// Squared, because the ear hears ratios.
fn turned_down(sample: i32, volume: u8) -> i32 {
    sample * i32::from(volume.min(Volumes::MAX)).pow(2) / i32::from(Volumes::MAX).pow(2)
}

/// Leaves quiet sound alone and bends loud sound toward a ceiling that it never reaches.
fn limit(sample: i32) -> i16 {
    const KNEE: i32 = 20_000;
    const HEADROOM: i32 = 12_000;
    let over = (sample.abs() - KNEE).max(0);
    let size = sample.abs().min(KNEE) + HEADROOM - HEADROOM * HEADROOM / (HEADROOM + over);
    (size * sample.signum()) as i16
}

/// A voice and the notes that it has yet to play.
#[derive(Clone, Copy, Debug)]
struct Channel {
    voice: Voice,
    notes: &'static [Note],
}

impl Channel {
    fn is_idle(&self) -> bool {
        self.voice.is_done() && self.notes.is_empty()
    }

    fn sample(&mut self) -> i32 {
        if self.voice.is_done()
            && let Some(&note) = self.notes.split_off_first()
        {
            self.voice.start(note);
        }
        self.voice.sample()
    }
}
