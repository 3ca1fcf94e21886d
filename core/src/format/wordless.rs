//! A digest of a record that a change of its words leaves alone.

use postcard::de_flavors::Flavor;

use super::{CRC, Fingerprint, Pack, Record};

impl<'p> Pack<'p> {
    /// A digest of the record under `key`, less its text.
    pub(crate) fn wordless<R: Record<'p>>(self, key: R::Key) -> Option<Fingerprint> {
        static TABLE: crc::Crc<u32> = CRC;
        let rest = self.bytes_of::<R>(key);
        let reader = Reader { rest, digest: TABLE.digest(), held: [None; 2] };
        let mut decoder = postcard::Deserializer::from_flavor(reader);
        R::deserialize(&mut decoder).ok()?;
        decoder.finalize().ok()
    }
}

/// Digests what postcard reads. postcard takes numbers a byte at a time, and text in one piece
/// straight after its length.
struct Reader<'p> {
    rest: &'p [u8],
    digest: crc::Digest<'static, u32>,
    /// The last two bytes, held back in case they are the length of a text.
    held: [Option<u8>; 2],
}

impl<'p> Flavor<'p> for Reader<'p> {
    type Remainder = Fingerprint;
    type Source = &'p [u8];

    fn pop(&mut self) -> postcard::Result<u8> {
        let &byte = self.rest.split_off_first().ok_or(postcard::Error::DeserializeUnexpectedEnd)?;
        self.digest.update(self.held[0].as_slice());
        self.held = [self.held[1], Some(byte)];
        Ok(byte)
    }

    fn try_take_n(&mut self, length: usize) -> postcard::Result<&'p [u8]> {
        let has_short_length = length < 0x80;
        if has_short_length {
            self.digest.update(self.held[0].as_slice());
        }
        self.held = [None; 2];
        self.rest.split_off(..length).ok_or(postcard::Error::DeserializeUnexpectedEnd)
    }

    fn finalize(mut self) -> postcard::Result<Fingerprint> {
        self.held.iter().for_each(|byte| self.digest.update(byte.as_slice()));
        Ok(Fingerprint(self.digest.finalize()))
    }
}
