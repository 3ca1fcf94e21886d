//! The shortest open way between every two districts.

use super::content::RoadContent;
use super::state::RoadState;
use crate::limits::DISTRICTS;

type Table<T> = [[T; DISTRICTS]; DISTRICTS];

const NO_WAY: u16 = u16::MAX;
const NO_ROAD: u8 = u8::MAX;

/// Today's routes. Districts and roads are positions in the town's lists.
pub(super) struct Routes {
    km: Table<u16>,
    /// The first district after the start.
    next: Table<u8>,
    /// The shortest open road that joins two districts directly.
    road: Table<u8>,
}

impl Routes {
    /// Floyd and Warshall's search, over the roads that are open.
    pub(super) fn over(districts: usize, roads: &[RoadContent], states: &[RoadState]) -> Self {
        let districts = districts.min(DISTRICTS);
        let mut routes = Self {
            km: [[NO_WAY; DISTRICTS]; DISTRICTS],
            next: [[0; DISTRICTS]; DISTRICTS],
            road: [[NO_ROAD; DISTRICTS]; DISTRICTS],
        };
        for district in 0..districts {
            routes.km[district][district] = 0;
            routes.next[district][district] = district as u8;
        }
        for (position, (road, state)) in roads.iter().zip(states).enumerate() {
            let [a, b] = road.ends.map(usize::from);
            for (from, to) in [(a, b), (b, a)] {
                if state.closed_days == 0 && u16::from(road.km) < routes.km[from][to] {
                    routes.km[from][to] = road.km.into();
                    routes.next[from][to] = to as u8;
                    routes.road[from][to] = position as u8;
                }
            }
        }
        for via in 0..districts {
            let onward = routes.km[via];
            for (km, next) in routes.km.iter_mut().zip(&mut routes.next).take(districts) {
                let (first_leg, first_stop) = (km[via], next[via]);
                for to in 0..districts {
                    let through = first_leg.saturating_add(onward[to]);
                    if through < km[to] {
                        (km[to], next[to]) = (through, first_stop);
                    }
                }
            }
        }
        routes
    }

    /// The length of the shortest open route.
    pub(super) fn km(&self, from: u8, to: u8) -> Option<u16> {
        look_up(&self.km, from, to).filter(|&km| km != NO_WAY)
    }

    /// The first district along that route.
    pub(super) fn next(&self, from: u8, to: u8) -> Option<u8> {
        self.km(from, to).and(look_up(&self.next, from, to))
    }

    /// The open road between two neighbours.
    pub(super) fn road(&self, from: u8, to: u8) -> Option<usize> {
        look_up(&self.road, from, to).filter(|&road| road != NO_ROAD).map(usize::from)
    }
}

fn look_up<T: Copy>(table: &Table<T>, from: u8, to: u8) -> Option<T> {
    table.get(usize::from(from))?.get(usize::from(to)).copied()
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::{BTreeMap, BinaryHeap};
    use std::vec::Vec;

    use super::*;
    use crate::limits::{ROAD_KM, ROADS};
    use crate::{Day, Percent, Purpose, Rng, Seed};

    /// Dijkstra's search, written as plainly as possible.
    fn reference(from: u8, roads: &[RoadContent], states: &[RoadState]) -> BTreeMap<u8, u16> {
        let mut settled = BTreeMap::new();
        let mut queue = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((km, here))) = queue.pop() {
            if settled.contains_key(&here) {
                continue;
            }
            settled.insert(here, km);
            for (road, state) in roads.iter().zip(states) {
                if state.closed_days == 0 && road.ends.contains(&here) {
                    let there = road.ends[0] + road.ends[1] - here;
                    queue.push(Reverse((km + u16::from(road.km), there)));
                }
            }
        }
        settled
    }

    #[test]
    fn routes_agree_with_a_plain_search_and_can_be_driven() {
        let (mut joined, mut cut_off) = (0, 0);
        for seed in 0..300 {
            let mut rng = Rng::keyed(Seed(seed), Purpose::named("routes"), Day::FIRST, 0);
            let districts = rng.within(2..=DISTRICTS as i32) as u8;
            let (roads, states): (Vec<_>, Vec<_>) = (0..ROADS)
                .map(|_| {
                    let ends = [(); 2].map(|()| rng.below(districts.into()) as u8);
                    let km = rng.within(1..=ROAD_KM.into()) as u8;
                    let closed_days = rng.chance(Percent(25)).into();
                    let road = RoadContent { ends, km, capacity: 1, fragility: Percent::ZERO };
                    (road, RoadState { closed_days, ..RoadState::default() })
                })
                .unzip();
            let routes = Routes::over(districts.into(), &roads, &states);
            for from in 0..districts {
                let expected = reference(from, &roads, &states);
                for to in 0..districts {
                    assert_eq!(routes.km(from, to), expected.get(&to).copied(), "seed {seed}");
                    let Some(&km) = expected.get(&to) else {
                        cut_off += 1;
                        continue;
                    };
                    let (mut here, mut driven) = (from, 0);
                    while here != to {
                        let next = routes.next(here, to).unwrap();
                        let road = routes.road(here, next).unwrap();
                        assert_eq!(states[road].closed_days, 0, "seed {seed}");
                        (here, driven) = (next, driven + u16::from(roads[road].km));
                    }
                    assert_eq!(driven, km, "seed {seed}");
                    joined += 1;
                }
            }
        }
        assert!(joined > 1_000 && cut_off > 1_000);
    }
}
