//! The pieces that screens are made of: controls, hints and widgets.

mod controls;
mod device;
mod hints;
mod widgets;
mod wiring;

pub use controls::{Controls, Focus};
pub use device::{Device, Responder};
pub use hints::{Label, Pad};
pub use widgets::{Sheet, brackets, button, meter, panel, paper, shadow, tip, tip_height, toast};
