//! The bytes that pass between frontends: postcard inside one small envelope.

pub mod flash;

pub(crate) mod envelope;
mod fingerprint;
mod pack;

pub use envelope::{FormatError, Kind, kind_of, trim};
pub use fingerprint::Fingerprint;
pub use pack::{Entry, Flaw, Pack, Record, Table};

pub(crate) const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
