//! Triage: putting a price on everything that the storm announces, and seeing to the dearest.

use callout_core::rig::{
    Chore, ChoreState, Command, CornerState, Lookout, Point, Rigger, Stake, Task, Urgency, View,
    Weather,
};
use callout_core::{Cents, Percent, Ticks};

/// What it reckons that losing a corner costs.
const CORNER: Cents = Cents::dollars(150);
/// How long before a gust's peak the load starts to bite.
const BITES: Ticks = Ticks(30);
/// A pond that is worth pushing off, when a corner is near its limit.
const SAGGING: Percent = Percent(20);
/// The stretch of time that a [`Lookout`]'s worth of the tarp is for.
const TARP_SPAN: Ticks = Weather::GUST_WARNING;
/// It thinks through the orders of no more chores than this.
const IN_MIND: usize = 4;

/// One look at a storm.
pub(super) struct Keeper<'a> {
    view: View<'a>,
    rigger: Rigger,
    lookout: Lookout,
    /// How long anything takes to be noticed.
    lag: Ticks,
}

/// A chore that is waiting.
#[derive(Clone, Copy)]
struct Errand {
    task: Task,
    at: Point,
    left: Ticks,
    worth: Cents,
}

impl<'a> Keeper<'a> {
    pub(super) const THINKS_EVERY: Ticks = Ticks(5);

    pub(super) fn new(view: View<'a>, lag: Ticks) -> Option<Self> {
        Some(Self { view, rigger: view.rigger()?, lookout: view.lookout(), lag })
    }

    /// What to do now, unless that is to carry on.
    pub(super) fn command(&self) -> Option<Command> {
        let (for_sail, deadline) = self.sail_work().unzip();
        let errand = self.best_errand(deadline);
        let is_worth_it =
            |&it: &Task| self.lookout.tarp > Percent::ZERO && self.view.place_of(it).is_ok();
        match errand.or(for_sail).or_else(|| Some(Task::Tarp).filter(is_worth_it)) {
            Some(task) => (self.rigger.task() != Some(task)).then_some(Command::Work(task)),
            // Things come from all round the bed, so that is the place to wait.
            None => {
                let middle = self.view.yard().bed.area.middle();
                (self.rigger.at != middle).then_some(Command::WalkTo(middle))
            }
        }
    }

    /// What the sail needs, and how long there is to start on it.
    fn sail_work(&self) -> Option<(Task, Ticks)> {
        let view = self.view;
        let (mut is_strained, mut is_creaking, mut is_down) = (false, false, false);
        for it in view.corners() {
            is_strained |= it.is_close(it.load.max(self.lookout.gust[usize::from(it.index)]));
            is_creaking |= matches!(it.state, CornerState::Creaking(_));
            is_down |= matches!(it.state, CornerState::Loose(_));
        }
        let is_held = matches!(self.rigger.task(), Some(Task::Brace(_)));
        if !(is_strained || is_down || is_held || self.lookout.trim.is_some()) {
            return None;
        }
        let is_heard = view.gust_in().is_none_or(|left| left + self.lag <= Weather::GUST_WARNING);
        let until_gust = view.gust_in().unwrap_or_default() - BITES;
        let rank = |(task, _, urgency)| {
            let (rank, deadline) = match (task, urgency) {
                (Task::Ease(_) | Task::TakeUp(_), Urgency::Soon | Urgency::InHand) if is_heard => {
                    let is_in_time =
                        view.time_for(task, self.rigger.at)? <= until_gust + Ticks(BITES.0 / 2);
                    (if is_in_time || urgency == Urgency::InHand { 0 } else { 3 }, Ticks::ZERO)
                }
                (Task::Brace(_), Urgency::Now) if is_heard => {
                    (1, if is_creaking { Ticks::ZERO } else { until_gust })
                }
                (Task::Rehook(_), _) => (2, Ticks::ZERO),
                (Task::Push, _) if is_strained && view.sail().pond >= SAGGING => (4, Ticks::ZERO),
                _ => return None,
            };
            Some((rank, task, deadline))
        };
        let best = view.duties(&self.lookout).filter_map(rank).min_by_key(|&(rank, ..)| rank);
        best.map(|(_, task, deadline)| (task, deadline))
    }

    /// The first of the chores in the order that saves the most. With a `deadline`, the sail has
    /// a claim on the rigger, and only tying down what would land on it comes first.
    fn best_errand(&self, deadline: Option<Ticks>) -> Option<Task> {
        let mut errands: Vec<_> = self.view.chores().filter_map(|it| self.errand(it)).collect();
        if let Some(deadline) = deadline {
            let is_quick = |it: &Errand| {
                self.view
                    .time_for(it.task, self.rigger.at)
                    .is_some_and(|takes| takes + takes <= deadline)
            };
            errands.retain(|it| it.worth >= CORNER || is_quick(it));
        }
        errands.sort_by_key(|it| -it.worth);
        errands.truncate(IN_MIND);
        self.round(&errands, self.rigger.at, Ticks::ZERO).map(|(_, task)| task)
    }

    /// The most that `errands` can save, less the tarp's lost time, and the first step to it.
    fn round(&self, errands: &[Errand], from: Point, spent: Ticks) -> Option<(Cents, Task)> {
        let starting_with = |(nth, errand): (usize, &Errand)| {
            let takes = self
                .view
                .time_for(errand.task, from)
                .filter(|&takes| spent + takes < errand.left)?;
            let rest = [&errands[..nth], &errands[nth + 1..]].concat();
            let then = self.round(&rest, errand.at, spent + takes).map_or(Cents::ZERO, |it| it.0);
            let forgone = Cents(
                self.points(self.lookout.tarp).0 * i32::from(takes.0) / i32::from(TARP_SPAN.0),
            );
            Some((errand.worth + then - forgone - Cents(takes.0.into()), errand.task))
                .filter(|&(gain, _)| gain > Cents::ZERO)
        };
        errands.iter().enumerate().filter_map(starting_with).max_by_key(|&(gain, _)| gain)
    }

    fn errand(&self, chore: Chore) -> Option<Errand> {
        let ChoreState::Waiting { left, of } = chore.state else { return None };
        let worth = match chore.stake {
            Stake::Garden(points) => self.points(points),
            Stake::Item(item) if self.view.broken().contains(item) => Cents::ZERO,
            Stake::Item(item) => self.view.yard().items.get(usize::from(item))?.price,
            Stake::Corner(index, _) => {
                let corner = self.view.corner(index)?;
                let gives_way = self.lookout.gust[usize::from(index)] > corner.limit;
                if gives_way { CORNER } else { Cents::ZERO }
            }
            _ => self.view.tips().next,
        };
        (of - left >= self.lag).then_some(Errand {
            task: Task::Chore(chore.index),
            at: chore.at,
            left,
            worth,
        })
    }

    fn points(&self, points: Percent) -> Cents {
        let each = if self.view.terms().beyond_saving {
            Cents::ZERO
        } else {
            self.view.point_pay().unwrap_or(Cents::dollars(1))
        };
        each.times(points.0.into())
    }
}
