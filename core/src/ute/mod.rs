//! The ute: the tools that it carries, the market that sells them, and all else that makes one
//! game's rules differ from another's.
//!
//! Tools, starting utes, levels and twists all change the game in one way, through [`Abilities`].

mod abilities;
mod badge;
mod command;
mod goal;
mod market;
mod perks;
mod sort;
mod start;
mod tool;
mod tray;

pub use abilities::{Abilities, AidList, Change, Fitting, Perk};
pub use badge::{Badge, BadgeKey, Mark};
pub use command::{Command, Event, Refusal};
pub use goal::{Goal, Lot};
pub use market::{Market, Week};
pub(crate) use perks::{Facts, Perks};
pub use sort::{Sort, Sorts};
pub use start::{Level, Twist, TwistKey, Ute, UteKey};
pub use tool::Tool;
pub(crate) use tray::Tray;

use crate::format::{FormatError, Pack};
use crate::limits;

/// Checks every record of the ute's.
pub(crate) fn check(pack: Pack<'_>) -> Result<(), FormatError> {
    let counts = [
        (pack.keys::<Tool>().len(), limits::TOOLS),
        (pack.keys::<Ute>().len(), limits::UTES),
        (pack.keys::<Level>().len(), limits::LEVELS),
        (pack.keys::<Twist>().len(), limits::TWISTS),
        (pack.keys::<Badge>().len(), limits::BADGES),
    ];
    if counts.iter().any(|(count, limit)| count > limit) {
        return Err(FormatError::Malformed(
            "it has too many tools, utes, levels, twists or badges",
        ));
    }
    pack.check::<Market>()?;
    pack.check::<Week>()?;
    pack.check::<Goal>()?;
    pack.check::<Tool>()?;
    pack.check::<Ute>()?;
    pack.check::<Level>()?;
    pack.check::<Twist>()?;
    pack.check::<Badge>()
}
