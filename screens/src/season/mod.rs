//! The frame of a season: each morning's texts, the rules' refusals and the end card.

mod ending;
mod morning;
mod refusal;

pub use ending::draw_ending;
pub(crate) use ending::{EndCard, closing_tune};
pub(crate) use morning::Morning;
