//! What the player can do with the ute in the morning, what comes of it, and why not.

use crate::ToolKey;

/// Something done with the ute, before a job is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Buys a tool from the market's stock.
    Buy(ToolKey),
    /// Sells a tool from the ute.
    Sell(ToolKey),
    /// Has the board dealt again.
    Redeal,
}

/// Something that happened to the ute, or because of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A tool was bought.
    Bought(ToolKey),
    /// A tool was sold.
    Sold(ToolKey),
    /// A perk acted on the board or the bank.
    Aided {
        /// Whose perk it is.
        tool: ToolKey,
    },
}

/// Why a command was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The market does not have that tool.
    #[error("The market hasn't got that.")]
    NotInStock,
    /// The ute does not have that tool.
    #[error("That isn't in the ute.")]
    NotCarried,
    /// The ute would have more tools than places.
    #[error("There's no room in the ute. Sell something first.")]
    NoRoom,
    /// No tool deals the board again, or it has done so today.
    #[error("The board stands for today.")]
    NoRedeal,
}
