//! Drawing the morning board, in one pass over the pool.

use core::borrow::Borrow;

use heapless::Vec;

use super::job::Weight;
use super::weighted::{Entrant, WeightedPick, finishing_time};
use super::{Job, Rank};
use crate::money::Pay;
use crate::season::{Condition, Rules, Situation};
use crate::story::Flag;
use crate::{ChallengeKey, Day, JobKey, Key, Purpose, Rng, Seed, limits};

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
    /// A tool kept it from yesterday's board.
    Held,
    /// A reply in a scene put it there.
    Promised,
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
    rank: Rank,
    situation: Situation<'a>,
    deal: Deal,
}

/// How a game's own rules change the draw.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deal {
    /// Cards beyond the tier's slate; negative for fewer.
    pub(crate) extra_cards: i32,
    /// Whether this is the morning's second board.
    pub(crate) is_again: bool,
    /// Whether the spine is left off, as it is in a one-week game.
    pub(crate) is_pool_only: bool,
}

impl<'a> Morning<'a> {
    /// A morning on which no chain has been started and the town needs nothing.
    pub fn plain(seed: Seed, day: Day, rank: Rank) -> Self {
        Self::in_season(seed, rank, Situation::plain(day), Deal::default())
    }

    pub(crate) fn in_season(seed: Seed, rank: Rank, situation: Situation<'a>, deal: Deal) -> Self {
        Self { seed, rank, situation, deal }
    }

    /// The board. It is shorter than the slate if the pool runs out.
    pub fn draw(&self, rules: &Rules<'_>) -> Board {
        self.draw_from(rules, |key| rules.pack.get_wordless::<Job>(key))
    }

    /// The same board, for a caller that draws many and has decoded the pack's `jobs` already.
    pub fn draw_from<'p, J: Borrow<Job<'p>>>(
        &self,
        rules: &Rules<'_>,
        jobs: impl Fn(JobKey) -> Option<J>,
    ) -> Board {
        let pairing_of = |key| jobs(key).map(|job| (job.borrow().site, job.borrow().challenge));
        let (tier, day) = (&rules.ladder[self.rank], self.situation.day);
        let scripted = (!self.deal.is_pool_only).then(|| self.situation.scripted(rules));
        let by_site = rules.season().more.one_card_a_site;
        let slate = (i32::from(tier.slate) + self.deal.extra_cards).clamp(1, limits::CARDS as i32);
        let from_pool = slate as u8 - u8::from(scripted.is_some());
        let taken = scripted.and_then(pairing_of);
        // What no two cards may share, while the pool allows.
        let likeness = |(site, challenge)| {
            (site, if by_site { ChallengeKey::from(Key(0)) } else { challenge })
        };
        let mut showcase =
            WeightedPick::for_places(if self.rank.below().is_some() { tier.showcase } else { 0 });
        let mut ordinary = WeightedPick::for_places(from_pool);
        let mut reserve = WeightedPick::for_places(if by_site { from_pool } else { 0 });
        // The rank is in the key, so that promotion deals a fresh board.
        let index = u32::from(self.rank.number()) | u32::from(self.deal.is_again) << 8;
        let deal = Seed(Rng::keyed(self.seed, DRAW, day, index).wide());

        let is_recent = |then| day.since(then) <= SEQUEL_DAYS;
        let has_sequels = self.situation.deeds.latest_win().is_some_and(is_recent);
        // A sequel is flagged. Both tables are in order of key, so one pass finds them.
        let mut flags = rules.pack.keys::<Flag>().take_while(|_| has_sequels).peekable();
        let stream = Rng::family(deal, DRAW, day);
        for (key, Weight(weight)) in rules.pack.all::<Weight>().filter(|(_, weight)| weight.0 > 0) {
            let mut rng = stream(Key::from(key).0);
            let showcase_time = finishing_time(rng.bits(), weight);
            let time = finishing_time(rng.bits(), weight);
            let has_place = showcase.has_place_for(showcase_time)
                || ordinary.has_place_for(time)
                || reserve.has_place_for(time);
            while flags.next_if(|&flag| flag < key.into()).is_some() {}
            let may_be_sequel = flags.peek() == Some(&key.into());
            if !has_place && !may_be_sequel {
                continue;
            }
            let Some(job) = &jobs(key) else { continue };
            let job = job.borrow();
            let (pairing, top_pay) =
                ((job.site, job.challenge), Pay::list(job, &rules.economy).top());
            if Some(pairing) == taken
                || !rules.ladder.lists(self.rank, job, top_pay)
                || !self.is_live(key, job, rules)
            {
                continue;
            }
            let referred = job.after.and_then(|after| self.situation.deeds.won_on(after.job));
            let jumps_queue = referred.is_some_and(is_recent);
            let runner = |time, pairing| Entrant {
                time: if jumps_queue { 0 } else { time },
                job: key,
                pairing,
            };
            reserve.enter(runner(time, pairing));
            if Some(likeness(pairing)) != taken.map(likeness) {
                ordinary.enter(runner(time, likeness(pairing)));
                if rules.ladder.unlocks(self.rank, job, top_pay) {
                    showcase.enter(runner(showcase_time, likeness(pairing)));
                }
            }
        }

        let slate = slate as usize;
        let rest = ordinary.leaders.iter().filter(|runner| !showcase.has(runner.pairing));
        let cards = scripted.map(|job| Pinned { job, slot: Slot::Scripted }).into_iter();
        let cards =
            cards.chain(showcase.leaders.iter().map(|runner| runner.pinned(Slot::Showcase)));
        let mut board: Board =
            cards.chain(rest.map(|runner| runner.pinned(Slot::Pool))).take(slate).collect();
        for runner in &reserve.leaders {
            let is_twin = |pinned: &Pinned| pairing_of(pinned.job) == Some(runner.pairing);
            if board.len() < slate && !board.iter().any(is_twin) {
                board.extend([runner.pinned(Slot::Pool)]);
            }
        }
        board
    }

