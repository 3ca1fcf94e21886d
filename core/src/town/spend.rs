//! What the player's spare money can do for the town.

use heapless::Vec;

use super::state::{Mark, StructureState};
use super::{
    DistrictKey, Good, Payback, Reserve, Resource, Role, Rules, Spending, StrikeKind, Structure,
    StructureKey, Town, Venture,
};
use crate::format::Pack;
use crate::limits::STRUCTURES;
use crate::{Cents, Day, Percent, Purpose, Rng, Seed, ToolKey};

const ROCKETS: Purpose = Purpose::named("town.rockets");

/// Something to pay for, or to do with what was paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Command {
    /// Pay a structure's whole repair debt. It is mended by dawn.
    FundRepair(StructureKey),
    /// Harden a structure against strikes.
    Harden(StructureKey),
    /// Build on an empty plot: a battery, the radar or the launch site.
    Build(StructureKey),
    /// Fire a salvo at a strike on the radar.
    Fire {
        /// Which kind.
        rocket: Rocket,
        /// The day on which the strike lands.
        lands: Day,
    },
    /// Buy a crate of hardware at today's price, for later nights.
    BuyHardware,
    /// Buy a lot of a good for the reserve, at the town's price. It lands tomorrow.
    BuyLot(Good),
    /// Sell the oldest lot of a good for a district's bid.
    SellLot {
        /// What is sold.
        good: Good,
        /// Who buys it.
        district: DistrictKey,
    },
    /// Give the oldest lot of a good to a district that is short of it.
    GiveLot {
        /// What is given.
        good: Good,
        /// Who gets it.
        district: DistrictKey,
    },
}

/// The two kinds of rocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rocket {
    /// Needs the radar, and touches only hail.
    Hail,
    /// Needs the launch site too, and touches a cyclone.
    Heavy,
}

/// What came of a [`Command`], or of a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// A repair is paid for.
    RepairFunded(StructureKey),
    /// A structure is hardened.
    Hardened(StructureKey),
    /// A plot is built on.
    Built(StructureKey),
    /// A salvo went up.
    Fired {
        /// Which kind.
        rocket: Rocket,
        /// The day on which its target lands.
        lands: Day,
        /// Whether it weakened the strike.
        worked: bool,
    },
    /// A crate of hardware is in the shed.
    HardwareBought,
    /// A lot is in the reserve.
    LotBought(Good),
    /// A district has bought a lot.
    LotSold(DistrictKey),
    /// A district has been given a lot.
    LotGiven(DistrictKey),
    /// A tool has acted.
    Aided {
        /// Which.
        tool: ToolKey,
    },
}

/// A purchase that has been made, and is still to be paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bought {
    /// Its price.
    pub cost: Cents,
    /// Hundredths of a star that it costs.
    pub reputation_cost: u16,
    /// What it brings in at once.
    pub proceeds: Cents,
    /// Hundredths of a star that it earns.
    pub reputation_gain: u16,
    /// The tool without which it could not have been made.
    pub aided: Option<ToolKey>,
    /// What happened.
    pub event: Event,
}

/// Why the town will not take the player's money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is described by its message")]
pub enum Refusal {
    #[error("There is no such place in town.")]
    Unknown,
    #[error("There is nothing there yet.")]
    NotBuilt,
    #[error("It is already built.")]
    AlreadyBuilt,
    #[error("There is nothing to mend.")]
    NotDamaged,
    #[error("That repair is already paid for.")]
    AlreadyFunded,
    #[error("It is already hardened.")]
    AlreadyHardened,
    #[error("Rockets need a working radar.")]
    NoRadar,
    #[error("Heavy rockets need a working launch site.")]
    NoLaunchSite,
    #[error("The radar shows nothing to fire at.")]
    NoTarget,
    #[error("Only heavy rockets touch a cyclone.")]
    TooLight,
    #[error("One salvo a day at each storm.")]
    AlreadyFired,
    #[error("Your shed is full.")]
    ShedFull,
    #[error("Your reserve is full.")]
    ReserveFull,
    #[error("No ship has room until the port is open and has caught up.")]
    PortShut,
    #[error("You have none of that.")]
    NoLot,
    #[error("Your lot lands tomorrow.")]
    NotLanded,
    #[error("They have no use for it.")]
    NotWanted,
    #[error("They aren't short enough to take charity.")]
    NotShort,
}

