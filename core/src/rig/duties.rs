//! Which of the tasks that can be done are worth offering, and how soon each is wanted.

use super::{CornerState, CornerView, Newtons, Point, Task, View};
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
    /// Easing and tightening, which are never asked for.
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
        Lookout { gust: self.gust().unwrap_or_default(), garden: self.garden() }
    }

    /// The load that the rigger is taking off a corner by holding it.
    pub fn taken_off(self, corner: u8) -> Newtons {
        let working = self.rigger().and_then(|rigger| rigger.working());
        if working == Some(Task::Brace(corner)) { self.gear().brace() } else { Newtons(0) }
    }

    /// The [`tasks`](Self::tasks) to offer the player. Holding is offered for the one corner that
    /// most needs it, and the tarp while the garden is hurt, not lost, and no corner needs holding.
    pub fn duties(self, lookout: &Lookout) -> impl Iterator<Item = (Task, Point, Urgency)> {
        let (rigger, neediest) = (self.rigger(), self.neediest(lookout));
        let (in_hand, working) =
            (rigger.and_then(|it| it.task()), rigger.and_then(|it| it.working()));
        let wants_tarp = (self.gear().lost_below()..Percent::WHOLE).contains(&lookout.garden);
        self.tasks().filter_map(move |(task, place)| {
            let urgency = match task {
                Task::Ease(_) | Task::TakeUp(_) => Urgency::Optional,
                Task::Brace(corner) if neediest == Some((corner, true)) => Urgency::Now,
                Task::Brace(_) | Task::Tarp if working == Some(task) => return None,
                Task::Brace(corner) if neediest != Some((corner, false)) => return None,
                Task::Tarp if !wants_tarp || neediest.is_some() => return None,
                Task::Tarp => Urgency::Spare,
                _ if in_hand == Some(task) => Urgency::InHand,
                Task::Rehook(_) => Urgency::Repair,
                Task::Brace(_) | Task::Push | Task::Chore(_) => Urgency::Soon,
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
