//! The header that every file starts with. It never changes, so any version can tell a newer
//! file from a damaged one.
//!
//! | Offset | Bytes | Holds |
//! | --- | --- | --- |
//! | 0 | 4 | `CLOT` |
//! | 4 | 4 | CRC-32 of everything after it |
//! | 8 | 1 | kind |
//! | 9 | 1 | format version |
//! | 10 | 4 | length of the payload |

use core::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{CRC, Fingerprint, Flaw, wire};
use crate::limits;

const MAGIC: [u8; 4] = *b"CLOT";
const CHECKED_FROM: usize = 8;
const HEADER_BYTES: usize = 14;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[repr(u8)]
pub enum Kind {
    /// Compiled content.
    Pack = b'P',
    /// A season in progress.
    Save = b'S',
    /// A recording of a season.
    Replay = b'R',
    /// Settings and records that outlast a season.
    Profile = b'O',
}

impl Kind {
    const ALL: [Self; 4] = *Self::VARIANTS.as_array().unwrap();

    /// The format version that this build writes. It reads every earlier one too.
    pub const fn version(self) -> u8 {
        match self {
            Self::Pack | Self::Replay => 1,
            Self::Save | Self::Profile => 2,
        }
    }

    /// The most bytes that a file of this kind may have.
    pub const fn limit(self) -> usize {
        match self {
            Self::Pack => limits::PACK_BYTES,
            Self::Save => limits::SAVE_BYTES,
            Self::Replay => limits::REPLAY_BYTES,
            Self::Profile => limits::PROFILE_BYTES,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pack => "pack",
            Self::Save => "save",
            Self::Replay => "replay",
            Self::Profile => "profile",
        })
    }
}

/// Why bytes could not be read or written. Each message follows a file's name well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FormatError {
    /// The bytes do not start as the game's files do.
    #[error("it is not a Callout file")]
    Foreign,
    /// The bytes end early.
    #[error("it is truncated: only {found} of its {expected} bytes are there")]
    Truncated {
        /// Bytes present.
        found: usize,
        /// Bytes that the header promises.
        expected: usize,
    },
    /// The bytes are not those that were written.
    #[error("it is damaged or was altered: its checksum does not match")]
    Altered,
    /// It is one of the game's files, but not the kind asked for.
    #[error("it is a {found}, not a {expected}")]
    WrongKind {
        /// What it is.
        found: Kind,
        /// What was asked for.
        expected: Kind,
    },
    /// A later release wrote it.
    #[error("a newer Callout wrote it, in format version {version}; update the game to open it")]
    Newer {
        /// The file's format version.
        version: u8,
    },
    /// It is over the limit for its kind.
    #[error("it is too large: a {0} may have at most {limit} bytes", limit = .0.limit())]
    TooLarge(Kind),
    /// The checksum holds, but the contents are not what the game writes.
    #[error("it is malformed: {0}")]
    Malformed(&'static str),
    /// An entry of a pack breaks a rule.
    #[error("it has a faulty {table}: {flaw}")]
    Flawed {
        /// The kind of entry.
        table: &'static str,
        /// What is wrong with it.
        flaw: Flaw,
    },
}

struct Header {
    crc: u32,
    kind: u8,
    version: u8,
    total_bytes: usize,
}

impl Header {
    fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            return Err(FormatError::Foreign);
        }
        let Some(&[.., c0, c1, c2, c3, kind, version, l0, l1, l2, l3]) =
            bytes.first_chunk::<HEADER_BYTES>()
        else {
            return Err(FormatError::Truncated { found: bytes.len(), expected: HEADER_BYTES });
        };
        let payload_bytes = u32::from_le_bytes([l0, l1, l2, l3]) as usize;
        let total_bytes = payload_bytes.saturating_add(HEADER_BYTES);
        Ok(Self { crc: u32::from_le_bytes([c0, c1, c2, c3]), kind, version, total_bytes })
    }

    fn kind(&self) -> Result<Kind, FormatError> {
        Kind::ALL.into_iter().find(|&kind| kind as u8 == self.kind).ok_or(FormatError::Altered)
    }
}

