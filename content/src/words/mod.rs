//! A campaign's own words for the interface, and its translations.

mod exchange;
mod languages;
mod phrase;
mod plural;
mod po;
mod replacements;
mod table;
mod translation;

pub use exchange::{Import, export, import};
pub(crate) use languages::Languages;
pub use languages::{Tag, is_translation};
pub(crate) use replacements::{SECTION, flaw_in_replacement, listing, records};
pub use table::{Line, State, Table, Translated, translated};

/// The most bytes that a PO file may have.
pub const PO_BYTES: usize = 4 << 20;

/// The id of every string of the interface.
pub fn ids() -> impl Iterator<Item = &'static str> + Clone {
    callout_screens::internal::words::CATALOGUE.iter().map(|listing| listing.id)
}
