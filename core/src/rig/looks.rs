//! What things in a yard look like. No rule depends on any of it.

use serde::{Deserialize, Serialize};

/// Declares a choice of looks, with the words that content spells them in.
macro_rules! looks {
    ($(#[$doc:meta])* $name:ident { $($look:ident $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $word, "` in content.")] #[serde(rename = $word)] $look),+
        }

        impl $name {
            /// Every choice, as content spells it.
            #[doc(hidden)]
            pub const WORDS: &[&str] = &[$($word),+];
        }
    };
}

looks! {
    /// What an anchor is fixed to.
    AnchorLook {
        Fascia "fascia", TimberPost "timber_post", SteelPost "steel_post", FencePost "fence_post",
        Gum "gum", Palm "palm", Jacaranda "jacaranda", Pine "pine", Carport "carport",
        Pergola "pergola", SwingFrame "swing_frame", Hoist "hoist", Flagpole "flagpole",
        LightPole "light_pole", Shed "shed", Tank "tank",
        Fig "fig", Poinciana "poinciana", Scarecrow "scarecrow",
    }
}

looks! {
    /// Something breakable that stands in a yard.
    PropLook {
        Gnome "gnome", Flamingo "flamingo", Birdbath "birdbath", Barbecue "barbecue", Table "table",
        Pots "pots", Letterbox "letterbox", Bike "bike", Kennel "kennel", Glasshouse "glasshouse",
        Esky "esky", Car "car",
    }
}

looks! {
    /// Something that takes up a patch of a yard.
    SceneryLook {
        Path "path", Deck "deck", Driveway "driveway", Pool "pool", Pond "pond", Sandpit "sandpit",
        Hedge "hedge", Shrub "shrub", Shed "shed", Tank "tank", Trampoline "trampoline",
        Boat "boat", Caravan "caravan", ChookRun "chook_run", Compost "compost", Roof "roof",
    }
}

looks! {
    /// How a house is built.
    House {
        Weatherboard "weatherboard", Brick "brick", Fibro "fibro", Queenslander "queenslander",
        Hall "hall",
    }
}

looks! {
    /// The colour of a house.
    Paint {
        Cream "cream", Blue "blue", Green "green", Pink "pink", White "white",
    }
}

looks! {
    /// What runs around a yard.
    Fence {
        Paling "paling", Picket "picket", Colorbond "colorbond", Wire "wire", Pool "pool",
    }
}

looks! {
    /// What is underfoot.
    Ground {
        Lawn "lawn", Dry "dry", Sand "sand", Paving "paving",
    }
}

looks! {
    /// What grows in a bed.
    Crop {
        Tomatoes "tomatoes", Roses "roses", Lettuces "lettuces", Sunflowers "sunflowers",
        Natives "natives",
    }
}

looks! {
    /// What needs seeing to.
    ChoreKind {
        Bin "bin", Washing "washing", Pots "pots", Chook "chook", Brolly "brolly",
    }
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
