//! How a fuzzer's bytes describe a file. Checksums would turn nearly every mutation away at the
//! door, so most inputs are something to be sealed first.

use callout_core::format::Kind;

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const ENVELOPE_BYTES: usize = 14;

/// How far inside a file the body of an input goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    /// It is the file.
    Raw,
    /// It is the payload of a sound envelope.
    Sealed,
    /// It is one part of a sound file. Each reader says which.
    Part,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Input<'i> {
    pub(super) depth: Depth,
    /// Picks among whatever the reader has several of.
    pub(super) choice: usize,
    pub(super) body: &'i [u8],
}

impl<'i> Input<'i> {
    pub(super) const HEADER_BYTES: usize = 3;

    pub(super) fn parse(bytes: &'i [u8]) -> Option<Self> {
        let (&[depth, low, high], body) = bytes.split_first_chunk()?;
        let depth = [Depth::Raw, Depth::Sealed, Depth::Part][usize::from(depth % 3)];
        Some(Self { depth, choice: u16::from_le_bytes([low, high]).into(), body })
    }

    pub(super) fn pick<T>(self, choices: &[T]) -> &T {
        &choices[self.choice % choices.len()]
    }
}

impl Depth {
    /// The bytes that [`Input::parse`] takes apart.
    pub(super) fn input(self, choice: usize, body: &[u8]) -> Vec<u8> {
        let choice = u16::try_from(choice).expect("there are not so many choices");
        [&[self as u8][..], &choice.to_le_bytes(), body].concat()
    }
}

/// `payload` in an envelope, written from `docs/formats.md` and not by the game's own code.
pub fn sealed(kind: Kind, payload: &[u8]) -> Vec<u8> {
    let length = u32::try_from(payload.len()).expect("it is under 4 GiB").to_le_bytes();
    let checked = [&[kind as u8, kind.version()][..], &length, payload].concat();
    [b"CLOT", &CRC.checksum(&checked).to_le_bytes(), &checked[..]].concat()
}

/// What is inside the envelope of a sound file.
pub(super) fn payload(file: &[u8]) -> &[u8] {
    &file[ENVELOPE_BYTES..]
}
