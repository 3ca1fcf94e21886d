//! The story: scenes and their replies, and what became of everybody.

mod fates;
mod portrait;
mod scene;
mod setting;
mod stakes;
mod talk;

pub(crate) use fates::Fates;
pub use portrait::{PORTRAIT_SIZE, draw_portrait};
pub(crate) use scene::SceneScreen;
pub(crate) use stakes::Stakes;
