//! What controls need to know of the player's machine, and whom they tell of a move.

use crate::engine::gfx::Point;
use crate::engine::input::{Held, KeyNames};
use crate::engine::layout::Layout;
use crate::engine::words::Words;

/// The player's screen and controls, as they are just now.
#[derive(Clone, Copy, Debug)]
pub struct Device<'a> {
    /// The size of the screen.
    pub layout: Layout,
    /// The buttons that are down.
    pub held: Held,
    /// Where the pointer is, if it was used more lately than a button.
    pub pointer: Option<Point>,
    /// The player's language.
    pub words: Words<'a>,
    /// The keys to name in hints, if the player is on a keyboard.
    pub(crate) keys: Option<&'a KeyNames>,
}

impl Device<'_> {
    /// An untouched gamepad, in English.
    pub fn new(layout: Layout) -> Self {
        Self { layout, held: Held::default(), pointer: None, words: Words::default(), keys: None }
    }
}

/// Whoever gives input to [`Controls`](super::Controls).
pub trait Responder {
    /// Where the input came from.
    fn device(&self) -> &Device<'_>;
    /// Learns that the input moved the focus.
    fn focus_moved(&mut self);
}
