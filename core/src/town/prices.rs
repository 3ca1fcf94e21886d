//! Prices: days of stock in hand, around a seeded world price, inside a band.

use super::content::Content;
use super::dawn::{Clock, Morning};
use super::goods::{ByGood, ByResource};
use super::routes::Routes;
use super::{Good, Resource, Response, Role, Rules, Town};
use crate::Purpose;
use crate::limits::DISTRICTS;

const WORLD_PRICE: Purpose = Purpose::named("town.world-price");
/// Below this per cent of what it likes to hold, a district is short.
pub(super) const SHORT_SUPPLY: u8 = 50;

/// What every district needs and makes today, and what the world asks.
pub(super) struct Survey<'a> {
    pub content: &'a Content,
    /// Prices in per cent of the usual.
    pub world: ByResource<u32>,
    /// Units a day.
    pub need: [ByGood<u16>; DISTRICTS],
    makes: [ByGood<bool>; DISTRICTS],
    /// From the markets, because [`Self::liked`] is asked some hundreds of times a day.
    stock_days: ByGood<u8>,
}

impl Clock {
    /// The world's price in per cent of the usual one.
    pub(super) fn world_price(self, rules: &Rules, resource: Resource) -> u32 {
        self.wander(WORLD_PRICE, resource as u8, rules.markets.of(resource).swing.0)
    }
}

impl Town {
    pub(super) fn survey<'a>(&self, content: &'a Content, clock: Clock) -> Survey<'a> {
        let world = Resource::ALL.map(|resource| clock.world_price(&content.rules, resource));
        let stock_days = Good::ALL.map(|good| content.rules.markets.of(good.resource()).stock_days);
        let (need, makes) = Default::default();
        let mut survey = Survey { content, world, need, makes, stock_days };
        for ((need, district), state) in
            survey.need.iter_mut().zip(&content.districts).zip(&self.districts)
        {
            let daily = |good| (u32::from(district.needs.of(good)) * state.home()).div_ceil(100);
            *need = Good::ALL.map(|good| daily(good) as u16);
        }
        let steel_days = u16::from(content.rules.markets.steel.stock_days).max(1);
        for (structure, state) in content.structures.iter().zip(&self.structures) {
            let district = usize::from(structure.district);
            let need = &mut survey.need[district];
            if state.damage > 0 {
                let owed = content.rules.repairs.debt(state.damage).steel;
                need[Good::Steel as usize] += owed.div_ceil(steel_days);
            }
            match structure.role {
                _ if !structure.stands => {}
                Role::Plant { fuel, burns, .. } => need[fuel as usize] += u16::from(burns),
                Role::Maker { good, .. } => survey.makes[district][good as usize] = true,
                _ => {}
            }
        }
        survey
    }

    /// Fills each store to about what it likes to hold. They differ a little, so that districts
    /// do not all order on the same day.
    pub(super) fn stock_stores(&mut self, content: &Content, clock: Clock) {
        let survey = self.survey(content, clock);
        let mut rng = clock.today(Purpose::named("town.stock"));
        for (district, state) in self.districts.iter_mut().enumerate() {
            state.stock = Good::ALL.map(|good| {
                let units = survey.liked(district, good) * (100 + rng.below(60)) / 100;
                units.min(content.districts[district].store.into()) as u16
            });
        }
    }
}

impl Survey<'_> {
    /// Units that a district likes to have in store.
    #[inline(always)]
    pub(super) fn liked(&self, district: usize, good: Good) -> u32 {
        u32::from(self.need[district][good as usize]) * u32::from(self.stock_days[good as usize])
    }

    /// What a district with this much `stock` bids over the price, in per cent.
    pub(super) fn eagerness(&self, district: usize, good: Good, stock: u32) -> u16 {
        let lack = SHORT_SUPPLY.saturating_sub(supply(stock, self.liked(district, good)));
        self.content.districts[district].bids.0 * u16::from(lack) / u16::from(SHORT_SUPPLY)
    }

    /// What a haul adds to a price, in per cent of the usual one.
    pub(super) fn freight(&self, km: u16) -> u32 {
        u32::from(km) * u32::from(self.content.rules.haulage.freight_per_100_km.0) / 100
    }

    /// A district's price in per cent of the usual one. Where the good has to be hauled in, the
    /// price carries the freight from the port by today's route.
    pub(super) fn level(&self, routes: &Routes, district: usize, good: Good, stock: u16) -> u8 {
        let rules = &self.content.rules;
        let scarcity = rules.scarcity.at(supply(stock.into(), self.liked(district, good)));
        let level = self.world[good.resource() as usize] * u32::from(scarcity.0) / 100;
        let freight = if self.makes[district][good as usize] {
            0
        } else {
            // A district that is cut off is priced as if it lay at the end of every road.
            let every_road = || self.content.roads.iter().map(|road| u16::from(road.km)).sum();
            self.freight(routes.km(self.content.port, district as u8).unwrap_or_else(every_road))
        };
        rules.markets.of(good.resource()).banded(level + freight)
    }
}

/// Stock in per cent of what is liked, up to a glut.
pub(super) fn supply(stock: u32, liked: u32) -> u8 {
    let glut = u32::from(Response::GLUT);
    (stock * 100).checked_div(liked).map_or(glut, |percent| percent.min(glut)) as u8
}

impl Morning<'_> {
    /// Records the town's prices: each district's, weighted by what it uses.
    pub(super) fn post_prices(&mut self, survey: &Survey, routes: &Routes) {
        let mut prices = [0; Resource::ALL.len()];
        let (mut fuel_bill, mut fuel_need) = (0, 0);
        for good in Good::ALL {
            let (mut bill, mut need, mut stock, mut liked) = (0, 0, 0, 0);
            for (district, state) in self.town.districts.iter().enumerate() {
                let daily = u32::from(survey.need[district][good as usize]);
                if daily > 0 {
                    let units = state.stock[good as usize];
                    bill += daily * u32::from(survey.level(routes, district, good, units));
                    need += daily;
                    // One district's glut is no help to another's empty shelves.
                    stock += u32::from(units).min(2 * survey.liked(district, good));
                    liked += survey.liked(district, good);
                }
            }
            let resource = good.resource();
            let level = bill.checked_div(need).unwrap_or(survey.world[resource as usize]);
            prices[resource as usize] = self.rules.markets.of(resource).banded(level);
            self.town.supply[good as usize] = if need == 0 { 100 } else { supply(stock, liked) };
            if good.is_fuel() {
                (fuel_bill, fuel_need) = (fuel_bill + bill, fuel_need + need);
            }
        }
        let fuel = fuel_bill.checked_div(fuel_need).unwrap_or(100);
        prices[Resource::Energy as usize] = self.energy_level(survey, fuel);
        if self.town.prices.is_full() {
            self.town.prices.remove(0);
        }
        self.town.prices.extend([prices]);
    }

    /// Energy has no stock: it costs what its fuel does, and more in a shortfall.
    fn energy_level(&self, survey: &Survey, fuel: u32) -> u8 {
        let grid = self.town.grid;
        let met = supply(grid.demand.saturating_sub(grid.short).into(), grid.demand.into());
        let scarcity = u32::from(self.rules.scarcity.at(met.min(100)).0);
        let level = survey.world[Resource::Energy as usize] * fuel / 100 * scarcity / 100;
        self.rules.markets.energy.banded(level)
    }
}
