//! What any game on these screens would need: pixels, lettering, motion, sound, input and widgets.

pub mod gfx;
pub mod motion;
pub mod palette;
pub mod text;
pub mod ui;
pub mod words;

pub(crate) mod input;
pub(crate) mod layout;
pub(crate) mod synth;
