//! What the player may know of a night: not the anchors' strengths, and not the storm's script.

use super::garden::{self, Plants};
use super::measure::{ZERO, between, percent};
use super::rigger::Intent;
use super::shape::{Shape, Shelter};
use super::storm::BEAT;
use super::watch::{Conditions, Hold, Link, Watch};
use super::{
    Anchor, Debrief, Failure, Forecast, Form, Gear, Grade, Idea, ItemSet, Newtons, Night, Part,
    Plan, Plant, Point, Quote, Range, Refusal, Rigger, Speed, Task, Tension, Terms, Tips, Weather,
    Yard,
};
use crate::limits::CORNERS;
use crate::{Cents, Percent, Ticks};

/// How far along a night is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The plan is being made, with no clock.
    Rigging,
    /// The storm is blowing.
    Storm,
    /// It is over.
    Debrief,
}

/// One corner of the sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CornerView<'a> {
    /// Its position in the plan, by which tasks and events name it.
    pub index: u8,
    /// What it is tied to.
    pub anchor: &'a Anchor<'a>,
    /// The hardware that it was rigged with.
    pub grade: Grade,
    /// Whether a spare has taken that hardware's place.
    pub spare: bool,
    /// The rating of the hardware that is on it. The anchor may be weaker.
    pub rating: Newtons,
    /// The most that it is known to hold: `rating`, or its anchor's strength if that is less and has
    /// been tested. Putting the sail up tests it.
    pub limit: Newtons,
    /// The forecast of its greatest load, once the line is legal.
    pub forecast: Option<Range<Newtons>>,
    /// Its load now, less what the rigger is taking; nothing before the storm.
    pub load: Newtons,
    /// How it stands.
    pub state: CornerState,
}

/// How a corner stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CornerState {
    /// It is within its limit.
    Holding,
    /// It is past its limit, and this far toward letting go.
    Creaking(Percent),
    /// It has let go, because this part gave way.
    Loose(Part),
}

/// The sail as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SailView {
    /// How hard it is pulled now.
    pub tension: Tension,
    /// How freely it flogs.
    pub flog: Percent,
    /// How full of water it is.
    pub pond: Percent,
    /// The spares that are left.
    pub spares: u8,
}

/// A read-only look at a night; cheap to copy.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) night: &'a Night<'a>,
}

impl<'a> View<'a> {
    pub(super) fn of(night: &'a Night<'a>) -> Self {
        Self { night }
    }

    /// How far along the night is.
    pub fn stage(self) -> Stage {
        match self.watch() {
            None => Stage::Rigging,
            Some(watch) if watch.is_over(&self.night.scenario) => Stage::Debrief,
            Some(_) => Stage::Storm,
        }
    }

    /// The yard.
    pub fn yard(self) -> &'a Yard<'a> {
        &self.night.scenario.yard
    }

