//! What sounds are made of: notes, and the voices that play them.

pub(crate) mod note;
pub(crate) mod voice;

/// Samples a second in the mono stream that [`Synth::fill`](crate::sound::Synth::fill) writes.
pub const SAMPLE_RATE: u32 = 44_100;
