//! The bytes that pass between frontends: postcard inside one small envelope.

#[doc(hidden)]
pub mod flash;

pub(crate) mod envelope;
mod fingerprint;
mod more;
mod pack;
mod pack_writer;
mod record;
pub(crate) mod stored;
pub(crate) mod wire;
mod wordless;

pub use envelope::{FormatError, Kind, kind_of, trim};
pub use fingerprint::Fingerprint;
pub use more::More;
pub use pack::Pack;
pub use pack_writer::Entry;
pub use record::{Flaw, FlawCause, Record, Table};

pub(crate) static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
