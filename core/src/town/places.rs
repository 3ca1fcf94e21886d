//! Districts, the roads between them and the structures in them, as content describes them.

use serde::{Deserialize, Serialize};

use super::{Good, Point, Rules};
use crate::format::{Flaw, More, Pack, Record, Table};
use crate::key::key_type;
use crate::limits::{ROAD_KM, STORE_UNITS};
use crate::{Cents, Percent, SiteKey};

key_type! {
    /// Names a district.
    DistrictKey
}

key_type! {
    /// Names a road.
    RoadKey
}

key_type! {
    /// Names a structure.
    StructureKey
}

/// A part of town with its own people and stores.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct District<'p> {
    /// What it is called.
    pub name: &'p str,
    /// Where its roads meet.
    pub at: Point,
    /// How many live there when everybody is home.
    pub people: u16,
    /// What they use in a day.
    pub needs: Needs,
    /// Units of each good that its store can hold.
    pub store: u16,
    /// Its weight when the weather picks a district to strike.
    pub exposure: u8,
    /// What it can pay.
    pub more: More<Purse>,
}

/// What a district can pay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Purse {
    /// What it bids over the price of a good that it has run out of. The highest bidder has first
    /// call on scarce stock.
    pub bids: Percent,
}

/// Units that a district's people use in a day.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is the resource of the same name")]
#[non_exhaustive]
pub struct Needs {
    pub energy: u8,
    pub steel: u8,
    pub food: u8,
    pub luxury: u8,
    pub high_tech: u8,
}

impl Needs {
    pub(super) fn of(self, good: Good) -> u8 {
        match good {
            Good::Steel => self.steel,
            Good::Food => self.food,
            Good::Luxury => self.luxury,
            Good::HighTech => self.high_tech,
            Good::Coal | Good::Gas | Good::Oil => 0,
        }
    }
}

impl<'p> Record<'p> for District<'p> {
    type Key = DistrictKey;
    const TABLE: Table = Table::new(63, "district");

    fn check(&self, _pack: Pack<'p>) -> Result<(), Flaw> {
        self.at.check("at")?;
        Flaw::unless(self.more.bids.0 <= 200, "bids", "be at most 200%")?;
        Flaw::unless(self.store <= STORE_UNITS, "store", "be at most 9,999")
    }
}

/// A two-way road between two districts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Road<'p> {
    /// What the news calls it.
    pub name: &'p str,
    /// The district at one end.
    pub from: DistrictKey,
    /// The district at the other.
    pub to: DistrictKey,
    /// Its length.
    pub km: u8,
    /// Units that can set out along it in a day, both ways together.
    pub capacity: u16,
    /// The odds that a strike right overhead closes it.
    pub fragility: Percent,
}

impl<'p> Record<'p> for Road<'p> {
    type Key = RoadKey;
    const TABLE: Table = Table::new(64, "road");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(pack.has::<District>(self.from), "from", "name a district")?;
        let leads_away = pack.has::<District>(self.to) && self.to != self.from;
        Flaw::unless(leads_away, "to", "name another district")?;
        Flaw::unless((1..=ROAD_KM).contains(&self.km), "km", "be from 1 to 120")?;
        let truckload = pack.only::<Rules>().map_or(0, |rules| rules.haulage.truckload);
        Flaw::unless(self.capacity >= u16::from(truckload), "capacity", "be at least one truckload")
    }
}

/// A building or works with its own hit points.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Structure<'p> {
    /// What the news calls it.
    pub name: &'p str,
    /// The district whose people work in it and whose store it uses.
    pub district: DistrictKey,
    /// The middle of its front wall, at the ground.
    pub at: Point,
    /// How the map draws it.
    pub look: Look,
    /// The damage that ruins it.
    pub hit_points: u8,
    /// What it does for the town.
    pub role: Role,
    /// Whether it is hardened from the start.
    pub hardened: bool,
    /// The yard or venue that it stands at.
    pub site: Option<SiteKey>,
    /// What it costs to build. With a cost, it is an empty plot until the player pays.
    pub cost: Option<Cents>,
}

/// What a structure does when it is whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Keeps people in the district, as every structure does, and no more.
    Premises,
    /// Makes or extracts a good.
    Maker {
        /// What it makes.
        good: Good,
        /// Units a day.
        makes: u8,
    },
    /// Burns fuel from its district's store for energy.
    Plant {
        /// What it burns.
        fuel: Good,
        /// Units of fuel a day at full power.
        burns: u8,
        /// Energy a day at full power.
        energy: u8,
    },
    /// Makes energy from sun or wind.
    Renewable {
        /// Energy on the best of days.
        energy: u8,
    },
    /// Keeps spare energy for a shortfall.
    Battery {
        /// The most energy that it holds.
        capacity: u8,
    },
    /// Unloads ships: damage to it slows the port.
    Wharf,
    /// Sees strikes coming, and aims rockets.
    Radar,
    /// Fires heavy rockets.
    LaunchSite,
}

/// The picture of a structure on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is a picture of what it names")]
#[non_exhaustive]
pub enum Look {
    Cottage,
    House,
    Villa,
    Flats,
    Shop,
    Pub,
    Club,
    Hall,
    Church,
    Farm,
    Factory,
    Mill,
    Mine,
    Tanks,
    PowerStation,
    Turbine,
    Solar,
    Battery,
    Wharf,
    Radar,
    LaunchPad,
    Lighthouse,
}

impl<'p> Record<'p> for Structure<'p> {
    type Key = StructureKey;
    const TABLE: Table = Table::new(65, "structure");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        self.at.check("at")?;
        Flaw::unless(pack.has::<District>(self.district), "district", "name a district")?;
        Flaw::unless(self.hit_points > 0, "hit_points", "be at least 1")?;
        if let Role::Plant { fuel, burns, energy } = self.role {
            let works = fuel.is_fuel() && burns > 0 && energy > 0;
            Flaw::unless(works, "role", "burn some coal, gas or oil for some energy")?;
        }
        let Some(cost) = self.cost else { return Ok(()) };
        Flaw::unless(cost > Cents::ZERO, "cost", "be more than nothing")?;
        Flaw::unless(self.site.is_none(), "cost", "be left out for a structure at a site")
    }
}
