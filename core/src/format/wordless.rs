//! A record less its words.

use super::{CRC, Fingerprint, Pack, Record, wire};

impl<'p> Pack<'p> {
    /// The record under `key` with every text empty, which is much quicker to decode.
    pub(crate) fn get_wordless<R: Record<'p>>(self, key: R::Key) -> Option<R> {
        wire::take_wordless(self.bytes_of::<R>(key), &mut |_| {}).map(|(record, _)| record)
    }

    /// The same for every record of a table, in order of key.
    pub(crate) fn all_wordless<R: Record<'p>>(self) -> impl Iterator<Item = R> + use<'p, R> {
        let records = self.bytes_of_each(R::TABLE);
        records.filter_map(|bytes| Some(wire::take_wordless(bytes, &mut |_| {})?.0))
    }

    /// A digest of the record under `key`, which a change of its words leaves alone.
    pub(crate) fn wordless<R: Record<'p>>(self, key: R::Key) -> Option<Fingerprint> {
        let (bytes, mut digest, mut digested) = (self.bytes_of::<R>(key), CRC.digest(), 0);
        let (_, rest): (R, _) = wire::take_wordless(bytes, &mut |text| {
            digest.update(&bytes[digested..text.start]);
            digested = text.end;
        })?;
        digest.update(&bytes[digested..bytes.len() - rest.len()]);
        Some(Fingerprint(digest.finalize()))
    }
}
