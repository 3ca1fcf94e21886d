//! Writing a pack, which only the content compiler does.

use serde::ser::{Serialize, SerializeSeq, Serializer};

use super::pack::address;
use super::{FormatError, Kind, Pack, Table, envelope};
use crate::Key;

impl Pack<'_> {
    /// Writes a pack of `entries` into `buffer`. Their order makes no difference to the bytes.
    pub fn write<'b, B: AsRef<[u8]>>(
        entries: &mut [Entry<B>],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], FormatError> {
        entries.sort_unstable_by_key(|entry| entry.address);
        let rows = entries.iter().scan(0, |offset, entry| {
            let row = (entry.address << 24 | *offset).to_be_bytes();
            *offset += entry.bytes.as_ref().len() as u64;
            Some(row)
        });
        let records = entries.iter().flat_map(|entry| entry.bytes.as_ref()).copied();
        envelope::seal(Kind::Pack, &(Bytes(rows.flatten()), Bytes(records)), buffer)
    }
}

/// A record on its way into a pack.
#[derive(Clone, Debug)]
pub struct Entry<B> {
    address: u64,
    bytes: B,
}

impl<B> Entry<B> {
    /// The postcard `bytes` of a record of `table`.
    pub fn new(table: Table, key: Key, bytes: B) -> Self {
        Self { address: address(table.tag, key), bytes }
    }

    /// A former key of `table`, with the postcard `bytes` of the key that replaced it.
    pub fn alias(table: Table, former: Key, bytes: B) -> Self {
        Self::new(Table::ALIASES, table.alias(former), bytes)
    }
}

/// A byte string that is written straight from its pieces.
struct Bytes<I>(I);

impl<I: Iterator<Item = u8> + Clone> Serialize for Bytes<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bytes = serializer.serialize_seq(Some(self.0.clone().count()))?;
        self.0.clone().try_for_each(|byte| bytes.serialize_element(&byte))?;
        bytes.end()
    }
}
