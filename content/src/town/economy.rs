//! The `[town]` section: markets, haulage, power, repairs and what the player can pay for.

use callout_core::limits::{LARGEST_CROWD, PRICE_PERCENT, SMALLEST_CROWD};
use callout_core::town::Rules;

use super::{PRICE, days, percent, whole};
use crate::money::STARS;
use crate::schema::{Count, Field, Kind, SHARE, Section, section};

pub(super) const TOWN: Section = section!(Rules, "town", Count::One, "The town's economy.", RULES);

const RULES: &[Field] = &[
    Field::new("port", Kind::Group(PORT), "The way to the world market."),
    Field::new("haulage", Kind::Group(HAULAGE), "How goods travel."),
    Field::new("markets", Kind::Group(MARKETS), "What each resource costs."),
    Field::new("scarcity", Kind::Group(&response(1, 400)), "How a price answers stock in hand."),
    Field::new("power", Kind::Group(POWER), "The grid."),
    Field::new("repairs", Kind::Group(REPAIRS), "Mending damage, and who waits for it."),
    Field::new("links", Kind::Group(LINKS), "How supplies reach the player."),
    Field::new("spending", Kind::Group(SPENDING), "What the player can pay for."),
];

const PORT: &[Field] = &[
    Field::new("district", Kind::Ref(&["district"]), "Where ships unload."),
    Field::new("capacity", whole("units", 1, 9_999), "What whole wharves unload in a day."),
    Field::new("sea_days", days(1, 30), "From an order to its ship's arrival."),
    Field::new("landed_price", percent(50, PRICE_PERCENT), "An import's share of the world price."),
];

const HAULAGE: &[Field] = &[
    Field::new("truckload", whole("units", 1, 250), "The most in one shipment."),
    Field::new("km_per_day", whole("kilometres", 1, 250), "How far a shipment goes in a day."),
    Field::new("freight_per_100_km", percent(0, 1_000), "What 100 km adds to a usual price."),
    Field::new("order_days", days(1, 30), "Days of use that a district orders at a time."),
];

const MARKETS: &[Field] = &[
    Field::new("energy", MARKET, "Follows the price of fuel, and rises in a brownout."),
    Field::new("steel", MARKET, "Sets the price of hardware."),
    Field::new("food", MARKET, "Sets the cost of living."),
    Field::new("luxury", MARKET, "Its supply sets crowds and door fees."),
    Field::new("high_tech", MARKET, "Its supply sets the forecast's width and upgrade prices."),
    Field::new("coal", MARKET, "A fuel."),
    Field::new("gas", MARKET, "A fuel."),
    Field::new("oil", MARKET, "A fuel."),
];

const MARKET: Kind = Kind::Group(&[
    Field::new("usual", PRICE, "The usual price of a unit."),
    Field::new("floor", percent(1, 100), "The bottom of its band, as a share of that."),
    Field::new("ceiling", percent(100, PRICE_PERCENT), "The top of its band."),
    Field::new("swing", percent(0, 50), "How far the world price wanders either way."),
    Field::new("stock_days", days(1, 30), "Days of use that a store likes to hold.").or("1"),
    Field::new("spoilage", SHARE, "The share of a store that goes off each day.").or("0"),
    Field::new("newsworthy", percent(1, 100), "The move in price that makes the news.").or("10"),
]);

const fn response(least: u16, most: u16) -> [Field; 2] {
    [
        Field::new("empty", percent(least, most), "When stores are empty."),
        Field::new("glut", percent(least, most), "When they hold twice what they like to."),
    ]
}

const POWER: &[Field] = &[
    Field::new("heat_swing", SHARE, "How far the heat moves demand either way."),
    Field::new("mild_days", days(0, 250), "Days at the start with no heatwave.").or("0"),
    Field::new("worst_weather", SHARE, "What sun and wind give on the worst of days."),
    Field::new("reserve", SHARE, "What plants make beyond demand; batteries charge from it."),
    Field::new("round_trip", SHARE, "The share of a battery's intake that comes out again."),
    Field::new("cut", SHARE, "What one district loses before the next goes dark."),
    Field::new("dark_output", SHARE, "What makers manage in a brownout."),
];

const REPAIRS: &[Field] = &[
    Field::new("points_per_day", whole("hit points", 1, 250), "What the crew mends in a day."),
    Field::new("points_per_steel", whole("hit points", 1, 250), "What a unit of steel mends."),
    Field::new("cost_per_point", PRICE, "The money that one hit point takes."),
    Field::new("rates", PRICE, "What each thousand people pay into the repair fund a day."),
    Field::new("fund", PRICE, "The most that the fund holds, and what it opens with."),
    Field::new("covered_pace", whole("times", 1, 10), "How much faster after a surge job."),
    Field::new("ruin_exodus", SHARE, "Who stays away from a district in ruins."),
    Field::new("hunger_exodus", SHARE, "Who stays away from a district with no food."),
    Field::new("moving_pace", percent(1, 100), "Who leaves or returns in a day."),
];

const CROWD: Kind = Kind::Group(&response(SMALLEST_CROWD, LARGEST_CROWD));
const LINK: Kind = Kind::Group(&response(25, PRICE_PERCENT));
const LINKS: &[Field] = &[
    Field::new("crowd_size", CROWD, "The size of crowds, by the supply of luxury."),
    Field::new("door_fees", LINK, "Door fees, by the supply of luxury."),
    Field::new("forecast_width", LINK, "The forecast's ranges, by the supply of high-tech."),
    Field::new("upgrade_price", LINK, "Building and hardening, by the supply of high-tech."),
];

const SPENDING: &[Field] = &[
    Field::new("harden_per_point", PRICE, "Hardening a structure, for each hit point."),
    Field::new("crate_worth", PRICE, "The hardware in one crate, at list prices."),
    Field::new("crates", whole("crates", 0, 20), "What the player's shed holds."),
    Field::new("hail_rockets", SALVO, "They need the radar, and touch only hail."),
    Field::new("heavy_rockets", SALVO, "They need the launch site too, and touch a cyclone."),
];

const SALVO: Kind = Kind::Group(&[
    Field::new("cost", PRICE, "The price of a salvo."),
    Field::new("odds", SHARE, "The odds that it works."),
    Field::new("weakens", SHARE, "The share of a strike's strength that it then takes."),
    Field::new("reputation_cost", STARS, "What firing costs, whatever the result.").or("0"),
]);