    /// The campaign's pictures, as the screens read them.
    pub fn art(self) -> &'a [u8] {
        self.night.scenario.art.bytes
    }

    /// The gear, at list prices.
    pub fn gear(self) -> &'a Gear<'a> {
        &self.night.scenario.gear
    }

    /// Tonight's price for a `list` price.
    pub fn price(self, list: Cents) -> Cents {
        self.night.scenario.price(list)
    }

    /// The job's terms.
    pub fn terms(self) -> Terms {
        self.night.scenario.setup.terms
    }

    /// The form of the yard and the storm.
    pub fn form(self) -> Form {
        self.night.scenario.setup.form
    }

    /// What the night is there to teach.
    pub fn teaches(self) -> Option<Idea> {
        self.night.scenario.setup.teaches
    }

    /// What each point of garden pays, if it is paid by the point.
    pub fn point_pay(self) -> Option<Cents> {
        let from = self.gear().paid_from().filter(|_| !self.terms().beyond_saving)?;
        Some(Cents(self.night.scenario.setup.bonus.0 / i32::from(from.rest().0.max(1))))
    }

    /// The figures that the clipboard would show for `plan`, if it keeps to the yard and the terms.
    pub fn quote_for(self, plan: &Plan) -> Option<Quote> {
        self.night.scenario.allows(plan).then(|| Quote::of(&self.night.scenario, plan))
    }

    /// Whether the client has put `anchor` off limits.
    pub fn is_banned(self, anchor: &Anchor<'_>) -> bool {
        self.terms().banned == Some(anchor.family)
    }

    /// What the forecast calls the storm.
    pub fn storm_name(self) -> &'a str {
        self.night.scenario.storm.name
    }

    /// The forecaster's words.
    pub fn storm_says(self) -> &'a str {
        self.night.scenario.storm.says
    }

    /// The forecast.
    pub fn forecast(self) -> &'a Forecast {
        &self.night.forecast
    }

    /// The plan: as it stands, or as it was put up.
    pub fn plan(self) -> &'a Plan {
        &self.night.saved.plan
    }

    /// The plan's live figures.
    pub fn quote(self) -> &'a Quote {
        &self.night.quote
    }

    /// How long the storm has blown, out of the forecast's `length`.
    pub fn elapsed(self) -> Ticks {
        self.watch().map_or(Ticks::ZERO, |watch| watch.now)
    }

    /// The weather now; still and dry before the storm.
    pub fn weather(self) -> Weather {
        let (Some(watch), Some(flight)) = (self.watch(), &self.night.flight) else {
            return Weather { from: self.forecast().from, ..Weather::default() };
        };
        let [from, to] = [flight.weather, flight.coming].map(|weather| weather.wind.0.into());
        Weather { wind: Speed(between(from, to, watch.phase(), BEAT.0) as u16), ..flight.weather }
    }

    /// The corners, clockwise on screen.
    pub fn corners(self) -> impl Iterator<Item = CornerView<'a>> + Clone {
        (0..CORNERS as u8).filter_map(move |index| self.corner(index))
    }

    /// The corner at this position in the plan.
    pub fn corner(self, index: u8) -> Option<CornerView<'a>> {
        let at = usize::from(index);
        let corner = *self.plan().corners.get(at)?;
        let link = self.watch().map_or_else(Link::default, |watch| watch.links[at]);
        let flown = self.watch().zip(self.night.flight.as_ref());
        let state = match link.hold {
            Hold::Loose { part, .. } => CornerState::Loose(part),
            Hold::Held { strain, .. } if strain.0 == Ticks::ZERO => CornerState::Holding,
            Hold::Held { strain, .. } => {
                CornerState::Creaking(progress(strain.0, self.gear().sail.creaks_for))
            }
        };
        let (anchor, rating) =
            (self.yard().anchor(corner.anchor)?, link.rating(self.gear(), corner));
        Some(CornerView {
            index,
            anchor,
            grade: corner.grade,
            spare: link.spare,
            rating,
            limit: if self.watch().is_some() || self.tested(anchor).is_some() {
                rating.min(anchor.strength)
            } else {
                rating
            },
            forecast: self.quote().loads.map(|loads| loads[at]),
            load: flown.map_or(Newtons(0), |(watch, flight)| watch.load(self.gear(), flight, at)),
            state,
        })
    }

    /// While a gust can be heard coming, the load that its peak will put on each corner of the
    /// sail as it stands, if nobody holds it.
    pub fn gust(self) -> Option<[Newtons; CORNERS]> {
        let peak = self.worst_coming()?;
        Some(self.night.flight.as_ref()?.loads_in(&peak))
    }

    /// The sail as a whole.
    pub fn sail(self) -> SailView {
        let (Some(watch), Some(flight)) = (self.watch(), &self.night.flight) else {
            let &Plan { tension, spares, .. } = self.plan();
            return SailView { tension, flog: self.quote().flog, pond: Percent::ZERO, spares };
        };
        SailView {
            tension: watch.tension,
            flog: percent(flight.sail.flog),
            pond: percent(watch.pond.fullness()),
            spares: watch.spares,
        }
    }

    /// The outline of the ground that the sail keeps dry just now.
    pub fn shelter(self) -> impl Iterator<Item = Point> {
        self.dry_ground().outline().into_iter()
    }

    /// The plants, row by row from the back.
    pub fn plants(self) -> impl Iterator<Item = Plant> + Clone {
        let (shelter, patch) = (self.dry_ground(), self.second_sail());
        let plants = self.yard().bed.spots().zip(self.health().health());
        plants.map(move |(at, health)| Plant {
            at,
            health,
            covered: shelter.covers(at) || patch.is_some_and(|patch| patch.contains(at)),
        })
    }

    /// The garden's score so far.
    pub fn garden(self) -> Percent {
        self.health().score(&self.yard().bed)
    }

    /// The player's figure, once the sail is up.
    pub fn rigger(self) -> Option<Rigger> {
        self.watch().map(|watch| watch.rigger)
    }

    /// How much of the rigger's task is done, once they have reached it, if it has an end.
    pub fn progress(self) -> Option<Percent> {
        match self.rigger()?.intent {
            Intent::Work { task, done } if done > Ticks::ZERO => {
                Some(progress(done, task.takes(&self.gear().work)?))
            }
            _ => None,
        }
    }

    /// Where `task` is done, or why it cannot be just now.
    pub fn place_of(self, task: Task) -> Result<Point, Refusal> {
        self.watch().ok_or(Refusal::NotUpYet)?.place_of(self.conditions(), task)
    }

    /// Every task that can be done now and its place: repairs, chores, the tarp, tension and bracing.
    pub fn tasks(self) -> impl Iterator<Item = (Task, Point)> + Clone {
        let corners = 0..CORNERS as u8;
        let repairs = corners.clone().map(Task::Rehook).chain([Task::Push]);
        let chores = (0..self.night.scenario.roster.chores.len() as u8).map(Task::Chore);
        let trims = corners.clone().flat_map(|corner| [Task::Ease(corner), Task::TakeUp(corner)]);
        let tasks =
            repairs.chain(chores).chain([Task::Tarp]).chain(trims).chain(corners.map(Task::Brace));
        tasks.filter_map(move |task| Some((task, self.place_of(task).ok()?)))
    }

    /// What the chores have earned.
    pub fn tips(self) -> Tips {
        self.watch().map(|watch| watch.chores).unwrap_or_default().tips(&self.gear().work)
    }

    /// What has been broken so far.
    pub fn broken(self) -> ItemSet {
        self.watch().map(|watch| watch.broken).unwrap_or_default()
    }

    /// Each corner that has let go so far, in order.
    pub fn failures(self) -> &'a [Failure] {
        self.watch().map_or(&[], |watch| &watch.failures)
    }

    /// How the night went and why, once it is over.
    pub fn debrief(self) -> Option<Debrief<'a>> {
        let (outcome, watch) = (self.night.outcome()?, self.watch()?);
        let limit = |corner: CornerView| {
            self.gear().hardware(corner.grade).rating.min(corner.anchor.strength)
        };
        Some(Debrief {
            outcome,
            score: self.garden(),
            harms: watch.plants.harms(&self.yard().bed),
            failures: &watch.failures,
            peaks: watch.links.map(|link| link.peak),
            limits: core::array::from_fn(|at| self.corner(at as u8).map(limit).unwrap_or_default()),
            witness: self.night.witness.as_ref().filter(|_| !outcome.won),
        })
    }

    pub(super) fn watch(self) -> Option<&'a Watch> {
        self.night.saved.watch.as_ref()
    }

    pub(super) fn conditions(self) -> Conditions<'a> {
        Conditions { scenario: &self.night.scenario, plan: self.plan() }
    }

    pub(super) fn health(self) -> &'a Plants {
        self.watch().map_or(&Plants::FRESH, |watch| &watch.plants)
    }

    fn dry_ground(self) -> Shelter {
        match &self.night.flight {
            Some(flight) => {
                garden::shelter(&flight.sail.shape, &self.gear().garden, &flight.weather)
            }
            None => Shape::of(self.yard(), self.plan()).shelter([ZERO; 2]),
        }
    }
}

fn progress(done: Ticks, of: Ticks) -> Percent {
    Percent(between(0, 100, done.0.min(of.0), of.0) as u16)
}