pub(super) fn unless(is_allowed: bool, refusal: Refusal) -> Result<(), Refusal> {
    if is_allowed { Ok(()) } else { Err(refusal) }
}

impl Spending {
    /// The most hardware that the shed holds, at list prices.
    pub(super) fn shed_worth(&self) -> Cents {
        self.crate_worth.times(self.crates.into())
    }
}

impl Town {
    /// What a command would cost today, or why it would be refused.
    pub fn price_of(&self, pack: Pack, seed: Seed, command: Command) -> Result<Cents, Refusal> {
        let rules: Rules = pack.only().ok_or(Refusal::Unknown)?;
        let (spending, effects) = (rules.spending, self.effects(pack));
        match command {
            Command::FundRepair(key) => {
                let (_, state) = self.standing(pack, key)?;
                unless(state.damage > 0, Refusal::NotDamaged)?;
                unless(!state.marks.has(Mark::Funded), Refusal::AlreadyFunded)?;
                let debt = rules.repairs.debt(state.damage);
                let steel = rules.markets.steel.price(self.price_level(Resource::Steel));
                Ok(debt.money + steel.times(debt.steel.into()))
            }
            Command::Harden(key) => {
                let (structure, state) = self.standing(pack, key)?;
                unless(!structure.is_hardened(&state), Refusal::AlreadyHardened)?;
                let list = spending.harden_per_point.times(structure.hit_points.into());
                let rise = pack.only::<Payback>().map_or(0, |it| it.hardening_rise.0);
                let demand = Percent(100 + rise * u16::from(self.holdings.hardenings));
                Ok(list.scaled(effects.upgrade_price).scaled(demand))
            }
            Command::Build(key) => {
                let (structure, state) = self.structure(pack, key)?;
                let list = structure.cost.filter(|_| !structure.stands(&state));
                Ok(list.ok_or(Refusal::AlreadyBuilt)?.scaled(effects.upgrade_price))
            }
            Command::Fire { rocket, lands } => {
                self.aim(pack, rocket, lands).map(|_| spending.salvo(rocket).cost)
            }
            Command::BuyHardware => {
                let fits = self.shed + spending.crate_worth <= spending.shed_worth();
                unless(fits, Refusal::ShedFull)?;
                Ok(spending.crate_worth.scaled(effects.hardware_price))
            }
            Command::BuyLot(good) => Ok(self.lot_on_offer(pack, good)?.0.paid),
            Command::SellLot { good, district } => {
                self.delivery(pack, seed, good, district).map(|_| Cents::ZERO)
            }
            Command::GiveLot { good, district } => {
                let (_, bid) = self.delivery(pack, seed, good, district)?;
                unless(bid.is_short, Refusal::NotShort).map(|()| Cents::ZERO)
            }
        }
    }

