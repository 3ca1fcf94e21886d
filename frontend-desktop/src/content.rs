//! The content being played.

use std::borrow::Cow;
use std::path::Path;

use callout_content::{Error, load_pack, shipped_bytes};
use callout_core::format::Pack;

/// The bytes of a sound pack, from which the game borrows its text.
pub(crate) struct Content(Cow<'static, [u8]>);

impl Content {
    pub(crate) fn shipped() -> Self {
        Self(shipped_bytes().into())
    }

    /// Compiles a folder, or reads a pack.
    pub(crate) fn load(path: &Path) -> Result<Self, Error> {
        load_pack(path).map(|bytes| Self(bytes.into()))
    }

    pub(crate) fn pack(&self) -> Pack<'_> {
        Pack::open_unchecked(&self.0).expect("it was checked as it was loaded")
    }
}
