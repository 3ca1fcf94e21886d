//! Which of the tasks that can be done are worth offering, and how soon each is wanted.

use super::flight::Flight;
use super::sail::{Sail, Trim};
use super::watch::Link;
use super::{CornerState, CornerView, Newtons, Point, Task, Tension, View, Weather};
use crate::Percent;
use crate::limits::CORNERS;

/// A load from this share of its limit up is worth holding a corner for.
const CLOSE: Percent = Percent(85);

/// How soon a task needs doing, soonest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Urgency {
    /// A corner is about to go.
    Now,
    /// It is under way, so a second press must not abandon it.
    InHand,
    /// A corner is down.
    Repair,
    /// It will get worse, or be missed.
    Soon,
    /// It has no end, so it fills the time between the others.
    Spare,
    /// It can be done, but nothing calls for it.
    Optional,
}

/// What duties depend on that changes slowly and is dear to work out. One may serve for a few ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lookout {
    /// The loads at the peak of the gust that is coming, or nothing between gusts.
    pub gust: [Newtons; CORNERS],
    /// The garden's score.
    pub garden: Percent,
    /// The points of it that the tarp would save over the next few seconds.
    pub tarp: Percent,
    /// The tension, one step away, that would spare a corner that is about to be overloaded.
    pub trim: Option<Tension>,
}

impl CornerView<'_> {
    /// Whether `load` would be near enough to its limit to warn of.
    pub fn is_close(&self, load: Newtons) -> bool {
        i32::from(load.0) >= CLOSE.of(self.limit.0.into())
    }
}

impl View<'_> {
    /// The gust and the garden as they are now.
    pub fn lookout(self) -> Lookout {
        let (worst, flight) = (self.worst_coming(), self.night.flight.as_ref());
        Lookout {
            gust: flight.zip(worst).map(|(it, peak)| it.loads_in(&peak)).unwrap_or_default(),
            garden: self.garden(),
            tarp: self.tarp_worth(),
            trim: self.better_tension(worst),
        }
    }

    fn better_tension(self, worst: Option<Weather>) -> Option<Tension> {
        /// A change that takes less than this off is not worth the walk.
        const WORTHWHILE: i32 = 60;
        let (watch, flight, scenario) =
            (self.watch()?, self.night.flight.as_ref()?, &self.night.scenario);
        let weather = worst.unwrap_or(flight.coming);
        let excess = |flight: &Flight| {
            let loads = flight.loads_in(&weather);
            self.corners()
                .map(|it| i32::from(loads[usize::from(it.index)].0) - i32::from(it.limit.0))
                .max()
                .unwrap_or(0)
        };
        let now = Some(excess(flight)).filter(|&excess| excess > 0 && watch.is_intact())?;
        let at = |tension| {
            let trim = Trim { held: watch.links.map(Link::is_held), tension };
            let sail = Sail::new(&scenario.yard, &scenario.gear, self.plan(), trim);
            (excess(&Flight::new(sail, watch.pond, weather, weather)), tension)
        };
        let (then, tension) = [watch.tension.eased(), watch.tension.taken_up()]
            .into_iter()
            .flatten()
            .map(at)
            .min()?;
        (then + WORTHWHILE <= now).then_some(tension)
    }

    /// What acting where the rigger stands would do: the most urgent duty in reach, or else holding
    /// the corner or the tarp that is there.
    pub fn at_hand(self, lookout: &Lookout) -> Option<Task> {
        let at = self.rigger()?.at;
        let away_cm = |task, place: Point| {
            let place = if task == Task::Tarp { self.yard().bed.area.nearest(at) } else { place };
            Some(at.distance_cm(place)).filter(|&cm| cm <= u32::from(self.gear().work.reach))
        };
        let duties = self.duties(lookout).filter(|&(.., urgency)| urgency != Urgency::Optional);
        let endless = self.tasks().filter(|(task, _)| matches!(task, Task::Brace(_) | Task::Tarp));
        let choices = duties.chain(endless.map(|(task, place)| (task, place, Urgency::Optional)));
        let in_reach = choices
            .filter_map(|(task, place, urgency)| Some(((urgency, away_cm(task, place)?), task)));
        in_reach.min_by_key(|&(rank, _)| rank).map(|(_, task)| task)
    }

    /// The load that the rigger is taking off a corner by holding it.
    pub fn taken_off(self, corner: u8) -> Newtons {
        let working = self.rigger().and_then(|rigger| rigger.working());
        if working == Some(Task::Brace(corner)) { self.gear().brace() } else { Newtons(0) }
    }

    /// The [`tasks`](Self::tasks) to offer the player. Holding is offered for the one corner that
    /// most needs it, and the tarp while it would save any of a garden that is not lost.
    pub fn duties(self, lookout: &Lookout) -> impl Iterator<Item = (Task, Point, Urgency)> {
        let (rigger, neediest) = (self.rigger(), self.neediest(lookout));
        let (in_hand, working) =
            (rigger.and_then(|it| it.task()), rigger.and_then(|it| it.working()));
        let wants_tarp = lookout.tarp > Percent::ZERO && lookout.garden >= self.gear().lost_below();
        let wanted_trim = lookout.trim.zip(rigger).and_then(|(tension, rigger)| {
            let nearest =
                self.corners().min_by_key(|corner| rigger.at.distance_cm(corner.anchor.at))?;
            Some(if tension < self.sail().tension {
                Task::Ease(nearest.index)
            } else {
                Task::TakeUp(nearest.index)
            })
        });
        self.tasks().filter_map(move |(task, place)| {
            let urgency = match task {
                Task::Ease(_) | Task::TakeUp(_) if wanted_trim != Some(task) => Urgency::Optional,
                Task::Brace(corner) if neediest == Some((corner, true)) => Urgency::Now,
                Task::Brace(_) | Task::Tarp if working == Some(task) => return None,
                Task::Brace(corner) if neediest != Some((corner, false)) => return None,
                Task::Tarp if !wants_tarp => return None,
                Task::Tarp => Urgency::Spare,
                _ if in_hand == Some(task) => Urgency::InHand,
                Task::Rehook(_) => Urgency::Repair,
                Task::Brace(_) | Task::Push | Task::Chore(_) | Task::Ease(_) | Task::TakeUp(_) => {
                    Urgency::Soon
                }
            };
            Some((task, place, urgency))
        })
    }

    /// The corner that most needs holding, if any does, and whether it would pass its limit alone.
    /// One that would be far past it even so is a lost cause.
    fn neediest(self, lookout: &Lookout) -> Option<(u8, bool)> {
        let in_hand = self.rigger()?.task();
        let need = |corner: CornerView<'_>| {
            let now = corner.load.0.saturating_add(self.taken_off(corner.index).0);
            let load = lookout.gust[usize::from(corner.index)].max(Newtons(now));
            let is_up = !matches!(corner.state, CornerState::Loose(_));
            let is_chosen = in_hand == Some(Task::Brace(corner.index));
            let excess = i32::from(load.0) - i32::from(corner.limit.0);
            let is_lost = excess > 2 * i32::from(self.gear().brace().0);
            (is_up && !is_lost && corner.is_close(load)).then_some((
                excess > 0,
                is_chosen,
                excess,
                corner.index,
            ))
        };
        self.corners().filter_map(need).max().map(|(is_over, _, _, index)| (index, is_over))
    }
}
