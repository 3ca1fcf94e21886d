//! A digest of a record that a change of its words leaves alone.

use super::{CRC, Fingerprint, Pack, Record, wire};

impl<'p> Pack<'p> {
    /// A digest of the record under `key`, less its text.
    pub(crate) fn wordless<R: Record<'p>>(self, key: R::Key) -> Option<Fingerprint> {
        let (bytes, mut digest, mut digested) = (self.bytes_of::<R>(key), CRC.digest(), 0);
        let (_, rest): (R, _) = wire::take_noting_text(bytes, &mut |text| {
            digest.update(&bytes[digested..text.start]);
            digested = text.end;
        })?;
        digest.update(&bytes[digested..bytes.len() - rest.len()]);
        Some(Fingerprint(digest.finalize()))
    }
}
