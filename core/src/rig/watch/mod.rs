//! Standing the storm: the state that moves while the clock runs.

mod corners;
mod work;

use heapless::Vec;

pub(super) use corners::{Hold, Link};

use super::Scenario;
use super::aid::Spent;
use super::chores::{Tally, Target};
use super::flight::{Flight, Pond};
use super::garden::{Cover, Lashing, Plants};
use super::rigger::Intent;
use super::sail::{Sail, Trim};
use super::storm::{BEAT, Weather};
use super::{Event, Failure, Garden, ItemSet, Outcome, Plan, Rigger, Task, Tension};
use crate::limits::{self, CORNERS};
use crate::{Percent, Ticks};

/// What a watch reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Conditions<'a> {
    pub(super) scenario: &'a Scenario<'a>,
    pub(super) plan: &'a Plan,
}

/// A storm in progress, or one that has blown out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Watch {
    pub(super) now: Ticks,
    pub(super) links: [Link; CORNERS],
    pub(super) tension: Tension,
    pub(super) spares: u8,
    pub(super) pond: Pond,
    pub(super) plants: Plants,
    pub(super) rigger: Rigger,
    pub(super) chores: Tally,
    pub(super) broken: ItemSet,
    pub(super) failures: Vec<Failure, { limits::FAILURES }>,
    pub(super) spent: Spent,
}

impl Watch {
    pub(super) fn begin(scenario: &Scenario<'_>, plan: &Plan) -> Self {
        Self {
            now: Ticks::ZERO,
            links: [Link::default(); CORNERS],
            tension: plan.tension,
            spares: plan.spares,
            pond: Pond::default(),
            plants: Plants::FRESH,
            rigger: Rigger {
                at: scenario.yard.bounds().nearest(scenario.yard.bed.front()),
                intent: Intent::Stand,
            },
            chores: Tally::default(),
            broken: ItemSet::default(),
            failures: Vec::new(),
            spent: Spent::default(),
        }
    }

    /// Whether a saved watch keeps to the ranges that the rules and the screens rely on.
    pub(super) fn is_sound(&self, scenario: &Scenario<'_>, plan: &Plan) -> bool {
        let bounds = scenario.yard.bounds();
        let planned = |failure: &Failure| {
            let corner = plan.corners.get(usize::from(failure.corner));
            corner.is_some_and(|corner| corner.anchor == failure.anchor)
        };
        self.now <= scenario.storm.length()
            && self.spares <= plan.spares
            && self.chores.is_sound()
            && bounds.contains(self.rigger.at)
            && !matches!(self.rigger.intent, Intent::Walk(goal) if !bounds.contains(goal))
            && self.failures.iter().all(planned)
    }

    /// The flight of the present beat, worked out afresh.
    pub(super) fn flight(&self, scenario: &Scenario<'_>, plan: &Plan) -> Flight {
        let trim = Trim { held: self.links.map(Link::is_held), tension: self.tension };
        let sail = Sail::new(&scenario.yard, &scenario.gear, plan, trim);
        let beat = self.now - Ticks(self.phase());
        Flight::new(
            sail,
            self.pond,
            scenario.weather(beat, &self.chores),
            scenario.weather(beat + BEAT, &self.chores),
        )
    }

    /// Ticks into the present beat.
    pub(super) fn phase(&self) -> u16 {
        self.now.0 % BEAT.0
    }

    /// Whether no corner is loose.
    pub(super) fn is_intact(&self) -> bool {
        self.links.iter().all(|link| link.is_held())
    }

    pub(super) fn is_over(&self, scenario: &Scenario<'_>) -> bool {
        self.now >= scenario.storm.length()
    }

    pub(super) fn tick(
        &mut self,
        conditions: Conditions,
        flight: &mut Flight,
        emit: &mut dyn FnMut(Event),
    ) {
        let let_go = self.bear_loads(conditions, flight, emit);
        let retrimmed = self.move_rigger(conditions, emit);
        if let_go || retrimmed {
            *flight = self.flight(conditions.scenario, conditions.plan);
        }
        self.now = self.now + Ticks::ONE;
        if self.phase() == 0 {
            self.end_beat(conditions, flight, emit);
        }
        self.run_chores(conditions.scenario, emit);
        if self.is_over(conditions.scenario) {
            self.rigger.intent = Intent::Stand;
            emit(Event::StormEnded);
        }
    }

