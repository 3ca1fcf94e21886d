//! What a purchase would bring in, worked out from no more than the player may know.

use super::content::{Content, StructureContent};
use super::state::{Mark, StructureState};
use super::{
    Climate, Command, Payback, Point, Reserve, Rocket, Role, Salvo, Severity, StructureKey, Town,
    Warning,
};
use crate::format::Pack;
use crate::{Cents, Day, Percent, Seed};

/// What a [`Command`] would bring in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Payoff {
    /// No money: it is for what it does.
    Nothing,
    /// A share of a structure's takings.
    Takings {
        /// What it pays at each dawn that finds the structure whole.
        daily: Cents,
    },
    /// A bounty on the damage that hardening prevents.
    Bounty {
        /// The mean for a week's hail, wherever it falls.
        weekly: Cents,
        /// The mean for the strikes that the radar shows.
        forecast: Cents,
    },
    /// A bounty on the damage that a salvo prevents.
    Salvo {
        /// The mean if the salvo works.
        if_it_works: Cents,
        /// The chance that it does.
        odds: Percent,
    },
    /// Payment for a battery's energy.
    Energy {
        /// For one whole charge.
        charge: Cents,
        /// Days so far on which the grid could have used it.
        short_days: u8,
    },
    /// A lot to sell later.
    Lot {
        /// What is in it.
        units: u8,
        /// Today's best bid for one.
        today: Cents,
        /// The best bid from a district that had run out.
        in_a_shortage: Cents,
    },
    /// A district's bid.
    Sale {
        /// What it pays.
        proceeds: Cents,
        /// What the lot cost.
        paid: Cents,
    },
    /// A district's gratitude.
    Gift {
        /// Hundredths of a star.
        reputation: u16,
        /// How many sites will owe thanks that do not already.
        sites: u8,
        /// What the next job won at each pays extra.
        thanks: Cents,
    },
}

impl Payoff {
    /// The mean of what it brings in over the next `dawns`. There is none for a payoff that hangs
    /// on a shortage, or on which jobs the player takes.
    pub fn expected(self, dawns: u16) -> Option<Cents> {
        let dawns = i32::from(dawns);
        match self {
            Self::Takings { daily } => Some(daily.times(dawns)),
            Self::Bounty { weekly, forecast } => Some(forecast + Cents(weekly.times(dawns).0 / 7)),
            Self::Salvo { if_it_works, odds } => Some(if_it_works.scaled(odds)),
            Self::Sale { proceeds, .. } => Some(proceeds),
            Self::Nothing | Self::Energy { .. } | Self::Lot { .. } | Self::Gift { .. } => None,
        }
    }
}

/// What it takes to price the weather.
struct Actuary<'a> {
    content: &'a Content,
    climate: Climate,
    bounty: Cents,
}

impl Actuary<'_> {
    /// Hundredths of a hit point that a structure loses on average to a strike of middling power.
    fn loss(
        severity: &Severity,
        centre: Point,
        strength: Percent,
        (structure, state): (&StructureContent, &StructureState),
        is_hardened: bool,
    ) -> u32 {
        let (power, distance) =
            (severity.weakest.midpoint(severity.strongest), centre.distance(structure.at));
        let points = severity.points(power, distance, strength.0.into(), is_hardened);
        // A repair that is paid for is done before the night's weather.
        let damage = if state.marks.has(Mark::Funded) { 0 } else { state.damage };
        structure.loss(&StructureState { damage, ..*state }, points)
            * u32::from(severity.hit_odds.0)
    }

    /// The bounty on the mean of `saved`, over the districts on which a strike may be centred.
    fn mean(&self, may_land: &dyn Fn(Point) -> bool, saved: &dyn Fn(Point) -> u32) -> Cents {
        let (mut sum, mut weights) = (0, 0);
        for district in self.content.districts.iter().filter(|it| may_land(it.at)) {
            // An authored strike can land where the seed sends none.
            let weight = u32::from(district.exposure.max(1));
            sum += u64::from(saved(district.at)) * u64::from(weight);
            weights += u64::from(weight);
        }
        let cents = sum * u64::from(self.bounty.0.unsigned_abs()) / (100 * weights).max(1);
        Cents(cents.try_into().unwrap_or(i32::MAX))
    }

    fn mean_for(&self, warning: &Warning, saved: &dyn Fn(&Severity, Point) -> u32) -> Cents {
        let may_land = |at: Point| at.distance(warning.aim) <= u32::from(warning.doubt);
        self.mean(&may_land, &|centre| saved(self.climate.of(warning.kind), centre))
    }
}

