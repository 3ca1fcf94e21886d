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

use heapless::Vec;

use crate::format::{FormatError, Pack, Record};
use crate::limits;

/// The keys of a pack's first `MOST` records of one kind, by `order`. Ties keep the pack's order.
fn in_order<'p, R: Record<'p>, const MOST: usize>(
    pack: Pack<'p>,
    order: fn(&R) -> u8,
) -> Vec<R::Key, MOST> {
    let mut sorted = Vec::<_, MOST>::new();
    for (key, record) in pack.all::<R>().take(MOST) {
        let place = order(&record);
        let at = sorted.partition_point(|&(earlier, _)| earlier <= place);
        sorted.insert(at, (place, key)).ok();
    }
    sorted.iter().map(|&(_, key)| key).collect()
}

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
