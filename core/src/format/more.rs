//! Fields that a record gains without moving a byte of the packs that do not use them.

use core::fmt;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The byte that says there is more.
const MARK: u8 = 1;

/// The last field of a record. At its default it takes no bytes, and the record just ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct More<T>(pub T);

impl<T> Deref for More<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for More<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Serialize + Default + PartialEq> Serialize for More<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.0 == T::default() { to.serialize_unit() } else { (MARK, &self.0).serialize(to) }
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for More<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            T::deserialize(from).map(Self)
        } else {
            from.deserialize_tuple(2, Marked(PhantomData))
        }
    }
}

struct Marked<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + Default> Visitor<'de> for Marked<T> {
    type Value = More<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the rest of a record")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<More<T>, A::Error> {
        // A reader knows that the record has ended, or else fails to read one more byte.
        if rest.size_hint() == Some(0) {
            return Ok(More::default());
        }
        match rest.next_element::<u8>() {
            Err(_) => Ok(More::default()),
            Ok(Some(MARK)) => rest.next_element()?.map(More).ok_or(Error::invalid_length(1, &self)),
            Ok(_) => Err(Error::invalid_length(0, &self)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Record = (u8, More<u16>);

    #[test]
    fn it_takes_no_bytes_at_its_default_and_damage_is_not_taken_for_that() {
        for (record, bytes) in [((7, More(0)), &[7][..]), ((7, More(5)), &[7, MARK, 5])] {
            assert_eq!(postcard::to_slice::<Record>(&record, &mut [0; 8]).unwrap(), bytes);
            assert_eq!(postcard::from_bytes::<Record>(bytes), Ok(record));
        }
        assert!(
            [&[7, MARK][..], &[7, 2, 5]]
                .iter()
                .all(|it| postcard::from_bytes::<Record>(it).is_err())
        );
    }
}
