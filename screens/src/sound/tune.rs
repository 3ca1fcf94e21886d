//! The band that plays a score, differently each time round.

use callout_core::Day;

use super::Ambience;
use super::note::{flute, hiss, pitch_hz, saw, sine};
use super::scores::{Chord, ON, Score};
use super::voice::{Voice, samples_in};

/// A piece of music for a quiet screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tune {
    /// The first morning's, which is also [`Ambience::Morning`].
    Verandah,
    /// A brisker morning's.
    Foreshore,
    /// A greyer morning's.
    Overcast,
    /// For a season that was seen through.
    Farewell,
    /// For one that was not.
    Lament,
}

impl Tune {
    /// Every tune.
    pub const ALL: &[Self] =
        &[Self::Verandah, Self::Foreshore, Self::Overcast, Self::Farewell, Self::Lament];

    /// The mornings take turns.
    pub(crate) fn of_morning(day: Day) -> Self {
        const MORNINGS: [Tune; 3] = [Tune::Verandah, Tune::Foreshore, Tune::Overcast];
        MORNINGS[usize::from(day.0.saturating_sub(1)) % MORNINGS.len()]
    }
}

/// What plays over the end card and the fates.
pub(crate) const fn closing_tune(is_evicted: bool) -> Ambience {
    Ambience::Tune(if is_evicted { Tune::Lament } else { Tune::Farewell })
}

/// How the band plays one time through a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verse {
    /// The melody over strummed chords.
    Plain,
    /// The melody on bells, over broken chords.
    Bells,
    /// Broken chords alone, to rest the ear.
    Interlude,
    /// The melody over broken chords.
    Full,
    /// A drum and a bass on every eighth.
    Pulse,
    /// The melody in brass over those.
    Driven,
}

/// The verses of a quiet screen, and of a storm.
pub(super) const EASY: &[Verse] = &[Verse::Plain, Verse::Bells, Verse::Interlude, Verse::Full];
pub(super) const URGENT: &[Verse] = &[Verse::Driven, Verse::Pulse];

#[derive(Clone, Debug)]
pub(super) struct Band {
    score: &'static Score,
    verses: &'static [Verse],
    /// Eighths played, through all the verses.
    step: usize,
    wait: u32,
    melody: Voice,
    bass: Voice,
    harmony: [Voice; 2],
    drum: Voice,
}

impl Band {
    pub(super) const fn new(score: &'static Score, verses: &'static [Verse]) -> Self {
        let quiet = Voice::SILENT;
        let (melody, bass, harmony, drum) = (quiet, quiet, [quiet; 2], quiet);
        Self { score, verses, step: 0, wait: 0, melody, bass, harmony, drum }
    }

    /// Starts `score` from the top, unless it is the one being played.
    pub(super) fn take_up(&mut self, score: &'static Score) {
        if !core::ptr::eq(self.score, score) {
            (self.score, self.step) = (score, 0);
        }
    }

    /// While not `playing`, the last notes ring out and the band keeps its place.
    pub(super) fn sample(&mut self, playing: bool) -> i32 {
        if playing {
            if self.wait == 0 {
                let (bars, bar) = (self.score.melody.len(), self.step / 8);
                self.strike(self.verses[bar / bars], bar % bars, self.step % 8);
                self.wait = samples_in(self.score.eighths_ms[self.step % 2]);
                self.step = (self.step + 1) % (self.verses.len() * bars * 8);
            }
            self.wait -= 1;
        }
        let harmony: i32 = self.harmony.iter_mut().map(Voice::sample).sum();
        self.melody.sample() + self.bass.sample() + self.drum.sample() + harmony
    }

    fn strike(&mut self, verse: Verse, bar: usize, eighth: usize) {
        let (notes, chord) = (&self.score.melody[bar], self.score.chords[bar]);
        if notes[eighth] != ON {
            let held = notes[eighth + 1..].iter().take_while(|&&next| next == ON).count();
            let length_ms: u32 =
                (eighth..=eighth + held).map(|at| self.score.eighths_ms[at % 2]).sum();
            let (note, length_ms) = (notes[eighth], length_ms as u16);
            match verse {
                Verse::Plain | Verse::Full => {
                    self.melody.start(flute(pitch_hz(note), length_ms).at(30))
                }
                Verse::Bells => self.melody.start(sine(pitch_hz(note + 12), length_ms).at(16)),
                Verse::Driven => self.melody.start(saw(pitch_hz(note), length_ms).at(24)),
                Verse::Interlude | Verse::Pulse => {}
            }
        }
        match verse {
            Verse::Plain => self.strum(chord, eighth),
            Verse::Bells | Verse::Interlude | Verse::Full => self.pick(chord, eighth),
            Verse::Pulse | Verse::Driven => self.drive(chord, eighth),
        }
    }

    fn walk(&mut self, [root, _, fifth]: Chord, eighth: usize) {
        let half_bar_ms = 2 * self.score.eighths_ms.iter().sum::<u32>() as u16;
        match eighth {
            0 => self.bass.start(sine(pitch_hz(root), half_bar_ms).at(26)),
            4 => self.bass.start(sine(pitch_hz(fifth), half_bar_ms).at(20)),
            _ => {}
        }
    }

    fn strum(&mut self, chord @ [_, third, fifth]: Chord, eighth: usize) {
        self.walk(chord, eighth);
        if eighth % 4 == 2 {
            self.harmony[0].start(flute(pitch_hz(third + 12), 260).at(11));
            self.harmony[1].start(flute(pitch_hz(fifth + 12), 260).at(11));
            self.drum.start(hiss(6_000, 70).at(5));
        }
    }

    fn pick(&mut self, chord @ [root, third, fifth]: Chord, eighth: usize) {
        self.walk(chord, eighth);
        let note =
            [root, fifth, root + 12, third + 12, fifth + 12, third + 12, root + 12, fifth][eighth];
        let ring_ms = self.score.eighths_ms.iter().sum::<u32>() as u16;
        self.harmony[eighth % 2].start(flute(pitch_hz(note + 12), ring_ms).at(12));
    }

    /// Accented three, three and two.
    fn drive(&mut self, [root, third, fifth]: Chord, eighth: usize) {
        let is_accented = eighth.is_multiple_of(3);
        self.bass.start(flute(pitch_hz(root), 180).at(if is_accented { 34 } else { 20 }));
        if is_accented {
            self.drum.start(sine(120, 160).to(45).at(30));
            self.harmony[0].start(flute(pitch_hz(third + 12), 360).at(9));
            self.harmony[1].start(flute(pitch_hz(fifth + 12), 360).at(9));
        }
    }
}
