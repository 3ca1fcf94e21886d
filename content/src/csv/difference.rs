//! One line of an import's preview.

use std::fmt;

use crate::edit::Address;

/// One thing that an import changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difference {
    /// A new entry.
    Added(Address),
    /// An entry that was exported, and that the content no longer has.
    Restored(Address),
    /// An entry that goes.
    Deleted(Address),
    /// A cell of an entry.
    Changed {
        /// The entry.
        entry: Address,
        /// The heading of the column.
        column: String,
        /// The cell before; empty if there was nothing.
        from: String,
        /// The cell after.
        to: String,
        /// What the sheet has, if `to` is that to the nearest cent.
        unrounded: Option<String>,
        /// Whether `from` is newer than the sheet.
        was_edited: bool,
    },
}

impl Difference {
    /// Whether it undoes an edit that was made after the sheet was exported.
    pub fn undoes_an_edit(&self) -> bool {
        matches!(self, Self::Restored(_) | Self::Changed { was_edited: true, .. })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_nothing =
            |cell: &str| if cell.is_empty() { "nothing".into() } else { format!("`{cell}`") };
        match self {
            Self::Added(entry) | Self::Restored(entry) => write!(f, "add {entry}"),
            Self::Deleted(entry) => write!(f, "delete {entry}"),
            Self::Changed { entry, column, from, to, unrounded, .. } => {
                let (from, to) = (or_nothing(from), or_nothing(to));
                write!(f, "change {column} of {entry} from {from} to {to}")?;
                unrounded.iter().try_for_each(|typed| write!(f, ", rounded from `{typed}`"))
            }
        }
    }
}
