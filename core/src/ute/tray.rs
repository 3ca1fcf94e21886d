//! All that a save holds of the ute.

use heapless::Vec;

use super::{Command, Facts, Sorts, Tool};
use crate::board::Job;
use crate::format::Pack;
use crate::format::stored::stored;
use crate::{JobKey, ToolKey, limits};

/// The ute's part of a game. It stays at its default in a campaign that has no market.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tray {
    /// In the order bought. One that the content has lost is kept, in case it comes back.
    pub(crate) tools: Vec<ToolKey, { limits::PLACES }>,
    /// What the market still has of its last deal.
    pub(crate) stock: Vec<ToolKey, { limits::STOCK }>,
    /// The card that was held over from the last board.
    pub(crate) held: Option<JobKey>,
    /// Whether today's board has been dealt again.
    pub(crate) is_redealt: bool,
    pub(crate) has_bought: bool,
    /// Nights won in a row.
    pub(crate) streak: u8,
    /// What was true of the latest job when it was taken.
    pub(crate) tonight: Facts,
}

impl Tray {
    /// Follows renames.
    pub(crate) fn fit(&mut self, pack: Pack<'_>) {
        for tool in self.tools.iter_mut().chain(&mut self.stock) {
            *tool = pack.current::<Tool>(*tool).unwrap_or(*tool);
        }
        self.held = self.held.map(|job| pack.current::<Job>(job).unwrap_or(job));
    }

    /// Every list full, and every number as long on the wire as it can be.
    #[cfg(test)]
    pub(crate) fn largest() -> Self {
        use core::iter::repeat_n;
        let key = crate::Key(u32::MAX);
        let sorts = [super::Sort::OldSite].into_iter().collect();
        Self {
            tools: repeat_n(key.into(), limits::PLACES).collect(),
            stock: repeat_n(key.into(), limits::STOCK).collect(),
            held: Some(key.into()),
            tonight: Facts { sorts, streak: u8::MAX },
            ..Self::default()
        }
    }
}

stored! {
    struct Tray {
        tools: Vec<ToolKey, { limits::PLACES }>,
        stock: Vec<ToolKey, { limits::STOCK }>,
        held: Option<JobKey>,
        is_redealt: bool,
        has_bought: bool,
        streak: u8,
        tonight: Facts,
    }

    struct Facts {
        sorts: Sorts,
        streak: u8,
    }

    enum Command {
        Buy(ToolKey),
        Sell(ToolKey),
        Redeal,
    }
}
