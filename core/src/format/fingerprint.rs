//! A short digest of anything that has a wire form.

use core::fmt;

use postcard::ser_flavors::Flavor;
use serde::{Deserialize, Serialize};

use super::CRC;

/// The CRC-32 of a value's postcard bytes, and so the same on every device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    /// Digests `value` without needing room for its bytes.
    pub fn of(value: &impl Serialize) -> Self {
        static TABLE: crc::Crc<u32> = CRC;
        // Only a full buffer makes postcard fail on the game's types, and a digest never fills.
        postcard::serialize_with_flavor(value, Digest(TABLE.digest())).unwrap_or_default()
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

struct Digest(crc::Digest<'static, u32>);

impl Flavor for Digest {
    type Output = Fingerprint;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.update(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Fingerprint> {
        Ok(Fingerprint(self.0.finalize()))
    }
}
