//! The notes from which cues and music are written.

include!(concat!(env!("OUT_DIR"), "/pitches.rs"));

/// The timbre of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wave {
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
pub(crate) struct Note {
    pub(crate) wave: Wave,
    /// Loudness in percent; 0 is a rest.
    pub(crate) level: u8,
    pub(crate) start_hz: u16,
    pub(crate) end_hz: u16,
    pub(crate) length_ms: u16,
}

impl Note {
    const USUAL_LEVEL: u8 = 50;

    pub(crate) const fn new(wave: Wave, hz: u16, length_ms: u16) -> Self {
        Self { wave, level: Self::USUAL_LEVEL, start_hz: hz, end_hz: hz, length_ms }
    }

    /// This note, sliding to another pitch.
    pub(crate) const fn to(self, end_hz: u16) -> Self {
        Self { end_hz, ..self }
    }

    /// This note, at another loudness.
    pub(crate) const fn at(self, level: u8) -> Self {
        Self { level, ..self }
    }
}

pub(crate) const fn sine(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Sine, hz, length_ms)
}

pub(crate) const fn flute(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Triangle, hz, length_ms)
}

pub(crate) const fn pulse(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Pulse, hz, length_ms).at(26)
}

pub(crate) const fn saw(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Saw, hz, length_ms).at(34)
}

pub(crate) const fn hiss(hz: u16, length_ms: u16) -> Note {
    Note::new(Wave::Noise, hz, length_ms)
}

pub(crate) const fn rest(length_ms: u16) -> Note {
    sine(0, length_ms).at(0)
}

/// The pitch of a MIDI note number: 69 is the A at 440 Hz.
pub(crate) fn pitch_hz(midi: u8) -> u16 {
    PITCHES_HZ[usize::from(midi)].cast_unsigned()
}
