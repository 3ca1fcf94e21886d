//! Shipments move: ships come in and unload, and trucks drive the shortest open route.

use super::Role;
use super::dawn::Morning;
use super::news::{News, Place};
use super::routes::Routes;
use super::shipment::{Leg, Shipment};
use crate::limits::ROADS;

/// Units that the port and each road can still take today.
struct Room {
    port: u32,
    roads: [u16; ROADS],
}

impl Morning<'_> {
    /// Brings each closure a day nearer its end.
    pub(super) fn reopen(&mut self) {
        let count_down = |days: &mut u8| core::mem::replace(days, days.saturating_sub(1)) == 1;
        count_down(&mut self.town.port_backlog_days);
        if count_down(&mut self.town.port_closed_days) {
            self.town.port_backlog_days = self.rules.port.sea_days.saturating_mul(2);
            self.report(News::PortOpen);
        }
        for road in 0..self.town.roads.len() {
            if count_down(&mut self.town.roads[road].closed_days) {
                self.report(News::RoadOpen(Place::Road(road as u8)));
            }
        }
    }

    /// Moves every shipment a day along, oldest first.
    pub(super) fn haul(&mut self, routes: &Routes) {
        let mut room = Room { port: self.port_capacity(), roads: [0; ROADS] };
        for (room, road) in room.roads.iter_mut().zip(&self.content.roads) {
            *room = road.capacity;
        }
        let mut travelling = 0;
        for position in 0..self.town.shipments.len() {
            let mut shipment = self.town.shipments[position];
            shipment.is_held = !self.advance(&mut shipment, routes, &mut room);
            let district = usize::from(shipment.bound_for);
            if shipment.leg == Leg::at(shipment.bound_for)
                && district < self.content.districts.len()
            {
                self.store(district, shipment.good, shipment.units.into());
            } else {
                self.town.shipments[travelling] = shipment;
                travelling += 1;
            }
        }
        self.town.shipments.truncate(travelling);
    }

    /// Even ruined wharves land one load a day, or the steel to mend them could never come.
    fn port_capacity(&self) -> u32 {
        if self.town.port_closed_days > 0 {
            return 0;
        }
        let structures = self.content.structures.iter().zip(&self.town.structures);
        let (condition, wharves) = structures
            .filter(|(structure, _)| structure.role == Role::Wharf && structure.stands)
            .fold((0, 0), |(sum, count), (wharf, state)| (sum + wharf.condition(state), count + 1));
        let condition = u32::checked_div(condition, wharves).unwrap_or(100);
        let capacity = u32::from(self.rules.port.capacity) * condition / 100;
        capacity.max(self.rules.haulage.truckload.into())
    }

    /// Gives a shipment its day's travel. False if something stopped it short.
    fn advance(&self, shipment: &mut Shipment, routes: &Routes, room: &mut Room) -> bool {
        let units = shipment.units;
        match shipment.leg {
            Leg::Sea { days_out: days_out @ 2.. } => {
                shipment.leg = Leg::Sea { days_out: days_out - 1 };
                true
            }
            Leg::Sea { .. } if room.port < u32::from(units) => {
                shipment.leg = Leg::Sea { days_out: 0 };
                false
            }
            Leg::Sea { .. } => {
                room.port -= u32::from(units);
                let from = self.content.port;
                let to = routes.next(from, shipment.bound_for).unwrap_or(from);
                shipment.leg = Leg::Road { from, to, km: 0 };
                true
            }
            // The road closed under it, and turning back takes the day.
            Leg::Road { from, to, km: 1.. } if routes.road(from, to).is_none() => {
                shipment.leg = Leg::at(from);
                false
            }
            Leg::Road { from, to, km } => self.drive(shipment, (from, to, km), routes, room),
        }
    }

    fn drive(
        &self,
        shipment: &mut Shipment,
        (mut from, mut to, mut km): (u8, u8, u8),
        routes: &Routes,
        room: &mut Room,
    ) -> bool {
        let mut range = self.rules.haulage.km_per_day;
        let is_clear = loop {
            if km == 0 {
                to = routes.next(from, shipment.bound_for).unwrap_or(from);
            }
            let Some(road) = routes.road(from, to) else { break from == shipment.bound_for };
            if range == 0 {
                break true;
            }
            if km == 0 {
                let Some(left) = room.roads[road].checked_sub(shipment.units.into()) else {
                    break false;
                };
                room.roads[road] = left;
            }
            let to_go = self.content.roads[road].km.saturating_sub(km).max(1);
            if range < to_go {
                km += range;
                break true;
            }
            (from, km, range) = (to, 0, range - to_go);
        };
        shipment.leg = Leg::Road { from, to, km };
        is_clear
    }
}
