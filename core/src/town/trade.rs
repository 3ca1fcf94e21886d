//! What districts make and use in a day.

use super::dawn::Morning;
use super::news::{News, Place};
use super::routes::Routes;
use super::{Good, Role};

impl Morning<'_> {
    /// Each maker gives what its condition, its district's people and the power allow.
    pub(super) fn make(&mut self) {
        for (position, structure) in self.content.structures.iter().enumerate() {
            let Role::Maker { good, makes } = structure.role else { continue };
            let district = usize::from(structure.district);
            let state = &self.town.districts[district];
            let power = if state.is_dark { self.rules.power.dark_output.0.into() } else { 100 };
            let condition = structure.condition(&self.town.structures[position]);
            let made = self.clock.portion(makes.into(), condition * state.home() * power / 10_000);
            self.accounts[good.resource()].made += made;
            self.store(district, good, made);
        }
    }

    /// People use what they need if it is there, and some of the rest goes off.
    pub(super) fn consume(&mut self, routes: &Routes) {
        let mut worst_lack = None;
        for good in Good::ALL {
            let spoilage = self.rules.markets.of(good.resource()).spoilage;
            for (district, content) in self.content.districts.iter().enumerate() {
                let home = self.town.districts[district].home();
                let wanted = self.clock.portion(content.needs.of(good).into(), home);
                let used = self.take(district, good, wanted);
                let spoilt = self.clock.portion(self.stock(district, good), spoilage.0.into());
                let spoilt = self.take(district, good, spoilt);
                self.accounts[good.resource()].used += used;
                self.accounts[good.resource()].lost += spoilt;
                if used < wanted {
                    worst_lack = worst_lack.max(Some((wanted - used, good, district as u8)));
                }
            }
        }
        if let Some((_, good, district)) = worst_lack {
            let cause = self.cause_of_shortage(routes, good, district);
            self.report(News::SoldOut { good, district: Place::District(district), cause });
        }
    }
}
