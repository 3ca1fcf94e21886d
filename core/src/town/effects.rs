//! What the rest of the game feels of the town, and what a night's work does to it.
//!
//! No [`Command`](super::Command) changes any answer given here. They move only at dawn and at the
//! end of a night, so spending never redraws a board or reprices a quote.

use serde::{Deserialize, Serialize};

use super::content::district_position;
use super::state::{Mark, StructureState};
use super::{Good, Resource, Rules, StrikeKind, Structure, Town};
use crate::format::Pack;
use crate::{Percent, SiteKey};

/// Days ahead within which a strike counts as coming.
const COMING_DAYS: usize = 2;

/// The multipliers that the town puts on the player's day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effects {
    /// On hardware, from the price of steel.
    pub hardware_price: Percent,
    /// On the daily cost of living, from the price of food.
    pub living_cost: Percent,
    /// On a crowd's size, from the supply of luxury: 75% to 125%.
    pub crowd_size: Percent,
    /// On door fees, from the supply of luxury.
    pub door_fees: Percent,
    /// On the width of the forecast's ranges, from the supply of high-tech.
    pub forecast_width: Percent,
    /// On the price of upgrades to the town, from the supply of high-tech.
    pub upgrade_price: Percent,
}

impl Default for Effects {
    /// Those of a town that changes nothing.
    fn default() -> Self {
        Self {
            hardware_price: Percent::WHOLE,
            living_cost: Percent::WHOLE,
            crowd_size: Percent::WHOLE,
            door_fees: Percent::WHOLE,
            forecast_width: Percent::WHOLE,
            upgrade_price: Percent::WHOLE,
        }
    }
}

/// Something about the town that a job, a text or an ending can wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Condition {
    /// The structure at a site is damaged, and nobody has covered it.
    Damaged {
        /// The yard or venue.
        site: SiteKey,
    },
    /// The district of a site is in a brownout.
    Dark {
        /// The yard or venue.
        site: SiteKey,
    },
    /// Some district is in a brownout.
    Brownout,
    /// The port is shut.
    PortClosed,
    /// Some road is closed.
    RoadClosed,
    /// A strike lands tonight or tomorrow night.
    StrikeComing,
    /// That strike is a cyclone.
    CycloneComing,
    /// A strike landed last night.
    Struck,
    /// The town's health is this or more.
    HealthAtLeast {
        /// The bar.
        health: Percent,
    },
    /// The town's health is less than this.
    HealthBelow {
        /// The bar.
        health: Percent,
    },
    /// A resource costs this share of its usual price, or more.
    Dear {
        /// What is priced.
        resource: Resource,
        /// The bar.
        price: Percent,
    },
}

impl Town {
    /// Today's multipliers.
    pub fn effects(&self, pack: Pack) -> Effects {
        let Some(Rules { links, .. }) = pack.only() else { return Effects::default() };
        let [luxury, high_tech] = [Good::Luxury, Good::HighTech].map(|it| self.supply[it as usize]);
        Effects {
            hardware_price: Percent(self.price_level(Resource::Steel).into()),
            living_cost: Percent(self.price_level(Resource::Food).into()),
            crowd_size: links.crowd_size.at(luxury),
            door_fees: links.door_fees.at(luxury),
            forecast_width: links.forecast_width.at(high_tech),
            upgrade_price: links.upgrade_price.at(high_tech),
        }
    }

    /// Whether a site is in a brownout tonight.
    pub fn is_dark(&self, pack: Pack, site: SiteKey) -> bool {
        let district = || {
            let (_, structure) = pack.all::<Structure>().find(|(_, it)| it.site == Some(site))?;
            self.districts.get(usize::from(district_position(pack, structure.district)?))
        };
        self.is_browned_out() && district().is_some_and(|district| district.is_dark)
    }

    /// Whether the structure at a site has no hit points left.
    pub(crate) fn is_wrecked(&self, pack: Pack, site: SiteKey) -> bool {
        self.damaged(pack)
            .any(|(it, state)| it.site == Some(site) && state.condition(it.hit_points) == 0)
    }

    /// Whether a condition is met.
    pub fn holds(&self, pack: Pack, condition: Condition) -> bool {
        let mut coming = self.outlook.iter().take(COMING_DAYS).flatten();
        match condition {
            Condition::Damaged { site } => self.damaged(pack).any(|(structure, state)| {
                structure.site == Some(site) && !state.marks.has(Mark::Covered)
            }),
            Condition::Dark { site } => self.is_dark(pack, site),
            Condition::Brownout => self.is_browned_out(),
            Condition::PortClosed => self.port_closed_days > 0,
            Condition::RoadClosed => self.roads.iter().any(|road| road.closed_days > 0),
            Condition::StrikeComing => coming.next().is_some(),
            Condition::CycloneComing => coming.any(|front| front.kind == StrikeKind::Cyclone),
            Condition::Struck => self.struck.is_some(),
            Condition::HealthAtLeast { health } => self.health(pack) >= health,
            Condition::HealthBelow { health } => self.health(pack) < health,
            Condition::Dear { resource, price } => u16::from(self.price_level(resource)) >= price.0,
        }
    }

    /// The town's condition: two parts the state of its structures, one part its people at home.
    pub fn health(&self, pack: Pack) -> Percent {
        let lost = self.damaged(pack).map(|(it, state)| 100 - state.condition(it.hit_points));
        let lost = lost.sum::<u32>().div_ceil(self.structures.len().max(1) as u32);
        let away = self.districts.iter().map(|district| 100 - district.home()).sum::<u32>();
        let away = away.div_ceil(self.districts.len().max(1) as u32);
        Percent((2 * lost + away).div_ceil(3) as u16).rest()
    }

    /// A sail held at a site: it will take the next hail that would have hit the structure there.
    pub fn shield(&mut self, pack: Pack, site: SiteKey) {
        self.at_site(pack, site).for_each(|state| state.marks.set(Mark::Shielded));
    }

    /// A surge job was won at a site: the crew goes there next, and works faster.
    pub fn cover(&mut self, pack: Pack, site: SiteKey) {
        let damaged = self.at_site(pack, site).filter(|state| state.damage > 0);
        damaged.for_each(|state| state.marks.set(Mark::Covered));
    }

    fn is_browned_out(&self) -> bool {
        self.districts.iter().any(|district| district.is_dark)
    }

    /// Decodes only what is damaged, because a board may ask about many jobs.
    fn damaged<'p>(
        &self,
        pack: Pack<'p>,
    ) -> impl Iterator<Item = (Structure<'p>, &StructureState)> {
        let damaged = self.structures.iter().filter(|state| state.damage > 0);
        damaged.filter_map(move |state| Some((pack.get_wordless(state.key.get())?, state)))
    }

    fn at_site(&mut self, pack: Pack, site: SiteKey) -> impl Iterator<Item = &mut StructureState> {
        let structures = pack.all::<Structure>().zip(&mut self.structures);
        structures.filter(move |((_, it), _)| it.site == Some(site)).map(|(_, state)| state)
    }
}
