//! The tips of a storm. Each comes up the first time that it matters.

use callout_core::Percent;
use callout_core::rig::{Command, CornerState, Part, Task, Tension, View};
use strum::VariantArray;

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::Button;

use crate::engine::ui;
use crate::engine::words::{Message, Verbatim};
use crate::rig::lessons;
use crate::screen::{Context, Frame};
use crate::words::rig as say;
use callout_core::profile::Lesson;

/// A tip that has been up for this long has been read.
const READ_MS: u32 = 7_000;

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Topic {
    Hold,
    NoSpare,
    Chore,
    Pond,
    Tarp,
    Walk,
    Flog,
}

impl Topic {
    const ALL: [Self; 7] = *Self::VARIANTS.as_array().unwrap();

    const fn lesson(self) -> Lesson {
        match self {
            Self::Hold => lessons::HOLD,
            Self::NoSpare => lessons::SPARES,
            Self::Chore => lessons::CHORES,
            Self::Pond => lessons::POND,
            Self::Tarp => lessons::TARP,
            Self::Walk => lessons::WALK,
            Self::Flog => lessons::TRIM,
        }
    }

    /// What a player who does `task` has no more need to be told.
    const fn of(task: Task) -> Option<Self> {
        match task {
            Task::Brace(_) => Some(Self::Hold),
            Task::Chore(_) => Some(Self::Chore),
            Task::Push => Some(Self::Pond),
            Task::Tarp => Some(Self::Tarp),
            Task::Ease(_) | Task::TakeUp(_) => Some(Self::Flog),
            Task::Rehook(_) => None,
            _ => None,
        }
    }

    /// Whether it matters now, when A would do the `first` task.
    fn is_due(self, view: View<'_>, first: Option<Task>) -> bool {
        let is_unhooked = |state| state == CornerState::Loose(Part::Hardware);
        match self {
            Self::Walk => true,
            Self::NoSpare => {
                view.sail().spares == 0 && view.corners().any(|corner| is_unhooked(corner.state))
            }
            Self::Flog => {
                let sail = view.sail();
                sail.flog >= lessons::FLOGGY
                    && sail.tension != Tension::Tight
                    && view.garden() < Percent::WHOLE
                    && view.failures().is_empty()
            }
            Self::Hold | Self::Chore | Self::Pond | Self::Tarp => {
                first.and_then(Self::of) == Some(self)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Coach {
    topic: Option<Topic>,
    shown_ms: u32,
}

impl Coach {
    /// A gust gives no time to read, so the storm waits for the tip about holding.
    pub(super) fn holds_clock(self) -> bool {
        self.topic == Some(Topic::Hold)
    }

    /// Takes the player's choice of `task` to show that they have understood.
    pub(super) fn see(&mut self, task: Task, cx: &mut Context<'_, Command>) {
        let waiting = self.topic.filter(|_| self.holds_clock());
        for topic in [Topic::of(task), Some(Topic::Walk), waiting].into_iter().flatten() {
            cx.learn(topic.lesson());
            self.topic.take_if(|shown| *shown == topic);
        }
    }

    pub(super) fn advance(
        &mut self,
        elapsed_ms: u32,
        view: View<'_>,
        first: Option<Task>,
        cx: &mut Context<'_, Command>,
    ) {
        let is_due = |topic: &Topic| cx.frame.needs(topic.lesson()) && topic.is_due(view, first);
        let topic = Topic::ALL.into_iter().find(is_due);
        let shown_ms =
            if topic == self.topic { self.shown_ms.saturating_add(elapsed_ms) } else { 0 };
        *self = Self { topic, shown_ms };
        if let Some(topic) = topic.filter(|_| shown_ms >= READ_MS) {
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
        let key = Verbatim(frame.keys.map_or(Button::A.name(), |keys| &keys[Button::A as usize]));
        let (clicks, off) = (frame.pointer.is_some(), &view.gear().brace());
        let words: Message<'_> = match topic {
            Topic::Hold if clicks => say::tip_hold_click(off),
            Topic::Hold => say::tip_hold(&key, off),
            Topic::NoSpare => say::TIP_NO_SPARE.into(),
            Topic::Chore if clicks => say::TIP_CHORE_CLICK.into(),
            Topic::Chore => say::tip_chore(&key),
            Topic::Pond if clicks => say::TIP_POND_CLICK.into(),
            Topic::Pond => say::tip_pond(&key),
            Topic::Tarp if clicks => say::TIP_TARP_CLICK.into(),
            Topic::Tarp => say::tip_tarp(&key),
            Topic::Walk => say::TIP_WALK.into(),
            Topic::Flog => say::TIP_FLOG.into(),
        };
        ui::tip(canvas, space, words);
        space.cut_top(ui::tip_height(&canvas.words(), words, space.w) + 3);
        space
    }
}
