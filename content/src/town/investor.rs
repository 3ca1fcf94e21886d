//! How bots spend on the town. They go by the prices and payoffs that a person is shown.

use callout_core::season::Game;
use callout_core::town::{
    Command, Good, Payoff, Rocket, Role, StrikeKind, StructureView, Venture, View,
};
use callout_core::{Cents, Percent};

/// How far ahead an endless game is planned.
const ENDLESS_DAYS: u16 = 28;
/// The share of its days that a structure is expected to spend whole.
const WHOLE: Percent = Percent(85);
/// What a purchase must be expected to return, as a share of its price.
const HURDLE: Percent = Percent(115);
/// Days that a radar needs to pay for itself.
const RADAR_DAYS: u16 = 5;
/// Days that a first battery needs.
const BATTERY_DAYS: u16 = 12;
/// Days in which a closure becomes a shortage.
const SHORTAGE_DAYS: u16 = 4;
/// What a lot must fetch in a shortage to be worth holding, as a share of its cost.
const WORTH_HOLDING: Percent = Percent(200);
/// A good is cheap at this per cent of its usual price.
const CHEAP: u8 = 102;
/// The bid at which a lot is sold, as a share of its cost.
const TAKE_PROFIT: Percent = Percent(150);
/// The share of the thanks that it is owed which a bot that does not go looking for them collects.
const THANKS_COLLECTED: Percent = Percent(70);
/// Days that it takes to collect them.
const THANKS_DAYS: u16 = 12;

/// The next thing for a shrewd player to do in the town, spending no more than `spare`.
pub fn shrewd(game: &Game<'_>, spare: Cents) -> Option<Command> {
    let days_left = game.last_day().map_or(ENDLESS_DAYS, |last| last.since(game.day()));
    Investor { town: game.town(), days_left }.next(spare)
}

/// The next thing for a player who buys whatever they can, whatever it pays.
pub fn lavish(game: &Game<'_>, spare: Cents) -> Option<Command> {
    whatever_is_on_offer(game.town(), spare)
}

pub(super) fn whatever_is_on_offer(town: View<'_, '_>, spare: Cents) -> Option<Command> {
    let cyclones = town.warnings().into_iter().filter(|it| it.kind == StrikeKind::Cyclone);
    let salvos = cyclones.map(|it| Command::Fire { rocket: Rocket::Heavy, lands: it.lands });
    let works = [Command::FundRepair, Command::Build, Command::Harden]
        .into_iter()
        .flat_map(|work| town.structures().map(move |it| work(it.key)));
    salvos.chain(works).find(|&gift| town.price_of(gift).is_ok_and(|price| price <= spare))
}

pub(super) struct Investor<'t, 'p> {
    pub town: View<'t, 'p>,
    /// Dawns still to come.
    pub days_left: u16,
}

impl Investor<'_, '_> {
    pub(super) fn next(&self, spare: Cents) -> Option<Command> {
        self.sale().or_else(|| self.purchase(spare))
    }

    /// Parts with a lot for a good profit, or on the last day for what it will fetch.
    fn sale(&self) -> Option<Command> {
        let landed = self.town.lots().iter().filter(|lot| lot.has_landed);
        landed.copied().find_map(|lot| {
            let (good, bids) = (lot.good, self.town.bids(lot.good));
            let sale = bids.first().map(|it| Command::SellLot { good, district: it.district });
            let short = bids.iter().filter(|bid| bid.is_short);
            let gifts = short.map(|it| Command::GiveLot { good, district: it.district });
            let ways = gifts.chain(sale).map(|way| (self.returns(way), way));
            let (returns, way) = ways.max_by_key(|&(returns, _)| returns)?;
            let is_rising = self.town.port_closed_days() > 0;
            let enough = if self.days_left > SHORTAGE_DAYS { TAKE_PROFIT } else { HURDLE };
            let is_time = returns >= lot.paid.scaled(enough) && !is_rising;
            (is_time || self.days_left == 0).then_some(way)
        })
    }

