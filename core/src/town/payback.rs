//! What the town pays the player: a share of what they mended, a bounty on the damage that they
//! prevented, a price for their energy, and a district's thanks.

use serde::{Deserialize, Serialize};

use super::dawn::Morning;
use super::rules::DEAREST;
use super::state::Mark;
use super::{Aid, Event, Reserve, Role, Structure, Town, Venture};
use crate::format::{Flaw, Pack, Record, Table};
use crate::{Cents, Key, Percent, SiteKey};

/// The rates at which the town pays back. Without them, spending is a gift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payback {
    /// What a home or other premises pays each day that it is whole, for each hit point that the
    /// player has mended.
    pub premises_takings: Cents,
    /// The same for anything with another role.
    pub works_takings: Cents,
    /// For each hit point that the player's hardening or rockets keep a strike from taking.
    pub bounty: Cents,
    /// What each hardening adds to the price of every later one.
    pub hardening_rise: Percent,
    /// For each unit of energy that the player gives the grid.
    pub energy: Cents,
    /// Whether the town stays out of the player's way until its first strike or brownout.
    pub starts_distant: bool,
}

impl Payback {
    /// What a share of so many hit points pays in a day.
    pub(super) fn takings(&self, role: Role, points: u8) -> Cents {
        let rate = if role == Role::Premises { self.premises_takings } else { self.works_takings };
        rate.times(points.into())
    }
}

impl Record<'_> for Payback {
    type Key = Key;
    const TABLE: Table = Table::new(70, "payback");

    fn check(&self, _pack: Pack) -> Result<(), Flaw> {
        let rates = [
            (self.premises_takings, "premises_takings"),
            (self.works_takings, "works_takings"),
            (self.bounty, "bounty"),
            (self.energy, "energy"),
        ];
        for (rate, field) in rates {
            let is_price = (Cents::ZERO..=DEAREST).contains(&rate);
            Flaw::unless(is_price, field, "be from 0 to 10,000")?;
        }
        Flaw::unless(self.hardening_rise <= Percent::WHOLE, "hardening_rise", "be at most 100%")
    }
}

impl Morning<'_> {
    /// Pays the player for `count` of something.
    pub(super) fn pay(&mut self, venture: Venture, rate: fn(&Payback) -> Cents, count: u32) {
        if let Some(payback) = &self.content.payback {
            self.town.holdings.credit_at_dawn(venture, rate(payback).times(count as i32));
        }
    }

    /// Pays the takings of each share in a structure that has come through the night whole.
    pub(super) fn pay_shares(&mut self) {
        let Some(payback) = self.content.payback else { return };
        for (structure, state) in self.content.structures.iter().zip(&self.town.structures) {
            if structure.stands && state.damage == 0 {
                let points = self.town.holdings.share_in(state.key);
                let takings = payback.takings(structure.role, points);
                self.town.holdings.credit_at_dawn(Venture::Repairs, takings);
            }
        }
    }
}

impl Town {
    /// What a client at `site` will add to the next job won there, in thanks for a gift.
    pub fn thanks_at(&self, pack: Pack, site: SiteKey) -> Cents {
        let mut grateful = self.structures.iter().filter(|state| state.marks.has(Mark::Grateful));
        let is_owed = grateful.any(|state| {
            pack.get::<Structure>(state.key.get()).is_some_and(|it| it.site == Some(site))
        });
        pack.only::<Reserve>().filter(|_| is_owed).map_or(Cents::ZERO, |reserve| reserve.thanks)
    }

    /// A job has been won at `site`. Lets the tools act there, and gives any thanks that were owed.
    pub fn won_at(&mut self, pack: Pack, site: SiteKey, events: &mut dyn FnMut(Event)) -> Cents {
        let thanks = self.thanks_at(pack, site);
        self.holdings.credit(Venture::Reserve, thanks);
        let (bolts, patch) = (self.aids.giving(Aid::Bolts), self.aids.giving(Aid::Patch));
        if thanks == Cents::ZERO && bolts.or(patch).is_none() {
            return thanks;
        }
        for (position, (_, structure)) in pack.all::<Structure>().enumerate() {
            let state = self.structures.get_mut(position);
            let Some(state) = state.filter(|_| structure.site == Some(site)) else { continue };
            state.marks.clear(Mark::Grateful);
            if let Some(tool) = bolts.filter(|_| !structure.is_hardened(state)) {
                state.marks.set(Mark::Hardened);
                events(Event::Aided { tool });
            }
            if let Some(tool) = patch.filter(|_| state.damage > 0 && !state.marks.has(Mark::Funded))
            {
                self.fund(pack, position, &structure);
                events(Event::Aided { tool });
            }
        }
        thanks
    }

    /// Has a structure mended by dawn, for a share in it.
    pub(super) fn fund(&mut self, pack: Pack, position: usize, structure: &Structure) {
        let state = &mut self.structures[position];
        state.marks.set(Mark::Funded);
        if pack.only::<Payback>().is_some() {
            self.holdings.add_share(state.key, state.damage, structure.hit_points);
        }
    }
}
