//! Every screen and sound of Callout, for any display that takes indexed pixels.
//!
//! A frontend owns an [`App`], which is the whole game. It needs neither `std` nor an allocator.
//!
//! | The frontend | With |
//! | --- | --- |
//! | says what it is | [`Layout`], [`Host`] |
//! | passes on time and what the player does | [`App::advance`], [`Input`], [`Button`], [`Point`] |
//! | shows the picture | [`App::draw_rows`], [`Palette`] |
//! | keeps saves, and quits | [`Request`] |
//! | may play sound | [`sound`] |
//!
//! `examples/terminal.rs` is a whole frontend, which plays the game in a terminal.
//!
//! # Stability
//!
//! What these pages show is all that a frontend needs, and it follows semantic versioning. Types
//! that will grow are `#[non_exhaustive]`: a frontend may ignore a variant that it does not know.
//! Public items that are hidden from these pages serve the project's own frontends, editor and
//! tests, and may change in any release. So may the pixels and samples themselves.
//!
//! # Features
//!
//! `wide`, on by default, is the code for [`Layout::Wide`]. Firmware is smaller without it.
#![no_std]
#![deny(clippy::wildcard_enum_match_arm)]

#[cfg(test)]
extern crate std;

pub mod sound;

#[doc(hidden)]
pub mod internal;

mod app;
mod art;
mod board;
mod door;
mod engine;
mod host;
mod menu;
mod message;
mod money;
mod part;
mod postcard;
mod rig;
mod scenery;
mod screen;
mod season;
mod standing;
mod step;
mod story;
mod terms;
mod timeline;
mod title;
mod town;
mod ute;
mod words;

pub use app::App;
#[doc(inline)]
pub use engine::gfx::Point;
#[doc(inline)]
pub use engine::input::{Button, Input};
#[doc(inline)]
pub use engine::layout::Layout;
#[doc(inline)]
pub use engine::palette::Palette;
pub use host::{Host, Request};
