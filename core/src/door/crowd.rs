//! Who turns up, when, and what the manager makes of them.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{ClockTime, DressRule, Feature, HALF_HOURS, Minutes, RuleKey, Script, ScriptKey};
use crate::format::{Flaw, More, Pack, Record, Table};
use crate::limits::{ASIDES, DRESS_RULES, FEATURES_NAMED, INSPECTIONS, LESSONS, RULE_CHOICES};
use crate::{ChallengeKey, Percent};

/// One kind of night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crowd<'p> {
    /// What the night is called.
    pub name: &'p str,
    /// What to expect, in a line for the job card.
    pub forecast: &'p str,
    /// Parties that arrive in each half hour.
    pub arrivals: [u8; HALF_HOURS],
    /// How often a patron is each kind of trouble.
    pub odds: Odds,
    /// What this crowd tends to wear.
    pub fashion: Vec<Feature, FEATURES_NAMED>,
    /// How long a guest stays, on average.
    pub stay: Minutes,
    /// Scales every rise in Aggro.
    pub temper: Percent,
    /// What its patrons say, besides small talk.
    pub talk: ScriptKey,
    /// The dress code, in order of time.
    pub code: Vec<Decree, DRESS_RULES>,
    /// When the manager names the owner's mate, if one is coming.
    pub mate: Option<ClockTime>,
    /// About when the licensing inspector calls.
    pub inspections: Vec<ClockTime, INSPECTIONS>,
    /// When the power fails, if it does.
    pub lights_out: Option<ClockTime>,
    /// Texts that change nothing.
    #[serde(borrow)]
    pub asides: Vec<Aside<'p>, ASIDES>,
    /// The first patrons of a teaching night. The clock waits for them.
    #[serde(borrow)]
    pub lessons: Vec<Lesson<'p>, LESSONS>,
    /// How old they are.
    pub more: More<Ages>,
}

/// How old a crowd is, where looks go with age.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ages {
    /// Nobody is older than this.
    pub oldest: Option<u8>,
}

/// How often a patron is each kind of trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    /// Under 18, with an honest card.
    pub minor: Percent,
    /// Holding a fake.
    pub fake: Percent,
    /// Drunk.
    pub drunk: Percent,
    /// Carrying contraband.
    pub carrying: Percent,
    /// Dressed against one of tonight's rules.
    pub offending: Percent,
    /// Falsely claiming to know the owner.
    pub claiming: Percent,
    /// Bringing a friend; drawn once for each friend that they could bring.
    pub friend: Percent,
}

/// One line of a dress code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decree {
    /// When its text lands.
    pub at: ClockTime,
    /// When it is dropped.
    pub until: Option<ClockTime>,
    /// The seed picks one of these.
    pub rules: Vec<RuleKey, RULE_CHOICES>,
}

/// A text that the manager sends for his own sake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aside<'p> {
    /// When.
    pub at: ClockTime,
    /// What.
    pub text: &'p str,
}

/// A patron who is there to teach something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson<'p> {
    /// What is the matter with them.
    pub role: Role,
    /// Advice on where to look.
    pub look: &'p str,
    /// Advice once the player has looked.
    pub decide: &'p str,
}

/// What is the matter with a patron who teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Nothing, and they bring one friend.
    Clean,
    /// They break the first rule of the code.
    Offender,
    /// Their ID has somebody else's photo.
    Impostor,
}

impl<'p> Record<'p> for Crowd<'p> {
    type Key = ChallengeKey;
    const TABLE: Table = Table::new(41, "crowd");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        const OPEN: &str = "keep to times from 9:00 to 2:59";
        let parties: u32 = self.arrivals.iter().copied().map(u32::from).sum();
        Flaw::unless((1..=72).contains(&parties), "arrivals", "add up to between 1 and 72")?;
        Flaw::unless(self.stay >= Minutes(10), "stay", "be 10 minutes or more")?;
        Flaw::unless(pack.has::<Script>(self.talk), "talk", "name a script")?;
        Flaw::unless(self.mate.is_none_or(ClockTime::is_open), "mate", OPEN)?;
        Flaw::unless(self.lights_out.is_none_or(ClockTime::is_open), "lights_out", OPEN)?;
        Flaw::unless(self.inspections.iter().all(|at| at.is_open()), "inspections", OPEN)?;
        Flaw::unless(self.asides.iter().all(|aside| aside.at.is_open()), "asides", OPEN)?;
        let in_order = self.code.is_sorted_by_key(|decree| decree.at.moment());
        Flaw::unless(in_order, "code", "be in order of time")?;
        for Decree { at, until, rules } in &self.code {
            Flaw::unless(at.is_open() && until.is_none_or(ClockTime::is_open), "code", OPEN)?;
            let lasts = until.is_none_or(|until| until.moment() > at.moment());
            Flaw::unless(lasts, "code", "drop a rule later than it lands")?;
            let known = !rules.is_empty() && rules.iter().all(|&rule| pack.has::<DressRule>(rule));
            Flaw::unless(known, "code", "name dress rules")?;
        }
        let offender = self.lessons.iter().any(|lesson| lesson.role == Role::Offender);
        let rule_at_opening = self.code.first().is_some_and(|first| first.at.moment().0 == 0);
        Flaw::unless(!offender || rule_at_opening, "lessons", "have a rule at 9:00 to offend")
    }
}
