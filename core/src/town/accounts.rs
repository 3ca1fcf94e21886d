//! Where each day's goods came from and went.

use core::ops::{Index, IndexMut};

use super::goods::ByResource;
use super::{Good, Resource, Town};

/// One resource over one day. The stocks are counted and the flows are tallied as they happen, so
/// that they balance is a fact about the simulation and not about this type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// Units in stores, in batteries and on their way at the start.
    pub opening: u32,
    /// Units made or extracted.
    pub made: u32,
    /// Units bought from the world.
    pub imported: u32,
    /// Units eaten, burnt or built with.
    pub used: u32,
    /// Units spoilt, wrecked, spilt or lost in a battery.
    pub lost: u32,
    /// Units on the road or at sea at the end.
    pub on_the_road: u32,
    /// Units in stores and batteries at the end.
    pub closing: u32,
}

impl Account {
    /// Whether every unit is accounted for.
    pub fn balances(self) -> bool {
        self.opening + self.made + self.imported
            == self.used + self.lost + self.on_the_road + self.closing
    }
}

/// An [`Account`] for each [`Resource`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accounts(ByResource<Account>);

impl Accounts {
    pub(super) fn open(town: &Town) -> Self {
        let mut counted = Self::default();
        counted.close(town);
        let opening = |stock: Account| stock.closing + stock.on_the_road;
        Self(counted.0.map(|stock| Account { opening: opening(stock), ..Account::default() }))
    }

    pub(super) fn close(&mut self, town: &Town) {
        for district in &town.districts {
            for (good, units) in Good::ALL.into_iter().zip(district.stock) {
                self[good.resource()].closing += u32::from(units);
            }
        }
        for structure in &town.structures {
            self[Resource::Energy].closing += u32::from(structure.charge);
        }
        for shipment in &town.shipments {
            self[shipment.good.resource()].on_the_road += u32::from(shipment.units);
        }
    }
}

impl Index<Resource> for Accounts {
    type Output = Account;
    fn index(&self, resource: Resource) -> &Account {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Accounts {
    fn index_mut(&mut self, resource: Resource) -> &mut Account {
        &mut self.0[resource as usize]
    }
}
