//! Every screen and sound of Callout.
#![no_std]

#[cfg(test)]
extern crate std;

pub mod door;
pub mod gfx;
pub mod motion;
pub mod palette;
pub mod rig;
pub mod scene;
pub mod sound;
pub mod text;
pub mod town;
pub mod ui;

mod app;
mod art;
mod board;
mod ending;
mod input;
mod layout;
mod menu;
mod message;
mod morning;
mod papers;
mod scenery;
mod screen;
mod title;

pub use app::{App, Host, HostEntry, Place, Played, Preview, Request};
pub use board::{CARD_SIZE, draw_card};
pub use callout_core::profile;
pub use gfx::Canvas;
pub use input::{Button, Held, Input, KeyNames};
pub use layout::Layout;
pub use message::draw_message;
