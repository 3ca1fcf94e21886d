//! One sail night, from the first anchor picked to the debrief.

use super::chores::Roster;
use super::flight::Flight;
use super::rigging::{self, History};
use super::watch::{Conditions, Watch};
use super::{
    Command, Event, Forecast, Gear, Outcome, Plan, Quote, Refusal, Storm, Terms, View, Witness,
    Yard,
};
use crate::format::{Pack, Record};
use crate::{Art, Cents, ChallengeKey, Day, Percent, Seed, SiteKey};

/// All that the season tells a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The yard.
    pub site: SiteKey,
    /// The storm.
    pub challenge: ChallengeKey,
    /// What the job's constraints come to.
    pub terms: Terms,
    /// The season's seed, from which the chores are drawn.
    pub seed: Seed,
    /// Today.
    pub day: Day,
    /// Tonight's prices against list prices. The budget moves with them.
    pub hardware_price: Percent,
    /// The width of forecast ranges against the usual, which is 100%.
    pub forecast_width: Percent,
}

/// Tonight's content, decoded and checked.
#[derive(Clone, Debug)]
pub(super) struct Content<'p> {
    pub(super) yard: Yard<'p>,
    pub(super) storm: Storm<'p>,
    pub(super) gear: Gear<'p>,
    pub(super) art: Art<'p>,
    pub(super) setup: Setup,
}

impl<'p> Content<'p> {
    fn read(pack: Pack<'p>, setup: Setup) -> Option<Self> {
        fn sound<'p, R: Record<'p>>(pack: Pack<'p>, record: Option<R>) -> Option<R> {
            record.filter(|record| record.check(pack).is_ok())
        }
        Some(Self {
            yard: sound(pack, pack.get(setup.site))?,
            storm: sound(pack, pack.get(setup.challenge))?,
            gear: sound(pack, pack.only())?,
            art: pack.only().unwrap_or_default(),
            setup,
        })
    }

    /// What `plan` costs at list prices. The budget is checked in these, so that rounding cannot
    /// make a proved line unaffordable.
    pub(super) fn cost(&self, plan: &Plan) -> Cents {
        plan.cost(&self.yard, &self.gear)
    }

    /// Tonight's price for a `list` price.
    pub(super) fn price(&self, list: Cents) -> Cents {
        list.scaled(self.setup.hardware_price)
    }

    /// Whether `plan` keeps to the yard and off anything banned.
    fn allows(&self, plan: &Plan) -> bool {
        let banned = self.setup.terms.banned.is_some_and(|family| plan.uses(&self.yard, family));
        plan.fits(&self.yard) && !banned
    }
}

/// The part of a night that a save keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub(super) plan: Plan,
    pub(super) history: History,
    /// The storm, once the sail is up.
    pub(super) watch: Option<Watch>,
}

/// A sail night in play.
#[derive(Clone, Debug)]
pub struct Night<'p> {
    pub(super) content: Content<'p>,
    pub(super) saved: Saved,
    pub(super) roster: Roster,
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
        let content = Content::read(pack, setup)?;
        let Saved { plan, history, watch } = &saved;
        let stands = |watch: &Watch| plan.corners.len() >= 3 && watch.is_sound(&content, plan);
        let sound = content.allows(plan)
            && history.plans().iter().all(|plan| content.allows(plan))
            && watch.as_ref().is_none_or(stands);
        if !sound {
            return None;
        }
        let witness = pack.get::<Witness>(Witness::key(setup.site, setup.challenge, setup.terms));
        Some(Self {
            roster: Roster::draw(&content),
            forecast: content.storm.forecast(setup.forecast_width),
            witness: witness.map(|witness| witness.plan).filter(|plan| content.allows(plan)),
            quote: Quote::of(&content, plan),
            flight: watch.as_ref().map(|watch| watch.flight(&content, plan)),
            content,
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
            emit(event);
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        let Self { content, roster, saved: Saved { plan, history, watch }, .. } = self;
        match (watch.as_mut(), command) {
            (Some(watch), _) if watch.is_over(content) => return Err(Refusal::Over),
            (Some(watch), _) => {
                return watch.direct(Conditions { content, plan, roster }, command).map(|()| None);
            }
            (None, Command::Commit) => {
                rigging::approve(content, plan)?;
                *history = History::default();
                self.flight = Some(watch.insert(Watch::begin(content, plan)).flight(content, plan));
                return Ok(Some(Event::StormBegan));
            }
            (None, Command::Undo) => *plan = history.undo().ok_or(Refusal::NothingToUndo)?,
            (None, _) => match rigging::edited(content, plan, command)? {
                same if same == *plan => return Ok(None),
                edited => history.remember(core::mem::replace(plan, edited)),
            },
        }
        self.quote = match command {
            Command::Fit(..) | Command::Spares(_) => self.quote.repriced(content, plan),
            _ => Quote::of(content, plan),
        };
        Ok(Some(Event::Edited))
    }

    /// Moves the storm on by one tick, if it is blowing.
    pub fn tick(&mut self, emit: &mut impl FnMut(Event)) {
        let Self { content, roster, flight, saved: Saved { plan, watch, .. }, .. } = self;
        if let (Some(watch), Some(flight)) = (watch, flight)
            && !watch.is_over(content)
        {
            watch.tick(Conditions { content, plan, roster }, flight, emit);
        }
    }

    /// Whether the clock is running.
    pub fn is_timed(&self) -> bool {
        self.saved.watch.as_ref().is_some_and(|watch| !watch.is_over(&self.content))
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View::of(self)
    }

    /// How the night went, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let watch = self.saved.watch.as_ref().filter(|watch| watch.is_over(&self.content))?;
        Some(watch.outcome(&self.content, &self.saved.plan))
    }
}
