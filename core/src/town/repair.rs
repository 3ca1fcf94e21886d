//! Repairs, one structure at a time, and the people who come and go with them.

use super::dawn::Morning;
use super::news::{News, Place};
use super::state::Mark;
use super::{Good, Repairs, Resource, Role};
use crate::Cents;
use crate::limits::DISTRICTS;

/// Per cent of a district's people whose absence, and so whose return, is news.
const NOTICED_ABSENCE: u8 = 25;

/// What a repair will take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Debt {
    /// Units of steel.
    pub steel: u16,
    /// Money for everything else.
    pub money: Cents,
}

impl Repairs {
    pub(super) fn debt(&self, damage: u8) -> Debt {
        let steel = damage.div_ceil(self.points_per_steel.max(1)).into();
        Debt { steel, money: self.cost_per_point.times(damage.into()) }
    }
}

impl Morning<'_> {
    pub(super) fn repair(&mut self) {
        self.collect_rates();
        self.finish_funded_repairs();
        let mut effort = u32::from(self.rules.repairs.points_per_day);
        while let Some(position) = self.next_repair().filter(|_| effort > 0) {
            effort = self.mend(position, effort);
            if self.town.structures[position].damage > 0 {
                self.town.repairing = Some(position as u8);
                return;
            }
        }
        self.town.repairing = None;
    }

    fn collect_rates(&mut self) {
        let districts = self.content.districts.iter().zip(&self.town.districts);
        let home = districts.map(|(content, state)| u32::from(content.people) * state.home() / 100);
        let rates = self.rules.repairs.rates.times(home.sum::<u32>().div_ceil(1_000) as i32);
        self.town.repair_fund = (self.town.repair_fund + rates).min(self.rules.repairs.fund);
    }

    /// The player's contractor brings steel from out of town and works through the night.
    fn finish_funded_repairs(&mut self) {
        for position in 0..self.town.structures.len() {
            let state = self.town.structures[position];
            if state.marks.has(Mark::Funded) {
                let steel = u32::from(self.rules.repairs.debt(state.damage).steel);
                self.accounts[Resource::Steel].imported += steel;
                self.accounts[Resource::Steel].used += steel;
                self.finish(position);
            }
        }
    }

    /// The crew goes where the player has put up cover, then finishes what it started, then sees
    /// to what the town depends on. It passes over districts that have no steel.
    fn next_repair(&self) -> Option<usize> {
        let structures = self.content.structures.iter().zip(&self.town.structures).enumerate();
        let waiting = structures.filter(|(_, (structure, state))| {
            state.damage > 0 && self.stock(structure.district.into(), Good::Steel) > 0
        });
        let next = waiting.min_by_key(|&(position, (structure, state))| {
            let urgency = match structure.role {
                Role::Wharf => 0,
                Role::Plant { .. } | Role::Renewable { .. } => 1,
                Role::Maker { .. } => 2,
                Role::Radar | Role::LaunchSite | Role::Battery { .. } => 3,
                Role::Premises => 4,
            };
            let is_started = self.town.repairing == Some(position as u8);
            (!state.marks.has(Mark::Covered), !is_started, urgency, structure.condition(state))
        });
        next.map(|(position, _)| position)
    }

    /// Works on one structure as far as steel and money go, and says what effort is left.
    fn mend(&mut self, position: usize, effort: u32) -> u32 {
        let repairs = self.rules.repairs;
        let district = usize::from(self.content.structures[position].district);
        let state = self.town.structures[position];
        let pace = if state.marks.has(Mark::Covered) { repairs.covered_pace.max(1) } else { 1 };
        let by_steel = self.stock(district, Good::Steel) * u32::from(repairs.points_per_steel);
        let by_money = self.town.repair_fund.0.max(0) / repairs.cost_per_point.0.max(1);
        let points = (effort * u32::from(pace)).min(by_steel).min(by_money as u32);
        let points = points.min(state.damage.into()) as u8;

        let (before, after) = (repairs.debt(state.damage), repairs.debt(state.damage - points));
        let steel = self.take(district, Good::Steel, (before.steel - after.steel).into());
        self.accounts[Resource::Steel].used += steel;
        self.town.repair_fund -= before.money - after.money;
        self.town.structures[position].damage -= points;
        if points == state.damage {
            self.finish(position);
        }
        effort - u32::from(points.div_ceil(pace))
    }

    fn finish(&mut self, position: usize) {
        let state = &mut self.town.structures[position];
        let was_helped = state.marks.has(Mark::Funded) || state.marks.has(Mark::Covered);
        state.damage = 0;
        state.marks.clear(Mark::Funded);
        state.marks.clear(Mark::Covered);
        self.report(News::Repaired { structure: Place::Structure(position as u8), was_helped });
    }

    /// People drift away from damage and hunger, and back as they end.
    pub(super) fn move_people(&mut self) {
        let repairs = self.rules.repairs;
        let mut points = [(0, 0); DISTRICTS];
        for (structure, state) in self.content.structures.iter().zip(&self.town.structures) {
            if structure.stands {
                let (lost, whole) = &mut points[usize::from(structure.district)];
                *lost += u32::from(state.damage.min(structure.hit_points));
                *whole += u32::from(structure.hit_points);
            }
        }
        for (district, content) in self.content.districts.iter().enumerate() {
            let (lost, whole) = points[district];
            let for_damage = (lost * u32::from(repairs.ruin_exodus.0)).checked_div(whole);
            let is_hungry = content.needs.food > 0 && self.stock(district, Good::Food) == 0;
            let for_hunger = if is_hungry { repairs.hunger_exodus.0.into() } else { 0 };
            let settled = for_damage.unwrap_or(0).max(for_hunger).min(100) as u8;
            let pace = repairs.moving_pace.0.min(100) as u8;
            let was = self.town.districts[district].away;
            let away = settled.clamp(was.saturating_sub(pace), was.saturating_add(pace));
            self.town.districts[district].away = away;
            if was >= NOTICED_ABSENCE && away < NOTICED_ABSENCE {
                self.report(News::Returned(Place::District(district as u8)));
            }
        }
    }
}
