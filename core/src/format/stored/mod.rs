//! What saves, replays and profiles hold, declared apart from the types that the rules work on.
//!
//! postcard writes fields and variants by position. The declarations in [`stored!`] fix those
//! positions, so the live types can be reordered or added to without moving a byte. The town and
//! each trade keep theirs in their own `stored.rs`, where their private fields are in reach.
//!
//! New data goes in a [`Section`] after the fixed part. `docs/formats.md` has the steps.

pub(crate) mod profile;
pub(crate) mod save;
mod season;
mod sections;

use sections::{Section, Sections};

/// Declares how live types of the same names are stored, and gives them their serde impls.
///
/// The compiler holds the two together: a field or variant that only one has is an error. A field
/// that a section carries is marked `#[serde(skip)]`.
macro_rules! stored {
    ($($(#[$attribute:meta])* $kind:ident $name:ident $(<$param:ident>)? { $($body:tt)* })+) => {$(
        const _: () = {
            type Live$(<$param>)? = $name$(<$param>)?;
            const _: () = {
                #[derive(serde::Serialize, serde::Deserialize)]
                #[serde(remote = "Live")]
                $(#[$attribute])*
                $kind $name$(<$param>)? { $($body)* }

                impl$(<$param: serde::Serialize>)? serde::Serialize for Live$(<$param>)? {
                    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                        $name::serialize(self, to)
                    }
                }

                impl<'de $(, $param: serde::Deserialize<'de>)?> serde::Deserialize<'de>
                    for Live$(<$param>)?
                {
                    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                        $name::deserialize(from)
                    }
                }
            };
        };
    )+};
}
pub(crate) use stored;
