//! Drawing the morning board, in one pass over the pool.
//!
//! The draw is a race. Each job gets a random finishing time that is exponential in its weight,
//! and the earliest win, which picks without replacement in exact proportion to weight. A job's
//! time depends only on its own key, so adding one job to the pool disturbs no other.

use fixed::types::U16F16;
use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::job::Weight;
use super::{Job, Rank};
use crate::money::Pay;
use crate::season::{Rules, Story};
use crate::town::Town;
use crate::{ChallengeKey, Day, JobKey, Key, Purpose, Rng, Seed, SiteKey, limits};

const DRAW: Purpose = Purpose::named("board.draw");

/// Mornings for which a sequel is sure of a place, before it takes its chances in the pool.
const SEQUEL_DAYS: u16 = 3;

/// Why a card is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Slot {
    /// It is the spine's job for the night.
    Scripted,
    /// The tier below would hide it.
    Showcase,
    /// The pool supplied it.
    Pool,
}

/// A job on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pinned {
    /// The job.
    pub job: JobKey,
    /// Why it is there.
    pub slot: Slot,
}

/// The scripted card, then the showcase, then the rest.
pub type Board = Vec<Pinned, { limits::CARDS }>;

/// Everything that a board depends on, besides content.
#[derive(Clone, Copy, Debug)]
pub struct Morning<'a> {
    seed: Seed,
    day: Day,
    rank: Rank,
    story: Option<&'a Story>,
    town: Option<&'a Town>,
}

impl<'a> Morning<'a> {
    /// A morning on which no chain has been started and the town needs nothing.
    pub fn plain(seed: Seed, day: Day, rank: Rank) -> Self {
        Self { seed, day, rank, story: None, town: None }
    }

    pub(crate) fn in_season(self, story: &'a Story, town: &'a Town) -> Self {
        Self { story: Some(story), town: Some(town), ..self }
    }

    /// The board. It is shorter than the slate if the pool runs out.
    pub fn draw(&self, rules: &Rules<'_>) -> Board {
        let tier = &rules.ladder[self.rank];
        let scripted = rules.scripted(self.day);
        let taken = rules.pack.get::<Job>(scripted).map(|job| (job.site, job.challenge));
        let mut showcase =
            Race::for_places(if self.rank.below().is_some() { tier.showcase } else { 0 });
        let mut ordinary = Race::for_places(tier.slate.saturating_sub(1));

        // The rank is in the key, so that promotion deals a fresh board.
        let deal = Seed(Rng::keyed(self.seed, DRAW, self.day, self.rank.number().into()).wide());
        for (key, Weight(weight)) in rules.pack.all::<Weight>().filter(|(_, weight)| weight.0 > 0) {
            let mut rng = Rng::keyed(deal, DRAW, self.day, Key::from(key).0);
            let [showcase_time, time] = [(); 2].map(|()| finishing_time(&mut rng, weight));
            let may_be_sequel = rules.is_flagged(key);
            if !(may_be_sequel
                || showcase.has_place_for(showcase_time)
                || ordinary.has_place_for(time))
            {
                continue;
            }
            let Some(job) = rules.pack.get::<Job>(key) else { continue };
            let (pairing, top_pay) =
                ((job.site, job.challenge), Pay::list(&job, &rules.economy).top());
            if Some(pairing) == taken
                || !rules.ladder.lists(self.rank, &job, top_pay)
                || !self.is_live(key, &job, rules)
            {
                continue;
            }
            let referred = job.after.and_then(|after| self.story?.won_on(after.job));
            let jumps_queue = referred.is_some_and(|day| self.day.since(day) <= SEQUEL_DAYS);
            let runner =
                |time| Runner { time: if jumps_queue { 0 } else { time }, job: key, pairing };
            ordinary.enter(runner(time));
            if rules.ladder.unlocks(self.rank, &job, top_pay) {
                showcase.enter(runner(showcase_time));
            }
        }

        let rest = ordinary.leaders.iter().filter(|runner| !showcase.has(runner.pairing));
        let cards = [Pinned { job: scripted, slot: Slot::Scripted }].into_iter();
        let cards =
            cards.chain(showcase.leaders.iter().map(|runner| runner.pinned(Slot::Showcase)));
        let cards = cards.chain(rest.map(|runner| runner.pinned(Slot::Pool)));
        cards.take(limits::CARDS.min(tier.slate.into())).collect()
    }

    /// Whether the job's gates are open.
    fn is_live(&self, key: JobKey, job: &Job<'_>, rules: &Rules<'_>) -> bool {
        let won = |job| self.story.is_some_and(|story| story.won_on(job).is_some());
        job.days
            .is_none_or(|days| (days.first..=days.last).contains(&rules.day_of_season(self.day)))
            && job.after.is_none_or(|after| won(after.job) && !won(key))
            && job
                .town
                .is_none_or(|need| self.town.is_some_and(|town| town.holds(rules.pack, need)))
    }
}

/// −log₂ of a uniform number, over the weight; never 0.
fn finishing_time(rng: &mut Rng, weight: u8) -> u32 {
    let uniform = rng.bits().max(1);
    let octaves = uniform.leading_zeros();
    // With the top bit shifted out, the rest is x in 1 + x. The parabola x + 0.3466 x (1 − x) is
    // within 0.008 of log₂(1 + x).
    let x = U16F16::from_bits((uniform << octaves << 1) >> 16);
    let log = x + x * (U16F16::ONE - x) * U16F16::from_bits(22_715);
    let time = U16F16::from_num(octaves + 1) - log;
    (time.to_bits() << 10) / u32::from(weight) + 1
}

#[derive(Clone, Copy)]
struct Runner {
    time: u32,
    job: JobKey,
    pairing: (SiteKey, ChallengeKey),
}

impl Runner {
    fn pinned(self, slot: Slot) -> Pinned {
        Pinned { job: self.job, slot }
    }
}

/// The earliest runners so far, in order, no two of them with the same site and challenge.
struct Race {
    leaders: Vec<Runner, { limits::CARDS }>,
    places: usize,
}

impl Race {
    fn for_places(places: u8) -> Self {
        Self { leaders: Vec::new(), places: limits::CARDS.min(places.into()) }
    }

    fn has(&self, pairing: (SiteKey, ChallengeKey)) -> bool {
        self.leaders.iter().any(|leader| leader.pairing == pairing)
    }

    fn has_place_for(&self, time: u32) -> bool {
        self.leaders.len() < self.places || self.leaders.last().is_some_and(|last| time < last.time)
    }

    fn enter(&mut self, runner: Runner) {
        self.leaders.retain(|twin| twin.pairing != runner.pairing || twin.time <= runner.time);
        if self.has_place_for(runner.time) && !self.has(runner.pairing) {
            self.leaders.truncate(self.places - 1);
            let at = self.leaders.partition_point(|leader| leader.time <= runner.time);
            self.leaders.insert(at, runner).ok();
        }
    }
}
