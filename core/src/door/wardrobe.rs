//! The garments that patrons are dressed from: the built-in ones, and a campaign's.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Feature, Script, ScriptKey, Slot};
use crate::Key;
use crate::format::{Flaw, Pack, Record, Table};
use crate::limits::GARMENTS;

/// Room for every feature of one slot.
const IN_A_SLOT: usize = GARMENTS + Slot::Top.features().len();

/// A feature that a campaign adds. Under a built-in feature's id, it changes that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garment {
    /// Where it goes.
    pub slot: Slot,
    /// How often patrons choose it of their own accord.
    pub worn: Worn,
    /// What a close look at it shows.
    pub script: ScriptKey,
}

/// How often a feature is seen, commonest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Worn {
    /// It is one of the plain things that most people wear.
    Often,
    /// It is one of the loud things that a few do.
    Sometimes,
    /// Only where a crowd's fashion or a dress rule names it.
    Never,
}

impl<'p> Record<'p> for Garment {
    type Key = Key;
    const TABLE: Table = Table::new(91, "garment");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(pack.has::<Script>(self.script), "script", "name a script")
    }
}

impl Slot {
    /// What can fill it and is worn at least as much as `least`: the built-in features in their
    /// order, and then the campaign's by key.
    pub(super) fn choices(self, pack: Pack<'_>, least: Worn) -> Vec<Feature, IN_A_SLOT> {
        let built_in = if least == Worn::Often { self.plain() } else { self.features() };
        let mut choices = Vec::from_slice(built_in).unwrap_or_default();
        for (key, garment) in pack.all::<Garment>() {
            choices.retain(|feature| feature.key() != key);
            if garment.slot == self && garment.worn <= least {
                // `Pack::open` refuses more garments than there is room for.
                let _ = choices.push(Feature::keyed(key, self));
            }
        }
        choices
    }
}

impl Feature {
    /// The script that describes it in the campaign that `pack` holds.
    pub(super) fn script_in(self, pack: Pack<'_>) -> ScriptKey {
        pack.get::<Garment>(self.key()).map_or(self.script(), |garment| garment.script)
    }
}
