//! The tips of a storm. Each comes up the first time that it matters.

use callout_core::profile::Lesson;
use callout_core::rig::{Command, CornerState, Part, Task, View};
use strum::VariantArray;

use super::duties::{Duties, Worth};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::Button;
use crate::engine::ui;
use crate::engine::words::{Message, Verbatim};
use crate::rig::lessons;
use crate::screen::{Context, Frame};
use crate::words::rig as say;

/// A tip that has been up for this long has been read.
const READ_MS: u32 = 7_000;

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum Topic {
    Hold,
    Threat,
    Look,
    NoSpare,
    Ease,
    Tighten,
    Chore,
    Pond,
    Tarp,
    Walk,
}

impl Topic {
    const fn lesson(self) -> Lesson {
        match self {
            Self::Hold => lessons::HOLD,
            Self::Threat => lessons::THREATS,
            Self::Look => lessons::LOOK,
            Self::NoSpare => lessons::SPARES,
            Self::Ease => lessons::EASE,
            Self::Tighten => lessons::TIGHTEN,
            Self::Chore => lessons::CHORES,
            Self::Pond => lessons::POND,
            Self::Tarp => lessons::TARP,
            Self::Walk => lessons::WALK,
        }
    }

    /// What a player who does `task` has no more need to be told.
    pub(super) fn of(task: Task, view: View<'_>) -> Option<Self> {
        match task {
            Task::Brace(_) => Some(Self::Hold),
            Task::Chore(index) if view.threat(index).is_some() => Some(Self::Threat),
            Task::Chore(_) => Some(Self::Chore),
            Task::Push => Some(Self::Pond),
            Task::Tarp => Some(Self::Tarp),
            Task::Ease(_) => Some(Self::Ease),
            Task::TakeUp(_) => Some(Self::Tighten),
            Task::Rehook(_) => None,
            _ => None,
        }
    }

    fn is_due(self, view: View<'_>, duties: &Duties) -> bool {
        let is_unhooked = |state| state == CornerState::Loose(Part::Hardware);
        match self {
            Self::Walk => true,
            Self::NoSpare => {
                view.sail().spares == 0 && view.corners().any(|corner| is_unhooked(corner.state))
            }
            Self::Hold => duties.has(|duty| matches!(duty.task, Task::Brace(_))),
            Self::Threat => duties.has(|duty| duty.lands.is_some()),
            Self::Look => duties.list.iter().filter(|duty| duty.deadline.is_some()).count() > 1,
            Self::Ease => duties.has(|duty| matches!(duty.task, Task::Ease(_))),
            Self::Tighten => duties.has(|duty| matches!(duty.task, Task::TakeUp(_))),
            Self::Chore => duties.has(|duty| matches!(duty.worth, Worth::Tip(_))),
            Self::Pond => duties.has(|duty| duty.task == Task::Push),
            Self::Tarp => duties.has(|duty| duty.task == Task::Tarp),
        }
    }

    /// Four seconds of warning leave no time to read.
    const fn stops_the_storm(self) -> bool {
        matches!(self, Self::Hold | Self::Threat | Self::Look)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Coach {
    topic: Option<Topic>,
    shown_ms: u32,
    /// Whether the storm is waiting for the player to make a move.
    is_waiting: bool,
}

impl Coach {
    pub(super) const fn holds_clock(self) -> bool {
        self.is_waiting
    }

    pub(super) const fn has_tip(self) -> bool {
        self.topic.is_some()
    }

    /// The player has made a move, so the storm may go on.
    pub(super) const fn stand_aside(&mut self) {
        self.is_waiting = false;
    }

    /// The player has shown that they understand `topic`.
    pub(super) fn pass(&mut self, topic: Option<Topic>, cx: &mut Context<'_, Command>) {
        topic.into_iter().chain([Topic::Walk]).for_each(|topic| cx.learn(topic.lesson()));
    }

    /// A tip stays until it is learnt or stops mattering, and none breaks in on work under way.
    pub(super) fn advance(
        &mut self,
        elapsed_ms: u32,
        view: View<'_>,
        duties: &Duties,
        cx: &mut Context<'_, Command>,
    ) {
        let is_due = |topic: &Topic| cx.frame.needs(topic.lesson()) && topic.is_due(view, duties);
        let task = view.rigger().and_then(|rigger| rigger.task());
        let is_busy = task.is_some_and(|task| !matches!(task, Task::Brace(_) | Task::Tarp));
        let kept = self.topic.filter(|topic| topic.stops_the_storm() && is_due(topic));
        let fresh = || Topic::VARIANTS.iter().copied().find(is_due).filter(|_| !is_busy);
        let topic = kept.or_else(fresh);
        if topic != self.topic {
            *self =
                Self { topic, shown_ms: 0, is_waiting: topic.is_some_and(Topic::stops_the_storm) };
        }
        self.shown_ms = self.shown_ms.saturating_add(elapsed_ms);
        if let Some(topic) = topic.filter(|_| self.shown_ms >= READ_MS) {
            cx.learn(topic.lesson());
        }
    }

    /// Draws the tip at the top of `space`, and returns the space under it.
    pub(super) fn draw(
        self,
        canvas: &mut Canvas<'_>,
        mut space: Rect,
        view: View<'_>,
        frame: &Frame<'_>,
    ) -> Rect {
        let Some(topic) = self.topic.filter(|_| canvas.touches(space)) else { return space };
        let [a, b, x, y] = [Button::A, Button::B, Button::X, Button::Y].map(|button| {
            Verbatim(frame.keys.map_or(button.name(), |keys| &keys[button as usize]))
        });
        let (clicks, off) = (frame.pointer.is_some(), &view.gear().brace());
        let words: Message<'_> = match topic {
            Topic::Hold if clicks => say::tip_hold_click(off),
            Topic::Hold => say::tip_hold(&a, off),
            Topic::Threat if clicks => say::TIP_THREAT_CLICK.into(),
            Topic::Threat => say::tip_threat(&a),
            Topic::Look => say::tip_look(&b),
            Topic::NoSpare => say::TIP_NO_SPARE.into(),
            Topic::Ease => say::tip_ease(&x),
            Topic::Tighten => say::tip_tighten(&y),
            Topic::Chore if clicks => say::TIP_CHORE_CLICK.into(),
            Topic::Chore => say::tip_chore(&a),
            Topic::Pond if clicks => say::TIP_POND_CLICK.into(),
            Topic::Pond => say::tip_pond(&a),
            Topic::Tarp if clicks => say::TIP_TARP_CLICK.into(),
            Topic::Tarp => say::tip_tarp(&a),
            Topic::Walk => say::TIP_WALK.into(),
        };
        ui::tip(canvas, space, words);
        space.cut_top(ui::tip_height(&canvas.words(), words, space.w) + 3);
        space
    }
}
