//! Compiled content, read in place.
//!
//! The payload is two byte strings: an index, and the records that it points into. Each index row
//! is eight bytes, big-endian so that rows sort as plain numbers: table (1), key (4), offset (3).
//! A lookup is a binary search and one decode, so RAM use does not grow with the content.

use core::fmt;

use serde::ser::{SerializeSeq, Serializer};
use serde::{Deserialize, Serialize};

use super::{Fingerprint, FormatError, Kind, envelope};
use crate::Key;

/// The part of a pack that holds one kind of record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    tag: u8,
    name: &'static str,
}

impl Table {
    const ALIASES: Self = Self::new(0, "alias");

    /// Tags 1 to 19 are the season's, 20 to 39 the rig's, 40 to 59 the door's, 60 to 79 the town's.
    pub(crate) const fn new(tag: u8, name: &'static str) -> Self {
        Self { tag, name }
    }

    /// What one of its records is called.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Where the alias table files a former key of this table.
    fn alias(self, former: Key) -> Key {
        Key(former.0 ^ u32::from(self.tag))
    }
}

/// A rule that a record breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Flaw {
    /// The field at fault, as content spells it.
    pub field: &'static str,
    /// What it must be, in words that follow the field's name.
    pub must: &'static str,
}

impl Flaw {
    /// Passes if `holds`, and otherwise says what `field` must be.
    pub(crate) fn unless(holds: bool, field: &'static str, must: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self { field, must }) }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` must {}", self.field, self.must)
    }
}

/// Something that a pack holds. Its text is borrowed from the pack.
pub trait Record<'p>: Serialize + Deserialize<'p> {
    /// What names it. A record that is alone in its table has the default [`Key`].
    type Key: Copy + From<Key> + Into<Key>;

    /// Where it is kept.
    const TABLE: Table;

    /// Checks what the rules rely on: ranges, order, and that what it names is in `pack`.
    fn check(&self, _pack: Pack<'p>) -> Result<(), Flaw> {
        Ok(())
    }
}

type Row = [u8; 8];

fn address(tag: u8, key: Key) -> u64 {
    u64::from(tag) << 32 | u64::from(key.0)
}

fn address_of(row: &Row) -> u64 {
    u64::from_be_bytes(*row) >> 24
}

fn key_of(row: &Row) -> Key {
    Key(address_of(row) as u32)
}

fn offset_of(row: &Row) -> usize {
    u32::from_be_bytes([0, row[5], row[6], row[7]]) as usize
}

/// A handle on a pack's bytes; cheap to copy.
#[derive(Clone, Copy)]
pub struct Pack<'p> {
    index: &'p [Row],
    records: &'p [u8],
    hash: Fingerprint,
}

impl fmt::Debug for Pack<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pack({})", self.hash)
    }
}

impl<'p> Pack<'p> {
    /// Checks the envelope and index only. Lookups in such a pack are safe, and give nothing for
    /// a record that does not decode.
    pub fn open_unchecked(bytes: &'p [u8]) -> Result<Self, FormatError> {
        let (payload, hash) = envelope::open(Kind::Pack, bytes)?;
        let (index, records): (&[u8], &[u8]) = envelope::decode(payload)?;
        match index.as_chunks() {
            (index, []) if index.is_sorted_by(|a, b| address_of(a) < address_of(b)) => {
                Ok(Self { index, records, hash })
            }
            _ => Err(FormatError::Malformed("its index is out of order")),
        }
    }

    /// Identifies this exact content.
    pub fn hash(self) -> Fingerprint {
        self.hash
    }

    /// The record under `key`.
    pub fn get<R: Record<'p>>(self, key: R::Key) -> Option<R> {
        self.decode(self.find(R::TABLE, key.into())?)
    }

    /// The record that is alone in its table.
    pub fn only<R: Record<'p>>(self) -> Option<R> {
        self.get(Key::default().into())
    }

    /// Whether there is a record under `key`.
    pub fn has<R: Record<'p>>(self, key: R::Key) -> bool {
        self.find(R::TABLE, key.into()).is_some()
    }

    /// The keys of a table, in order.
    pub fn keys<R: Record<'p>>(self) -> impl ExactSizeIterator<Item = R::Key> + Clone + use<'p, R> {
        self.rows(R::TABLE).iter().map(|row| key_of(row).into())
    }

    /// Every record of a table, in order of key.
    pub fn all<R: Record<'p>>(self) -> impl Iterator<Item = (R::Key, R)> + Clone + use<'p, R> {
        let rows = self.rows(R::TABLE).iter();
        rows.filter_map(move |row| Some((key_of(row).into(), self.decode(row)?)))
    }

    /// Today's key for an entry that a save knows as `key`, following a rename.
    pub fn current<R: Record<'p>>(self, key: R::Key) -> Option<R::Key> {
        if self.has::<R>(key) {
            return Some(key);
        }
        let renamed: Key = self.decode(self.find(Table::ALIASES, R::TABLE.alias(key.into()))?)?;
        Some(renamed.into()).filter(|&key| self.has::<R>(key))
    }

    /// The bytes of the record under `key`, for fingerprinting; none if there is no such record.
    pub fn bytes_of<R: Record<'p>>(self, key: R::Key) -> &'p [u8] {
        let Ok(at) = self.position(R::TABLE, key.into()) else { return &[] };
        let end = self.index.get(at + 1).map_or(self.records.len(), offset_of);
        self.records.get(offset_of(&self.index[at])..end).unwrap_or_default()
    }

    /// Decodes and checks every record of a table.
    pub(crate) fn check<R: Record<'p>>(self) -> Result<(), FormatError> {
        self.rows(R::TABLE).iter().try_for_each(|row| {
            let record: R =
                self.decode(row).ok_or(FormatError::Malformed("an entry does not decode"))?;
            record.check(self).map_err(|flaw| FormatError::Flawed { table: R::TABLE.name, flaw })
        })
    }

    fn rows(self, table: Table) -> &'p [Row] {
        let start = self.index.partition_point(|row| row[0] < table.tag);
        let end = self.index.partition_point(|row| row[0] <= table.tag);
        &self.index[start..end]
    }

    fn find(self, table: Table, key: Key) -> Option<&'p Row> {
        self.index.get(self.position(table, key).ok()?)
    }

    fn position(self, table: Table, key: Key) -> Result<usize, usize> {
        self.index.binary_search_by_key(&address(table.tag, key), address_of)
    }

    fn decode<T: Deserialize<'p>>(self, row: &Row) -> Option<T> {
        postcard::from_bytes(self.records.get(offset_of(row)..)?).ok()
    }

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