    /// Brings up, gives up on and lands the chores whose time has come.
    fn run_chores(&mut self, scenario: &Scenario<'_>, emit: &mut dyn FnMut(Event)) {
        for (index, chore, opens) in scenario.roster.due() {
            if self.now == scenario.roster.seen(opens) {
                emit(Event::ChoreAppeared(index));
            } else if self.now == scenario.roster.closes(opens) && !self.chores.is_done(index) {
                if let Some(tool) =
                    scenario.minder(self.spent).filter(|_| chore.target != Target::Nothing)
                {
                    self.spent.minded |= 1 << index;
                    self.chores.finish(index, chore.target);
                    emit(Event::Aided { tool });
                } else {
                    self.chores.miss();
                    emit(Event::ChoreMissed(index));
                }
            } else if self.now == scenario.roster.lands(opens)
                && chore.target != Target::Nothing
                && !self.chores.is_done(index)
            {
                emit(Event::Struck(index));
                match chore.target {
                    Target::Bed(blow) => self.plants.take(blow),
                    Target::Item(item) if !self.broken.contains(item) => {
                        self.broken = self.broken | [item].into_iter().collect();
                        emit(Event::Broke(item));
                    }
                    // A blow to the sail is part of the weather.
                    Target::Item(_) | Target::Sail(_) | Target::Nothing => {}
                }
            }
        }
    }

    /// What stands between the bed and `lashing`, with or without the tarp.
    pub(super) fn cover(
        &self,
        conditions: Conditions,
        flight: &Flight,
        lashing: &Lashing,
        has_tarp: bool,
    ) -> Cover {
        let Scenario { yard, gear, .. } = conditions.scenario;
        Cover {
            plants: lashing.covered(&flight.sail.shape, yard.bed.spots())
                | conditions.scenario.patched(conditions.plan),
            fabric: conditions.plan.fabric,
            is_intact: self.is_intact(),
            tarp: if has_tarp { gear.work.tarp } else { Percent::ZERO },
        }
    }

    fn end_beat(
        &mut self,
        conditions: Conditions,
        flight: &mut Flight,
        emit: &mut dyn FnMut(Event),
    ) {
        let Scenario { yard, gear, storm, .. } = conditions.scenario;
        if let Some(lashing) = Lashing::of(gear, &flight.weather) {
            let has_tarp = self.rigger.working() == Some(Task::Tarp);
            self.plants.suffer(
                &yard.bed,
                &lashing,
                self.cover(conditions, flight, &lashing, has_tarp),
            );
        }
        if flight.weather.hail == Percent::ZERO && flight.coming.hail > Percent::ZERO {
            emit(Event::HailBegan);
        }
        flight
            .next_beat(&mut self.pond, conditions.scenario.weather(self.now + BEAT, &self.chores));

        let this_beat = |time: Ticks| (self.now..self.now + BEAT).contains(&time);
        if storm.gusts.iter().any(|gust| this_beat(gust.at - Weather::GUST_WARNING)) {
            emit(Event::GustComing);
        }
        if storm.change().is_some_and(|(at, _)| this_beat(at)) {
            emit(Event::WindChanged);
        }
    }

    /// How the night stands if it ends now.
    pub(super) fn outcome(&self, scenario: &Scenario<'_>, plan: &Plan) -> Outcome {
        let score = self.plants.score(&scenario.yard.bed);
        let garden = Garden::of(score, &scenario.gear);
        let sail_did_harm = self.failures.iter().any(|failure| !failure.broke.is_empty());

        let won = if scenario.setup.terms.beyond_saving {
            self.is_intact() && !sail_did_harm
        } else {
            garden != Garden::Lost
        };
        let lost = self.links.iter().filter(|link| link.spare || !link.is_held());
        Outcome {
            won,
            garden,
            gear: scenario.price(scenario.cost(plan)),
            broken: self.broken,
            corners_lost: lost.count() as u8,
            tips: self.chores.tips(&scenario.gear.work).total,
            paid: scenario.gear.paid_for(score),
            sail_did_harm,
        }
    }
}
