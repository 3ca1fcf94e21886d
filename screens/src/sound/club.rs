//! The club's music, heard from the footpath.

use callout_core::Ticks;
use callout_core::door::BEAT;

use super::SAMPLE_RATE;
use super::note::{hiss, pitch_hz, pulse, saw, sine};
use super::voice::{LowPass, Voice};
use super::weather::Fader;

const TICK_SAMPLES: u32 = SAMPLE_RATE / Ticks::SECOND.0 as u32;
/// A quarter of a beat. The kick lands on each beat of the night's clock.
const STEP_SAMPLES: u32 = TICK_SAMPLES * BEAT.0 as u32 / 4;
/// Ticks arrive a frame at a time and sound is made a buffer at a time. Within this much of the
/// game's clock the music keeps its own time, which is steadier.
const SLACK_SAMPLES: u32 = 3 * TICK_SAMPLES;

/// The bass note of each bar: A minor, F, C, G.
const ROOTS: [u8; 4] = [33, 29, 36, 31];
/// The hook, in sixteenths over two bars; 0 is a rest.
const HOOK: [u8; 32] = [
    69, 0, 0, 72, 0, 0, 76, 0, 0, 0, 74, 0, 72, 0, 74, 0, //
    69, 0, 0, 72, 0, 0, 79, 0, 0, 76, 0, 0, 74, 0, 72, 0,
];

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

    pub(super) fn sample(&mut self, tick: Ticks, door_open: bool) -> i32 {
        self.keep_time(tick);
        let inside =
            self.kick.sample() + self.bass.sample() + self.hats.sample() + self.hook.sample();
        let open = self.door.toward(if door_open { 40 } else { 0 });
        let cutoff_hz = 260 + open * open * 4;
        let outside = self.wall.iter_mut().fold(inside / 2, |s, wall| wall.filter(s, cutoff_hz));
        outside * (50 + open) / 70
    }

    fn keep_time(&mut self, tick: Ticks) {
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
            self.strike(step as usize);
        }
    }

    fn strike(&mut self, step: usize) {
        let root = ROOTS[step / 16 % ROOTS.len()];
        match step % 4 {
            0 => self.kick.start(sine(140, 200).to(42).at(100)),
            2 => self.bass.start(saw(pitch_hz(root + 12), 120).at(55)),
            3 => self.bass.start(saw(pitch_hz(root + 24), 90).at(35)),
            _ => {}
        }
        match step % 8 {
            4 => self.hats.start(hiss(2_600, 110).at(45)),
            2 | 6 => self.hats.start(hiss(9_000, 45).at(24)),
            _ => {}
        }
        let (note, in_chorus) = (HOOK[step % HOOK.len()], !(step / 128).is_multiple_of(3));
        if note != 0 && in_chorus {
            self.hook.start(pulse(pitch_hz(note), 190).at(22));
        }
    }
}
