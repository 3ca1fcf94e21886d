//! Districts order what they lack from whoever can deliver it cheapest. The highest bidder
//! orders first, and so has first call on scarce stock and trucks.

use heapless::Vec;

use super::Good;
use super::dawn::Morning;
use super::prices::Survey;
use super::routes::Routes;
use super::shipment::{Leg, Shipment};
use crate::limits::DISTRICTS;

/// Fuel goes first and luxury last when there are not enough trucks for everything.
const URGENCY: [Good; 7] =
    [Good::Coal, Good::Gas, Good::Oil, Good::Food, Good::Steel, Good::HighTech, Good::Luxury];
/// The most truckloads of one good that a district orders in a day.
const ORDERS_A_DAY: usize = 3;

/// One way to get a load.
#[derive(Clone, Copy)]
struct Offer {
    /// The district that would sell, or nobody for the world market.
    seller: Option<u8>,
    /// The price with its freight, in per cent of the usual one.
    delivered: u32,
    days: u32,
    units: u32,
}

impl Morning<'_> {
    pub(super) fn buy(&mut self, survey: &Survey, routes: &Routes) {
        let (districts, first) = (self.content.districts.len(), self.clock.days as usize);
        let most_days: Vec<_, DISTRICTS> =
            (0..districts as u8).map(|buyer| self.slowest_delivery(routes, buyer)).collect();
        for good in URGENCY {
            let mut expected = [0; DISTRICTS];
            for shipment in self.town.shipments.iter().filter(|shipment| shipment.good == good) {
                if let Some(units) = expected.get_mut(usize::from(shipment.bound_for)) {
                    *units += u32::from(shipment.units);
                }
            }
            // Equal bidders take turns to go first.
            let mut queue = Vec::<(u16, u8), DISTRICTS>::new();
            for buyer in (0..districts).map(|turn| (first + turn) % districts) {
                if survey.need[buyer][good as usize] > 0 {
                    let bid = survey.eagerness(buyer, good, self.stock(buyer, good));
                    let place = queue.partition_point(|&(other, _)| other >= bid);
                    // There is a place for every district.
                    queue.insert(place, (bid, buyer as u8)).ok();
                }
            }
            for buyer in queue.iter().map(|&(_, buyer)| usize::from(buyer)) {
                self.restock(survey, routes, buyer, good, expected[buyer], most_days[buyer]);
            }
        }
    }

    /// Days within which any load would reach `buyer`.
    fn slowest_delivery(&self, routes: &Routes, buyer: u8) -> u32 {
        let days = |km: Option<_>| km.map_or(0, |km| self.driving_days(km));
        let sellers = 0..self.content.districts.len() as u8;
        let furthest = sellers.filter_map(|seller| routes.km(seller, buyer)).max();
        let from_port = days(routes.km(self.content.port, buyer));
        days(furthest).max(u32::from(self.rules.port.sea_days.max(1)) + from_port)
    }

    fn driving_days(&self, km: u16) -> u32 {
        km.div_ceil(self.rules.haulage.km_per_day.max(1).into()).into()
    }

    /// Orders when what is in store and `expected` would sink too low before a load could come.
    fn restock(
        &mut self,
        survey: &Survey,
        routes: &Routes,
        buyer: usize,
        good: Good,
        expected: u32,
        most_days: u32,
    ) {
        let need = u32::from(survey.need[buyer][good as usize]);
        let batch = need * u32::from(self.rules.haulage.order_days);
        let batch = batch.clamp(1, u32::from(self.rules.haulage.truckload).max(1));
        // Buyers run their stocks down while the world is dear, and lay in more while it is cheap.
        let world = survey.world[good.resource() as usize].max(1);
        let aim = survey.liked(buyer, good) * 100 / world;
        let aim = aim.min(self.content.districts[buyer].store.into());
        // Stock swings about that aim between deliveries, but is never meant to sink below half.
        let trough = aim.saturating_sub(batch / 3).max(aim.div_ceil(2));
        // A neighbour may have none to spare next time, so leave time for most of a voyage.
        let least_days = u32::from(self.rules.port.sea_days);
        let mut coming = self.stock(buyer, good) + expected;
        for _ in 0..ORDERS_A_DAY {
            // No offer matters to a store that could wait for the slowest.
            if coming >= trough + need * most_days {
                return;
            }
            let Some(offer) = self.cheapest(survey, routes, buyer as u8, good, batch) else {
                return;
            };
            if coming >= trough + need * offer.days.max(least_days) || self.town.shipments.is_full()
            {
                return;
            }
            self.dispatch(routes, offer, buyer as u8, good);
            coming += offer.units;
        }
    }

    fn cheapest(
        &self,
        survey: &Survey,
        routes: &Routes,
        buyer: u8,
        good: Good,
        batch: u32,
    ) -> Option<Offer> {
        let (port, haulage) = (self.rules.port, self.rules.haulage);
        let from_port = routes.km(self.content.port, buyer);
        let world = from_port.filter(|_| self.town.port_closed_days == 0).map(|km| {
            let world = survey.world[good.resource() as usize];
            let delivered = world * u32::from(port.landed_price.0) / 100 + survey.freight(km);
            let days = u32::from(port.sea_days.max(1)) + self.driving_days(km);
            Offer { seller: None, delivered, days, units: batch }
        });
        let neighbours = (0..).zip(&self.town.districts).filter_map(|(seller, state)| {
            let (district, stock) = (usize::from(seller), state.stock[good as usize]);
            // A seller keeps more than it would ever order up to, so loads are never sold back.
            let own_order = u32::from(survey.need[district][good as usize]);
            let kept = survey.liked(district, good) + own_order * u32::from(haulage.order_days);
            let spare = u32::from(stock).saturating_sub(kept);
            if seller == buyer || spare < batch.div_ceil(2) {
                return None;
            }
            let km = routes.km(seller, buyer)?;
            let delivered =
                u32::from(survey.level(routes, district, good, stock)) + survey.freight(km);
            let (days, units) = (self.driving_days(km), spare.min(batch));
            Some(Offer { seller: Some(seller), delivered, days, units })
        });
        neighbours.chain(world).min_by_key(|offer| offer.delivered)
    }

    fn dispatch(&mut self, routes: &Routes, offer: Offer, bound_for: u8, good: Good) {
        let leg = match offer.seller {
            Some(from) => {
                self.take(from.into(), good, offer.units);
                Leg::Road { from, to: routes.next(from, bound_for).unwrap_or(from), km: 0 }
            }
            None => {
                self.accounts[good.resource()].imported += offer.units;
                Leg::Sea { days_out: self.rules.port.sea_days }
            }
        };
        let units = offer.units as u8;
        self.town.shipments.extend([Shipment { good, units, bound_for, leg, is_held: false }]);
    }
}
