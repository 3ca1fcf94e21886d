//! What a row said when it was exported, so that an import can tell which side has changed since.
//!
//! A stamp is a short digest of each cell that had anything in it, in no order. It therefore
//! survives columns being moved or deleted, and fields that later releases add.

use callout_core::Key;

/// The heading of the column of stamps.
pub(super) const HEADING: &str = "as_exported";

/// Keeps a spreadsheet from taking a stamp for a number.
const PREFIX: char = 'k';
const RADIX: u32 = 36;
const DIGITS: usize = 5;

/// The digests of one row.
#[derive(Clone, Copy)]
pub(super) struct Stamp<'a>(&'a [[u8; DIGITS]]);

impl<'a> Stamp<'a> {
    /// The stamp for a row of these headings and cells.
    pub(super) fn written<'c>(cells: impl Iterator<Item = (&'c String, &'c String)>) -> String {
        let filled = cells.filter(|(_, cell)| !cell.is_empty());
        let digits = filled.flat_map(|(heading, cell)| digest(heading, cell));
        [PREFIX].into_iter().chain(digits.map(char::from)).collect()
    }

    /// The stamp in `cell`, unless it was copied from another row than that of this `id` cell.
    pub(super) fn read(cell: &'a str, id: &str) -> Option<Self> {
        let (digests, rest) = cell.strip_prefix(PREFIX)?.as_bytes().as_chunks();
        Some(Self(digests)).filter(|stamp| rest.is_empty() && stamp.has("id", id))
    }

    /// Whether the row was exported with `cell` under `heading`.
    pub(super) fn has(self, heading: &str, cell: &str) -> bool {
        self.0.contains(&digest(heading, cell))
    }
}

fn digest(heading: &str, cell: &str) -> [u8; DIGITS] {
    let sum = Key::of(&format!("{heading}={cell}")).0;
    let digit = |at| char::from_digit(sum / RADIX.pow(at as u32) % RADIX, RADIX);
    std::array::from_fn(|at| digit(at).expect("it is below the radix") as u8)
}
