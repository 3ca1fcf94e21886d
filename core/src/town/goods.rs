//! What the town makes, hauls and uses.

use core::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Anything with a price: energy, or one of the goods.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    /// Made and used on the same day, unless a battery takes it.
    Energy,
    /// Sets the price of hardware, and goes into repairs.
    Steel,
    /// Sets the cost of living.
    Food,
    /// Brings out the crowds.
    Luxury,
    /// Sharpens the forecast and cheapens upgrades.
    HighTech,
    /// A fuel.
    Coal,
    /// A fuel.
    Gas,
    /// A fuel.
    Oil,
}

impl Resource {
    /// Every resource, in the order that tables list them.
    pub const ALL: [Self; 8] = *Self::VARIANTS.as_array().unwrap();

    /// Its name in the middle of a sentence.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Energy => "energy",
            Self::Steel => "steel",
            Self::Food => "food",
            Self::Luxury => "luxury",
            Self::HighTech => "high-tech",
            Self::Coal => "coal",
            Self::Gas => "gas",
            Self::Oil => "oil",
        }
    }

    /// The good that it is, unless it is energy.
    pub fn good(self) -> Option<Good> {
        Good::ALL.into_iter().find(|good| good.resource() == self)
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A resource that is kept in stores and hauled by road.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is the resource of the same name")]
pub enum Good {
    Steel,
    Food,
    Luxury,
    HighTech,
    Coal,
    Gas,
    Oil,
}

impl Good {
    /// Every good, in the order that tables list them.
    pub const ALL: [Self; 7] = *Self::VARIANTS.as_array().unwrap();
    /// The goods that power plants burn.
    pub(super) const FUELS: [Self; 3] = [Self::Coal, Self::Gas, Self::Oil];

    /// The resource that it is.
    pub const fn resource(self) -> Resource {
        Resource::ALL[self as usize + 1]
    }

    /// Whether power plants burn it.
    pub(super) const fn is_fuel(self) -> bool {
        matches!(self, Self::Coal | Self::Gas | Self::Oil)
    }
}

impl fmt::Display for Good {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.resource().fmt(f)
    }
}

/// One value for each good, indexed by `good as usize`.
pub(super) type ByGood<T> = [T; Good::ALL.len()];
/// One value for each resource, indexed by `resource as usize`.
pub(super) type ByResource<T> = [T; Resource::ALL.len()];
