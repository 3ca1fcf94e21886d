//! Everything the player hears: [`Cue`]s for things that happen, and the [`Ambience`] of a place.
//!
//! A frontend with an audio device streams the [`Synth`]. One with a speaker on a single pin asks
//! the [`Beeper`] which pitch to play. Both read the same description of each cue.
//!
//! ```
//! use callout_screens::sound::{Ambience, Cue, Synth};
//!
//! let mut synth = Synth::new();
//! synth.set_ambience(Ambience::Morning);
//! synth.play(Cue::Confirm);
//! let mut samples = [0; 1024];
//! synth.fill(&mut samples);
//! assert!(samples.iter().any(|&sample| sample != 0));
//! ```

mod beeper;
mod club;
mod cue;
mod scores;
mod synth;
#[cfg(test)]
mod tests;
mod tune;
mod weather;

pub use beeper::{Beeper, Tone};
pub use cue::Cue;
pub use synth::{Ambience, Synth, Volumes};
pub use tune::Tune;
pub(crate) use tune::closing_tune;
pub use weather::Weather;

#[doc(inline)]
pub use crate::engine::synth::SAMPLE_RATE;
use crate::engine::synth::{note, voice};
