//! The player's reserve: lots bought at the town's price, and sold or given to a district.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::content::Content;
use super::dawn::{Clock, Morning};
use super::prices::{SHORT_SUPPLY, Survey, supply};
use super::routes::Routes;
use super::rules::DEAREST;
use super::spend::unless;
use super::state::Mark;
use super::{Aid, DistrictKey, Good, Lot, Refusal, Rules, Structure, Town};
use crate::format::{Flaw, Pack, Record, Table};
use crate::limits::{DISTRICTS, RESERVE_LOTS};
use crate::{Cents, Key, Percent, Seed, ToolKey};

/// The terms of the reserve. Without them, the player has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reserve {
    /// Lots that it holds.
    pub lots: u8,
    /// What is in one lot, at a good's usual price.
    pub lot_worth: Cents,
    /// What the dealer adds to the town's price.
    pub markup: Percent,
    /// Hundredths of a star that a gift earns.
    pub gift_reputation: u16,
    /// What the next job won at each of a district's sites pays extra, after a gift to it.
    pub thanks: Cents,
}

impl Record<'_> for Reserve {
    type Key = Key;
    const TABLE: Table = Table::new(71, "reserve");

    fn check(&self, _pack: Pack) -> Result<(), Flaw> {
        Flaw::unless(usize::from(self.lots) <= RESERVE_LOTS, "lots", "be at most 8")?;
        let is_price = |least, amount| (least..=DEAREST).contains(&amount);
        Flaw::unless(is_price(Cents(1), self.lot_worth), "lot_worth", "be from 0.01 to 10,000")?;
        Flaw::unless(is_price(Cents::ZERO, self.thanks), "thanks", "be from 0 to 10,000")?;
        Flaw::unless(self.markup <= Percent::WHOLE, "markup", "be at most 100%")
    }
}

impl Reserve {
    /// Units in a new lot.
    pub(super) fn units(&self, rules: &Rules, good: Good) -> u8 {
        let usual = rules.markets.of(good.resource()).usual;
        (self.lot_worth.0 / usual.0.max(1)).clamp(1, u8::MAX.into()) as u8
    }
}

/// What one district offers for a lot of a good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bid {
    /// Who is bidding.
    pub district: DistrictKey,
    /// For the player's oldest lot, or for a new one if they have none.
    pub amount: Cents,
    /// What it would bid with its store empty.
    pub when_empty: Cents,
    /// Whole days that its stock would last.
    pub days: u16,
    /// Whether it is short, and so bids over its price and would welcome a gift.
    pub is_short: bool,
}

impl Survey<'_> {
    /// What a district would give for `units` more than its `stock`. They are priced as its store
    /// stands halfway through taking them, so a small district is soon satisfied.
    fn bid(&self, routes: &Routes, district: usize, good: Good, stock: u16, units: u8) -> Cents {
        let halfway = stock.saturating_add(u16::from(units / 2));
        let market = self.content.rules.markets.of(good.resource());
        let price = market.price(self.level(routes, district, good, halfway));
        let eagerness = self.eagerness(district, good, halfway.into());
        price.times(units.into()).scaled(Percent(100 + eagerness))
    }
}

impl Town {
    /// Lots that the reserve holds, and any tool that makes it more.
    pub(super) fn room(&self, pack: Pack) -> (usize, Option<ToolKey>) {
        let Some(Reserve { lots, .. }) = pack.only() else { return (0, None) };
        let more =
            self.aid_total(|aid| if let Aid::Room { lots } = aid { Some(lots) } else { None });
        let lots = lots.saturating_add(more.map_or(0, |(_, lots)| lots));
        (usize::from(lots).min(RESERVE_LOTS), more.map(|(tool, _)| tool))
    }

    /// The lot that today's price would buy, and any tool without which it could not be had.
    pub(super) fn lot_on_offer(
        &self,
        pack: Pack,
        good: Good,
    ) -> Result<(Lot, Option<ToolKey>), Refusal> {
        let (reserve, rules) = pack.only::<Reserve>().zip(pack.only()).ok_or(Refusal::Unknown)?;
        let ((room, roomier), held) = (self.room(pack), self.holdings.lots.len());
        unless(held < room, Refusal::ReserveFull)?;
        let tool = match self.port_closed_days.max(self.port_backlog_days) {
            0 => roomier.filter(|_| held >= usize::from(reserve.lots)),
            _ => Some(self.aids.giving(Aid::Dockside).ok_or(Refusal::PortShut)?),
        };
        let units = reserve.units(&rules, good);
        let price = rules.markets.of(good.resource()).price(self.price_level(good.resource()));
        let paid = price.times(units.into()).scaled(Percent(100 + reserve.markup.0));
        Ok((Lot { good, units, paid, has_landed: false }, tool))
    }

