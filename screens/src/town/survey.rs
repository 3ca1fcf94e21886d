//! What the map draws, copied out of the town's view in a form that is small and quick to walk.

use callout_core::limits::{DISTRICTS, ROADS, SHIPMENTS, SHORE_POINTS, STRUCTURES};
use callout_core::town::{
    self, DistrictKey, Good, Look, Role, StructureKey, StructureView, View, Whereabouts,
};
use heapless::Vec;

use super::scenery::Scenery;
use crate::engine::gfx::Point;
use crate::engine::motion::{ONE, lerp};
use crate::engine::text::Font;
use crate::engine::words::Words;

/// Ships are drawn at so many distances from the wharf.
pub(super) const BERTHS: usize = 3;

/// A point of the map as the canvas counts.
pub(super) fn point(at: town::Point) -> Point {
    Point::new(at.x.into(), at.y.into())
}

/// The point `t` of the way between two others.
pub(super) fn between(from: Point, to: Point, t: i32) -> Point {
    Point::new(lerp(from.x, to.x, t), lerp(from.y, to.y, t))
}

/// How far along the line `from` one point `to` another, out of 256, the line `a` to `b` cuts it.
fn crossing(from: Point, to: Point, a: Point, b: Point) -> Option<u8> {
    let cross = |u: Point, v: Point| u.x * v.y - u.y * v.x;
    let (whole, gap) = (cross(to - from, b - a), a - from);
    let [along, across] = [b - a, to - from].map(|line| cross(gap, line) * whole.signum());
    let within = 0..=whole.abs();
    (whole != 0 && within.contains(&along) && within.contains(&across))
        .then(|| (along * ONE / whole.abs()).min(ONE - 1) as u8)
}

#[derive(Default)]
pub(super) struct Survey {
    pub coast: Vec<town::Point, SHORE_POINTS>,
    pub river: Vec<town::Point, SHORE_POINTS>,
    pub districts: Vec<District, DISTRICTS>,
    pub roads: Vec<Road, ROADS>,
    /// From north to south, which is the order to draw them in.
    pub buildings: Vec<Building, STRUCTURES>,
    pub trucks: Vec<Truck, SHIPMENTS>,
    /// A good aboard each ship, by days out.
    pub ships: [Option<Good>; BERTHS],
    pub port: Point,
    pub is_port_shut: bool,
    pub scenery: Scenery,
}

#[derive(Clone, Copy)]
pub(super) struct District {
    pub key: DistrictKey,
    pub at: town::Point,
    pub name_width: u8,
    /// Per cent of its people who have left.
    pub away: u8,
    pub is_dark: bool,
    /// A bit for each good that it is short of.
    shortages: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Road {
    pub ends: [u8; 2],
    km: u8,
    pub is_closed: bool,
    /// How far along it the river is, out of 256.
    pub bridge: Option<u8>,
}

#[derive(Clone, Copy)]
pub(super) struct Building {
    pub key: StructureKey,
    pub at: town::Point,
    pub look: Look,
    /// Per cent of its hit points that it has.
    pub condition: u8,
    traits: u16,
}

/// Something true of a [`Building`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trait {
    Stands,
    Dark,
    /// It takes walk-up work.
    Site,
    Hardened,
    Shielded,
    Covered,
    BeingMended,
    Funded,
    Grateful,
    Battery,
    Radar,
    LaunchSite,
}

#[derive(Clone, Copy)]
pub(super) struct Truck {
    pub good: Good,
    pub ends: [u8; 2],
    /// How far it is between them, out of 256.
    pub progress: u8,
    pub is_held: bool,
}

impl District {
    pub(super) fn shortages(&self) -> impl Iterator<Item = Good> {
        Good::ALL.into_iter().filter(|&good| self.shortages & 1 << good as u8 != 0)
    }
}

impl Building {
    fn new(view: &StructureView<'_>, is_dark: bool) -> Self {
        let role = view.structure.role;
        let traits = [
            (Trait::Stands, view.stands),
            (Trait::Dark, is_dark),
            (Trait::Site, view.structure.site.is_some() && view.hit_points > 0),
            (Trait::Hardened, view.is_hardened),
            (Trait::Shielded, view.is_shielded),
            (Trait::Covered, view.is_covered),
            (Trait::BeingMended, view.has_crew || view.is_funded),
            (Trait::Funded, view.is_funded),
            (Trait::Grateful, view.is_grateful),
            (Trait::Battery, matches!(role, Role::Battery { .. })),
            (Trait::Radar, role == Role::Radar),
            (Trait::LaunchSite, role == Role::LaunchSite),
        ];
        Self {
            key: view.key,
            at: view.structure.at,
            look: view.structure.look,
            condition: view.condition.0 as u8,
            traits: traits.iter().map(|&(it, is)| u16::from(is) << it as u16).sum(),
        }
    }

    pub(super) fn is(&self, it: Trait) -> bool {
        self.traits & 1 << it as u16 != 0
    }
}

impl Survey {
    /// Copies the town as it is now, as far as a photograph shows it.
    pub(super) fn take(&mut self, view: View<'_, '_>) {
        if let Some(map) = view.map() {
            (self.coast, self.river) = (map.coast, map.river);
        }
        self.is_port_shut = view.port_closed_days() > 0;
        self.take_districts(view);
        self.take_roads(view);
        self.take_buildings(view);
        self.take_shipments(view);
    }

