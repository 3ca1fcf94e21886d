//! Where a screen of the game can send the player.

use callout_core::SiteKey;
use callout_core::season::{Command, Game};

/// What a screen asks of the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Play(Command),
    Open(Destination),
}

/// A screen to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Title,
    /// The morning paper.
    Paper,
    Texts,
    /// The scene that the game has to play, or else what would follow it.
    Scene,
    /// The market if it has new stock, and then the board.
    Market,
    /// The ute and the market, from the board.
    Ute,
    /// The board as it goes up for the day.
    FreshBoard,
    /// The board, with the focus on this card.
    Board(usize),
    /// The job sheet for this card.
    Sheet(usize),
    /// The job sheet for turning up at this site.
    WalkUp(SiteKey),
    Ledger,
    Town,
    Night,
    Invoice,
    Promotion,
    End,
    /// What became of everybody, and then the final count.
    Fates,
    /// The figures after the end, and then the title.
    FinalCount,
}

/// What leaving the invoice does: its scene if there is one, and else the next day.
pub(crate) fn after_invoice(game: &Game<'_>) -> Step {
    match game.scene() {
        Some(_) => Step::Open(Destination::Scene),
        None => Step::Play(Command::Continue),
    }
}
