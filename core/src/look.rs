//! Looks: names for pictures, of which the program has some and a campaign may add more.
//!
//! A look is the key of its id. A pack holds it as one varint: a small number is a position among
//! the built-in looks of its kind, so those lists may only grow at the end, and a larger number
//! has the key in its low 32 bits.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Key;
use crate::format::{Record, Table};

/// A kind of look.
pub trait Look: Copy + From<Key> + Into<Key> {
    /// The ids of the built-in ones.
    const BUILT_IN: &[&str];
    /// Where a pack lists those that its campaign adds.
    const TABLE: Table;
}

/// Says that a campaign adds the look that this is filed under. Its picture is in the pack's art.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Added<L> {
    #[serde(skip)]
    look: PhantomData<L>,
}

impl<L: Look> Record<'_> for Added<L> {
    type Key = L;
    const TABLE: Table = L::TABLE;
}

/// The campaign's pictures. Only the screens read them, and no bytes can make them misbehave.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Art<'p> {
    /// A gallery, in the screens' format.
    pub bytes: &'p [u8],
}

impl<'p> Record<'p> for Art<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(90, "art");
}

/// A look as it is written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    /// A position among the built-in looks.
    BuiltIn(usize),
    /// A campaign's own.
    Added {
        /// The key of its id.
        key: Key,
        /// For a garment, the position of its slot.
        group: u8,
    },
}

impl Stored {
    /// The varint.
    pub const fn number(self) -> u64 {
        match self {
            Self::BuiltIn(position) => position as u64,
            Self::Added { key, group } => (group as u64 + 1) << 32 | key.0 as u64,
        }
    }

    /// Formats that people read get a built-in look's id in place of its position.
    pub(crate) fn write<S: Serializer>(self, ids: &[&str], to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::BuiltIn(position) if to.is_human_readable() => to.serialize_str(ids[position]),
            _ => to.serialize_u64(self.number()),
        }
    }

    /// A position that this gives is always within `ids`.
    pub(crate) fn read<'de, D: Deserializer<'de>>(ids: &[&str], from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            from.deserialize_any(Among(ids))
        } else {
            from.deserialize_u64(Among(ids))
        }
    }
}

/// Reads a look whose built-in ids are these.
struct Among<'a>(&'a [&'a str]);

impl Visitor<'_> for Among<'_> {
    type Value = Stored;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a look")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Stored, E> {
        let (high, low) = ((number >> 32) as u32, number as u32);
        match high.checked_sub(1).map(u8::try_from) {
            Some(Ok(group)) => Ok(Stored::Added { key: Key(low), group }),
            None if low < self.0.len() as u32 => Ok(Stored::BuiltIn(low as usize)),
            _ => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }

    fn visit_str<E: Error>(self, id: &str) -> Result<Stored, E> {
        let position = self.0.iter().position(|&known| known == id);
        position.map(Stored::BuiltIn).ok_or_else(|| E::invalid_value(Unexpected::Str(id), &self))
    }
}

/// Declares a kind of look, its table and the built-in ones.
macro_rules! look_type {
    (
        $(#[$doc:meta])* $name:ident in $table:expr;
        $($(#[$about:meta])* $look:ident $id:literal),+ $(,)?
    ) => {
        $(#[$doc])*
        ///
        /// The constants are the built-in ones. A campaign may add others.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct $name($crate::Key);

        #[expect(non_upper_case_globals, reason = "they are matched on as variants are")]
        impl $name {
            $(
                $(#[$about])*
                #[doc = concat!("`", $id, "` in content.")]
                pub const $look: Self = Self::of($id);
            )+

            /// The one that content calls `id`.
            pub const fn of(id: &str) -> Self {
                Self($crate::Key::of(id))
            }
        }

        const _: () = {
            use $crate::look::{Look, Stored};

            const ALL: &[$name] = &[$($name::$look),+];

            impl Look for $name {
                const BUILT_IN: &[&str] = &[$($id),+];
                const TABLE: $crate::format::Table = $table;
            }

            impl From<$name> for $crate::Key {
                fn from(look: $name) -> Self {
                    look.0
                }
            }

            impl From<$crate::Key> for $name {
                fn from(key: $crate::Key) -> Self {
                    Self(key)
                }
            }

            impl core::fmt::Debug for $name {
                fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    match *self {
                        $(Self::$look => f.write_str(stringify!($look)),)+
                        Self(key) => key.fmt(f),
                    }
                }
            }

            impl serde::Serialize for $name {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    let added = Stored::Added { key: self.0, group: 0 };
                    let position = ALL.iter().position(|look| look == self);
                    position.map_or(added, Stored::BuiltIn).write(Self::BUILT_IN, to)
                }
            }

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    Ok(match Stored::read(Self::BUILT_IN, from)? {
                        Stored::BuiltIn(position) => ALL[position],
                        Stored::Added { key, .. } => Self(key),
                    })
                }
            }
        };
    };
}
pub(crate) use look_type;

#[cfg(test)]
mod tests {
    use crate::door::{Feature, Slot};
    use crate::rig::PropLook;

    fn bytes(value: &impl serde::Serialize) -> std::vec::Vec<u8> {
        postcard::to_slice(value, &mut [0; 10]).unwrap().to_vec()
    }

    #[test]
    fn a_built_in_look_is_stored_as_its_position() {
        assert_eq!((bytes(&PropLook::Gnome), bytes(&PropLook::Car)), ([0].into(), [11].into()));
        assert_eq!(postcard::from_bytes(&[11]), Ok(PropLook::of("car")));
        assert_eq!(postcard::from_bytes(&[1]), Ok(Feature::Cap));
        assert!(postcard::from_bytes::<PropLook>(&[12]).is_err());
    }

    #[test]
    fn an_added_look_is_stored_as_its_key_and_a_garment_with_its_slot() {
        let (rooster, shawl) = (PropLook::of("galo"), Feature::of("xaile", Slot::Top));
        assert_eq!(bytes(&PropLook::from(crate::Key(1))), [0x81, 0x80, 0x80, 0x80, 0x10]);
        assert_eq!(postcard::from_bytes(&bytes(&rooster)), Ok(rooster));
        assert_eq!(postcard::from_bytes(&bytes(&shawl)), Ok(shawl));
        let eighth_slot = super::Stored::Added { key: crate::Key(1), group: 7 }.number();
        assert!(postcard::from_bytes::<Feature>(&bytes(&eighth_slot)).is_err());
    }
}
