//! A night's work, whoever offers it.

use core::mem::discriminant;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Constraint, Tier, TierKey};
use crate::format::{Flaw, More, Pack, Record, Table};
use crate::money::{Account, Economy};
use crate::season::Gate;
use crate::{Cents, ChallengeKey, Day, JobKey, SiteKey, door, limits, rig, town};

/// A kind of night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Trade {
    /// Rig a shade sail against a storm.
    Rig,
    /// Work a nightclub's door.
    Door,
}

/// A job on the spine or in the pool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Job<'p> {
    /// How often the board draws it, against the others; 0 keeps it out of the pool. It comes
    /// first so that the draw can pass over most jobs without decoding the rest.
    pub weight: u8,
    /// The kind of night.
    pub trade: Trade,
    /// The yard or venue.
    pub site: SiteKey,
    /// The storm or crowd.
    pub challenge: ChallengeKey,
    /// The callout fee, at list price.
    pub fee: Cents,
    /// The garden or hype bonus, if it is not the usual one.
    pub bonus: Option<Cents>,
    /// A rig's budget, if it is not the usual one.
    pub float: Option<Cents>,
    /// No rig saves this garden, so holding and breaking nothing wins.
    pub beyond_saving: bool,
    /// The best endings count it.
    pub key_night: bool,
    /// It is what turning up at its site unasked gets.
    pub walk_up: bool,
    /// The lowest tier that lists it.
    pub min_tier: Option<TierKey>,
    /// The days of the season on which it is listed.
    pub days: Option<Window>,
    /// What must be true of the town for it to be listed.
    pub town: Option<town::Condition>,
    /// The job that must be won first.
    #[serde(borrow)]
    pub after: Option<Referral<'p>>,
    /// What the client forbids.
    #[serde(borrow)]
    pub constraints: Vec<Constraint<'p>, { limits::CONSTRAINTS }>,
    /// Who is paying.
    pub client: &'p str,
    /// Where to turn up.
    pub address: &'p str,
    /// The job in the client's voice.
    pub brief: &'p str,
    /// What it asks of the story and of the compiler.
    pub more: More<Direction>,
}

/// How a job takes its place in a season.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Direction {
    /// Its yard and storm are always as they are written.
    pub fixed: bool,
    /// What its night is there to teach.
    pub teaches: Option<rig::Idea>,
    /// It is listed only if all of these hold.
    pub when: Gate,
    /// It is listed only if none of these does.
    pub unless: Gate,
}

/// A run of days, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Window {
    /// The first day.
    pub first: Day,
    /// The last day.
    pub last: Day,
}

/// The link from a job to the one before it in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Referral<'p> {
    /// The job that leads to this one.
    pub job: JobKey,
    /// The client's words on who vouched for the player.
    pub says: &'p str,
}

/// What a job's constraints come to on the night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Terms {
    /// The terms of a sail night.
    Rig(rig::Terms),
    /// The terms of a door night.
    Door(door::Terms),
}

