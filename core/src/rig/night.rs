//! One sail night, from the first anchor picked to the debrief.

use serde::{Deserialize, Serialize};

use super::aid::Spent;
use super::flight::Flight;
use super::rigging::{self, History};
use super::watch::{Conditions, Watch};
use super::{
    Aid, Command, Event, Forecast, Outcome, Plan, Pole, Quote, Refusal, Scenario, Setup, View,
};
use crate::Aids;
use crate::format::Pack;

/// The part of a night that a save keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub(super) plan: Plan,
    pub(super) history: History,
    /// The storm, once the sail is up.
    pub(super) watch: Option<Watch>,
    pub(super) pole: Option<Pole>,
}

/// What a section of the save carries, where a night has threats or tools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Extras {
    /// A bit for each thrown thing that has been tied down.
    stopped: u32,
    spent: Spent,
    pole: Option<Pole>,
}

impl Saved {
    pub(crate) fn extras(&self) -> Option<Extras> {
        let (stopped, spent) =
            self.watch.as_ref().map(|it| (it.chores.stopped, it.spent)).unwrap_or_default();
        Some(Extras { stopped, spent, pole: self.pole })
            .filter(|&extras| extras != Extras::default())
    }

    pub(crate) fn set_extras(&mut self, Extras { stopped, spent, pole }: Extras) {
        self.pole = pole;
        self.watch.iter_mut().for_each(|it| (it.chores.stopped, it.spent) = (stopped, spent));
    }
}

/// A sail night in play.
#[derive(Clone, Debug)]
pub struct Night<'p> {
    pub(super) scenario: Scenario<'p>,
    pub(super) saved: Saved,

    pub(super) forecast: Forecast,
    pub(super) witness: Option<Plan>,
    pub(super) quote: Quote,
    /// Present whenever the watch is.
    pub(super) flight: Option<Flight>,
}

impl<'p> Night<'p> {
    /// Starts a night, if `pack` has its yard, its storm and the gear.
    pub fn begin(pack: Pack<'p>, setup: Setup) -> Option<Self> {
        Self::resume(pack, setup, Saved::default())
    }

    /// Picks a night up again, if `saved` makes sense for it.
    pub fn resume(pack: Pack<'p>, setup: Setup, saved: Saved) -> Option<Self> {
        Self::equipped(pack, setup, Aids::default(), saved)
    }

    /// The same with the `aids` of a ute.
    pub fn equipped(pack: Pack<'p>, setup: Setup, aids: Aids<Aid>, saved: Saved) -> Option<Self> {
        let mut scenario = Scenario::read(pack, setup)?.aided(aids);
        let Saved { plan, history, watch, pole } = &saved;
        if let Some(pole) = *pole {
            scenario.stand(pole).ok()?;
        }
        let stands = |watch: &Watch| plan.corners.len() >= 3 && watch.is_sound(&scenario, plan);
        let sound = scenario.allows(plan)
            && history.plans().iter().all(|plan| scenario.allows(plan))
            && watch.as_ref().is_none_or(stands);
        if !sound {
            return None;
        }
        Some(Self {
            forecast: scenario.storm.forecast(scenario.setup.forecast_width),
            witness: scenario.witness(),
            quote: Quote::of(&scenario, plan),
            flight: watch.as_ref().map(|watch| watch.flight(&scenario, plan)),
            scenario,
            saved,
        })
    }

    /// What a save keeps.
    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    /// Carries out `command`, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command, emit: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        if let Some(event) = self.obey(command)? {
            reporting(&self.scenario, emit)(event);
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        let Self { scenario, saved: Saved { plan, history, watch, pole }, .. } = self;
        match (watch.as_mut(), command) {
            (Some(watch), _) if watch.is_over(scenario) => return Err(Refusal::Over),
            (Some(watch), _) => {
                return watch.direct(Conditions { scenario, plan }, command).map(|()| None);
            }
            (None, Command::Commit) => {
                rigging::approve(scenario, plan)?;
                *history = History::default();
                self.flight =
                    Some(watch.insert(Watch::begin(scenario, plan)).flight(scenario, plan));
                return Ok(Some(Event::StormBegan));
            }
            (None, Command::Stand(stood)) => {
                let tool = scenario.stand(stood)?;
                // Earlier plans may have been tied to it somewhere else.
                (*pole, *history) = (Some(stood), History::default());
                plan.sort(&scenario.yard);
                self.quote = Quote::of(scenario, plan);
                return Ok(Some(Event::Aided { tool }));
            }
            (None, Command::Undo) => *plan = history.undo().ok_or(Refusal::NothingToUndo)?,
            (None, _) => match rigging::edited(scenario, plan, command)? {
                same if same == *plan => return Ok(None),
                edited => history.remember(core::mem::replace(plan, edited)),
            },
        }
        self.quote = match command {
            Command::Fit(..) | Command::Spares(_) => self.quote.repriced(scenario, plan),
            _ => Quote::of(scenario, plan),
        };
        Ok(Some(Event::Edited))
    }

    /// Moves the storm on by one tick, if it is blowing.
    pub fn tick(&mut self, emit: &mut impl FnMut(Event)) {
        let Self { scenario, flight, saved: Saved { plan, watch, .. }, .. } = self;
        if let (Some(watch), Some(flight)) = (watch, flight)
            && !watch.is_over(scenario)
        {
            watch.tick(Conditions { scenario, plan }, flight, &mut reporting(scenario, emit));
        }
    }

    /// Whether the clock is running.
    pub fn is_timed(&self) -> bool {
        self.saved.watch.as_ref().is_some_and(|watch| !watch.is_over(&self.scenario))
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View::of(self)
    }

    /// How the night went, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let watch = self.saved.watch.as_ref().filter(|watch| watch.is_over(&self.scenario))?;
        Some(watch.outcome(&self.scenario, &self.saved.plan))
    }
}

/// `emit`, with word of each tool that an event shows at work.
fn reporting(scenario: &Scenario<'_>, emit: &mut impl FnMut(Event)) -> impl FnMut(Event) {
    move |event| {
        emit(event);
        let felt = scenario.aids.iter().filter(|(_, aid)| aid.shows_at(event));
        felt.for_each(|(tool, _)| emit(Event::Aided { tool }));
    }
}
