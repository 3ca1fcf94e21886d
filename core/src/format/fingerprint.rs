//! A short digest of anything that has a wire form.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::{CRC, wire};

/// The CRC-32 of a value's postcard bytes, and so the same on every device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    /// Digests `value` without needing room for its bytes.
    pub fn of(value: &impl Serialize) -> Self {
        let mut digest = CRC.digest();
        // postcard has a wire form for all of the game's types.
        let poured = wire::pour(value, &mut |bytes| digest.update(bytes));
        poured.map(|()| Self(digest.finalize())).unwrap_or_default()
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}
