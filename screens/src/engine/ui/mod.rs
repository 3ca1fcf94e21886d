//! The pieces that screens are made of: controls, hints and widgets.

mod controls;
mod hints;
mod widgets;
mod wiring;

pub use controls::{Controls, Focus};
pub use hints::{Label, Pad};
pub use widgets::{Sheet, brackets, button, meter, panel, paper, shadow, tip, tip_height, toast};
