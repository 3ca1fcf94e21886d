//! The frame of a season: each morning's texts, the rules' refusals and the end card.

mod ending;
mod morning;
mod refusal;

pub(crate) use ending::EndCard;
pub use ending::draw_ending;
pub(crate) use morning::Morning;