    /// The purchase that returns most for its price, if that is enough.
    fn purchase(&self, spare: Cents) -> Option<Command> {
        let (town, warnings) = (self.town, self.town.warnings());
        let mut wanted = Vec::new();
        for structure in town.structures() {
            let key = structure.key;
            if self.is_worth_building(&structure) {
                let command = if structure.stands { Command::FundRepair } else { Command::Build };
                if town.price_of(command(key)).is_ok_and(|price| price <= spare) {
                    return Some(command(key));
                }
            }
            wanted.push(Command::FundRepair(key));
            // The track is narrowest on the last day.
            if warnings.iter().any(|warning| warning.days == 1) {
                wanted.push(Command::Harden(key));
            }
        }
        let near =
            warnings.iter().filter(|it| it.days <= 2 && u16::from(it.days) <= self.days_left);
        for lands in near.map(|warning| warning.lands) {
            wanted.extend(
                [Rocket::Hail, Rocket::Heavy].map(|rocket| Command::Fire { rocket, lands }),
            );
        }
        let rated = wanted.into_iter().filter(|_| self.days_left > 0).filter_map(|command| {
            let price = town.price_of(command).ok().filter(|&price| price <= spare)?;
            let returns = self.returns(command);
            let per_mille = i64::from(returns.0) * 1_000 / i64::from(price.0.max(1));
            (returns > price.scaled(HURDLE)).then_some((per_mille, command))
        });
        let best = rated.max_by_key(|&(per_mille, _)| per_mille);
        best.map(|(_, command)| command).or_else(|| self.lot(spare))
    }

    /// A working radar and one battery, while there is time for them to pay.
    fn is_worth_building(&self, it: &StructureView<'_>) -> bool {
        let pays = |command| self.town.payoff(command) != Payoff::Nothing;
        match it.structure.role {
            Role::Radar => {
                self.days_left >= RADAR_DAYS
                    && !self.town.has_radar()
                    && pays(Command::Harden(it.key))
            }
            Role::Battery { .. } => {
                self.days_left >= BATTERY_DAYS
                    && self.town.book(Venture::Power).spent == Cents::ZERO
                    && pays(Command::Build(it.key))
            }
            _ => false,
        }
    }

    /// A lot of what is cheap, or of anything that will run short when the port shuts.
    fn lot(&self, spare: Cents) -> Option<Command> {
        let town = self.town;
        let is_closing = town.tipoff().is_some() || town.port_closed_days() > 0;
        let offers =
            Good::ALL.into_iter().filter(|_| self.days_left > SHORTAGE_DAYS).filter_map(|good| {
                let price = town.price_of(Command::BuyLot(good)).ok().filter(|&it| it <= spare)?;
                let is_cheap = *town.quote(good.resource())?.history.last()? <= CHEAP;
                let held = town.lots().iter().filter(|lot| lot.good == good).count();
                if held >= 2 || !(is_closing || is_cheap) {
                    return None;
                }
                let Payoff::Lot { in_a_shortage, .. } = town.payoff(Command::BuyLot(good)) else {
                    return None;
                };
                (in_a_shortage > price.scaled(WORTH_HOLDING))
                    .then_some((in_a_shortage - price, good))
            });
        offers.max().map(|(_, good)| Command::BuyLot(good))
    }

    /// What a command should have brought in by the end.
    fn returns(&self, command: Command) -> Cents {
        let payoff = self.town.payoff(command);
        let expected = payoff.expected(self.days_left).unwrap_or_default();
        match payoff {
            Payoff::Takings { .. } => expected.scaled(WHOLE),
            Payoff::Gift { sites, thanks, .. } => {
                let owed = thanks.times(sites.into()).scaled(THANKS_COLLECTED);
                let days = self.days_left.min(THANKS_DAYS);
                Cents(owed.times(days.into()).0 / i32::from(THANKS_DAYS))
            }
            _ => expected,
        }
    }
}