impl Job<'_> {
    /// The limits that the night enforces, and that the audit proves it winnable under.
    pub fn terms(&self, economy: &Economy) -> Terms {
        let budget = self.float.unwrap_or(economy.float);
        let mut rig = rig::Terms { banned: None, budget, beyond_saving: self.beyond_saving };
        let mut door = door::Terms { capacity: None, no_pat_downs: false };
        for constraint in &self.constraints {
            match *constraint {
                Constraint::NoAnchorFamily { family, .. } => rig.banned = Some(family),
                Constraint::BudgetCap { cap, .. } => rig.budget = cap,
                Constraint::CapacityCap { cap, .. } => door.capacity = Some(cap),
                Constraint::NoPatDowns { .. } => door.no_pat_downs = true,
            }
        }
        match self.trade {
            Trade::Rig => Terms::Rig(rig),
            Trade::Door => Terms::Door(door),
        }
    }

    /// The forms of it that the audit proved. A fixed job and a door have none.
    pub(crate) fn variants<'p>(&self, pack: Pack<'p>, economy: &Economy) -> rig::Variants<'p> {
        match self.terms(economy) {
            Terms::Rig(terms) if !self.more.fixed => pack
                .get(rig::Variants::key(self.site, self.challenge, terms, self.more.teaches))
                .unwrap_or_default(),
            Terms::Rig(_) | Terms::Door(_) => rig::Variants::default(),
        }
    }

    /// At list price, its bonus for good work and its bonus for breaking nothing.
    pub(crate) fn bonuses(&self, economy: &Economy) -> (Cents, Cents) {
        match self.trade {
            Trade::Rig if self.beyond_saving => (Cents::ZERO, economy.unbroken_bonus),
            Trade::Rig => (self.bonus.unwrap_or(economy.garden_bonus), economy.unbroken_bonus),
            Trade::Door => (self.bonus.unwrap_or(economy.hype_bonus), Cents::ZERO),
        }
    }

    /// Where its bonus for good work is entered.
    pub(crate) fn bonus_account(&self) -> Account {
        match self.trade {
            Trade::Rig => Account::GardenBonus,
            Trade::Door => Account::HypeBonus,
        }
    }

    /// Whether it is listed only for a time: on certain days, or while the town needs it.
    pub fn is_surge(&self) -> bool {
        self.days.is_some() || self.town.is_some()
    }

    fn check_constraints(&self, pack: Pack<'_>) -> Result<(), Flaw> {
        let unless = |holds, must| Flaw::unless(holds, "constraints", must);
        for (at, constraint) in self.constraints.iter().enumerate() {
            unless(constraint.trade() == self.trade, "suit the job's trade")?;
            let repeats = self.constraints[..at]
                .iter()
                .any(|other| discriminant(other) == discriminant(constraint));
            unless(!repeats, "not have one kind twice")?;
            match *constraint {
                Constraint::BudgetCap { cap, .. } => {
                    let float = self.float.or_else(|| Some(pack.only::<Economy>()?.float));
                    unless(
                        float.is_none_or(|float| cap < float),
                        "cap the budget below the float",
                    )?;
                }
                Constraint::CapacityCap { cap, .. } => {
                    let lower = pack
                        .get::<door::Venue>(self.site)
                        .is_some_and(|venue| cap < venue.capacity);
                    unless(lower, "cap the room below the venue's capacity")?;
                }
                Constraint::NoAnchorFamily { .. } | Constraint::NoPatDowns { .. } => {}
            }
        }
        Ok(())
    }
}

impl<'p> Record<'p> for Job<'p> {
    type Key = JobKey;
    const TABLE: Table = Table::new(1, "job");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        match self.trade {
            Trade::Rig => {
                Flaw::unless(pack.has::<rig::Yard>(self.site), "site", "be a yard for a rig job")?;
                Flaw::unless(
                    pack.has::<rig::Storm>(self.challenge),
                    "challenge",
                    "be a storm for a rig job",
                )?;
            }
            Trade::Door => {
                Flaw::unless(
                    pack.has::<door::Venue>(self.site),
                    "site",
                    "be a venue for a door job",
                )?;
                Flaw::unless(
                    pack.has::<door::Crowd>(self.challenge),
                    "challenge",
                    "be a crowd for a door job",
                )?;
                Flaw::unless(self.float.is_none(), "float", "be left out of a door job")?;
                Flaw::unless(self.more.teaches.is_none(), "teaches", "be left out of a door job")?;
                Flaw::unless(!self.beyond_saving, "beyond_saving", "be left out of a door job")?;
            }
        }
        Flaw::unless(
            self.days.is_none_or(|days| days.first <= days.last),
            "days",
            "start before it ends",
        )?;
        Flaw::unless(
            self.min_tier.is_none_or(|tier| pack.has::<Tier>(tier)),
            "min_tier",
            "name a tier",
        )?;
        Flaw::unless(
            self.after.is_none_or(|after| pack.has::<Self>(after.job)),
            "after",
            "name a job",
        )?;
        self.check_constraints(pack)
    }
}

/// The first field of a [`Job`], read alone.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Weight(pub(super) u8);

