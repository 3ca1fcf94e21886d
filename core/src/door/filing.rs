//! Where a family name comes in the alphabet.

use serde::{Deserialize, Serialize};

use super::Name;
use crate::Key;
use crate::format::{Pack, Record, Table};

/// The plain spelling of a family name that does not start with a capital from A to Z: `EVORA` for
/// Évora. The compiler works it out, and files it under the key of the name as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filing<'p>(pub &'p str);

impl<'p> Record<'p> for Filing<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(59, "filing");
}

impl<'p> Name<'p> {
    /// This name as a guest list sorts it.
    pub(super) fn filed(self, pack: Pack<'p>) -> Self {
        if self.family.starts_with(|initial: char| initial.is_ascii_uppercase()) {
            return self;
        }
        pack.get(Key::of(self.family)).map_or(self, |Filing(family)| Self { family, ..self })
    }
}
