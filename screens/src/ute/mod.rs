//! The ute and the market, the figures that end a game, and the pictures of tools and badges.

mod detail;
mod goal;

mod market;
mod pictures;
mod places;
mod refusal;
mod result;
mod wares;

pub(crate) use goal::draw_goal_notice;
pub(crate) use market::Market;
pub(crate) use pictures::{BADGE_SIZE, TOOL_SIZE, UTE_SIZE, draw_badge, draw_tool, draw_ute};
pub(crate) use result::FinalCount;
