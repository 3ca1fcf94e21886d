//! Cues for a speaker that is driven by one pin.

use super::Cue;
use super::note::Note;

/// A coin-sized speaker makes next to nothing outside this range.
const LOWEST_HZ: i32 = 110;
const HIGHEST_HZ: i32 = 4_000;

/// A square wave for the speaker to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tone {
    /// Its pitch.
    pub hz: u16,
    /// Its loudness in percent, above 0, for a frontend that can vary its pulse width.
    pub level: u8,
}

/// Plays the lead line of one cue at a time. A new cue takes over unless a louder one is sounding.
#[derive(Clone, Debug, Default)]
pub struct Beeper {
    notes: &'static [Note],
    played_ms: u32,
}

impl Beeper {
    /// A beeper with nothing to play.
    pub const fn new() -> Self {
        Self { notes: &[], played_ms: 0 }
    }

    /// Starts a cue.
    pub fn play(&mut self, cue: Cue) {
        let sounding = self.tone().map_or(0, |tone| tone.level);
        if cue.lead().iter().any(|note| note.level >= sounding) {
            *self = Self { notes: cue.lead(), played_ms: 0 };
        }
    }

    /// What the speaker should play for the next `ms`, if anything. Call it about once a frame.
    pub fn advance(&mut self, ms: u32) -> Option<Tone> {
        let tone = self.tone();
        self.played_ms = self.played_ms.saturating_add(ms);
        while let [note, later @ ..] = self.notes
            && let Some(over_ms) = self.played_ms.checked_sub(note.length_ms.into())
        {
            *self = Self { notes: later, played_ms: over_ms };
        }
        tone
    }

    /// Whether the last cue has ended.
    pub fn is_idle(&self) -> bool {
        self.notes.is_empty()
    }

    fn tone(&self) -> Option<Tone> {
        let note = self.notes.first().filter(|note| note.level > 0)?;
        let (played, length) = (self.played_ms.cast_signed(), i32::from(note.length_ms));
        let slide = i32::from(note.end_hz) - i32::from(note.start_hz);
        let mut hz = (i32::from(note.start_hz) + slide * played / length).max(1);
        while hz < LOWEST_HZ {
            hz *= 2;
        }
        while hz > HIGHEST_HZ {
            hz /= 2;
        }
        let level = (i32::from(note.level) * (length - played) / length).max(1);
        Some(Tone { hz: hz as u16, level: level as u8 })
    }
}
