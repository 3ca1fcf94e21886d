//! Changing content as a designer would by hand: only the lines concerned, and nothing else.
//!
//! An [`Outline`] shows each entry as a plain [`Value`]. To edit, change a copy of that value and
//! hand it back; the difference becomes the smallest change to the file's text. A [`Session`] adds
//! undo, saving, recovery and other people's edits.

mod action;
mod blank;
mod entries;
mod excerpt;
mod filing;
mod fresh;
mod history;
mod merge;
pub(crate) mod numeral;
mod outline;
mod pairings;
mod patch;
mod pictures;
mod recovery;
mod reference;
mod removal;
mod render;
mod search;
mod session;
mod story;
mod stretch;
mod suggest;
mod syntax;
mod value;
mod watcher;
mod yard;

pub use crate::art::{Catalogue, LookKind, Offered, Size, Wanted, is_picture, starter_files};
pub use action::{Acted, Action};
pub use blank::{PLACEHOLDER, id_from, titled};
pub use entries::{Change, Use};
pub use excerpt::Excerpt;
pub use fresh::plain_yard;
pub use history::History;
pub use merge::{Clash, Side};
pub use numeral::Adjustment;
pub use outline::{Address, Outline, Written};
pub use pairings::Pairings;
pub use reference::field_reference;
pub use removal::{Consequence, Remedy, Removal};
pub use search::{Hit, Search};
pub use session::Session;
pub use suggest::{Aim, Suggestion};
pub(crate) use value::as_shown;
pub use value::{Value, is_invisible};
pub use watcher::Watcher;
pub use yard::{Layer, Piece, YardPlan};

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The entry is not there.
    #[error("there is no {0}")]
    Gone(Address),
    /// The id has the wrong shape.
    #[error(
        "`{0}` cannot be an id: use up to 48 lowercase letters, digits, `-` and `_`, starting with a letter or a digit"
    )]
    BadId(String),
    /// The id is another entry's, now or formerly.
    #[error("`{0}` already names {1}")]
    Taken(String, Address),
    /// A file that the edit may concern is not TOML.
    #[error("{0} is not valid TOML; mend its text first")]
    Unparsed(String),
    /// A file is laid out in a way that this edit would have damaged.
    #[error("{0} could not be changed safely; make this change in its text")]
    Layout(String),
    /// Something in the content has no room in a workbook.
    #[error("it cannot be written as a workbook: {0}")]
    Workbook(String),
}
