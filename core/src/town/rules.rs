//! The numbers that the town's economy runs on.

use serde::{Deserialize, Serialize};

use super::{District, DistrictKey, Resource, Rocket};
use crate::format::{Flaw, Pack, Record, Table};
use crate::limits::{LARGEST_CROWD, PRICE_PERCENT, SMALLEST_CROWD};
use crate::{Cents, Key, Percent};

/// The dearest thing that content may price, which keeps the town's sums inside 32 bits.
pub(super) const DEAREST: Cents = Cents::dollars(10_000);

/// The town's economy.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rules {
    /// The way to the world market.
    pub port: Port,
    /// How goods travel.
    pub haulage: Haulage,
    /// What each resource costs.
    pub markets: Markets,
    /// How a price answers the stock in hand.
    pub scarcity: Response,
    /// The grid.
    pub power: Power,
    /// Mending damage, and the people who wait for it.
    pub repairs: Repairs,
    /// How supplies reach the player.
    pub links: Links,
    /// What the player can pay for.
    pub spending: Spending,
}

/// The way to the world market.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Port {
    /// Where ships unload.
    pub district: DistrictKey,
    /// Units that whole wharves unload in a day.
    pub capacity: u16,
    /// Days from an order to its ship's arrival.
    pub sea_days: u8,
    /// A landed price, as a share of the world's.
    pub landed_price: Percent,
}

/// How goods travel.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Haulage {
    /// The most units in one shipment.
    pub truckload: u8,
    /// How far a shipment goes in a day.
    pub km_per_day: u8,
    /// What 100 km of road adds to a price, as a share of the usual one.
    pub freight_per_100_km: Percent,
    /// Days of use that a district orders at a time.
    pub order_days: u8,
}

/// What one resource costs.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Market {
    /// The usual price of a unit.
    pub usual: Cents,
    /// The bottom of its band, as a share of that.
    pub floor: Percent,
    /// The top of its band.
    pub ceiling: Percent,
    /// How far the world price wanders either way.
    pub swing: Percent,
    /// Days of use that a district likes to have in store.
    pub stock_days: u8,
    /// The share of a store that goes off each day.
    pub spoilage: Percent,
    /// The move in price that makes the news.
    pub newsworthy: Percent,
}

impl Market {
    /// Holds a price, in per cent of the usual one, inside the band.
    pub(super) fn banded(self, level: u32) -> u8 {
        let level = level.max(self.floor.0.into()).min(self.ceiling.0.into());
        level.min(PRICE_PERCENT.into()) as u8
    }

    /// The price of a unit at a `level` in per cent of the usual one.
    pub(super) fn price(self, level: u8) -> Cents {
        self.usual.scaled(Percent(level.into()))
    }

    fn is_sound(self) -> bool {
        (1..=100).contains(&self.floor.0)
            && (100..=PRICE_PERCENT).contains(&self.ceiling.0)
            && self.swing.0 <= 50
            && self.spoilage <= Percent::WHOLE
            && (1..=30).contains(&self.stock_days)
            && (Cents(1)..=DEAREST).contains(&self.usual)
    }
}

/// The market of each resource.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is the resource of the same name")]
pub struct Markets {
    pub energy: Market,
    pub steel: Market,
    pub food: Market,
    pub luxury: Market,
    pub high_tech: Market,
    pub coal: Market,
    pub gas: Market,
    pub oil: Market,
}

impl Markets {
    /// The market of one resource.
    pub fn of(&self, resource: Resource) -> Market {
        match resource {
            Resource::Energy => self.energy,
            Resource::Steel => self.steel,
            Resource::Food => self.food,
            Resource::Luxury => self.luxury,
            Resource::HighTech => self.high_tech,
            Resource::Coal => self.coal,
            Resource::Gas => self.gas,
            Resource::Oil => self.oil,
        }
    }
}

/// A multiplier that follows supply. It is 100% when stores hold what they like to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Response {
    /// Its value when stores are empty.
    pub empty: Percent,
    /// Its value when they hold twice what they like to.
    pub glut: Percent,
}

impl Response {
    /// The supply that counts as a glut, in per cent of what stores like to hold.
    pub(super) const GLUT: u8 = 200;

    /// Its value at a `supply` in per cent of what stores like to hold.
    pub(super) fn at(self, supply: u8) -> Percent {
        let end = if supply < 100 { self.empty } else { self.glut };
        let way = i32::from(supply.min(Self::GLUT).abs_diff(100));
        Percent((100 + (i32::from(end.0) - 100) * way / 100) as u16)
    }

    fn is_within(self, least: u16, most: u16) -> bool {
        [self.empty, self.glut].iter().all(|end| (least..=most).contains(&end.0))
    }
}

/// The grid.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Power {
    /// How far the heat moves demand either way.
    pub heat_swing: Percent,
    /// Days at the start of a season that have no heatwave.
    pub mild_days: u8,
    /// What sun and wind give on the worst of days.
    pub worst_weather: Percent,
    /// What plants make beyond demand, to be safe.
    pub reserve: Percent,
    /// The share of the energy put into a battery that comes out again.
    pub round_trip: Percent,
    /// The share of its demand that one district loses before the next is cut.
    pub cut: Percent,
    /// What makers manage in a brownout.
    pub dark_output: Percent,
}