    /// Carries out a command. The caller checks the bank first and takes the money after.
    pub fn apply(
        &mut self,
        pack: Pack,
        seed: Seed,
        day: Day,
        command: Command,
    ) -> Result<Bought, Refusal> {
        let cost = self.price_of(pack, seed, command)?;
        let Rules { spending, .. } = pack.only().ok_or(Refusal::Unknown)?;
        let (mut reputation_cost, mut reputation_gain) = (0, 0);
        let (mut proceeds, mut aided) = (Cents::ZERO, None);
        let (venture, event) = match command {
            Command::FundRepair(key) => {
                let position = self.structure_position(key).ok_or(Refusal::Unknown)?;
                self.fund(pack, position, &self.structure(pack, key)?.0);
                (Venture::Repairs, Event::RepairFunded(key))
            }
            Command::Harden(key) => {
                self.mark(key, Mark::Hardened)?;
                let counts = u8::from(pack.only::<Payback>().is_some());
                self.holdings.hardenings = self.holdings.hardenings.saturating_add(counts);
                (Venture::Hardening, Event::Hardened(key))
            }
            Command::Build(key) => {
                let role = self.structure(pack, key)?.0.role;
                self.mark(key, Mark::Built)?;
                let venture = match role {
                    Role::Radar => Venture::Hardening,
                    Role::LaunchSite => Venture::Rockets,
                    _ => Venture::Power,
                };
                (venture, Event::Built(key))
            }
            Command::Fire { rocket, lands } => {
                let (target, salvo) = (self.aim(pack, rocket, lands)?, spending.salvo(rocket));
                let worked = Rng::keyed(seed, ROCKETS, day, lands.0.into()).chance(salvo.odds);
                if let Some(front) = &mut self.outlook[target] {
                    let left = if worked { salvo.weakens.rest() } else { Percent::WHOLE };
                    front.strength = left.of(front.strength.into()) as u8;
                    front.was_fired_at_today = true;
                }
                reputation_cost = salvo.reputation_cost;
                (Venture::Rockets, Event::Fired { rocket, lands, worked })
            }
            Command::BuyHardware => {
                self.shed += spending.crate_worth;
                (Venture::Hardware, Event::HardwareBought)
            }
            Command::BuyLot(good) => {
                let lot;
                (lot, aided) = self.lot_on_offer(pack, good)?;
                self.holdings.lots.extend([lot]);
                (Venture::Reserve, Event::LotBought(good))
            }
            Command::SellLot { good, district } => {
                let (place, bid) = self.delivery(pack, seed, good, district)?;
                self.deliver(place, district);
                proceeds = bid.amount;
                (Venture::Reserve, Event::LotSold(district))
            }
            Command::GiveLot { good, district } => {
                let (place, _) = self.delivery(pack, seed, good, district)?;
                self.deliver(place, district);
                let sites: Vec<_, STRUCTURES> = self.sites_to_thank(pack, district).collect();
                sites.iter().for_each(|&site| self.structures[site].marks.set(Mark::Grateful));
                reputation_gain = pack.only::<Reserve>().map_or(0, |it| it.gift_reputation);
                (Venture::Reserve, Event::LotGiven(district))
            }
        };
        self.debit(pack, venture, cost);
        self.holdings.credit(venture, proceeds);
        Ok(Bought { cost, reputation_cost, proceeds, reputation_gain, aided, event })
    }

    /// The part of a gear `bill`, at today's prices, that hardware in the shed would cover.
    fn hardware_credit(&self, bill: Cents) -> Cents {
        let today = Percent(self.price_level(Resource::Steel).into());
        self.shed.scaled(today).min(bill).max(Cents::ZERO)
    }

    /// Uses up hardware from the shed against a gear `bill`, and gives the part that it covered.
    pub fn use_hardware(&mut self, bill: Cents) -> Cents {
        let credit = self.hardware_credit(bill);
        let level = i32::from(self.price_level(Resource::Steel)).max(1);
        let at_list = if credit < bill { self.shed } else { Cents(credit.times(100).0 / level) };
        self.shed -= at_list.min(self.shed);
        if self.holdings.books[Venture::Hardware as usize].spent > Cents::ZERO {
            self.holdings.credit(Venture::Hardware, credit);
        }
        credit
    }

    pub(super) fn structure<'p>(
        &self,
        pack: Pack<'p>,
        key: StructureKey,
    ) -> Result<(Structure<'p>, StructureState), Refusal> {
        let state = self.structure_position(key).map(|position| self.structures[position]);
        pack.get(key).zip(state).ok_or(Refusal::Unknown)
    }

    fn standing<'p>(
        &self,
        pack: Pack<'p>,
        key: StructureKey,
    ) -> Result<(Structure<'p>, StructureState), Refusal> {
        let (structure, state) = self.structure(pack, key)?;
        unless(structure.stands(&state), Refusal::NotBuilt).map(|()| (structure, state))
    }

    fn mark(&mut self, key: StructureKey, mark: Mark) -> Result<(), Refusal> {
        let position = self.structure_position(key).ok_or(Refusal::Unknown)?;
        self.structures[position].marks.set(mark);
        Ok(())
    }

    /// The outlook's position of the target. The radar is asked about first, so that a refusal
    /// never gives away a strike that the player cannot see.
    fn aim(&self, pack: Pack, rocket: Rocket, lands: Day) -> Result<usize, Refusal> {
        unless(self.has_working(pack, Role::Radar), Refusal::NoRadar)?;
        let target = self.sighting(pack, lands).ok_or(Refusal::NoTarget)?;
        let front = self.outlook[target].ok_or(Refusal::NoTarget)?;
        match rocket {
            Rocket::Hail => unless(front.kind == StrikeKind::Hail, Refusal::TooLight)?,
            Rocket::Heavy => {
                unless(self.has_working(pack, Role::LaunchSite), Refusal::NoLaunchSite)?;
            }
        }
        unless(!front.was_fired_at_today, Refusal::AlreadyFired).map(|()| target)
    }
}
