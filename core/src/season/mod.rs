//! The season: the one [`Game`] that frontends talk to, and the days that join board, nights,
//! money and town.

mod campaign;
mod card;
mod command;
mod evening;
mod fit;
mod fittings;
mod game;
mod market;
mod morning;
mod night;
mod replay;
mod revisions;
mod rules;
mod save;
mod scenes;
mod situation;
mod start;
mod state;
mod story;
mod view;

pub use campaign::{Campaign, CampaignId, Claim, EndingId};
pub use card::{Card, Offer, Outlook};
pub use command::{Command, Event, Refusal};
pub use fit::{Fit, Resumed};
pub use game::Game;
pub(crate) use night::{ByTrade, SavedNight, Work};
pub use replay::{Opening, Replay, ReplayError, Step};
pub use revisions::Revisions;
pub use rules::{Rules, Season, WalkUp};
pub use save::Summary;
pub(crate) use situation::Situation;
pub use start::{Mode, Options, Start};
pub use state::Tally;
pub(crate) use state::{Settled, Stage, State, Tonight};
pub use view::{Finish, Phase, Rent, Settlement};

pub use crate::money::Difficulty;
pub use crate::story::{Condition, Ending, Flag, Gate, Picture, Remark, Text};
