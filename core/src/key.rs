//! Stable names for content. A key comes from an entry's id and never from its position, so a
//! save outlives the designer's adding, removing and reordering.

use serde::{Deserialize, Serialize};

use crate::format::CRC;

/// The key of an entry of any kind.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Key(pub u32);

impl Key {
    /// The key of the entry with this id.
    pub const fn of(id: &str) -> Self {
        Self(CRC.checksum(id.as_bytes()))
    }
}

/// A key in exactly four bytes. As a number, postcard would usually spend five on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedKey([u8; 4]);

impl SavedKey {
    pub(crate) fn of(key: impl Into<Key>) -> Self {
        Self(key.into().0.to_le_bytes())
    }

    pub(crate) fn get<K: From<Key>>(self) -> K {
        Key(u32::from_le_bytes(self.0)).into()
    }
}

/// Declares a key that can name only one kind of entry.
macro_rules! key_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[serde(transparent)]
        pub struct $name($crate::Key);

        impl $name {
            /// The key of the entry with this id.
            pub const fn of(id: &str) -> Self {
                Self($crate::Key::of(id))
            }
        }

        impl From<$name> for $crate::Key {
            fn from(key: $name) -> Self {
                key.0
            }
        }

        impl From<$crate::Key> for $name {
            fn from(key: $crate::Key) -> Self {
                Self(key)
            }
        }
    };
}
pub(crate) use key_type;

key_type! {
    /// Names a job.
    JobKey
}

key_type! {
    /// Names the place where a job is worked.
    SiteKey
}

key_type! {
    /// Names what comes at the player during a night.
    ChallengeKey
}
