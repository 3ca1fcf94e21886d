//! The club's music, heard from the footpath.

use callout_core::Ticks;
use callout_core::door::{BEAT, Music};

use super::SAMPLE_RATE;
use super::note::{Note, flute, hiss, pitch_hz, pulse, saw, sine};
use super::voice::{LowPass, Voice};
use super::weather::Fader;

const TICK_SAMPLES: u32 = SAMPLE_RATE / Ticks::SECOND.0 as u32;
/// A quarter of a beat. The beats are those of the night's clock.
const STEP_SAMPLES: u32 = TICK_SAMPLES * BEAT.0 as u32 / 4;
/// Ticks arrive a frame at a time and sound is made a buffer at a time. Within this much of the
/// game's clock the music keeps its own time, which is steadier.
const SLACK_SAMPLES: u32 = 3 * TICK_SAMPLES;

/// What one kind of venue plays. Each rhythm is a bar of sixteenths, the first in the top bit.
struct Song {
    /// The bass note of each bar.
    roots: [u8; 4],
    kick: u16,
    snare: u16,
    hats: u16,
    /// Where the bass plays the root, and where it answers.
    bass: [u16; 2],
    /// How many semitones above the root it answers.
    answer: u8,
    /// The hook, in sixteenths over two bars; 0 is a rest.
    hook: [u8; 32],
    lead: fn(u16, u16) -> Note,
    lead_ms: u16,
}

/// A minor, F, C, G, with four to the floor.
static DANCE: Song = Song {
    roots: [33, 29, 36, 31],
    kick: 0b1000_1000_1000_1000,
    snare: 0b0000_1000_0000_1000,
    hats: 0b0010_0010_0010_0010,
    bass: [0b0010_0010_0010_0010, 0b0001_0001_0001_0001],
    answer: 12,
    hook: [
        69, 0, 0, 72, 0, 0, 76, 0, 0, 0, 74, 0, 72, 0, 74, 0, //
        69, 0, 0, 72, 0, 0, 79, 0, 0, 76, 0, 0, 74, 0, 72, 0,
    ],
    lead: pulse,
    lead_ms: 190,
};

/// E, D, A, E, in straight eighths.
static ROCK: Song = Song {
    roots: [28, 26, 33, 28],
    kick: 0b1000_0000_1010_0000,
    snare: 0b0000_1000_0000_1000,
    hats: 0b1010_0010_1010_0010,
    bass: [0b1010_1010_1010_1000, 0b0000_0000_0000_0010],
    answer: 7,
    hook: [
        64, 0, 0, 0, 64, 0, 67, 0, 69, 0, 0, 0, 0, 0, 67, 0, //
        69, 0, 71, 0, 69, 0, 67, 0, 64, 0, 0, 0, 62, 0, 0, 0,
    ],
    lead: saw,
    lead_ms: 260,
};

/// D minor, C, B flat, A, under a picked tremolo.
static SURF: Song = Song {
    roots: [38, 36, 34, 33],
    kick: 0b1000_0000_1000_0000,
    snare: 0b0000_1010_0000_1000,
    hats: 0b0010_0000_0010_0010,
    bass: [0b1000_0010_1000_0000, 0b0000_0000_0000_1010],
    answer: 7,
    hook: [
        74, 74, 74, 74, 77, 77, 77, 77, 76, 76, 74, 74, 69, 69, 69, 69, //
        70, 70, 70, 70, 69, 69, 67, 67, 69, 69, 69, 69, 0, 0, 0, 0,
    ],
    lead: pulse,
    lead_ms: 100,
};

/// F, D minor, G minor, C, with brushes and a flute.
static BOSSA: Song = Song {
    roots: [29, 26, 31, 36],
    kick: 0b1000_0000_1000_0000,
    snare: 0,
    hats: 0b1001_0010_0010_0100,
    bass: [0b1000_0010_0000_0000, 0b0000_0000_1000_0010],
    answer: 7,
    hook: [
        76, 0, 0, 0, 0, 0, 72, 0, 0, 0, 69, 0, 72, 0, 0, 0, //
        0, 0, 74, 0, 0, 0, 77, 0, 0, 0, 74, 0, 0, 0, 0, 0,
    ],
    lead: flute,
    lead_ms: 420,
};

#[derive(Clone, Debug)]
pub(super) struct Club {
    clock: u32,
    step: Option<u32>,
    kick: Voice,
    bass: Voice,
    hats: Voice,
    hook: Voice,
    door: Fader,
    wall: [LowPass; 2],
}

impl Club {
    pub(super) fn new() -> Self {
        Self {
            clock: 0,
            step: None,
            kick: Voice::SILENT,
            bass: Voice::SILENT,
            hats: Voice::SILENT,
            hook: Voice::SILENT,
            door: Fader::default(),
            wall: Default::default(),
        }
    }

    pub(super) fn sample(&mut self, tick: Ticks, door_open: bool, music: Music) -> i32 {
        self.keep_time(tick, music);
        let inside =
            self.kick.sample() + self.bass.sample() + self.hats.sample() + self.hook.sample();
        let open = self.door.toward(if door_open { 40 } else { 0 });
        let cutoff_hz = 260 + open * open * 4;
        let outside = self.wall.iter_mut().fold(inside / 2, |s, wall| wall.filter(s, cutoff_hz));
        outside * (50 + open) / 70
    }

    fn keep_time(&mut self, tick: Ticks, music: Music) {
        let game = u32::from(tick.0) * TICK_SAMPLES;
        if self.clock.abs_diff(game) > 2 * SLACK_SAMPLES {
            self.clock = game;
        } else if self.clock + SLACK_SAMPLES < game {
            self.clock += 2;
        } else if self.clock < game + SLACK_SAMPLES {
            self.clock += 1;
        }
        let step = self.clock / STEP_SAMPLES;
        if self.step.replace(step) != Some(step) {
            self.strike(step as usize, music);
        }
    }

    fn strike(&mut self, step: usize, music: Music) {
        let song = match music {
            Music::Rock => &ROCK,
            Music::Surf => &SURF,
            Music::Bossa => &BOSSA,
            Music::Dance | _ => &DANCE,
        };
        let is_on = |rhythm: u16| rhythm << (step % 16) >> 15 == 1;
        let root = song.roots[step / 16 % song.roots.len()] + 12;
        if is_on(song.kick) {
            self.kick.start(sine(140, 200).to(42).at(100));
        }
        if is_on(song.bass[0]) {
            self.bass.start(saw(pitch_hz(root), 120).at(55));
        } else if is_on(song.bass[1]) {
            self.bass.start(saw(pitch_hz(root + song.answer), 90).at(35));
        }
        if is_on(song.snare) {
            self.hats.start(hiss(2_600, 110).at(45));
        } else if is_on(song.hats) {
            self.hats.start(hiss(9_000, 45).at(24));
        }
        let (note, in_chorus) =
            (song.hook[step % song.hook.len()], !(step / 128).is_multiple_of(3));
        if note != 0 && in_chorus {
            self.hook.start((song.lead)(pitch_hz(note), song.lead_ms).at(22));
        }
    }
}
