//! Which moves in price make the news, and what is to blame for a shortage.

use super::dawn::{Clock, Morning};
use super::news::{Cause, News, Place};
use super::prices::{Survey, supply};
use super::routes::Routes;
use super::state::RoadState;
use super::{Good, Role};
use crate::limits::ROADS;

/// Below this per cent of what stores like to hold, a rise is put down to the town and not to the
/// world.
const ENOUGH: u8 = 100;
/// Days back that the world price is compared with.
const TREND_DAYS: u32 = 3;

impl Morning<'_> {
    /// Puts in the news each price that has moved far since it was last there.
    pub(super) fn report_prices(&mut self, survey: &Survey, routes: &Routes) {
        for good in Good::ALL {
            let resource = good.resource();
            let market = self.rules.markets.of(resource);
            let now = self.town.price_level(resource);
            let before = i32::from(self.town.reported_prices[resource as usize]).max(1);
            let change = (i32::from(now) - before) * 100 / before;
            if change.abs() < i32::from(market.newsworthy.0.max(1)) {
                continue;
            }
            let earlier = Clock { days: self.clock.days.saturating_sub(TREND_DAYS), ..self.clock };
            let world_then = earlier.world_price(self.rules, resource).max(1) as i32;
            let world_change =
                (survey.world[resource as usize] as i32 - world_then) * 100 / world_then;
            let cause = if 3 * world_change * change.signum() >= 2 * change.abs() {
                Cause::World
            } else if change < 0 {
                Cause::Deliveries
            } else {
                self.cause_of_rise(survey, routes, good)
            };
            let change = change.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
            self.town.reported_prices[resource as usize] = now;
            self.report(News::Price { resource, change, cause });
        }
    }

    fn cause_of_rise(&self, survey: &Survey, routes: &Routes, good: Good) -> Cause<Place> {
        let supply = |district| supply(self.stock(district, good), survey.liked(district, good));
        let neediest = (0..self.content.districts.len()).min_by_key(|&district| supply(district));
        match neediest.filter(|&district| supply(district) < ENOUGH) {
            Some(district) => self.cause_of_shortage(routes, good, district as u8),
            None => Cause::LowStocks,
        }
    }

    /// Why a district is short of a good: the first thing amiss between it and the good's sources.
    pub(super) fn cause_of_shortage(
        &self,
        routes: &Routes,
        good: Good,
        district: u8,
    ) -> Cause<Place> {
        let structures = self.content.structures.iter().zip(&self.town.structures).enumerate();
        let makers = structures.filter(
            |(_, (structure, _))| matches!(structure.role, Role::Maker { good: it, .. } if it == good),
        );
        let sources =
            makers.clone().map(|(_, (maker, _))| maker.district).chain([self.content.port]);
        let mut damaged_makers = makers.filter(|(_, (_, state))| state.damage > 0);
        if self.town.port_closed_days > 0 {
            Cause::PortShut
        } else if let Some(road) = self.road_in_the_way(routes, sources, district) {
            Cause::RoadOut(Place::Road(road as u8))
        } else if self.town.port_backlog_days > 0 {
            Cause::PortBacklog
        } else if let Some((maker, _)) = damaged_makers.next() {
            Cause::Damaged(Place::Structure(maker as u8))
        } else if good == Good::Steel && self.town.structures.iter().any(|it| it.damage > 0) {
            Cause::Repairs
        } else if self.town.shipments.iter().any(|load| load.good == good && load.is_held) {
            Cause::Queues
        } else {
            Cause::LowStocks
        }
    }

    /// A closed road that lies on the usual way from one of `sources`, where the way round is longer.
    fn road_in_the_way(
        &self,
        routes: &Routes,
        mut sources: impl Iterator<Item = u8>,
        district: u8,
    ) -> Option<usize> {
        self.town.roads.iter().find(|road| road.closed_days > 0)?;
        let all_open = [RoadState::default(); ROADS];
        let usual = Routes::over(self.content.districts.len(), &self.content.roads, &all_open);
        let mut here =
            sources.find(|&from| routes.km(from, district) != usual.km(from, district))?;
        loop {
            let next = usual.next(here, district)?;
            let road = usual.road(here, next)?;
            if self.town.roads[road].closed_days > 0 {
                return Some(road);
            }
            here = next;
        }
    }
}
