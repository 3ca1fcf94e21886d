//! What the town remembers of the player, and the words that follow from it.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Game, Rules};
use crate::board::Job;
use crate::format::{Pack, Record, Table};
use crate::look::look_type;
use crate::money::Stars;
use crate::town::Town;
use crate::{Cents, Day, JobKey, Key, SiteKey, Weekday, Wins, limits, rig, town};

/// Something that may be true of a season so far.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its field")]
pub enum Condition {
    /// This job has been won.
    Won { job: JobKey },
    /// The player has been billed for collateral or fined at this site.
    Wrecked { site: SiteKey },
    /// This many key nights have been won.
    KeyNights { at_least: u8 },
    /// The bank holds this much.
    Bank { at_least: Cents },
    /// Standing is this high.
    Standing { at_least: Wins },
    /// Reputation is this high.
    Reputation { at_least: Stars },
    /// This is true of the town.
    Town { is: town::Condition },
    /// Today is this day of the week.
    Weekday { is: Weekday },
    /// The player is worth enough for this many lots of the season's goal.
    Lots { at_least: u8 },
}

/// The conditions of one `when` or `unless`.
pub type Gate = Vec<Condition, { limits::CONDITIONS }>;

/// A message on the player's phone in the morning, whichever jobs were taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Text<'p> {
    /// The morning on which it arrives.
    pub day: Day,
    /// Its place among that morning's texts, lowest first.
    pub order: u8,
    /// It comes only if all of these hold.
    pub when: Gate,
    /// It comes only if none of these does.
    pub unless: Gate,
    /// The sender.
    pub from: &'p str,
    /// The message.
    pub says: &'p str,
}

impl<'p> Record<'p> for Text<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(6, "text");
}

/// What a client adds to the job sheet, remembering earlier work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark<'p> {
    /// The site whose job sheets carry it.
    pub site: SiteKey,
    /// It is made only if all of these hold.
    pub when: Gate,
    /// It is made only if none of these does.
    pub unless: Gate,
    /// The client's words.
    pub says: &'p str,
}

impl<'p> Record<'p> for Remark<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(7, "remark");
}

look_type! {
    /// The illustration on an end card.
    Picture in Table::new(98, "ending picture");
    /// Boxes on the kerb in the rain:
    Kerb "kerb",
    /// The coach out of town:
    Coach "coach",
    /// Chips on the jetty at dawn:
    Jetty "jetty",
    /// A new ute with the player's name on the door:
    Ute "ute",
    /// The desk at the Warrant, and its seal:
    Desk "desk",
    /// A street party under sails:
    Party "party",
    /// The town rebuilding:
    Rebuild "rebuild",
}

/// One way for a season to end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending<'p> {
    /// Of the endings that fit, the one with the lowest order is told.
    pub order: u8,
    /// Whether it is for a season cut short by debt.
    pub evicted: bool,
    /// It fits only if all of these hold.
    pub when: Gate,
    /// It fits only if none of these does.
    pub unless: Gate,
    /// Its illustration.
    pub picture: Picture,
    /// Its heading.
    pub title: &'p str,
    /// Its words.
    pub says: &'p str,
}

impl<'p> Record<'p> for Ending<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(8, "ending");
}

/// Marks a job whose winning, or a site whose wrecking, some content asks about. The compiler
/// files these, so that a save remembers only what matters however large the pool is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flag;

impl Record<'_> for Flag {
    type Key = Key;
    const TABLE: Table = Table::new(9, "story flag");
}

/// Something flagged that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Won(JobKey),
    Wrecked(SiteKey),
}

/// The player's flagged deeds, each with the day on which it was first done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Story(pub(super) Vec<(Deed, Day), { limits::FLAGS }>);

impl Story {
    pub(crate) fn won_on(&self, job: JobKey) -> Option<Day> {
        self.day_of(Deed::Won(job))
    }

    fn key_nights_won(&self, pack: Pack<'_>) -> usize {
        let is_key = |job| pack.get::<Job>(job).is_some_and(|job| job.key_night);
        self.0.iter().filter(|(deed, _)| matches!(*deed, Deed::Won(job) if is_key(job))).count()
    }

    fn day_of(&self, deed: Deed) -> Option<Day> {
        self.0.iter().find(|(done, _)| *done == deed).map(|&(_, day)| day)
    }

    pub(crate) fn record(&mut self, deed: Deed, day: Day) {
        if self.day_of(deed).is_none() {
            if self.0.is_full() {
                // Only deeds kept from other content can fill it, and those are the oldest.
                self.0.remove(0);
            }
            self.0.extend([(deed, day)]);
        }
    }

