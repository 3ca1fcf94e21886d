//! Drawing the morning board, in one pass over the pool.

use heapless::Vec;

use super::job::Weight;
use super::weighted::{Entrant, WeightedPick, finishing_time};
use super::{Job, Rank};
use crate::money::Pay;
use crate::season::{Rules, Story};
use crate::town::Town;
use crate::{Day, JobKey, Key, Purpose, Rng, Seed, limits};

const DRAW: Purpose = Purpose::named("board.draw");

/// Mornings for which a sequel is sure of a place, before it takes its chances in the pool.
const SEQUEL_DAYS: u16 = 3;

/// Why a card is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
            WeightedPick::for_places(if self.rank.below().is_some() { tier.showcase } else { 0 });
        let mut ordinary = WeightedPick::for_places(tier.slate.saturating_sub(1));

        // The rank is in the key, so that promotion deals a fresh board.
        let deal = Seed(Rng::keyed(self.seed, DRAW, self.day, self.rank.number().into()).wide());
        for (key, Weight(weight)) in rules.pack.all::<Weight>().filter(|(_, weight)| weight.0 > 0) {
            let mut rng = Rng::keyed(deal, DRAW, self.day, Key::from(key).0);
            let [showcase_time, time] = [(); 2].map(|()| finishing_time(rng.bits(), weight));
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
                |time| Entrant { time: if jumps_queue { 0 } else { time }, job: key, pairing };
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Referral, Window};
    use crate::samples::{ECONOMY, Records, TIERS, job};
    use crate::season::{Deed, Flag, Season};
    use crate::{Cents, Date, Percent, Wins, town};

    /// A five-night season of one job, with `pool`.
    fn rules(pool: &[(&str, Job<'static>)]) -> Rules<'static> {
        let spine = [JobKey::of("spine"); 5].into();
        let season = Season { starts: Date::new(2027, 2, 1).unwrap(), spine, decay: None };
        let records = Records::of_tiers(&TIERS)
            .with(Key::default(), &ECONOMY)
            .with(Key::default(), &season)
            .with(Key::of("sequel"), &Flag)
            .with(Key::of("spine"), &Job { weight: 0, ..job("spine") });
        let records = pool.iter().fold(records, |all, (id, job)| all.with(Key::of(id), job));
        Rules::of(records.pack()).unwrap()
    }

    fn common(id: &str) -> (&str, Job<'static>) {
        (id, Job { weight: u8::MAX, ..job(id) })
    }

    fn shows(board: &Board, id: &str) -> bool {
        board.iter().any(|pinned| pinned.job == JobKey::of(id))
    }

    #[test]
    fn the_showcase_has_what_the_tier_below_hides_however_rare() {
        let rich = ("rich", Job { weight: 1, fee: Cents::dollars(200), ..job("rich") });
        let rules = rules(&[common("a"), common("b"), common("c"), common("d"), rich]);
        for seed in (1..=40).map(Seed) {
            let [low, middle] = [0, 3].map(Wins).map(|standing| {
                Morning::plain(seed, Day(1), rules.ladder.rank(standing)).draw(&rules)
            });
            assert!(low.iter().map(|it| it.slot).eq([Slot::Scripted, Slot::Pool, Slot::Pool]));
            assert!(!shows(&low, "rich"));
            assert_eq!(middle[1], Pinned { job: JobKey::of("rich"), slot: Slot::Showcase });
            assert!(middle[2..].iter().map(|it| it.slot).eq([Slot::Pool; 2]));
        }
    }

    #[test]
    fn a_job_is_left_off_for_no_weight_for_the_spines_site_and_outside_its_days() {
        let days = Some(Window { first: Day(2), last: Day(3) });
        let rules = rules(&[
            ("weightless", Job { weight: 0, ..job("a") }),
            ("twin", job("spine")),
            ("fete", Job { days, ..job("b") }),
        ]);
        let cards = |day| Morning::plain(Seed(1), Day(day), Rank::default()).draw(&rules).len();
        assert!((1..=8).map(cards).eq([1, 2, 2, 1, 1, 1, 2, 2]));
    }

    #[test]
    fn a_job_that_the_town_makes_is_listed_only_while_the_town_needs_it() {
        let needed = |id, need| (id, Job { town: Some(need), ..job(id) });
        let rules = rules(&[
            needed("fete", town::Condition::HealthAtLeast { health: Percent::ZERO }),
            needed("wharf", town::Condition::PortClosed),
        ]);
        let plain = Morning::plain(Seed(1), Day(1), Rank::default());
        let board = plain.in_season(&Story::default(), &Town::default()).draw(&rules);
        assert!(shows(&board, "fete") && !shows(&board, "wharf"));
        assert!(!shows(&plain.draw(&rules), "fete"));
    }

    #[test]
    fn a_sequel_is_sure_of_a_place_for_three_mornings_or_until_it_is_won() {
        let after = Some(Referral { job: JobKey::of("spine"), says: "" });
        let sequel = ("sequel", Job { weight: 1, after, ..job("sequel") });
        let rules = rules(&[common("a"), common("b"), common("c"), sequel]);
        let town = Town::default();
        let boards_with_it = |wins: &[&str], day| {
            let mut story = Story::default();
            wins.iter().for_each(|id| story.record(Deed::Won(JobKey::of(id)), Day(1)));
            let morning = |seed| {
                Morning::plain(Seed(seed), Day(day), Rank::default()).in_season(&story, &town)
            };
            (1..=20).filter(|&seed| shows(&morning(seed).draw(&rules), "sequel")).count()
        };
        assert_eq!([2, 4, 5].map(|day| boards_with_it(&["spine"], day)), [20, 20, 0]);
        assert_eq!([&[][..], &["spine", "sequel"]].map(|wins| boards_with_it(wins, 2)), [0, 0]);
    }
}