/// Mending damage, and the people who wait for it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Repairs {
    /// Hit points that the council's crew mends in a day.
    pub points_per_day: u8,
    /// Hit points that one unit of steel mends.
    pub points_per_steel: u8,
    /// The money that one hit point takes.
    pub cost_per_point: Cents,
    /// What every thousand people at home pay into the repair fund each day.
    pub rates: Cents,
    /// The most that the fund holds, and what it opens with.
    pub fund: Cents,
    /// How many times faster the crew works under the player's cover.
    pub covered_pace: u8,
    /// The share of people who stay away from a district in ruins.
    pub ruin_exodus: Percent,
    /// The share who stay away from one with no food.
    pub hunger_exodus: Percent,
    /// The share of a district's people who leave or return in a day.
    pub moving_pace: Percent,
}

/// How supplies reach the player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Links {
    /// The size of crowds, by the supply of luxury.
    pub crowd_size: Response,
    /// Door fees, by the supply of luxury.
    pub door_fees: Response,
    /// The width of the forecast's ranges, by the supply of high-tech.
    pub forecast_width: Response,
    /// The price of upgrades, by the supply of high-tech.
    pub upgrade_price: Response,
}

/// What the player can pay for, besides the plots that have their own cost.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spending {
    /// Hardening a structure, for each of its hit points.
    pub harden_per_point: Cents,
    /// The hardware in one crate, at list prices.
    pub crate_worth: Cents,
    /// Crates that the player's shed holds.
    pub crates: u8,
    /// A salvo of hail rockets.
    pub hail_rockets: Salvo,
    /// A salvo of heavy rockets.
    pub heavy_rockets: Salvo,
}

impl Spending {
    /// The terms of one kind of rocket.
    pub fn salvo(&self, rocket: Rocket) -> Salvo {
        match rocket {
            Rocket::Hail => self.hail_rockets,
            Rocket::Heavy => self.heavy_rockets,
        }
    }
}

/// The terms of one kind of rocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Salvo {
    /// Its price.
    pub cost: Cents,
    /// The odds that it works.
    pub odds: Percent,
    /// The share of a strike's strength that it takes away if it does.
    pub weakens: Percent,
    /// Hundredths of a star that firing costs, whatever the result.
    pub reputation_cost: u16,
}

impl Record<'_> for Rules {
    type Key = Key;
    const TABLE: Table = Table::new(60, "town");

    fn check(&self, pack: Pack) -> Result<(), Flaw> {
        let Self { port, haulage, power, repairs, links, spending, .. } = *self;
        let are_shares = |all: &[Percent]| all.iter().all(|&share| share <= Percent::WHOLE);
        let are_prices = |all: &[Cents]| all.iter().all(|sum| (Cents(1)..=DEAREST).contains(sum));

        Flaw::unless(pack.has::<District>(port.district), "port", "name a district")?;
        let sails = port.sea_days <= 30 && port.landed_price.0 <= PRICE_PERCENT;
        Flaw::unless(sails, "port", "be at most 30 days and 250% from the world")?;
        let hauls = haulage.truckload > 0 && haulage.km_per_day > 0 && haulage.order_days <= 30;
        Flaw::unless(hauls, "haulage", "move something, and order for at most 30 days")?;
        let trades = Resource::ALL.iter().all(|&resource| self.markets.of(resource).is_sound());
        Flaw::unless(trades, "markets", "each have a band around 100% that ends by 250%")?;
        Flaw::unless(self.scarcity.is_within(1, 400), "scarcity", "stay from 1% to 400%")?;

        let Power { heat_swing, worst_weather, reserve, round_trip, cut, dark_output, .. } = power;
        let is_wired = are_shares(&[heat_swing, worst_weather, reserve, round_trip, cut])
            && are_shares(&[dark_output]);
        Flaw::unless(is_wired, "power", "have no share over 100%")?;
        let mends = [repairs.points_per_day, repairs.points_per_steel, repairs.covered_pace]
            .iter()
            .all(|&rate| rate > 0)
            && are_prices(&[repairs.cost_per_point, repairs.rates, repairs.fund])
            && are_shares(&[repairs.ruin_exodus, repairs.hunger_exodus, repairs.moving_pace]);
        Flaw::unless(mends, "repairs", "have rates and prices above 0, and no share over 100%")?;

        let draws = links.crowd_size.is_within(SMALLEST_CROWD, LARGEST_CROWD);
        Flaw::unless(draws, "links", "keep `crowd_size` from 75% to 125%")?;
        let others = [links.door_fees, links.forecast_width, links.upgrade_price];
        let is_felt = others.iter().all(|link| link.is_within(25, PRICE_PERCENT));
        Flaw::unless(is_felt, "links", "stay from 25% to 250%")?;
        let sells = are_prices(&[spending.harden_per_point, spending.crate_worth])
            && [spending.hail_rockets, spending.heavy_rockets]
                .iter()
                .all(|salvo| are_prices(&[salvo.cost]) && are_shares(&[salvo.odds, salvo.weakens]));
        Flaw::unless(sells, "spending", "have prices above 0, and no share over 100%")
    }
}