    /// The oldest lot of a good, which is the one that is sold or given.
    pub(super) fn oldest_lot(&self, good: Good) -> Option<(usize, Lot)> {
        self.holdings.lots.iter().copied().enumerate().find(|(_, lot)| lot.good == good)
    }

    /// The bid of each district that uses a good and has room for a lot, highest first. Where there
    /// is no reserve, a lot is one unit.
    pub(super) fn bids(&self, pack: Pack, seed: Seed, good: Good) -> Vec<Bid, DISTRICTS> {
        let mut bids = Vec::<Bid, DISTRICTS>::new();
        let Some(content) = Content::of(pack, self) else { return bids };
        let routes = Routes::over(content.districts.len(), &content.roads, &self.roads);
        let survey = self.survey(&content, Clock::on(seed, self.today));
        let new_lot = || pack.only::<Reserve>().map_or(1, |it| it.units(&content.rules, good));
        let units = self.oldest_lot(good).map_or_else(new_lot, |(_, lot)| lot.units);
        for (position, (district, state)) in
            content.districts.iter().zip(&self.districts).enumerate()
        {
            let (stock, need) = (state.stock[good as usize], survey.need[position][good as usize]);
            if need == 0 || stock.saturating_add(units.into()) > district.store {
                continue;
            }
            let bid = Bid {
                district: state.key.get(),
                amount: survey.bid(&routes, position, good, stock, units),
                when_empty: survey.bid(&routes, position, good, 0, units),
                days: stock / need,
                is_short: supply(stock.into(), survey.liked(position, good)) < SHORT_SUPPLY,
            };
            // There is a place for every district.
            bids.insert(bids.partition_point(|other| other.amount >= bid.amount), bid).ok();
        }
        bids
    }

    /// The lot that would go to a district, by its place in the reserve, and that district's bid.
    pub(super) fn delivery(
        &self,
        pack: Pack,
        seed: Seed,
        good: Good,
        district: DistrictKey,
    ) -> Result<(usize, Bid), Refusal> {
        let (place, lot) = self.oldest_lot(good).ok_or(Refusal::NoLot)?;
        unless(lot.has_landed, Refusal::NotLanded)?;
        let bid = self.bids(pack, seed, good).into_iter().find(|bid| bid.district == district);
        Ok((place, bid.ok_or(Refusal::NotWanted)?))
    }

    /// Moves a lot from the reserve to a district's store.
    pub(super) fn deliver(&mut self, place: usize, district: DistrictKey) {
        let Lot { good, units, .. } = self.holdings.lots.remove(place);
        let found =
            self.districts.iter_mut().find(|state| state.key.get::<DistrictKey>() == district);
        found.into_iter().for_each(|state| state.stock[good as usize] += u16::from(units));
    }

    /// The positions of the structures at a district's sites that do not already owe thanks.
    pub(super) fn sites_to_thank<'a>(
        &'a self,
        pack: Pack<'a>,
        district: DistrictKey,
    ) -> impl Iterator<Item = usize> + 'a {
        let structures = pack.all::<Structure>().zip(&self.structures).enumerate();
        structures.filter_map(move |(position, ((_, it), state))| {
            let is_site = it.district == district && it.site.is_some();
            (is_site && !state.marks.has(Mark::Grateful)).then_some(position)
        })
    }
}

impl Morning<'_> {
    /// Yesterday's lots land, and the rest go off as any store does.
    pub(super) fn keep_reserve(&mut self) {
        let (markets, clock) = (&self.rules.markets, self.clock);
        self.town.holdings.lots.retain_mut(|lot| {
            let spoilage = markets.of(lot.good.resource()).spoilage;
            if core::mem::replace(&mut lot.has_landed, true) {
                let spoilt = clock.portion(lot.units.into(), spoilage.0.into());
                lot.units = lot.units.saturating_sub(spoilt as u8);
            }
            lot.units > 0
        });
    }
}
