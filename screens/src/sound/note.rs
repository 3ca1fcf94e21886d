//! The notes from which cues and music are written.

include!(concat!(env!("OUT_DIR"), "/pitches.rs"));

/// The timbre of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wave {
    /// Round and pure: thumps and bells.
    Sine,
    /// Soft, like a wooden flute.
    Triangle,
    /// Bright and electronic.
    Pulse,
    /// Rough: creaks, buzzers and brass.
    Saw,
    /// Hiss, whose pitch is its brightness.
    Noise,
}

/// One sound that starts sharply and dies away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Note {
    pub(super) wave: Wave,
    /// Loudness in percent; 0 is a rest.
    pub(super) level: u8,
    pub(super) start_hz: u16,
    pub(super) end_hz: u16,
    pub(super) length_ms: u16,
}

impl Note {
    const USUAL_LEVEL: u8 = 50;

    pub(super) const fn new(wave: Wave, hz: u16, length_ms: u16) -> Self {
        Self { wave, level: Self::USUAL_LEVEL, start_hz: hz, end_hz: hz, length_ms }
    }

    /// This note, sliding to another pitch.
    pub(super) const fn to(self, end_hz: u16) -> Self {
        Self { end_hz, ..self }
    }

    /// This note, at another loudness.
    pub(super) const fn at(self, level: u8) -> Self {
        Self { level, ..self }
    }
}

pub(super) const fn sine(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Sine, hz, length_ms)
}

pub(super) const fn flute(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Triangle, hz, length_ms)
}

pub(super) const fn pulse(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Pulse, hz, length_ms).at(26)
}

pub(super) const fn saw(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Saw, hz, length_ms).at(34)
}

pub(super) const fn hiss(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Noise, hz, length_ms)
}

pub(super) const fn rest(length_ms: u16) -> Note {
    sine(0, length_ms).at(0)
}

/// The pitch of a MIDI note number: 69 is the A at 440 Hz.
pub(super) fn pitch_hz(midi: u8) -> u16 {
    PITCHES_HZ[usize::from(midi)].cast_unsigned()
}
