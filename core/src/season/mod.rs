//! The season: the one [`Game`] that frontends talk to, and the days that join board, nights,
//! money and town.

mod card;
mod command;
mod evening;
mod game;
mod morning;
mod night;
mod replay;
mod rules;
mod save;
mod state;
mod story;
mod view;

pub use card::{Card, Offer, Outlook};
pub use command::{Command, Event, Refusal};
pub use game::{Game, Revisions};
pub use replay::{Replay, ReplayError};
pub use save::{Resumed, Summary};
pub use state::{Mode, Start, Tally};
#[cfg(test)]
pub(crate) use story::Deed;
pub(crate) use story::Story;
pub use story::{Condition, Ending, Picture, Text};
pub use view::{Finish, Phase, Rent, Settlement};

pub use crate::money::Difficulty;

// For the screens and the content tools.
#[doc(hidden)]
pub use {
    replay::{Opening, Step},
    rules::{Rules, Season, WalkUp},
    story::{Flag, Remark},
};
