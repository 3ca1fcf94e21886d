//! What the project's own frontends, editor and tests share. It may change in any release.

pub use crate::app::Preview;
pub use crate::board::{CARD_SIZE, draw_card};
pub use crate::engine::gfx::Canvas;
pub use crate::engine::input::Held;
pub use crate::host::{HostEntry, Place, Played};
pub use crate::message::draw_message;
pub use crate::season::draw_ending;

/// Pictures by name.
pub mod art {
    pub use crate::art::*;
}

/// The door's screen.
pub mod door {
    pub use crate::door::*;
}

/// Canvas, text, words, input and widgets.
pub mod engine {
    pub use crate::engine::*;
}

/// Joining a screen to the game.
pub mod part {
    pub use crate::part::*;
}

/// The sail's screen.
pub mod rig {
    pub use crate::rig::*;
}

/// What a screen is.
pub mod screen {
    pub use crate::screen::*;
}

/// Portraits.
pub mod story {
    pub use crate::story::*;
}

/// The town's screen.
pub mod town {
    pub use crate::town::*;
}

/// Strings by id.
pub mod words {
    pub use crate::words::*;
}