/// What kind of file `bytes` claims to be.
pub fn kind_of(bytes: &[u8]) -> Result<Kind, FormatError> {
    Header::read(bytes)?.kind()
}

/// The file at the start of `region`, without the padding or erased flash that follows it.
pub fn trim(region: &[u8]) -> &[u8] {
    Header::read(region).ok().and_then(|header| region.get(..header.total_bytes)).unwrap_or(region)
}

/// What a sound envelope holds.
pub(crate) struct Opened<'a> {
    pub(crate) version: u8,
    pub(crate) payload: &'a [u8],
    pub(crate) checksum: Fingerprint,
}

/// Checks the envelope of a file of the `expected` kind.
pub(crate) fn open(expected: Kind, bytes: &[u8]) -> Result<Opened<'_>, FormatError> {
    let header = Header::read(bytes)?;
    let found = header.kind()?;
    if found != expected {
        return Err(FormatError::WrongKind { found, expected });
    }
    if bytes.len() > expected.limit() {
        return Err(FormatError::TooLarge(expected));
    }
    if bytes.len() < header.total_bytes {
        return Err(FormatError::Truncated { found: bytes.len(), expected: header.total_bytes });
    }
    if bytes.len() > header.total_bytes || CRC.checksum(&bytes[CHECKED_FROM..]) != header.crc {
        return Err(FormatError::Altered);
    }
    match header.version {
        0 => Err(FormatError::Malformed("there is no format version 0")),
        version if version > expected.version() => Err(FormatError::Newer { version }),
        version => Ok(Opened {
            version,
            payload: &bytes[HEADER_BYTES..],
            checksum: Fingerprint(header.crc),
        }),
    }
}

/// The envelope of a file that [`open`] has accepted before. It checks nothing again.
pub(crate) fn reopen(bytes: &[u8]) -> Option<Opened<'_>> {
    let (header, payload) = (Header::read(bytes).ok()?, bytes.get(HEADER_BYTES..)?);
    Some(Opened { version: header.version, payload, checksum: Fingerprint(header.crc) })
}

/// Decodes a payload, all of which must belong to the value.
pub(crate) fn decode<'a, T: Deserialize<'a>>(payload: &'a [u8]) -> Result<T, FormatError> {
    match wire::take(payload) {
        Some((value, [])) => Ok(value),
        _ => Err(FormatError::Malformed("its contents do not decode")),
    }
}

/// Writes `value` in an envelope at the start of `buffer`, and returns the bytes written.
pub(crate) fn seal<'b>(
    kind: Kind,
    value: &impl Serialize,
    buffer: &'b mut [u8],
) -> Result<&'b [u8], FormatError> {
    let too_large = FormatError::TooLarge(kind);
    let room = buffer.len().min(kind.limit());
    let payload = buffer.get_mut(HEADER_BYTES..room).ok_or(too_large)?;
    let mut payload_bytes = 0;
    let poured = wire::pour(value, &mut |bytes| {
        let start = payload_bytes;
        payload_bytes += bytes.len();
        if let Some(place) = payload.get_mut(start..payload_bytes) {
            place.copy_from_slice(bytes);
        }
    });
    if poured.is_err() || payload_bytes > payload.len() {
        return Err(too_large);
    }

    let file = &mut buffer[..HEADER_BYTES + payload_bytes];
    file[..4].copy_from_slice(&MAGIC);
    file[8] = kind as u8;
    file[9] = kind.version();
    file[10..HEADER_BYTES].copy_from_slice(&(payload_bytes as u32).to_le_bytes());
    let crc = CRC.checksum(&file[CHECKED_FROM..]);
    file[4..CHECKED_FROM].copy_from_slice(&crc.to_le_bytes());
    Ok(file)
}
