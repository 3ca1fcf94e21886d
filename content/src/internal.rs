//! What `callout-kit`, the game, the editor and the tests share. It may change in any release.

pub use crate::editions::FIRST_EDITION;
pub use crate::progress::{Progress, Share};
pub use crate::source::{Draft, Entry, Template, is_valid_id};
pub use crate::wording::counted;

/// Proving that jobs can be won.
pub mod audit {
    pub use crate::audit::*;
}

/// What boards show.
pub mod board {
    pub use crate::board::*;
}

/// Programs that may have no console.
pub mod console {
    pub use crate::console::*;
}

/// Spreadsheets.
pub mod csv {
    pub use crate::csv::*;
}

/// The door's audit and bots.
pub mod door {
    pub use crate::door::*;
}

/// Changing content source.
pub mod edit {
    pub use crate::edit::*;
}

/// Reading and writing within limits.
pub mod files {
    pub use crate::files::*;
}

/// Files for a handheld.
pub mod handheld {
    pub use crate::handheld::*;
}

/// Campaigns as pages.
pub mod page {
    pub use crate::page::*;
}

/// The sail's audit and bots.
pub mod rig {
    pub use crate::rig::*;
}

/// Campaigns for tests.
pub mod samples {
    pub use crate::samples::*;
}

/// What content source may say.
pub mod schema {
    pub use crate::schema::*;
}

/// What depends on what in the story, and how much of it bots meet.
pub mod story {
    pub use crate::story::*;
}

/// Measuring the town.
pub mod town {
    pub use crate::town::*;
}

/// Measuring tools, utes and levels.
pub mod ute {
    pub use crate::ute::*;
}

/// Translations.
pub mod words {
    pub use crate::words::*;
}
