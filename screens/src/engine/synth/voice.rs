//! Oscillators and filters. Samples are `i32`s within the range of an `i16`.

use super::SAMPLE_RATE;
use super::note::{Note, Wave};

include!(concat!(env!("OUT_DIR"), "/sine_wave.rs"));

const FULL_SCALE: i32 = i16::MAX as i32;
/// How far a 32-bit phase moves in one sample, for each hertz.
const PHASE_PER_HZ: i32 = (u32::MAX / SAMPLE_RATE) as i32;
/// Long enough to hide the click of a note's start.
const ATTACK_SAMPLES: i32 = 64;

pub(crate) const fn samples_in(ms: u32) -> u32 {
    ms * (SAMPLE_RATE / 100) / 10
}

/// White noise, from a xorshift register.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise(u32);

impl Noise {
    pub(crate) const fn new() -> Self {
        Self(0x2545_f491)
    }

    pub(crate) fn sample(&mut self) -> i32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() >> 16
    }
}

/// A one-pole low-pass filter.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LowPass {
    /// The output in sixteenths, so that low cut-offs do not stall on rounding.
    level: i32,
}

impl LowPass {
    pub(crate) fn filter(&mut self, sample: i32, cutoff_hz: i32) -> i32 {
        // 2π × cut-off ÷ sample rate, in 1024ths.
        let pull = (cutoff_hz / 7).min(1024);
        self.level += (sample * 16 - self.level) / 2 * pull / 512;
        self.level / 16
    }
}

/// Plays one note at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice {
    wave: Wave,
    level: i32,
    phase: u32,
    step: i32,
    slide: i32,
    played: i32,
    length: i32,
    noise: Noise,
    colour: LowPass,
}

impl Voice {
    pub(crate) const SILENT: Self = Self {
        wave: Wave::Sine,
        level: 0,
        phase: 0,
        step: 0,
        slide: 0,
        played: 0,
        length: 0,
        noise: Noise::new(),
        colour: LowPass { level: 0 },
    };

    pub(crate) fn start(&mut self, note: Note) {
        let step = |hz: u16| i32::from(hz) * PHASE_PER_HZ;
        self.wave = note.wave;
        self.level = note.level.into();
        self.length = samples_in(note.length_ms.into()).cast_signed().max(1);
        self.step = step(note.start_hz);
        self.slide = (step(note.end_hz) - self.step) / self.length;
        self.phase = 0;
        self.played = 0;
    }

    pub(crate) fn is_done(&self) -> bool {
        self.played >= self.length
    }

    pub(crate) fn sample(&mut self) -> i32 {
        if self.is_done() {
            return 0;
        }
        self.phase = self.phase.wrapping_add_signed(self.step);
        self.step += self.slide;
        self.played += 1;
        let decay = (self.length - self.played) * 1024 / self.length;
        let attack = self.played.min(ATTACK_SAMPLES);
        self.oscillator() * decay / 1024 * attack / ATTACK_SAMPLES * self.level / 100
    }

    fn oscillator(&mut self) -> i32 {
        let ramp = self.phase.cast_signed() >> 16;
        match self.wave {
            Wave::Sine => {
                SINE_WAVE[(self.phase >> (u32::BITS - SINE_WAVE.len().ilog2())) as usize].into()
            }
            Wave::Triangle => FULL_SCALE - 2 * ramp.abs(),
            Wave::Pulse => self.colour.filter(ramp.signum() * FULL_SCALE, 3_500),
            Wave::Saw => self.colour.filter(ramp, 3_000),
            Wave::Noise => {
                let hz = self.step / PHASE_PER_HZ;
                // Dark noise has lost most of its energy to the filter: give some back.
                let boost = 4 + 9_000 / (hz + 300);
                let hiss = self.colour.filter(self.noise.sample(), hz) * boost / 4;
                hiss.clamp(-FULL_SCALE, FULL_SCALE)
            }
        }
    }
}
