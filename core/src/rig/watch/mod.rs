//! Standing the storm: the state that moves while the clock runs.

mod corners;
mod work;

use heapless::Vec;

pub(super) use corners::{Hold, Link};

use super::chores::{Roster, Tally};
use super::flight::{Flight, Pond};
use super::garden::{Cover, Plants};
use super::night::Content;
use super::rigger::{Intent, nearest_inside};
use super::sail::{Sail, Trim};
use super::storm::{BEAT, Gust};
use super::{Event, Failure, Garden, ItemSet, Outcome, Plan, Rigger, Task, Tension};
use crate::limits::{self, CORNERS};
use crate::{Percent, Ticks};

/// What a watch reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Conditions<'a> {
    pub(super) content: &'a Content<'a>,
    pub(super) plan: &'a Plan,
    pub(super) roster: &'a Roster,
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
}

impl Watch {
    pub(super) fn begin(content: &Content<'_>, plan: &Plan) -> Self {
        Self {
            now: Ticks::ZERO,
            links: [Link::default(); CORNERS],
            tension: plan.tension,
            spares: plan.spares,
            pond: Pond::default(),
            plants: Plants::FRESH,
            rigger: Rigger {
                at: nearest_inside(content.yard.bed.front(), content.yard.bounds()),
                intent: Intent::Stand,
            },
            chores: Tally::default(),
            broken: ItemSet::default(),
            failures: Vec::new(),
        }
    }

    /// Whether a saved watch keeps to the ranges that the rules and the screens rely on.
    pub(super) fn is_sound(&self, content: &Content<'_>, plan: &Plan) -> bool {
        let bounds = content.yard.bounds();
        let planned = |failure: &Failure| {
            let corner = plan.corners.get(usize::from(failure.corner));
            corner.is_some_and(|corner| corner.anchor == failure.anchor)
        };
        self.now <= content.storm.length()
            && self.spares <= plan.spares
            && self.chores.is_sound()
            && bounds.contains(self.rigger.at)
            && !matches!(self.rigger.intent, Intent::Walk(goal) if !bounds.contains(goal))
            && self.failures.iter().all(planned)
    }

    /// The flight of the present beat, worked out afresh.
    pub(super) fn flight(&self, content: &Content<'_>, plan: &Plan) -> Flight {
        let trim = Trim { held: self.links.map(Link::is_held), tension: self.tension };
        let sail = Sail::new(&content.yard, &content.gear, plan, trim);
        let beat = self.now - Ticks(self.phase());
        Flight::new(
            sail,
            self.pond,
            content.storm.weather(beat),
            content.storm.weather(beat + BEAT),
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

    pub(super) fn is_over(&self, content: &Content<'_>) -> bool {
        self.now >= content.storm.length()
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
            *flight = self.flight(conditions.content, conditions.plan);
        }
        self.now = self.now + Ticks::ONE;
        if self.phase() == 0 {
            self.end_beat(conditions, flight, emit);
        }
        conditions.roster.opening(self.now).map(Event::ChoreAppeared).for_each(&mut *emit);
        for chore in conditions.roster.closing(self.now) {
            if !self.chores.is_done(chore) {
                self.chores.miss();
                emit(Event::ChoreMissed(chore));
            }
        }
        if self.is_over(conditions.content) {
            self.rigger.intent = Intent::Stand;
            emit(Event::StormEnded);
        }
    }

    fn end_beat(
        &mut self,
        conditions: Conditions,
        flight: &mut Flight,
        emit: &mut dyn FnMut(Event),
    ) {
        let Content { yard, gear, storm, .. } = conditions.content;
        let has_tarp = self.rigger.working() == Some(Task::Tarp);
        let cover = Cover {
            shape: &flight.sail.shape,
            cloth: gear.fabric(conditions.plan.fabric),
            is_intact: self.is_intact(),
            tarp: if has_tarp { gear.work.tarp } else { Percent::ZERO },
        };
        self.plants.suffer(&yard.bed, &gear.garden, cover, &flight.weather);
        if flight.weather.hail == Percent::ZERO && flight.coming.hail > Percent::ZERO {
            emit(Event::HailBegan);
        }
        flight.next_beat(&mut self.pond, storm.weather(self.now + BEAT));

        let this_beat = |time: Ticks| (self.now..self.now + BEAT).contains(&time);
        if storm.gusts.iter().any(|gust| this_beat(gust.at - Gust::WARNING)) {
            emit(Event::GustComing);
        }
        if storm.change().is_some_and(|(at, _)| this_beat(at)) {
            emit(Event::WindChanged);
        }
    }

    /// How the night stands if it ends now.
    pub(super) fn outcome(&self, content: &Content<'_>, plan: &Plan) -> Outcome {
        let garden = Garden::of(self.plants.score(&content.yard.bed), &content.gear);
        let won = if content.setup.terms.beyond_saving {
            self.is_intact() && self.broken.is_empty()
        } else {
            garden != Garden::Lost
        };
        let lost = self.links.iter().filter(|link| link.spare || !link.is_held());
        Outcome {
            won,
            garden,
            gear: content.price(content.cost(plan)),
            broken: self.broken,
            corners_lost: lost.count() as u8,
            tips: self.chores.tips(&content.gear.work).total,
        }
    }
}
