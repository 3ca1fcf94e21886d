//! Every picture by name. `art/shell/pin.png` is `shell::PIN`, a folder of numbered frames is an
//! array, and any other folder is a module, whose `FOLDER` finds a picture that data names.

use callout_core::Art;
use callout_core::format::Pack;

use crate::engine::gfx::{Folder, Gallery, Name, Sprite};

include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// The pictures that a campaign adds, or has in place of the built-in ones.
pub fn gallery(pack: Pack<'_>) -> Gallery<'_> {
    Gallery::new(pack.only::<Art<'_>>().unwrap_or_default().bytes)
}

/// Names that have no built-in picture. What they stand for is painted by code, unless a campaign
/// has a picture.
pub(crate) mod painted {
    use super::{Folder, Name};

    pub(crate) const TITLE: Name = Name::of("shell", "title");
    pub(crate) const MORNING: Name = Name::of("shell", "morning");
    pub(crate) const STREET: Name = Name::of("door", "street");
    pub(crate) static ENDINGS: Folder = Folder::new("shell/ending", &[]);
    pub(crate) static NEIGHBOURS: Folder = Folder::new("door/neighbour", &[]);
    pub(crate) static ROOMS: Folder = Folder::new("door/room", &[]);
    pub(crate) static MIENS: Folder = Folder::new("door/mien", &[]);
    pub(crate) static HABITS: Folder = Folder::new("door/habit", &[]);
    pub(crate) static TINY_HABITS: Folder = Folder::new("door/tiny/habit", &[]);
    /// One for each mood, in order.
    pub(crate) static PORTRAITS: [Folder; callout_core::story::Mood::ALL.len()] = [
        Folder::new("portrait/plain", &[]),
        Folder::new("portrait/glad", &[]),
        Folder::new("portrait/cross", &[]),
        Folder::new("portrait/worried", &[]),
    ];

    /// The same things in each of a yard's sizes.
    pub(crate) struct Sizes<T> {
        pub(crate) tiny: T,
        pub(crate) small: T,
        pub(crate) large: T,
    }

    macro_rules! in_three_sizes {
        ($folder:literal) => {
            Sizes {
                tiny: Folder::new(concat!("rig/tiny/", $folder), &[]),
                small: Folder::new(concat!("rig/small/", $folder), &[]),
                large: Folder::new(concat!("rig/", $folder), &[]),
            }
        };
    }

    pub(crate) static ANCHORS: Sizes<Folder> = in_three_sizes!("anchor");
    pub(crate) static HOUSES: Sizes<Folder> = in_three_sizes!("house");
    pub(crate) static SCENERY: Sizes<Folder> = in_three_sizes!("scenery");
    pub(crate) static HORIZON: Sizes<Name> = Sizes {
        tiny: Name::of("rig/tiny", "horizon"),
        small: Name::of("rig/small", "horizon"),
        large: Name::of("rig", "horizon"),
    };
}
