//! The grid: plants burn real fuel, batteries keep what is spare, and a shortfall is a brownout.

use super::dawn::Morning;
use super::news::{Cause, News, Place};
use super::state::Mark;
use super::{Aid, Good, Resource, Role, Venture};
use crate::Purpose;
use crate::limits::DISTRICTS;

const HEAT: Purpose = Purpose::named("town.heat");
const SUN_AND_WIND: Purpose = Purpose::named("town.sun-and-wind");

/// The grid's day, in units of energy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    /// What the districts asked for.
    pub demand: u16,
    /// What plants, sun and wind gave.
    pub made: u16,
    /// What batteries gave.
    pub drawn: u16,
    /// What nobody could give.
    pub short: u16,
}

impl Morning<'_> {
    pub(super) fn run_grid(&mut self) {
        let heat = self.clock.wander(HEAT, 0, self.rules.power.heat_swing.0);
        let is_mild = self.town.today <= u16::from(self.rules.power.mild_days);
        let heat = if is_mild { heat.min(100) } else { heat };
        let mut demands = [0; DISTRICTS];
        for ((demand, content), state) in
            demands.iter_mut().zip(&self.content.districts).zip(&self.town.districts)
        {
            *demand = u32::from(content.needs.energy) * state.home() * heat / 10_000;
        }
        let demand: u32 = demands.iter().sum();
        let aim = demand + demand * u32::from(self.rules.power.reserve.0) / 100;
        let free = self.harvest();
        let (burnt, starved) = self.burn(aim.saturating_sub(free));
        let made = free + burnt;
        let kept = self.charge(made.saturating_sub(demand));
        let drawn = self.discharge(demand.saturating_sub(made));
        if demand > made && self.content.payback.is_some() {
            self.town.holdings.short_days = self.town.holdings.short_days.saturating_add(1);
        }
        let made = made + self.generate(demand.saturating_sub(made + drawn));
        let short = demand.saturating_sub(made + drawn);

        let account = &mut self.accounts[Resource::Energy];
        account.made += made;
        account.used += demand - short;
        account.lost += made.saturating_sub(demand) - kept;
        let [demand, made, drawn, short] = [demand, made, drawn, short].map(|sum| sum as u16);
        self.town.grid = Grid { demand, made, drawn, short };

        let districts = self.shed(&demands, short.into());
        if districts > 0 {
            self.report(News::Brownout { districts, cause: self.cause_of_brownout(starved, heat) });
        } else if drawn > 0 {
            self.report(News::BatteryHeld);
        }
    }

    /// Energy from sun and wind.
    fn harvest(&self) -> u32 {
        let worst = self.rules.power.worst_weather.0.into();
        let weather = self.clock.today(SUN_AND_WIND).within(worst..=100).min(100) as u32;
        let structures = self.content.structures.iter().zip(&self.town.structures);
        let best = structures.map(|(structure, state)| match structure.role {
            Role::Renewable { energy } => u32::from(energy) * structure.condition(state),
            _ => 0,
        });
        best.sum::<u32>() * weather / 10_000
    }

    /// Runs plants, cheapest fuel first, for up to `wanted` energy. Also names a fuel that ran out.
    fn burn(&mut self, wanted: u32) -> (u32, Option<Good>) {
        let price = |fuel: Good| {
            self.rules.markets.of(fuel.resource()).price(self.town.price_level(fuel.resource()))
        };
        // Three swaps sort three things, in a fraction of the flash that the library's sort takes.
        let mut fuels = Good::FUELS;
        for at in [0, 1, 0] {
            if price(fuels[at]) > price(fuels[at + 1]) {
                fuels.swap(at, at + 1);
            }
        }
        let (mut made, mut starved) = (0, None);
        for good in fuels {
            for (position, plant) in self.content.structures.iter().enumerate() {
                let Role::Plant { fuel, burns: burns @ 1.., energy: energy @ 1.. } = plant.role
                else {
                    continue;
                };
                if fuel != good {
                    continue;
                }
                let (burns, energy) = (u32::from(burns), u32::from(energy));
                let able = energy * plant.condition(&self.town.structures[position]) / 100;
                let asked = able.min(wanted - made);
                let needed = (asked * burns).div_ceil(energy);
                let burnt = self.take(plant.district.into(), fuel, needed);
                self.accounts[fuel.resource()].used += burnt;
                made += asked.min(burnt * energy / burns);
                if burnt < needed {
                    starved = starved.or(Some(fuel));
                }
            }
        }
        (made, starved)
    }

    /// Offers `spare` energy to the batteries, and says how much they will give back. The round
    /// trip's whole loss is taken on the way in.
    fn charge(&mut self, spare: u32) -> u32 {
        let offered = spare * u32::from(self.rules.power.round_trip.0.min(100)) / 100;
        let mut kept = 0;
        for (structure, state) in self.content.structures.iter().zip(&mut self.town.structures) {
            if let Role::Battery { capacity } = structure.role {
                let holds = u32::from(capacity) * structure.condition(state) / 100;
                let taken = holds.saturating_sub(state.charge.into()).min(offered - kept);
                state.charge += taken as u8;
                kept += taken;
            }
        }
        kept
    }

    /// Draws on the batteries, and pays for what comes from those that the player built.
    fn discharge(&mut self, wanted: u32) -> u32 {
        let (mut drawn, mut bought) = (0, 0);
        for state in &mut self.town.structures {
            let given = u32::from(state.charge).min(wanted - drawn);
            state.charge -= given as u8;
            drawn += given;
            bought += if state.marks.has(Mark::Built) { given } else { 0 };
        }
        self.pay(Venture::Power, |it| it.energy, bought);
        drawn
    }

    /// Runs the player's generators for up to `wanted` energy.
    fn generate(&mut self, wanted: u32) -> u32 {
        let pick = |aid| if let Aid::Generator { energy } = aid { Some(energy) } else { None };
        let Some((tool, energy)) = self.town.aid_total(pick).filter(|_| wanted > 0) else {
            return 0;
        };
        let given = wanted.min(energy.into());
        self.pay(Venture::Power, |it| it.energy, given);
        self.generator = Some(tool);
        given
    }

    /// Darkens districts until the shortfall is met, and counts them. They take it in turns by
    /// day, and those with a battery go last.
    fn shed(&mut self, demands: &[u32; DISTRICTS], mut short: u32) -> u8 {
        self.town.districts.iter_mut().for_each(|district| district.is_dark = false);
        if short == 0 {
            return 0;
        }
        let mut has_battery = [false; DISTRICTS];
        for (structure, state) in self.content.structures.iter().zip(&self.town.structures) {
            if matches!(structure.role, Role::Battery { .. }) && structure.condition(state) > 0 {
                has_battery[usize::from(structure.district)] = true;
            }
        }
        let count = self.content.districts.len();
        let first = self.clock.today(Purpose::named("town.brownout")).below(count as u32) as usize;
        let mut darkened = 0;
        for is_last_resort in [false, true] {
            for district in (0..count).map(|turn| (first + turn) % count) {
                if short > 0 && demands[district] > 0 && has_battery[district] == is_last_resort {
                    let cut = demands[district] * u32::from(self.rules.power.cut.0) / 100;
                    short = short.saturating_sub(cut.max(1));
                    self.town.districts[district].is_dark = true;
                    darkened += 1;
                }
            }
        }
        darkened
    }

    fn cause_of_brownout(&self, starved: Option<Good>, heat: u32) -> Cause<Place> {
        let mut structures = self.content.structures.iter().zip(&self.town.structures);
        let damaged = structures.position(|(structure, state)| {
            matches!(structure.role, Role::Plant { .. } | Role::Renewable { .. })
                && state.damage > 0
        });
        match (starved, damaged) {
            (Some(fuel), _) => Cause::NoFuel(fuel),
            (None, Some(plant)) => Cause::Damaged(Place::Structure(plant as u8)),
            (None, None) if heat > 100 => Cause::Heat,
            (None, None) => Cause::StillWeather,
        }
    }
}