    /// Adds what the map writes over that: the districts' names and shortages.
    pub(super) fn take_labels(&mut self, view: View<'_, '_>, words: Words<'_>) {
        for (district, seen) in self.districts.iter_mut().zip(&view.districts()) {
            let short = Good::ALL.into_iter().filter(|&good| seen.store(good).is_short());
            district.shortages = short.map(|good| 1 << good as u8).sum();
            district.name_width = words.width(Font::Body, seen.name).min(u8::MAX.into()) as u8;
        }
    }

    fn take_districts(&mut self, view: View<'_, '_>) {
        self.districts.clear();
        for district in view.outlines() {
            if district.has_port {
                self.port = point(district.at);
            }
            self.districts.extend([District {
                key: district.key,
                at: district.at,
                name_width: 0,
                away: district.home.rest().0 as u8,
                is_dark: district.is_dark,
                shortages: 0,
            }]);
        }
    }

    fn take_roads(&mut self, view: View<'_, '_>) {
        self.roads.clear();
        for road in view.roads() {
            let ends = [road.road.from, road.road.to].map(|key| self.position(key));
            let [from, to] = self.places(ends);
            let reaches = self.river.array_windows();
            let bridge = reaches.filter_map(|&[a, b]| crossing(from, to, point(a), point(b))).min();
            self.roads.extend([Road {
                ends,
                km: road.road.km,
                is_closed: road.closed_days > 0,
                bridge,
            }]);
        }
    }

    fn take_buildings(&mut self, view: View<'_, '_>) {
        self.buildings.clear();
        for structure in view.structures() {
            let district =
                self.districts.get(usize::from(self.position(structure.structure.district)));
            let building = Building::new(&structure, district.is_some_and(|it| it.is_dark));
            let row = self.buildings.partition_point(|other| other.at.y <= building.at.y);
            // The view has no more structures than the list holds.
            self.buildings.insert(row, building).ok();
        }
    }

    fn take_shipments(&mut self, view: View<'_, '_>) {
        self.trucks.clear();
        self.ships = [None; BERTHS];
        for shipment in view.shipments() {
            let (good, is_held) = (shipment.good, shipment.is_held);
            match shipment.whereabouts {
                Whereabouts::Sea { days_out } => {
                    self.ships[usize::from(days_out).min(BERTHS - 1)] = Some(good);
                }
                Whereabouts::Road { from, to, km } => {
                    let ends @ [a, b] = [self.position(from), self.position(to)];
                    let road = self.roads.iter().find(|it| it.ends == ends || it.ends == [b, a]);
                    let length = road.map_or(1, |road| i32::from(road.km).max(1));
                    let progress = (i32::from(km) * ONE / length).min(ONE - 1) as u8;
                    self.trucks.extend([Truck { good, ends, progress, is_held }]);
                }
                _ => {}
            }
        }
    }

    fn position(&self, key: DistrictKey) -> u8 {
        self.districts.iter().position(|district| district.key == key).unwrap_or(0) as u8
    }

    /// Where two districts are.
    pub(super) fn places(&self, ends: [u8; 2]) -> [Point; 2] {
        let place = |end: u8| self.districts.get(usize::from(end)).map(|it| point(it.at));
        [place(ends[0]).unwrap_or_default(), place(ends[1]).unwrap_or_default()]
    }

    /// The first building of a kind.
    pub(super) fn find(&self, it: Trait) -> Option<&Building> {
        self.buildings.iter().find(|building| building.is(it))
    }

    /// The column at which the sea begins in a row.
    pub(super) fn coast_x(&self, y: i32) -> i32 {
        let next = self.coast.partition_point(|at| i32::from(at.y) <= y);
        let south = self.coast.get(next).or(self.coast.last());
        let (Some(&north), Some(&south)) = (self.coast.get(next.saturating_sub(1)), south) else {
            return i32::from(i16::MAX);
        };
        let (north, south) = (point(north), point(south));
        north.x + (south.x - north.x) * (y - north.y) / (south.y - north.y).max(1)
    }

    /// The row of the river in a column that it crosses.
    pub(super) fn river_y(&self, x: i32) -> Option<i32> {
        let next = self.river.partition_point(|at| i32::from(at.x) <= x);
        let (west, east) =
            (point(*self.river.get(next.checked_sub(1)?)?), point(*self.river.get(next)?));
        Some(west.y + (east.y - west.y) * (x - west.x) / (east.x - west.x).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_road_is_bridged_only_where_it_meets_the_river() {
        let bridge = |from: (i32, i32), to: (i32, i32)| {
            crossing(from.into(), to.into(), Point::new(0, 90), Point::new(100, 110))
        };
        assert_eq!(bridge((50, 75), (50, 175)), Some(64));
        assert_eq!(bridge((50, 175), (50, 75)), Some(192));
        assert_eq!(bridge((100, 0), (100, 110)), Some(255));
        assert_eq!(bridge((50, 0), (50, 99)), None, "it stops short");
        assert_eq!(bridge((101, 0), (101, 200)), None, "it passes the end");
        assert_eq!(bridge((0, 80), (100, 100)), None, "it runs alongside");
    }
}