impl Record<'_> for Weight {
    type Key = JobKey;
    const TABLE: Table = <Job as Record>::TABLE;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::money::Pay;
    use crate::samples::{CLUB, ECONOMY, Records, job};
    use crate::{Key, Percent};

    const fn budget_cap(dollars: i32) -> Constraint<'static> {
        let cap = Cents::dollars(dollars);
        Constraint::BudgetCap { cap, label: "Tight", says: "Not a cent more.", premium: None }
    }

    fn with(constraints: &[Constraint<'static>]) -> Job<'static> {
        Job { constraints: constraints.try_into().unwrap(), ..job("yard") }
    }

    fn on(first: u16, last: u16) -> Job<'static> {
        Job { days: Some(Window { first: Day(first), last: Day(last) }), ..job("yard") }
    }

    #[test]
    fn a_cap_sets_the_budget_and_speaks_for_itself() {
        let budget = |job: Job<'_>| match job.terms(&ECONOMY) {
            Terms::Rig(terms) => Some(terms.budget.0),
            Terms::Door(_) => None,
        };
        assert_eq!([with(&[]), with(&[budget_cap(50)])].map(budget), [Some(8_000), Some(5_000)]);
        assert_eq!([budget_cap(50).label(), budget_cap(50).says()], ["Tight", "Not a cent more."]);
    }

    #[test]
    fn top_pay_has_only_the_bonuses_that_the_job_can_earn() {
        let constraints = [
            Constraint::NoPatDowns { label: "", says: "", premium: None },
            Constraint::CapacityCap { cap: 9, label: "", says: "", premium: Some(Percent(7)) },
        ];
        let door = Job { trade: Trade::Door, constraints: constraints.into(), ..job("club") };
        let hopeless = Job { beyond_saving: true, ..job("yard") };
        let tops = [job("yard"), hopeless, door].map(|job| Pay::list(&job, &ECONOMY).top());
        assert_eq!(tops, [160, 110, 147].map(Cents::dollars));
    }

    #[test]
    fn a_job_with_days_is_a_surge() {
        assert_eq!([with(&[]), on(2, 3)].map(|job| job.is_surge()), [false, true]);
    }

    #[test]
    fn a_faulty_job_is_refused_by_its_field() {
        let pack = Records::default()
            .with(Key::default(), &ECONOMY)
            .naming::<rig::Yard>("yard")
            .naming::<rig::Storm>("storm")
            .with(Key::of("club"), &CLUB)
            .naming::<door::Crowd>("crowd")
            .pack();
        let door = Job { trade: Trade::Door, challenge: ChallengeKey::of("crowd"), ..job("club") };
        let no_pat_downs = Constraint::NoPatDowns { label: "", says: "", premium: None };
        let capped = |cap| {
            let cap = Constraint::CapacityCap { cap, label: "", says: "", premium: None };
            Job { constraints: [cap].into(), ..door.clone() }
        };
        let after = Some(Referral { job: JobKey::of("nobody"), says: "" });
        for (job, field) in [
            (on(3, 3), None),
            (door.clone(), None),
            (with(&[budget_cap(79)]), None),
            (capped(CLUB.capacity - 1), None),
            (capped(CLUB.capacity), Some("constraints")),
            (job("club"), Some("site")),
            (Job { site: SiteKey::of("yard"), ..door.clone() }, Some("site")),
            (Job { challenge: door.challenge, ..job("yard") }, Some("challenge")),
            (Job { trade: Trade::Door, ..job("club") }, Some("challenge")),
            (Job { float: Some(Cents(1)), ..door.clone() }, Some("float")),
            (Job { beyond_saving: true, ..door.clone() }, Some("beyond_saving")),
            (on(3, 2), Some("days")),
            (Job { min_tier: Some(TierKey::of("none")), ..job("yard") }, Some("min_tier")),
            (Job { after, ..job("yard") }, Some("after")),
            (with(&[no_pat_downs]), Some("constraints")),
            (with(&[budget_cap(50), budget_cap(60)]), Some("constraints")),
            (with(&[budget_cap(80)]), Some("constraints")),
        ] {
            assert_eq!(job.check(pack).err().map(|flaw| flaw.field), field, "{job:?}");
        }
    }
}
