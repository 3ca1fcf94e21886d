//! Every legal line of one yard, flown through one storm.

use callout_core::format::Pack;
use callout_core::rig::{Gear, Plan, Scenario, Setup, Tension, Terms, Yard};
use callout_core::{Cents, ChallengeKey, Percent, SiteKey};
use rayon::prelude::*;

use super::flights::Flights;

/// A line with the cheapest hardware that gives it some margin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hold {
    /// The rig.
    pub plan: Plan,
    /// What it costs at list prices.
    pub cost: Cents,
    /// The garden's score under it.
    pub garden: Percent,
}

/// One set of anchors, fabric and tension, and what hardware it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The line, on the lightest hardware.
    pub plan: Plan,
    /// The cheapest way to keep a tenth in hand on every corner, at any price.
    pub in_hand: Option<Hold>,
    /// The cheapest way to last the storm at all, at any price.
    pub lasting: Option<Hold>,
}

/// What a line comes to under a job's terms, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// No rig that the budget buys both stays up and wins.
    Unholdable,
    /// It wins hands off, but with less than a tenth in hand or less garden than a proof needs.
    Marginal,
    /// It is within budget, has a tenth in hand on every corner and meets the garden's goal.
    Holding,
}

/// The flights of one yard under one storm. They do not depend on a job's terms, so all the jobs
/// of a pairing share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey<'p> {
    pub(super) yard: Yard<'p>,
    pub(super) gear: Gear<'p>,
    /// The lines of each legal set of anchors.
    pub(super) sets: Vec<Vec<Line>>,
}

impl<'p> Survey<'p> {
    /// Flies each line once. There is no survey if `pack` lacks the yard, the storm or the gear.
    pub fn fly(pack: Pack<'p>, site: SiteKey, challenge: ChallengeKey) -> Option<Self> {
        let scenario =
            Scenario::read(pack, Setup::new(site, challenge, Terms::within(Cents::ZERO)))?;
        let flights = Flights::of(&scenario);
        Some(Self::with(&scenario, |set| flights.lines(set, Percent::ZERO)))
    }

    /// Surveys a yard with any way of judging the lines of one set of anchors.
    pub(super) fn with(
        scenario: &Scenario<'p>,
        judge: impl Fn(&Plan) -> Vec<Line> + Sync + Send,
    ) -> Self {
        let (yard, gear) = (scenario.yard.clone(), scenario.gear.clone());
        let sets = legal_sets(&yard, &gear).par_iter().map(judge).collect();
        Self { yard, gear, sets }
    }

    /// Every line, whatever a job may ban.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.sets.iter().flatten()
    }

    /// Each set of anchors that `terms` allow, at its best fabric and tension.
    pub fn verdicts(&self, terms: Terms) -> impl Iterator<Item = (Verdict, &Line)> {
        self.allowed(terms).filter_map(move |lines| {
            let judged = lines.iter().map(|line| (self.verdict(line, terms), line));
            judged.min_by_key(|&(verdict, line)| {
                let hold = if verdict == Verdict::Holding { &line.in_hand } else { &line.lasting };
                (std::cmp::Reverse(verdict), hold.as_ref().map(Hold::rank))
            })
        })
    }

    /// The cheapest hold of each set of anchors that has one under `terms`, cheapest first.
    pub fn holding(&self, terms: Terms) -> Vec<&Hold> {
        let lines = self.verdicts(terms).filter(|&(verdict, _)| verdict == Verdict::Holding);
        let mut holds: Vec<_> = lines.filter_map(|(_, line)| line.in_hand.as_ref()).collect();
        holds.sort_by_key(|hold| hold.rank());
        holds
    }

    /// The lines of each set of anchors that `terms` do not ban.
    pub(super) fn allowed(&self, terms: Terms) -> impl Iterator<Item = &[Line]> {
        let banned =
            move |line: &Line| terms.banned.is_some_and(|ban| line.plan.uses(&self.yard, ban));
        self.sets.iter().map(Vec::as_slice).filter(move |lines| !lines.first().is_some_and(banned))
    }

    fn verdict(&self, line: &Line, terms: Terms) -> Verdict {
        let meets = |hold: &Option<Hold>, goal: Percent| {
            hold.as_ref().is_some_and(|hold| {
                hold.cost <= terms.budget && (terms.beyond_saving || hold.garden >= goal)
            })
        };
        if meets(&line.in_hand, self.gear.proved_from()) {
            Verdict::Holding
        } else if meets(&line.lasting, self.gear.lost_below()) {
            Verdict::Marginal
        } else {
            Verdict::Unholdable
        }
    }
}

impl Hold {
    pub(super) fn of(yard: &Yard<'_>, gear: &Gear<'_>, plan: Plan, garden: Percent) -> Self {
        Self { cost: plan.cost(yard, gear), plan, garden }
    }

    /// Orders holds by cost, then by the better garden, then by leaving the tension alone.
    fn rank(&self) -> (Cents, Percent, bool) {
        (self.cost, self.garden.rest(), self.plan.tension != Tension::default())
    }
}

/// Every set of three or four anchors.
pub(super) fn every_set(yard: &Yard<'_>) -> impl Iterator<Item = Plan> {
    let anchors = 0..yard.anchors.len() as u8;
    let sets = (0..1_u32 << anchors.end).filter(|set| matches!(set.count_ones(), 3 | 4));
    sets.filter_map(move |set| Plan::between(yard, anchors.clone().filter(|at| set >> at & 1 == 1)))
}

/// Those that make a legal sail.
pub(super) fn legal_sets(yard: &Yard<'_>, gear: &Gear<'_>) -> Vec<Plan> {
    every_set(yard).filter(|plan| plan.fault(yard, gear).is_none()).collect()
}
