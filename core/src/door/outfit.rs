//! What patrons wear, carry and get up to: all that a dress rule can object to.

use serde::{Deserialize, Serialize};

use super::ScriptKey;

/// Declares the slots and their features. Those before the bar are the plain ones.
macro_rules! wardrobe {
    ($($(#[$doc:meta])* $slot:ident: $($plain:ident $plain_id:literal),+ | $($loud:ident $loud_id:literal),+;)+) => {
        /// A part of an outfit. It holds exactly one [`Feature`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Slot {
            $($(#[$doc])* $slot,)+
        }

        impl Slot {
            /// Every slot.
            pub const ALL: &[Self] = &[$(Self::$slot),+];

            /// What can fill it.
            pub const fn features(self) -> &'static [Feature] {
                match self {
                    $(Self::$slot => &[$(Feature::$plain,)+ $(Feature::$loud),+],)+
                }
            }

            /// What most people fill it with.
            pub const fn plain(self) -> &'static [Feature] {
                match self {
                    $(Self::$slot => &[$(Feature::$plain),+],)+
                }
            }
        }

        /// A garment, a prop or a habit.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Feature {
            $($(#[doc = $plain_id] $plain,)+ $(#[doc = $loud_id] $loud,)+)+
        }

        impl Feature {
            /// Every feature.
            pub const ALL: &[Self] = &[$($(Self::$plain,)+ $(Self::$loud,)+)+];
            /// How content spells each of [`ALL`](Self::ALL). The script `look-<id>` describes it.
            pub const IDS: &[&str] = &[$($($plain_id,)+ $($loud_id,)+)+];

            /// Where it goes.
            pub const fn slot(self) -> Slot {
                match self {
                    $($(Self::$plain)|+ | $(Self::$loud)|+ => Slot::$slot,)+
                }
            }

            /// The script that describes it.
            pub const fn script(self) -> ScriptKey {
                const KEYS: &[ScriptKey] = &[$(
                    $(ScriptKey::of(concat!("look-", $plain_id)),)+
                    $(ScriptKey::of(concat!("look-", $loud_id)),)+
                )+];
                KEYS[self as usize]
            }
        }
    };
}

wardrobe! {
    /// On the head.
    Hat: Hatless "hatless"
        | Cap "cap", Beanie "beanie", Bucket "bucket", Cowboy "cowboy", Tiara "tiara", Cone "cone";
    /// Over the eyes.
    Eyewear: Barefaced "barefaced" | Specs "specs", Sunnies "sunnies";
    /// Above the waist.
    Top: Tee "tee", Shirt "shirt", Stripes "stripes"
        | Singlet "singlet", Logo "logo", Blazer "blazer", Hivis "hivis", Hawaiian "hawaiian",
          Flanno "flanno", Footy "footy";
    /// Below the waist.
    Legs: Jeans "jeans", Slacks "slacks", Skirt "skirt" | Boardies "boardies", Trackies "trackies";
    /// On the feet.
    Feet: Boots "boots", Loafers "loafers" | Thongs "thongs", Sneakers "sneakers", Uggs "uggs";
    /// Carried or slung.
    Prop: Unladen "unladen"
        | Lanyard "lanyard", Bumbag "bumbag", Kebab "kebab", Sash "sash", Ukulele "ukulele";
    /// What they cannot stop doing.
    Habit: Behaving "behaving" | Requesting "requesting", Handholding "handholding";
}

/// One feature in each slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outfit {
    features: [Feature; Slot::ALL.len()],
    /// Picks the colours, which no rule minds.
    pub dye: u8,
}

impl Default for Outfit {
    /// The plainest there is, which is also all that can be made out in the dark.
    fn default() -> Self {
        Self { features: core::array::from_fn(|slot| Slot::ALL[slot].plain()[0]), dye: 0 }
    }
}

impl Outfit {
    /// What fills a slot.
    pub const fn get(self, slot: Slot) -> Feature {
        self.features[slot as usize]
    }

    /// Whether it includes `feature`.
    pub fn has(self, feature: Feature) -> bool {
        self.get(feature.slot()) == feature
    }

    /// This outfit, with `feature` in place of whatever was in its slot.
    #[must_use]
    pub const fn with(mut self, feature: Feature) -> Self {
        self.features[feature.slot() as usize] = feature;
        self
    }
}