impl Town {
    /// What a command that would be accepted is expected to bring in.
    pub(super) fn payoff(&self, pack: Pack, seed: Seed, command: Command) -> Option<Payoff> {
        Some(match command {
            Command::FundRepair(key) => {
                let (structure, state) = self.structure(pack, key).ok()?;
                let gain = self.holdings.share_gain(state.key, state.damage, structure.hit_points);
                let daily = pack.only::<Payback>()?.takings(structure.role, gain);
                (daily > Cents::ZERO).then_some(Payoff::Takings { daily })?
            }
            Command::Harden(key) => self.hardening_payoff(pack, seed, key)?,
            Command::Build(key) => {
                let Role::Battery { capacity } = self.structure(pack, key).ok()?.0.role else {
                    return None;
                };
                let charge = pack.only::<Payback>()?.energy.times(capacity.into());
                let short_days = self.holdings.short_days;
                (charge > Cents::ZERO).then_some(Payoff::Energy { charge, short_days })?
            }
            Command::Fire { rocket, lands } => self.salvo_payoff(pack, seed, rocket, lands)?,
            Command::BuyHardware => return None,
            Command::BuyLot(good) => {
                let bids = self.bids(pack, seed, good);
                Payoff::Lot {
                    units: self.lot_on_offer(pack, good).ok()?.0.units,
                    today: bids.first().map_or(Cents::ZERO, |bid| bid.amount),
                    in_a_shortage: bids.iter().map(|bid| bid.when_empty).max().unwrap_or_default(),
                }
            }
            Command::SellLot { good, district } => {
                let (place, bid) = self.delivery(pack, seed, good, district).ok()?;
                Payoff::Sale { proceeds: bid.amount, paid: self.holdings.lots[place].paid }
            }
            Command::GiveLot { district, .. } => {
                let Reserve { gift_reputation, thanks, .. } = pack.only()?;
                let sites = self.sites_to_thank(pack, district).count() as u8;
                Payoff::Gift { reputation: gift_reputation, sites, thanks }
            }
        })
    }

    fn hardening_payoff(&self, pack: Pack, seed: Seed, key: StructureKey) -> Option<Payoff> {
        let (content, position) = (Content::of(pack, self)?, self.structure_position(key)?);
        let actuary = actuary(pack, &content)?;
        let (structure, state) = (&content.structures[position], &self.structures[position]);
        let whole = StructureState::default();
        let saved = |severity: &Severity, centre, strength, state| {
            let it = (structure, state);
            let loss = |is_hardened| Actuary::loss(severity, centre, strength, it, is_hardened);
            loss(false).saturating_sub(loss(true))
        };
        let hail = &actuary.climate.hail;
        let each_hail =
            actuary.mean(&|_| true, &|centre| saved(hail, centre, Percent::WHOLE, &whole));
        let weekly = Cents(each_hail.times(7 * i32::from(hail.per_1000_days)).0 / 1_000);
        let warnings = self.warnings(pack, seed).unwrap_or_default();
        let forecasts = warnings.iter().map(|warning| {
            actuary.mean_for(warning, &|severity, centre| {
                saved(severity, centre, warning.strength, state)
            })
        });
        Some(Payoff::Bounty { weekly, forecast: forecasts.sum() })
    }

    fn salvo_payoff(&self, pack: Pack, seed: Seed, rocket: Rocket, lands: Day) -> Option<Payoff> {
        let content = Content::of(pack, self)?;
        let warning = self.warnings(pack, seed)?.into_iter().find(|it| it.lands == lands)?;
        let Salvo { odds, weakens, .. } = content.rules.spending.salvo(rocket);
        let weakened = Percent(weakens.rest().of(warning.strength.0.into()) as u16);
        let if_it_works = actuary(pack, &content)?.mean_for(&warning, &|severity, centre| {
            let saved = content.structures.iter().zip(&self.structures).map(|it| {
                let loss =
                    |strength| Actuary::loss(severity, centre, strength, it, it.0.is_hardened);
                loss(warning.strength).saturating_sub(loss(weakened))
            });
            saved.sum()
        });
        Some(Payoff::Salvo { if_it_works, odds })
    }
}

fn actuary<'a>(pack: Pack, content: &'a Content) -> Option<Actuary<'a>> {
    let bounty = content.payback.map(|it| it.bounty).filter(|&bounty| bounty > Cents::ZERO)?;
    Some(Actuary { content, climate: pack.only()?, bounty })
}