    /// Whether the job's gates are open.
    fn is_live(&self, key: JobKey, job: &Job<'_>, rules: &Rules<'_>) -> bool {
        let (now, holds) = (&self.situation, |condition| self.situation.holds(rules, condition));
        job.days.is_none_or(|days| (days.first..=days.last).contains(&rules.day_of_season(now.day)))
            && job.after.is_none_or(|after| {
                holds(Condition::Won { job: after.job }) && !holds(Condition::Won { job: key })
            })
            && job.town.is_none_or(|is| holds(Condition::Town { is }))
            && now.allows(rules, &job.more.when, &job.more.unless)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Referral, Window};
    use crate::samples::{ECONOMY, Records, TIERS, job};
    use crate::season::Season;
    use crate::story::{Deed, Deeds};
    use crate::town::Town;
    use crate::{Cents, Date, Percent, Wins, town};

    /// A five-night season of one job, with `pool`.
    fn rules(pool: &[(&str, Job<'static>)]) -> Rules<'static> {
        pinning(pool, false)
    }

    fn pinning(pool: &[(&str, Job<'static>)], one_card_a_site: bool) -> Rules<'static> {
        let spine = [JobKey::of("spine"); 5].into();
        let mut season = Season {
            starts: Date::new(2027, 2, 1).unwrap(),
            spine,
            decay: None,
            more: Default::default(),
        };
        season.more.one_card_a_site = one_card_a_site;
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

    fn knowing<'a>(mut morning: Morning<'a>, deeds: &'a Deeds, town: &'a Town) -> Morning<'a> {
        (morning.situation.deeds, morning.situation.town) = (deeds, Some(town));
        morning
    }

    #[test]
    fn a_site_has_two_cards_only_when_the_pool_has_no_other() {
        let again = |id, site| (id, Job { challenge: ChallengeKey::of(id), ..common(site).1 });
        let pool = [
            again("a1", "a"),
            again("a2", "a"),
            again("s2", "spine"),
            ("b", Job { weight: 1, ..job("b") }),
        ];
        for seed in (1..=20).map(Seed) {
            let board =
                |pool| Morning::plain(seed, Day(1), Rank::default()).draw(&pinning(pool, true));
            assert!(shows(&board(&pool), "b") && !shows(&board(&pool), "s2"));
            assert_eq!(board(&pool[..3]).len(), 3);
        }
    }

    #[test]
    fn a_job_for_one_day_of_the_week_is_listed_only_then() {
        let mut saturday = job("a");
        saturday.more.when = [Condition::Weekday { is: crate::Weekday::Saturday }].into();
        let rules = rules(&[("a", saturday)]);
        let listed = |&day: &u16| {
            shows(&Morning::plain(Seed(1), Day(day), Rank::default()).draw(&rules), "a")
        };
        assert!((1..=14).filter(listed).eq([6, 13]));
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
        let board = knowing(plain, &Deeds::default(), &Town::default()).draw(&rules);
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
            let mut deeds = Deeds::default();
            wins.iter().for_each(|id| deeds.record(Deed::Won(JobKey::of(id)), Day(1)));
            let morning = |seed| {
                knowing(Morning::plain(Seed(seed), Day(day), Rank::default()), &deeds, &town)
            };
            (1..=20).filter(|&seed| shows(&morning(seed).draw(&rules), "sequel")).count()
        };
        assert_eq!([2, 4, 5].map(|day| boards_with_it(&["spine"], day)), [20, 20, 0]);
        assert_eq!([&[][..], &["spine", "sequel"]].map(|wins| boards_with_it(wins, 2)), [0, 0]);
    }
}
