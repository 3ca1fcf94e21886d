//! The morning tune: sixteen bars in G, with a swing.

use super::note::{flute, hiss, pitch_hz, sine};
use super::voice::{Voice, samples_in};

/// The long and the short half of a swung beat.
const EIGHTHS_MS: [u32; 2] = [350, 230];
const BARS: usize = 16;
/// In the melody, the note before rings on.
const HOLD: u8 = 0;

/// MIDI note numbers, eight to the bar.
#[rustfmt::skip]
const MELODY: [[u8; 8]; BARS] = [
    [71, HOLD, 74, 76, 74, HOLD, 71, 69],
    [67, HOLD, HOLD, 64, 67, HOLD, 69, HOLD],
    [72, HOLD, 76, 79, 76, HOLD, 72, 71],
    [69, HOLD, HOLD, HOLD, HOLD, HOLD, 67, 69],
    [71, HOLD, 74, 76, 74, HOLD, 71, 74],
    [79, HOLD, HOLD, 78, 76, HOLD, 71, HOLD],
    [72, HOLD, 71, 69, 74, HOLD, 66, HOLD],
    [67, HOLD, HOLD, HOLD, HOLD, HOLD, 71, 74],
    [76, HOLD, HOLD, 79, 76, HOLD, 72, HOLD],
    [74, HOLD, HOLD, 71, 67, HOLD, 71, 74],
    [72, HOLD, 76, 72, 69, HOLD, 71, 72],
    [74, HOLD, HOLD, 76, 78, HOLD, 74, HOLD],
    [79, HOLD, 78, 76, 74, HOLD, 71, 69],
    [67, HOLD, HOLD, 71, 76, HOLD, 74, HOLD],
    [72, HOLD, 71, 69, 62, HOLD, 69, HOLD],
    [67, HOLD, HOLD, HOLD, HOLD, HOLD, HOLD, HOLD],
];

/// Root, third and fifth.
type Chord = [u8; 3];
const G: Chord = [43, 47, 50];
const E_MINOR: Chord = [40, 43, 47];
const C: Chord = [48, 52, 55];
const D: Chord = [50, 54, 57];
const A_MINOR: Chord = [45, 48, 52];
const CHORDS: [Chord; BARS] =
    [G, E_MINOR, C, D, G, E_MINOR, D, G, C, G, A_MINOR, D, G, E_MINOR, D, G];

#[derive(Clone, Debug)]
pub(super) struct Tune {
    step: usize,
    wait: u32,
    melody: Voice,
    bass: Voice,
    strum: [Voice; 2],
    brush: Voice,
}

impl Tune {
    pub(super) const fn new() -> Self {
        let quiet = Voice::SILENT;
        Self { step: 0, wait: 0, melody: quiet, bass: quiet, strum: [quiet; 2], brush: quiet }
    }

    /// While not `playing`, the last notes ring out and the tune keeps its place.
    pub(super) fn sample(&mut self, playing: bool) -> i32 {
        if playing {
            if self.wait == 0 {
                self.strike(self.step / 8, self.step % 8);
                self.wait = samples_in(EIGHTHS_MS[self.step % 2]);
                self.step = (self.step + 1) % (BARS * 8);
            }
            self.wait -= 1;
        }
        let strum: i32 = self.strum.iter_mut().map(Voice::sample).sum();
        self.melody.sample() + self.bass.sample() + self.brush.sample() + strum
    }

    fn strike(&mut self, bar: usize, eighth: usize) {
        let note = MELODY[bar][eighth];
        if note != HOLD {
            let held = MELODY[bar][eighth + 1..].iter().take_while(|&&next| next == HOLD).count();
            let length_ms: u32 = (eighth..=eighth + held).map(|at| EIGHTHS_MS[at % 2]).sum();
            self.melody.start(flute(pitch_hz(note), length_ms as u16).at(30));
        }
        let [root, third, fifth] = CHORDS[bar];
        match eighth {
            0 => self.bass.start(sine(pitch_hz(root), 900).at(28)),
            4 => self.bass.start(sine(pitch_hz(fifth), 900).at(22)),
            2 | 6 => {
                self.strum[0].start(flute(pitch_hz(third + 12), 260).at(11));
                self.strum[1].start(flute(pitch_hz(fifth + 12), 260).at(11));
                self.brush.start(hiss(6_000, 70).at(5));
            }
            _ => {}
        }
    }
}
