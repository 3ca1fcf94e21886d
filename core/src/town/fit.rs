//! Reconciles a saved town with today's content, and makes whatever it holds safe to run.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::news::Place;
use super::shipment::Leg;
use super::state::{DistrictState, Mark, Marks, RoadState, StructureState};
use super::{District, Resource, Response, Road, Role, Rules, Structure, Town};
use crate::Cents;
use crate::format::{Pack, Record};
use crate::key::SavedKey;
use crate::limits::{STORE_UNITS, STRUCTURES};

/// What the player did for structures that the content lacks for now, oldest first. It is put back
/// when they return.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unplaced(Vec<(SavedKey, Marks), STRUCTURES>);

impl Unplaced {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn keep(&mut self, key: SavedKey, marks: Marks) {
        if let Some((_, kept)) = self.0.iter_mut().find(|(kept, _)| *kept == key) {
            *kept = kept.with(marks);
            return;
        }
        if self.0.is_full() {
            // It takes purchases in two whole towns that have both gone.
            self.0.remove(0);
        }
        self.0.extend([(key, marks)]);
    }

    #[cfg(test)]
    pub(crate) fn largest() -> Self {
        Self(core::iter::repeat_n(Default::default(), STRUCTURES).collect())
    }
}

/// Whether `pack` has this structure, and it stands there or `marks` build it.
fn has_home(pack: Pack, key: SavedKey, marks: Marks) -> bool {
    let structure =
        pack.current::<Structure>(key.get()).and_then(|key| pack.get_wordless::<Structure>(key));
    structure.is_some_and(|structure| structure.cost.is_none() || marks.has(Mark::Built))
}

/// The state of one entry of content.
trait Entry: Copy + Default {
    fn key(&mut self) -> &mut SavedKey;
}

impl Entry for DistrictState {
    fn key(&mut self) -> &mut SavedKey {
        &mut self.key
    }
}

impl Entry for RoadState {
    fn key(&mut self) -> &mut SavedKey {
        &mut self.key
    }
}

impl Entry for StructureState {
    fn key(&mut self) -> &mut SavedKey {
        &mut self.key
    }
}

/// Where each entry of a saved list has moved to, if it is still there.
struct Moves<const N: usize>([Option<u8>; N]);

impl<const N: usize> Moves<N> {
    fn of(&self, position: u8) -> Option<u8> {
        *self.0.get(usize::from(position))?
    }
}

/// Rebuilds `list` with one entry for each record of `R`, in the pack's order.
fn realign<'p, R: Record<'p>, E: Entry, const N: usize>(
    pack: Pack<'p>,
    list: &mut Vec<E, N>,
) -> Moves<N> {
    let keys = pack.keys::<R>().take(N).map(SavedKey::of);
    let saved = core::mem::replace(list, keys.clone().map(|_| E::default()).collect());
    let mut moves = Moves([None; N]);
    for (moved, mut entry) in moves.0.iter_mut().zip(saved) {
        let current = pack.current::<R>(entry.key().get()).map(SavedKey::of);
        if let Some(position) = keys.clone().position(|key| Some(key) == current) {
            list[position] = entry;
            *moved = Some(position as u8);
        }
    }
    list.iter_mut().zip(keys).for_each(|(entry, key)| *entry.key() = key);
    moves
}

impl Town {
    /// Call after loading. Renamed entries keep their state, and new ones start whole and empty.
    /// A town saved with this same content is left as it was.
    ///
    /// Returns how many structures have gone that the player had done something for.
    pub fn fit(&mut self, pack: Pack) -> u8 {
        let mut gone = 0;
        for StructureState { key, marks, .. } in &self.structures {
            if *marks != Marks::default() && !has_home(pack, *key, *marks) {
                self.unplaced.keep(*key, *marks);
                gone += 1;
            }
        }
        let districts = realign::<District, _, _>(pack, &mut self.districts);
        let roads = realign::<Road, _, _>(pack, &mut self.roads);
        let structures = realign::<Structure, _, _>(pack, &mut self.structures);

        self.repairing = self.repairing.and_then(|position| structures.of(position));
        let moved = |place| match place {
            Place::District(position) => districts.of(position).map(Place::District),
            Place::Road(position) => roads.of(position).map(Place::Road),
            Place::Structure(position) => structures.of(position).map(Place::Structure),
        };
        self.news = self.news.iter().filter_map(|story| story.named(&moved)).collect();
        self.shipments.retain_mut(|shipment| {
            let Some(bound_for) = districts.of(shipment.bound_for) else { return false };
            shipment.bound_for = bound_for;
            if let Leg::Road { from, to, km } = shipment.leg {
                shipment.leg = match (districts.of(from), districts.of(to)) {
                    (Some(from), Some(to)) => Leg::Road { from, to, km },
                    (from, to) => Leg::at(from.or(to).unwrap_or(bound_for)),
                };
            }
            true
        });
        self.put_back(pack);
        for (key, _) in &mut self.holdings.shares {
            *key = pack.current::<Structure>(key.get()).map_or(*key, SavedKey::of);
        }
        self.bound_places(pack);
        if let Some(rules) = pack.only() {
            self.bound_figures(&rules);
        }
        gone
    }

    fn put_back(&mut self, pack: Pack) {
        let Self { structures, unplaced, .. } = self;
        unplaced.0.retain(|&(key, marks)| {
            let current = pack.current::<Structure>(key.get()).map(SavedKey::of);
            let state = structures.iter_mut().find(|state| Some(state.key) == current);
            let Some(state) = state.filter(|it| has_home(pack, key, it.marks.with(marks))) else {
                return true;
            };
            state.marks = state.marks.with(marks);
            false
        });
    }

    fn bound_places(&mut self, pack: Pack) {
        for (district, state) in pack.all_wordless::<District>().zip(&mut self.districts) {
            state.stock = state.stock.map(|units| units.min(district.store).min(STORE_UNITS));
            state.away = state.away.min(100);
        }
        for (structure, state) in pack.all_wordless::<Structure>().zip(&mut self.structures) {
            if !structure.stands(state) {
                *state = StructureState { key: state.key, ..StructureState::default() };
            }
            state.damage = state.damage.min(structure.hit_points);
            state.charge = match structure.role {
                Role::Battery { capacity } => state.charge.min(capacity),
                _ => 0,
            };
        }
    }

    fn bound_figures(&mut self, rules: &Rules) {
        for prices in &mut self.prices {
            for (level, resource) in prices.iter_mut().zip(Resource::ALL) {
                *level = rules.markets.of(resource).banded((*level).into());
            }
        }
        self.supply = self.supply.map(|supply| supply.min(Response::GLUT));
        self.repair_fund = self.repair_fund.min(rules.repairs.fund).max(Cents::ZERO);
        // Hardware that was paid for stays, even if the shed has been made smaller.
        self.shed = self.shed.max(Cents::ZERO);
        for front in self.outlook.iter_mut().flatten() {
            front.strength = front.strength.min(100);
        }
        // A load too big for any road would wait for ever, so the excess is written off.
        for shipment in &mut self.shipments {
            shipment.units = shipment.units.min(rules.haulage.truckload);
        }
    }
}
