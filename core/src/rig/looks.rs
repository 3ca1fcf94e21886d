//! What things in a yard look like. No rule depends on any of it.

use serde::{Deserialize, Serialize};

use crate::format::Table;
use crate::look::look_type;

/// Declares a fixed choice, with the words that content spells them in.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($look:ident $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $word, "` in content.")] #[serde(rename = $word)] $look),+
        }

        impl $name {
            /// Every choice, as content spells it.
            pub const WORDS: &[&str] = &[$($word),+];
        }
    };
}

look_type! {
    /// What an anchor is fixed to.
    AnchorLook in Table::new(93, "anchor look");
    Fascia "fascia", TimberPost "timber_post", SteelPost "steel_post", FencePost "fence_post",
    Gum "gum", Palm "palm", Jacaranda "jacaranda", Pine "pine", Carport "carport",
    Pergola "pergola", SwingFrame "swing_frame", Hoist "hoist", Flagpole "flagpole",
    LightPole "light_pole", Shed "shed", Tank "tank",
    Fig "fig", Poinciana "poinciana", Scarecrow "scarecrow",
}

look_type! {
    /// Something breakable that stands in a yard.
    PropLook in Table::new(94, "prop look");
    Gnome "gnome", Flamingo "flamingo", Birdbath "birdbath", Barbecue "barbecue", Table "table",
    Pots "pots", Letterbox "letterbox", Bike "bike", Kennel "kennel", Glasshouse "glasshouse",
    Esky "esky", Car "car",
}

look_type! {
    /// Something that takes up a patch of a yard.
    SceneryLook in Table::new(95, "scenery look");
    Path "path", Deck "deck", Driveway "driveway", Pool "pool", Pond "pond", Sandpit "sandpit",
    Hedge "hedge", Shrub "shrub", Shed "shed", Tank "tank", Trampoline "trampoline",
    Boat "boat", Caravan "caravan", ChookRun "chook_run", Compost "compost", Roof "roof",
}

look_type! {
    /// How a house is built.
    House in Table::new(96, "house");
    Weatherboard "weatherboard", Brick "brick", Fibro "fibro", Queenslander "queenslander",
    Hall "hall",
}

choice! {
    /// The colour of a house.
    Paint {
        Cream "cream", Blue "blue", Green "green", Pink "pink", White "white",
    }
}

choice! {
    /// What runs around a yard.
    Fence {
        Paling "paling", Picket "picket", Colorbond "colorbond", Wire "wire", Pool "pool",
    }
}

choice! {
    /// What is underfoot.
    Ground {
        Lawn "lawn", Dry "dry", Sand "sand", Paving "paving",
    }
}

look_type! {
    /// What grows in a bed.
    Crop in Table::new(97, "crop");
    Tomatoes "tomatoes", Roses "roses", Lettuces "lettuces", Sunflowers "sunflowers",
    Natives "natives",
}

look_type! {
    /// What needs seeing to in a storm.
    ChoreKind in Table::new(99, "threat look");
    Bin "bin", Washing "washing", Pots "pots", Chook "chook", Brolly "brolly",
    Trampoline "trampoline", Branch "branch", Iron "iron", Chair "chair", Surfboard "surfboard",
    Sign "sign",
}

/// The house and its surrounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Style {
    /// How the house is built.
    pub house: House,
    /// Its colour.
    pub paint: Paint,
    /// Where it starts along the back of the yard, in centimetres. The rest of the back is fence.
    pub house_from: i16,
    /// Where it ends.
    pub house_to: i16,
    /// The fence.
    pub fence: Fence,
    /// The ground.
    pub ground: Ground,
}
