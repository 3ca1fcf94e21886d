//! Every screen and sound of Callout.
#![no_std]

#[cfg(test)]
extern crate std;

pub mod gfx;
pub mod motion;
pub mod palette;
pub mod profile;
pub mod rig;
pub mod scene;
pub mod sound;
pub mod text;
pub mod town;
pub mod ui;

mod art;
mod input;
mod layout;

pub use gfx::Canvas;
pub use input::{Button, Held, Input, KeyNames};
pub use layout::Layout;
