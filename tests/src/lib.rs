//! What the tests share: screenshots that can be read, and ways to play the screens by script.

#[cfg(feature = "handheld")]
pub mod handheld;
pub mod hostile;
pub mod lisbon;
pub mod shots;

mod language;
mod playtester;
mod rehearsal;
mod shot;

pub use language::{in_pseudo, words_of};
pub use playtester::{Playtester, game_where};
pub use rehearsal::{Rehearsal, Rules};
pub use shot::{Image, Line, Shot};