    /// Follows renames. Deeds that name nothing are kept, in case their content comes back.
    pub(super) fn fit(&mut self, pack: Pack<'_>) {
        for (deed, _) in &mut self.0 {
            match deed {
                Deed::Won(job) => *job = pack.current::<Job>(*job).unwrap_or(*job),
                Deed::Wrecked(site) => *site = current_site(pack, *site),
            }
        }
    }
}

/// Today's key for a site of either trade.
pub(super) fn current_site(pack: Pack<'_>, site: SiteKey) -> SiteKey {
    pack.current::<rig::Yard>(site)
        .or_else(|| pack.current::<crate::door::Venue>(site))
        .unwrap_or(site)
}

impl<'p> Game<'p> {
    /// This morning's texts, in order. The story is told once, so endless play outlasts it.
    pub fn texts(&self) -> Vec<Text<'p>, { limits::TEXTS_A_DAY }> {
        let mut texts = Vec::<Text, _>::new();
        for (_, text) in self.rules.pack.all::<Text>() {
            if self.has_spine()
                && text.day == self.state.day
                && self.allows(&text.when, &text.unless)
            {
                let at = texts.partition_point(|earlier| earlier.order <= text.order);
                // `check` refuses content that can have more on one morning.
                texts.insert(at, text).ok();
            }
        }
        texts
    }

    /// How many key nights have been won.
    pub fn key_nights_won(&self) -> usize {
        self.state.story.key_nights_won(self.rules.pack)
    }

    pub(super) fn remark_at(&self, site: SiteKey) -> Option<&'p str> {
        let mut remarks = self.rules.pack.all::<Remark>().map(|(_, remark)| remark);
        Some(
            remarks
                .find(|remark| remark.site == site && self.allows(&remark.when, &remark.unless))?
                .says,
        )
    }

    pub(super) fn ending(&self, evicted: bool) -> Option<(Key, Ending<'p>)> {
        let fits = |ending: &Ending| {
            ending.evicted == evicted && self.allows(&ending.when, &ending.unless)
        };
        self.rules
            .pack
            .all::<Ending>()
            .filter(|(_, ending)| fits(ending))
            .min_by_key(|(_, ending)| ending.order)
    }

    /// Whether `condition` is true of the game so far.
    pub(crate) fn holds(&self, condition: Condition) -> bool {
        self.situation().holds(&self.rules, condition)
    }

    fn allows(&self, when: &[Condition], unless: &[Condition]) -> bool {
        self.situation().allows(&self.rules, when, unless)
    }

    pub(super) fn situation(&self) -> Situation<'_> {
        let state = &self.state;
        Situation {
            day: state.day,
            story: &state.story,
            town: Some(&state.town),
            bank: state.ledger.bank(),
            lots: self.goal().map_or(0, |goal| goal.lots_for(self.worth())),
            standing: state.standing.count(),
            reputation: state.reputation,
        }
    }
}

/// All that a condition can ask about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation<'a> {
    pub(crate) day: Day,
    pub(crate) story: &'a Story,
    pub(crate) town: Option<&'a Town>,
    bank: Cents,
    lots: usize,
    standing: Wins,
    reputation: Stars,
}

impl Situation<'_> {
    /// A day on which nothing has been done and the town needs nothing.
    pub(crate) fn plain(day: Day) -> Self {
        static UNTOLD: Story = Story(Vec::new());
        Self {
            day,
            story: &UNTOLD,
            town: None,
            bank: Cents::ZERO,
            lots: 0,
            standing: Wins::NONE,
            reputation: Stars(0),
        }
    }

    pub(crate) fn allows(
        &self,
        rules: &Rules<'_>,
        when: &[Condition],
        unless: &[Condition],
    ) -> bool {
        when.iter().all(|&it| self.holds(rules, it))
            && !unless.iter().any(|&it| self.holds(rules, it))
    }

    pub(crate) fn holds(&self, rules: &Rules<'_>, condition: Condition) -> bool {
        match condition {
            Condition::Won { job } => self.story.won_on(job).is_some(),
            Condition::Wrecked { site } => self.story.day_of(Deed::Wrecked(site)).is_some(),
            Condition::KeyNights { at_least } => {
                self.story.key_nights_won(rules.pack) >= usize::from(at_least)
            }
            Condition::Bank { at_least } => self.bank >= at_least,
            Condition::Standing { at_least } => self.standing >= at_least,
            Condition::Reputation { at_least } => self.reputation >= at_least,
            Condition::Town { is } => self.town.is_some_and(|town| town.holds(rules.pack, is)),
            Condition::Weekday { is } => rules.date(self.day).weekday() == is,
            Condition::Lots { at_least } => self.lots >= usize::from(at_least),
        }
    }
}
