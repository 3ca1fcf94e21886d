//! What patrons wear, carry and get up to: all that a dress rule can object to.

use core::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ScriptKey;
use crate::Key;
use crate::look::Stored;

/// Declares the slots and their built-in features. Those before the bar are the plain ones.
macro_rules! wardrobe {
    ($($(#[$doc:meta])* $slot:ident $slot_id:literal: $($plain:ident $plain_id:literal),+ | $($loud:ident $loud_id:literal),+;)+) => {
        /// A part of an outfit. It holds exactly one [`Feature`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Slot {
            $($(#[$doc])* #[serde(alias = $slot_id)] $slot,)+
        }

        impl Slot {
            /// Every slot.
            pub const ALL: &[Self] = &[$(Self::$slot),+];
            /// How content spells each of [`ALL`](Self::ALL).
            pub const IDS: &[&str] = &[$($slot_id),+];

            /// The built-in features that can fill it.
            pub const fn features(self) -> &'static [Feature] {
                match self {
                    $(Self::$slot => &[$(Feature::$plain,)+ $(Feature::$loud),+],)+
                }
            }

            /// Those that most people fill it with.
            pub const fn plain(self) -> &'static [Feature] {
                match self {
                    $(Self::$slot => &[$(Feature::$plain),+],)+
                }
            }
        }

        #[expect(non_upper_case_globals, reason = "they are matched on as variants are")]
        impl Feature {
            $(
                $(#[doc = $plain_id] pub const $plain: Self = Self::of($plain_id, Slot::$slot);)+
                $(#[doc = $loud_id] pub const $loud: Self = Self::of($loud_id, Slot::$slot);)+
            )+

            /// Every built-in feature.
            pub const ALL: &[Self] = &[$($(Self::$plain,)+ $(Self::$loud,)+)+];
            /// How content spells each of [`ALL`](Self::ALL). The script `look-<id>` describes it.
            pub const IDS: &[&str] = &[$($($plain_id,)+ $($loud_id,)+)+];
            const NAMES: &[&str] = &[$($(stringify!($plain),)+ $(stringify!($loud),)+)+];
            const SCRIPTS: &[ScriptKey] = &[$(
                $(ScriptKey::of(concat!("look-", $plain_id)),)+
                $(ScriptKey::of(concat!("look-", $loud_id)),)+
            )+];
        }
    };
}

wardrobe! {
    /// On the head.
    Hat "hat": Hatless "hatless"
        | Cap "cap", Beanie "beanie", Bucket "bucket", Cowboy "cowboy", Tiara "tiara", Cone "cone";
    /// Over the eyes.
    Eyewear "eyewear": Barefaced "barefaced" | Specs "specs", Sunnies "sunnies";
    /// Above the waist.
    Top "top": Tee "tee", Shirt "shirt", Stripes "stripes"
        | Singlet "singlet", Logo "logo", Blazer "blazer", Hivis "hivis", Hawaiian "hawaiian",
          Flanno "flanno", Footy "footy";
    /// Below the waist.
    Legs "legs": Jeans "jeans", Slacks "slacks", Skirt "skirt" | Boardies "boardies", Trackies "trackies";
    /// On the feet.
    Feet "feet": Boots "boots", Loafers "loafers" | Thongs "thongs", Sneakers "sneakers", Uggs "uggs";
    /// Carried or slung.
    Prop "prop": Unladen "unladen"
        | Lanyard "lanyard", Bumbag "bumbag", Kebab "kebab", Sash "sash", Ukulele "ukulele";
    /// What they cannot stop doing.
    Habit "habit": Behaving "behaving" | Requesting "requesting", Handholding "handholding";
}

/// A garment, a prop or a habit. The constants are the built-in ones, and a campaign may add others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Feature {
    key: Key,
    slot: Slot,
}

impl Feature {
    /// The one that content calls `id`, which goes in `slot`.
    pub const fn of(id: &str, slot: Slot) -> Self {
        Self::keyed(Key::of(id), slot)
    }

    pub(super) const fn keyed(key: Key, slot: Slot) -> Self {
        Self { key, slot }
    }

    /// The key of its id.
    pub const fn key(self) -> Key {
        self.key
    }

    /// Where it goes.
    pub const fn slot(self) -> Slot {
        self.slot
    }

    /// The script that describes a built-in feature. A campaign's garment chooses its own, so
    /// ask [`Up::describe`](super::Up::describe) for the words that the player is shown.
    pub const fn script(self) -> ScriptKey {
        match self.position() {
            Some(position) => Self::SCRIPTS[position],
            None => ScriptKey::of(""),
        }
    }

    /// Its place among the built-in features.
    const fn position(self) -> Option<usize> {
        let mut position = 0;
        while position < Self::ALL.len() {
            let Self { key, slot } = Self::ALL[position];
            if key.0 == self.key.0 && slot as u8 == self.slot as u8 {
                return Some(position);
            }
            position += 1;
        }
        None
    }
}

impl fmt::Debug for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position() {
            Some(position) => f.write_str(Self::NAMES[position]),
            None => write!(f, "{:?}({:?})", self.slot, self.key),
        }
    }
}

impl Serialize for Feature {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let added = Stored::Added { key: self.key, group: self.slot as u8 };
        self.position().map_or(added, Stored::BuiltIn).write(Self::IDS, to)
    }
}

impl<'de> Deserialize<'de> for Feature {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Stored::read(Self::IDS, from)? {
            Stored::BuiltIn(position) => Ok(Self::ALL[position]),
            Stored::Added { key, group } => match Slot::ALL.get(usize::from(group)) {
                Some(&slot) => Ok(Self { key, slot }),
                None => Err(D::Error::custom("there is no such slot")),
            },
        }
    }
}

/// One feature in each slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outfit {
    features: [Key; Slot::ALL.len()],
    /// Picks the colours, which no rule minds.
    pub dye: u8,
}

impl Default for Outfit {
    /// The plainest there is, which is also all that can be made out in the dark.
    fn default() -> Self {
        Self { features: core::array::from_fn(|slot| Slot::ALL[slot].plain()[0].key), dye: 0 }
    }
}

impl Outfit {
    /// What fills a slot.
    pub const fn get(self, slot: Slot) -> Feature {
        Feature { key: self.features[slot as usize], slot }
    }

    /// Whether it includes `feature`.
    pub fn has(self, feature: Feature) -> bool {
        self.get(feature.slot()) == feature
    }

    /// This outfit, with `feature` in place of whatever was in its slot.
    #[must_use]
    pub const fn with(mut self, feature: Feature) -> Self {
        self.features[feature.slot as usize] = feature.key;
        self
    }
}
