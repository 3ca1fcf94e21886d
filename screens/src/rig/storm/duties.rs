//! What competes for the rigger just now: where each duty is, what hangs on it, and whether there
//! is time.

use core::fmt;

use callout_core::rig::{self, ChoreState, Lookout, Newtons, Stake, Task, Urgency, View, Weather};
use callout_core::{Cents, Percent, Ticks};
use heapless::Vec;

use super::chores::telling;
use crate::engine::gfx::Point;
use crate::engine::words::{Number, Out, Say, Word};
use crate::rig::yard::{Camera, landing};
use crate::words::rig as say;

/// No more than this many are shown at once. The core lists repairs first.
pub(super) const MOST: usize = 10;

/// What hangs on a duty, as briefly as a bubble says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Worth {
    /// Points of garden that would be lost.
    Garden(Percent),
    /// The price of what would break.
    Bill(Cents),
    /// A load that would land on a corner.
    Load(Newtons),
    Tip(Cents),
    /// Points of garden that the tarp would keep.
    Tarp(Percent),
    /// How full of water the sail is.
    Water(Percent),
    /// The corner's own gauge has the figures.
    Corner(Word),
}

impl Say for Worth {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        let points =
            |points: Percent, sign: i32| Number::from(i32::from(points.0) * sign).percent();
        match *self {
            Self::Garden(lost) => out.say(points(lost, -1)),
            Self::Bill(price) => out.say(-price),
            Self::Load(load) => out.say(say::more_load(&load)),
            Self::Tip(tip) => out.say(Number::from(tip).signed()),
            Self::Tarp(kept) => out.say(say::tarp_keeps(points(kept, 1).signed())),
            Self::Water(level) => out.say(say::water_level(level)),
            Self::Corner(verb) => out.say(verb),
        }
    }
}

/// How long a duty can be left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deadline {
    pub(super) left: Ticks,
    pub(super) of: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Duty {
    pub(super) task: Task,
    pub(super) worth: Worth,
    /// The pixel of ground where it is done.
    pub(super) foot: Point,
    /// The pixel where a thrown thing will come down.
    pub(super) lands: Option<Point>,
    pub(super) deadline: Option<Deadline>,
    /// How long the rigger needs to get there and do it.
    pub(super) needs: Ticks,
    /// Whether leaving it loses a corner.
    pub(super) is_dire: bool,
}

impl Duty {
    pub(super) fn is_out_of_reach(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.needs > deadline.left)
    }

    /// Whether there is no point in going: it is too far, or it can do no more harm.
    pub(super) fn is_futile(&self) -> bool {
        self.is_out_of_reach()
            || matches!(self.worth, Worth::Garden(Percent::ZERO) | Worth::Bill(Cents::ZERO))
    }

    fn of(
        (task, place, urgency): (Task, rig::Point, Urgency),
        view: View<'_>,
        lookout: &Lookout,
        camera: &Camera,
    ) -> Option<Self> {
        let mut duty = Self {
            task,
            worth: Worth::Corner(verb(task, view)),
            foot: camera.foot(place),
            lands: None,
            deadline: None,
            needs: view.time_for(task, view.rigger()?.at)?,
            is_dire: matches!(urgency, Urgency::Now | Urgency::Repair),
        };
        match task {
            Task::Chore(index) => {
                let chore = view.chore(index)?;
                let ChoreState::Waiting { left, of } = chore.state else { return None };
                duty.deadline = Some(Deadline { left, of });
                duty.lands =
                    (chore.stake != Stake::Tip).then(|| camera.spot(landing(view.yard(), &chore)));
                duty.worth = match chore.stake {
                    Stake::Garden(lost) => Worth::Garden(lost),
                    Stake::Item(item) if view.broken().contains(item) => Worth::Bill(Cents::ZERO),
                    Stake::Item(item) => {
                        Worth::Bill(view.yard().items.get(usize::from(item))?.price)
                    }
                    Stake::Corner(corner, load) => {
                        duty.is_dire =
                            lookout.gust[usize::from(corner)] > view.corner(corner)?.limit;
                        Worth::Load(load)
                    }
                    Stake::Tip => Worth::Tip(view.tips().next),
                    _ => Worth::Tip(view.tips().next),
                };
            }
            Task::Brace(_) => {
                duty.deadline =
                    view.gust_in().map(|left| Deadline { left, of: Weather::GUST_WARNING });
            }
            Task::Tarp => duty.worth = Worth::Tarp(lookout.tarp),
            Task::Push => duty.worth = Worth::Water(view.sail().pond),
            Task::Rehook(_) | Task::Ease(_) | Task::TakeUp(_) => {}
            _ => {}
        }
        Some(duty)
    }
}

/// What doing `task` is called.
pub(super) fn verb(task: Task, view: View<'_>) -> Word {
    match task {
        Task::Chore(index) => match view.chore(index) {
            Some(chore) if chore.stake == Stake::Tip => telling(chore.kind).name,
            _ => say::TIE_DOWN,
        },
        Task::Push => say::PUSH_OFF,
        Task::Brace(_) => say::HOLD,
        Task::Tarp => say::TARP,
        Task::Ease(_) => say::EASE,
        Task::TakeUp(_) => say::TIGHTEN,
        Task::Rehook(_) => say::RE_HOOK,
        _ => say::WORK,
    }
}

#[derive(Clone, Debug)]
pub(super) struct Duties {
    pub(super) list: Vec<Duty, MOST>,
    /// Easing and tightening, each at the nearest corner where it can be done. Where it cannot,
    /// the core says why.
    pub(super) trims: [Task; 2],
    /// What A would start where the rigger stands, and its name.
    pub(super) at_hand: Option<(Task, Word)>,
    /// Whether the storm has nothing more to throw.
    pub(super) is_spent: bool,
}

impl Default for Duties {
    fn default() -> Self {
        let trims = [Task::Ease(0), Task::TakeUp(0)];
        Self { list: Vec::new(), trims, at_hand: None, is_spent: false }
    }
}

impl Duties {
    /// Catches up with a tick.
    pub(super) fn refresh(&mut self, view: View<'_>, lookout: &Lookout, camera: &Camera) {
        self.list.clear();
        let Some(rigger) = view.rigger() else { return };
        let mut least_cm = [u32::MAX; 2];
        for offer @ (task, place, urgency) in view.duties(lookout) {
            if matches!(task, Task::Ease(_) | Task::TakeUp(_)) {
                let which = usize::from(matches!(task, Task::TakeUp(_)));
                let away_cm =
                    if rigger.task() == Some(task) { 0 } else { 1 + rigger.at.distance_cm(place) };
                if away_cm < least_cm[which] {
                    (least_cm[which], self.trims[which]) = (away_cm, task);
                }
            }
            if urgency != Urgency::Optional
                && let Some(duty) = Duty::of(offer, view, lookout, camera)
            {
                let _ = self.list.push(duty);
            }
        }
        self.is_spent = !view.has_threats();
        // Once there is nothing left to throw, the button that holds on is free to hurry the clock.
        let is_begun = |task| self.is_spent && rigger.working() == Some(task);
        let at_hand = view.at_hand(lookout).filter(|&task| !is_begun(task));
        self.at_hand = at_hand.map(|task| (task, verb(task, view)));
    }

    pub(super) fn has(&self, wanted: impl Fn(&Duty) -> bool) -> bool {
        self.list.iter().any(wanted)
    }
}
