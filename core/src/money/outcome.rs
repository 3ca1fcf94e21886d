//! What a night comes to, whatever its trade.

use heapless::Vec;

use super::Line;
use crate::{Cents, Percent, limits};

/// Why a night was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// The player gave the job up.
    WalkedOff,
    /// The garden was lost.
    Garden,
    /// The job was to hold on and break nothing, and the sail did not last the night.
    SailDown,
    /// The job was to hold on and break nothing, and something broke.
    Breakage,
    /// Vibe reached 0.
    DeadRoom,
    /// Aggro reached 100.
    Riot,
    /// The inspector shut the door.
    ShutDown,
}

/// All that money and the season know of how a night went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outcome<'p> {
    pub(crate) loss: Option<Loss>,
    /// The share of the job's bonus that it earned.
    pub(crate) bonus: Percent,
    pub(crate) gear: Cents,
    /// The part of the gear that was paid for already.
    pub(crate) shed: Cents,
    /// What was broken or fined, as positive amounts. Some may be for nothing.
    pub(crate) charges: Vec<Line<'p>, { limits::ITEMS }>,
    /// How many things must be put right under warranty.
    pub(crate) repairs: u8,
    /// Whether it leaves the site protected from the town's weather.
    pub(crate) shelters: bool,
    pub(crate) tips: Cents,
}

impl Outcome<'_> {
    pub(crate) fn perfect() -> Self {
        Self { bonus: Percent::WHOLE, ..Self::default() }
    }

    pub(crate) const fn is_won(&self) -> bool {
        self.loss.is_none()
    }

    /// Whether the player is billed for any harm.
    pub(crate) fn is_charged(&self) -> bool {
        self.charges.iter().any(|charge| charge.amount != Cents::ZERO)
    }
}
