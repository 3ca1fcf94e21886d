//! The optional parts of a file, which follow its fixed part in order of tag. Each is a tag, a
//! length and that many bytes.

use serde::ser::Error;
use serde::{Deserialize, Serialize, Serializer};

use crate::format::{FormatError, Kind, envelope, wire};

const UNDECODABLE: FormatError = FormatError::Malformed("its contents do not decode");

/// The tag of a section. It is never given another meaning.
#[derive(Clone, Copy)]
pub(super) struct Section(pub(super) u8);

impl Section {
    /// This section for writing. With no value it takes no bytes.
    pub(super) fn holding<T: Serialize>(self, value: Option<T>) -> impl Serialize {
        Written { tag: self.0, value }
    }
}

struct Written<T> {
    tag: u8,
    value: Option<T>,
}

impl<T: Serialize> Serialize for Written<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Some(value) = &self.value else { return to.serialize_unit() };
        (self.tag, wire::size(value).map_err(S::Error::custom)? as u32, value).serialize(to)
    }
}

/// The sections of a file that have yet to be read.
pub(super) struct Sections<'a> {
    /// The file's format version.
    pub(super) version: u8,
    rest: &'a [u8],
    /// The last tag asked for.
    known: u8,
}

impl<'a> Sections<'a> {
    /// Opens a file, and reads its fixed part.
    pub(super) fn after<T: Deserialize<'a>>(
        kind: Kind,
        file: &'a [u8],
    ) -> Result<(T, Self), FormatError> {
        let envelope::Opened { version, payload, .. } = envelope::open(kind, file)?;
        let (fixed, rest) = wire::take(payload).ok_or(UNDECODABLE)?;
        Ok((fixed, Self { version, rest, known: 0 }))
    }

    /// The value of `section`, if the file has it. Ask in order of tag.
    pub(super) fn take<T: Deserialize<'a>>(
        &mut self,
        Section(tag): Section,
    ) -> Result<Option<T>, FormatError> {
        debug_assert!(tag > self.known);
        self.known = tag;
        if self.rest.first() != Some(&tag) {
            return Ok(None);
        }
        let bytes;
        (bytes, self.rest) = wire::take(&self.rest[1..]).ok_or(UNDECODABLE)?;
        envelope::decode(bytes).map(Some)
    }

    /// Refuses a file that has more. To play on without a later release's section would lose it.
    pub(super) fn finish(self) -> Result<(), FormatError> {
        match self.rest.first() {
            None => Ok(()),
            Some(&tag) if tag > self.known => Err(FormatError::Newer { version: self.version }),
            Some(_) => Err(FormatError::Malformed("its sections are out of order")),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    const NAME: Section = Section(1);
    const COUNT: Section = Section(3);

    fn file(payload: &impl Serialize) -> Vec<u8> {
        envelope::seal(Kind::Save, payload, &mut [0; 64]).unwrap().to_vec()
    }

    fn read(file: &[u8]) -> Result<(u8, Option<&str>, Option<u16>), FormatError> {
        let (fixed, mut sections) = Sections::after(Kind::Save, file)?;
        let found = (fixed, sections.take(NAME)?, sections.take(COUNT)?);
        sections.finish().map(|()| found)
    }

    #[test]
    fn a_section_is_its_tag_length_and_bytes_and_an_absent_one_is_nothing() {
        for (name, count, payload) in [
            (None, None, &[7][..]),
            (None, Some(300), &[7, 3, 2, 0xac, 2]),
            (Some("ab"), Some(1), &[7, 1, 3, 2, b'a', b'b', 3, 1, 1]),
        ] {
            let file = file(&(7_u8, NAME.holding(name), COUNT.holding(count)));
            assert_eq!(envelope::open(Kind::Save, &file).unwrap().payload, payload);
            assert_eq!(read(&file), Ok((7, name, count)));
        }
    }

    #[test]
    fn a_section_from_a_later_release_is_told_from_damage() {
        let later = file(&(7_u8, COUNT.holding(Some(1_u16)), Section(4).holding(Some(()))));
        assert_eq!(read(&later), Err(FormatError::Newer { version: Kind::Save.version() }));
        let twice = file(&(7_u8, NAME.holding(Some("a")), NAME.holding(Some("b"))));
        for damaged in [twice, file(&[7_u8, 3, 9, 1]), file(&[7_u8, 3, 2, 1, 1])] {
            assert!(matches!(read(&damaged), Err(FormatError::Malformed(_))));
        }
    }
}
