//! What an offer will bring in, in the player's words.

use callout_core::Cents;
use callout_core::money::Stars;
use callout_core::season::Game;
use callout_core::town::{Command, Payoff, Role, Salvo};

use super::column::{BAD, FAINT, GOOD};
use super::offers::{Errand, Offer};
use super::page::noun;
use crate::engine::palette::{Color, INK, LEAF, RED};
use crate::engine::words::{Message, Number, Word};
use crate::words::town as say;

/// Whether a line is news of gain or of loss. Its words say so too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Gain,
    Loss,
}

impl Tone {
    fn of(returns: Cents, price: Cents) -> Self {
        if returns >= price { Self::Gain } else { Self::Plain }
    }

    pub(super) fn on_panel(self) -> Color {
        [FAINT, GOOD, BAD][self as usize]
    }

    pub(super) fn on_paper(self) -> Color {
        [INK, LEAF[1], RED[1]][self as usize]
    }
}

/// How far ahead a payoff is added up in a game that has no end.
const FOUR_WEEKS: u16 = 28;

/// Dawns still to come, in a game that has an end.
fn days_left(game: &Game<'_>) -> Option<u16> {
    game.last_day().map(|last| last.since(game.day()))
}

fn salvo(command: Command, game: &Game<'_>) -> Option<Salvo> {
    let Command::Fire { rocket, .. } = command else { return None };
    game.town().spending().map(|spending| spending.salvo(rocket))
}

impl Offer {
    /// Its payoff in a sentence, or why it would be refused.
    pub(super) fn gist(&self, game: &Game<'_>) -> (Tone, Message<'static>) {
        let (command, price) = match (self.errand, self.price) {
            (_, Err(refusal)) => return (Tone::Loss, super::refusal::words(refusal).into()),
            (Errand::WalkUp(_), _) => return (Tone::Plain, say::WALK_UP_TERMS.into()),
            (Errand::Spend(command), Ok(price)) => (command, price),
        };
        let (about, left) = (Number::whole, days_left(game));
        let expected = self.payoff.expected(left.unwrap_or(FOUR_WEEKS)).unwrap_or_default();
        match (self.payoff, command) {
            (Payoff::Sale { proceeds, paid }, _) if proceeds >= paid => {
                (Tone::Gain, say::sale_gains(proceeds - paid))
            }
            (Payoff::Sale { proceeds, paid }, _) => (Tone::Loss, say::sale_loses(paid - proceeds)),
            (Payoff::Gift { reputation, sites, thanks }, _) => {
                let stars = Number::from(Stars(reputation as i16));
                if sites == 0 || thanks == Cents::ZERO {
                    return (Tone::Plain, say::gift_earns(stars));
                }
                (Tone::Gain, say::gift_earns_thanks(sites, thanks, stars))
            }
            (Payoff::Nothing, _) => (Tone::Plain, what_it_does(command, game)),
            _ if left == Some(0) => (Tone::Loss, say::TOO_LATE.into()),
            (Payoff::Takings { daily }, _) => {
                let days = (price.0 as u32).div_ceil(daily.0.max(1) as u32);
                if left.is_some_and(|left| days > u32::from(left)) {
                    (Tone::Loss, say::takings_fall_short(Number::exact(daily), about(expected)))
                } else {
                    (Tone::Gain, say::takings(days, Number::exact(daily)))
                }
            }
            (Payoff::Bounty { forecast, .. }, _) if forecast >= Cents::dollars(1) => {
                (Tone::of(forecast, price), say::bounty_forecast(about(forecast)))
            }
            (Payoff::Bounty { weekly, .. }, _) => (Tone::Plain, say::bounty_weekly(about(weekly))),
            (Payoff::Salvo { if_it_works, odds }, _) => {
                (Tone::of(expected, price), say::salvo_earns(odds, about(if_it_works)))
            }
            (Payoff::Energy { charge, .. }, _) => (Tone::Plain, say::energy_earns(about(charge))),
            (Payoff::Lot { in_a_shortage, .. }, _) => {
                (Tone::Plain, say::lot_fetches(about(in_a_shortage)))
            }
            _ => (Tone::Plain, what_it_does(command, game)),
        }
    }

    /// What goes out and what may come back, each with its name, where both are sums of money.
    pub(super) fn balance(&self, game: &Game<'_>) -> Option<[(Word, Cents); 2]> {
        let (Errand::Spend(_), Ok(price)) = (self.errand, self.price) else { return None };
        let (horizon, days) = match days_left(game) {
            Some(days) => (say::BACK_BY_THE_END, days),
            None => (say::BACK_IN_FOUR_WEEKS, FOUR_WEEKS),
        };
        let back = match (self.payoff, days) {
            (Payoff::Sale { proceeds, paid }, _) => {
                return Some([(say::IT_COST, paid), (say::THEIR_BID, proceeds)]);
            }
            (_, 0) => return None,
            (Payoff::Salvo { .. }, _) => (say::BACK_ON_AVERAGE, self.payoff.expected(days)?),
            (Payoff::Energy { charge: most, .. } | Payoff::Lot { in_a_shortage: most, .. }, _) => {
                (say::BACK_IN_A_SHORTAGE, most)
            }
            _ => (horizon, self.payoff.expected(days)?),
        };
        Some([(say::YOU_PAY, price), back])
    }

    /// What else there is to know before paying.
    pub(super) fn terms(&self, game: &Game<'_>) -> [Option<Message<'static>>; 2] {
        let Errand::Spend(command) = self.errand else { return [None; 2] };
        let does = Some(what_it_does(command, game));
        match (self.payoff, command) {
            (Payoff::Takings { .. }, _) => [does, Some(say::TAKINGS_TERMS.into())],
            (Payoff::Bounty { .. }, _) => [does, Some(say::BOUNTY_TERMS.into())],
            (Payoff::Salvo { .. }, _) => [does, Some(say::SALVO_TERMS.into())],
            (Payoff::Energy { short_days, .. }, _) => [does, Some(say::energy_terms(short_days))],
            (Payoff::Lot { units, today, .. }, Command::BuyLot(good)) => [
                Some(say::lot_terms(units, noun(good.resource()), Number::whole(today))),
                Some(say::LOT_WARNING.into()),
            ],
            _ => [None; 2],
        }
    }
}

/// What a command does to the town, money aside.
fn what_it_does(command: Command, game: &Game<'_>) -> Message<'static> {
    let view = game.town();
    if let Some(Salvo { odds, weakens, reputation_cost, .. }) = salvo(command, game) {
        return match Stars(reputation_cost as i16) {
            Stars(0) => say::rocket_terms(odds, weakens),
            stars => say::costly_rocket_terms(odds, weakens, Number::from(stars)),
        };
    }
    match command {
        Command::FundRepair(_) => say::REPAIR_TERMS,
        Command::Harden(_) => say::HARDEN_TERMS,
        Command::Build(key) => match view.structure(key).map(|it| it.structure.role) {
            Some(Role::Radar) => say::RADAR_TERMS,
            Some(Role::LaunchSite) => say::LAUNCH_SITE_TERMS,
            Some(Role::Battery { .. }) => say::BATTERY_TERMS,
            _ => say::BUILD_TERMS,
        },
        Command::BuyHardware => {
            let worth = view.spending().map(|it| it.crate_worth).unwrap_or_default();
            return say::hardware_terms(worth, view.shed());
        }
        Command::Fire { .. }
        | Command::BuyLot(_)
        | Command::SellLot { .. }
        | Command::GiveLot { .. } => say::PAY,
        _ => say::PAY,
    }
    .into()
}
