//! What the player can see coming: chores, thrown things and the next gust.

use super::chores::{Tally, Target};
use super::garden::Lashing;
use super::storm::BEAT;
use super::{Chore, ChoreState, Stake, Task, Threat, View, Weather};
use crate::{Percent, Ticks};

impl Chore {
    /// How long a thrown thing is in the air, once its time has run out.
    pub const FLIGHT: Ticks = super::chores::FLIGHT;
}

impl<'a> View<'a> {
    /// Every chore of the night, whether or not it has come up.
    pub fn chores(self) -> impl Iterator<Item = Chore> + Clone {
        (0..self.night.scenario.roster.chores.len() as u8)
            .filter_map(move |index| self.chore(index))
    }

    /// The chore at this position among them.
    pub fn chore(self, index: u8) -> Option<Chore> {
        let (roster, bed) = (&self.night.scenario.roster, &self.yard().bed);
        let (state, at, overdue) = roster.state(index, &self.tally(), self.elapsed())?;
        let planned = &roster.chores[usize::from(index)];
        let (stake, to) = match planned.target {
            Target::Nothing => (Stake::Tip, planned.to),
            Target::Item(item) => (Stake::Item(item), planned.to),
            Target::Bed(blow) if matches!(state, ChoreState::Waiting { .. }) => {
                let mut struck = self.health().clone();
                struck.take(blow);
                (Stake::Garden(self.health().lead_over(&struck, bed)), planned.to)
            }
            Target::Bed(_) => (Stake::Garden(Percent::ZERO), planned.to),
            Target::Sail(shock) => {
                let corner = shock.corner(self.plan().corners.len());
                let anchor =
                    self.plan().corners.get(corner).and_then(|it| self.yard().anchor(it.anchor));
                (Stake::Corner(corner as u8, shock.load), anchor.map_or(planned.to, |it| it.at))
            }
        };
        Some(Chore { index, kind: planned.kind, at, state, stake, to, overdue })
    }

    /// The record of the thrown thing that the chore at `index` is, if it is one.
    pub fn threat(self, index: u8) -> Option<Threat<'a>> {
        let scenario = &self.night.scenario;
        let planned = scenario
            .roster
            .chores
            .get(usize::from(index))
            .filter(|it| it.target != Target::Nothing)?;
        scenario
            .pack
            .get(*scenario.storm.more.throws.as_ref()?.things.get(usize::from(planned.threat))?)
    }

    /// Whether the storm has anything still to throw.
    pub fn has_threats(self) -> bool {
        let roster = &self.night.scenario.roster;
        roster.due().any(|(_, it, opens)| {
            it.target != Target::Nothing && roster.lands(opens) > self.elapsed()
        })
    }

    /// How long until the peak of the gust that can be heard.
    pub fn gust_in(self) -> Option<Ticks> {
        Some(self.night.scenario.storm.gust_heard(self.elapsed())? - self.elapsed())
    }

    /// How long the rigger needs to get from `from` to `task` and finish it, or to start on one
    /// that has no end.
    pub fn time_for(self, task: Task, from: super::Point) -> Option<Ticks> {
        let rules = &self.gear().work;
        let away_cm =
            from.distance_cm(self.place_of(task).ok()?).saturating_sub((rules.reach / 2).into());
        let work = task.takes(rules).unwrap_or_default();
        let done = self.progress().filter(|_| self.rigger().and_then(|it| it.task()) == Some(task));
        Some(Ticks(
            away_cm.div_ceil(rules.pace.into()) as u16
                + done.unwrap_or_default().rest().of(work.0.into()) as u16,
        ))
    }

    /// The weather at the worst moment that has been announced: the peak of a gust, with anything
    /// that is about to land on the sail.
    pub(super) fn worst_coming(self) -> Option<Weather> {
        let (scenario, now, tally) = (&self.night.scenario, self.elapsed(), self.tally());
        let is_announced = |index| {
            scenario.roster.state(index, &tally, now).is_some_and(|(state, _, overdue)| match state
            {
                ChoreState::Waiting { .. } => true,
                ChoreState::Missed => overdue < BEAT,
                ChoreState::Quiet | ChoreState::Done => false,
            })
        };
        let blow = scenario.roster.due().find_map(|(index, chore, opens)| match chore.target {
            Target::Sail(shock) if is_announced(index) => {
                Some((scenario.roster.lands(opens), shock))
            }
            _ => None,
        });
        let peak = scenario.storm.gust_heard(now).or(blow.map(|(lands, _)| lands))?;
        Some(Weather { shock: blow.map(|(_, shock)| shock), ..scenario.storm.weather(peak) })
    }

    /// The points of garden that the tarp would save if it were held for the next few seconds.
    pub(super) fn tarp_worth(self) -> Percent {
        let (Some(watch), Some(flight)) = (self.watch(), &self.night.flight) else {
            return Percent::ZERO;
        };
        let (scenario, bed) = (&self.night.scenario, &self.yard().bed);
        let midway = scenario.storm.weather(watch.now + Ticks(Weather::GUST_WARNING.0 / 2));
        let Some(lashing) = Lashing::of(&scenario.gear, &midway) else { return Percent::ZERO };
        let lashing = lashing.times(Weather::GUST_WARNING.0 / BEAT.0);
        let tarped = watch.cover(self.conditions(), flight, &lashing, true);
        let [with, without] =
            [tarped, super::garden::Cover { tarp: Percent::ZERO, ..tarped }].map(|cover| {
                let mut plants = watch.plants.clone();
                plants.suffer(bed, &lashing, cover);
                plants
            });
        with.lead_over(&without, bed)
    }

    fn tally(self) -> Tally {
        self.watch().map(|watch| watch.chores).unwrap_or_default()
    }
}
