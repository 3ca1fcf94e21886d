//! The town's content, decoded once for a dawn, with keys turned into positions.

use heapless::Vec;

use super::state::{Mark, StructureState};
use super::{District, DistrictKey, Needs, Payback, Point, Road, Role, Rules, Structure, Town};
use crate::Percent;
use crate::format::Pack;
use crate::limits::{DISTRICTS, ROADS, STRUCTURES};

/// The town's content. Its lists are as long as the town's and in the same order, and every
/// position in it is in range.
pub(super) struct Content {
    pub rules: Rules,
    pub payback: Option<Payback>,
    pub port: u8,
    pub districts: Vec<DistrictContent, DISTRICTS>,
    pub roads: Vec<RoadContent, ROADS>,
    pub structures: Vec<StructureContent, STRUCTURES>,
}

#[derive(Clone, Copy)]
pub(super) struct DistrictContent {
    pub at: Point,
    pub people: u16,
    pub needs: Needs,
    pub store: u16,
    pub exposure: u8,
    pub bids: Percent,
}

#[derive(Clone, Copy)]
pub(super) struct RoadContent {
    pub ends: [u8; 2],
    pub km: u8,
    pub capacity: u16,
    pub fragility: Percent,
}

#[derive(Clone, Copy)]
pub(super) struct StructureContent {
    pub district: u8,
    pub at: Point,
    pub hit_points: u8,
    pub role: Role,
    /// False for a plot that the player has not built on.
    pub stands: bool,
    pub is_hardened: bool,
}

impl StructureContent {
    /// Per cent of its output that it can give.
    pub(super) fn condition(&self, state: &StructureState) -> u32 {
        if self.stands { state.condition(self.hit_points) } else { 0 }
    }

    /// The hit points that a blow of `points` would take.
    pub(super) fn loss(&self, state: &StructureState, points: u32) -> u32 {
        if self.stands {
            points.min(self.hit_points.saturating_sub(state.damage).into())
        } else {
            0
        }
    }
}

impl Structure<'_> {
    pub(super) fn stands(&self, state: &StructureState) -> bool {
        self.cost.is_none() || state.marks.has(Mark::Built)
    }

    pub(super) fn is_hardened(&self, state: &StructureState) -> bool {
        self.hardened || state.marks.has(Mark::Hardened)
    }
}

/// A district's position in the pack's order, and so in a fitted town's.
pub(super) fn district_position(pack: Pack, key: DistrictKey) -> Option<u8> {
    let mut keys = pack.keys::<District>().take(DISTRICTS);
    keys.position(|other| other == key).map(|position| position as u8)
}

impl Content {
    /// Nothing if the pack has no whole town, or `town` was not fitted to it.
    pub(super) fn of(pack: Pack, town: &Town) -> Option<Self> {
        let rules: Rules = pack.only()?;
        let keys: Vec<_, DISTRICTS> = pack.keys::<District>().take(DISTRICTS).collect();
        let position = |key| keys.binary_search(&key).ok().map(|position| position as u8);
        let mut content = Self {
            port: position(rules.port.district)?,
            rules,
            payback: pack.only(),
            districts: Vec::new(),
            roads: Vec::new(),
            structures: Vec::new(),
        };
        for District { at, people, needs, store, exposure, more, .. } in pack.all_wordless() {
            let bids = more.bids;
            content
                .districts
                .push(DistrictContent { at, people, needs, store, exposure, bids })
                .ok()?;
        }
        for Road { from, to, km, capacity, fragility, .. } in pack.all_wordless() {
            let ends = [position(from)?, position(to)?];
            content.roads.push(RoadContent { ends, km, capacity, fragility }).ok()?;
        }
        for (structure, state) in pack.all_wordless::<Structure>().zip(&town.structures) {
            let structure = StructureContent {
                district: position(structure.district)?,
                at: structure.at,
                hit_points: structure.hit_points,
                role: structure.role,
                stands: structure.stands(state),
                is_hardened: structure.is_hardened(state),
            };
            content.structures.push(structure).ok()?;
        }
        let is_aligned = [content.districts.len(), town.districts.len()] == [keys.len(); 2]
            && content.roads.len() == town.roads.len()
            && content.structures.len() == town.structures.len();
        is_aligned.then_some(content)
    }
}
