//! What outlasts a season: settings, lessons learnt, best scores and jobs seen.

mod lessons;
mod settings;

pub use lessons::{Lesson, Lessons};
pub use settings::{Settings, Speed};
