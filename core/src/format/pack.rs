//! Compiled content, read in place.
//!
//! The payload is two byte strings: an index, and the records that it points into. Each index row
//! is eight bytes, big-endian so that rows sort as plain numbers: table (1), key (4), offset (3).
//! A lookup is a binary search and one decode, so RAM use does not grow with the content.
//!
//! A record ends where the next row's begins. Rows therefore cannot share bytes, and checking a
//! pack takes time in proportion to its size.

use core::fmt;
use core::ops::Range;

use serde::Deserialize;

use super::{Fingerprint, FormatError, Kind, Record, Table, envelope, wire};
use crate::Key;
use crate::text::UntranslatedHash;

type Row = [u8; 8];

pub(super) fn address(tag: u8, key: Key) -> u64 {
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
    checksum: Fingerprint,
}

impl fmt::Debug for Pack<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pack({})", self.checksum)
    }
}

impl<'p> Pack<'p> {
    /// Identifies this exact content, as a replay names it. Translations do not change it.
    pub fn hash(self) -> Fingerprint {
        self.only().map_or(self.checksum, |UntranslatedHash(hash)| hash)
    }
    /// Checks the envelope and index only. Lookups in such a pack are safe, and give nothing for
    /// a record that does not decode.
    pub fn open_unchecked(bytes: &'p [u8]) -> Result<Self, FormatError> {
        let envelope::Opened { payload, checksum, .. } = envelope::open(Kind::Pack, bytes)?;
        let (index, records): (&[u8], &[u8]) = envelope::decode(payload)?;
        let ascend =
            |a: &Row, b: &Row| address_of(a) < address_of(b) && offset_of(a) <= offset_of(b);
        match index.as_chunks() {
            (index, []) if index.is_sorted_by(ascend) => Ok(Self { index, records, checksum }),
            _ => Err(FormatError::Malformed("its index is out of order")),
        }
    }

    /// A handle on bytes that have been opened before, or have just been written. It takes no time,
    /// however large they are. Lookups in any other bytes are safe, and mean nothing.
    pub fn reopen(bytes: &'p [u8]) -> Option<Self> {
        let envelope::Opened { payload, checksum, .. } = envelope::reopen(bytes)?;
        let (index, records): (&[u8], &[u8]) = envelope::decode(payload).ok()?;
        Some(Self { index: index.as_chunks().0, records, checksum })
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
        self.index[self.rows(R::TABLE)].iter().map(|row| key_of(row).into())
    }

    /// Every record of a table, in order of key.
    pub fn all<R: Record<'p>>(self) -> impl Iterator<Item = (R::Key, R)> + Clone + use<'p, R> {
        self.rows(R::TABLE).filter_map(move |row| self.entry(row))
    }

    /// The same for those that start with `first`. No more of the others is decoded.
    pub(crate) fn starting_with<R: Record<'p>, F: Deserialize<'p> + PartialEq>(
        self,
        first: F,
    ) -> impl Iterator<Item = (R::Key, R)> + use<'p, R, F> {
        let starts_so = move |&row: &usize| self.decode::<F>(row).is_some_and(|it| it == first);
        self.rows(R::TABLE).filter(starts_so).filter_map(move |row| self.entry(row))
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
        self.bytes_in(R::TABLE, key.into())
    }

    /// The bytes under `key` in `table`; none if there is no such record.
    pub fn bytes_in(self, table: Table, key: Key) -> &'p [u8] {
        self.find(table, key).map_or(&[], |row| self.bytes_at(row))
    }

    /// Where `text` starts among the records, if it is borrowed from them.
    pub fn offset_of(self, text: &str) -> Option<usize> {
        self.records.element_offset(text.as_bytes().first()?)
    }

    /// Refuses a table that a later release added, since the game would play wrongly without it.
    pub(crate) fn check_tables(self) -> Result<(), FormatError> {
        let is_known = self.index.iter().all(|row| Table::is_known(row[0]));
        if is_known { Ok(()) } else { Err(FormatError::Newer { version: Kind::Pack.version() }) }
    }

    /// Decodes and checks every record of a table. One with bytes left over is a later release's.
    pub(crate) fn check<R: Record<'p>>(self) -> Result<(), FormatError> {
        self.rows(R::TABLE).try_for_each(|row| {
            let (record, rest): (R, _) = wire::take(self.bytes_at(row))
                .ok_or(FormatError::Malformed("an entry does not decode"))?;
            if !rest.is_empty() {
                return Err(FormatError::Newer { version: Kind::Pack.version() });
            }
            record.check(self).map_err(|flaw| FormatError::Flawed { table: R::TABLE.name(), flaw })
        })
    }

    pub(super) fn bytes_of_each(self, table: Table) -> impl Iterator<Item = &'p [u8]> {
        self.rows(table).map(move |row| self.bytes_at(row))
    }

    fn rows(self, table: Table) -> Range<usize> {
        self.index.partition_point(|row| row[0] < table.tag)
            ..self.index.partition_point(|row| row[0] <= table.tag)
    }

    fn find(self, table: Table, key: Key) -> Option<usize> {
        self.index.binary_search_by_key(&address(table.tag, key), address_of).ok()
    }

    fn bytes_at(self, row: usize) -> &'p [u8] {
        let end = self.index.get(row + 1).map_or(self.records.len(), offset_of);
        self.records.get(offset_of(&self.index[row])..end).unwrap_or_default()
    }

    fn entry<R: Record<'p>>(self, row: usize) -> Option<(R::Key, R)> {
        Some((key_of(&self.index[row]).into(), self.decode(row)?))
    }

    fn decode<T: Deserialize<'p>>(self, row: usize) -> Option<T> {
        wire::take(self.bytes_at(row)).map(|(record, _)| record)
    }
}
