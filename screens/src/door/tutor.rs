//! Which advice the player still needs, and when they have had enough of it.

use callout_core::door::{Advice, Step, View};

use super::screen::Cx;
use crate::screen::Frame;
use callout_core::profile::Lesson;

/// Having worked through a night's first patrons, the player needs no basics on later nights.
const THE_ROPES: Lesson = Lesson::door(0);
const PATRONS_TO_LEARN: u8 = 5;
/// A tip that goes sooner than this has not been read, and will come back.
const GLANCE_MS: u32 = 1_500;
/// A tip makes way for the next after this long.
const PLENTY_MS: u32 = 10_000;

/// What the player must have learnt to be spared a piece of advice.
const fn lesson_of(step: Step) -> Lesson {
    match step {
        Step::Torch => Lesson::door(1),
        Step::PatDown => Lesson::door(2),
        Step::Presume => Lesson::door(3),
        Step::Test => Lesson::door(4),
        Step::Verify => Lesson::door(5),
        Step::Hold => Lesson::door(6),
        Step::Phone => Lesson::door(7),
        Step::CountFriends => Lesson::door(8),
        Step::Eject => Lesson::door(9),
        Step::Excuse => Lesson::door(10),
        Step::Hurry => Lesson::door(11),
        Step::Fill => Lesson::door(12),
        Step::Beware => Lesson::door(13),
        Step::Probe => Lesson::door(14),
        Step::Patrol => Lesson::door(15),
        Step::Rope | Step::Card | Step::Code | Step::Decide(_) | Step::Click => THE_ROPES,
        _ => THE_ROPES,
    }
}

/// The most pressing advice that the player needs. A clock that waits for a lesson always says why.
pub(super) fn advice<'n>(view: View<'n>, frame: &Frame<'_>) -> Option<Advice<'n>> {
    view.advice().find(|advice| {
        let lesson = lesson_of(advice.step);
        frame.needs(lesson) || lesson == THE_ROPES && view.is_held()
    })
}

/// The tip that is up, and how long it has been in view.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tutor {
    lesson: Option<Lesson>,
    seen_ms: u32,
}

impl Tutor {
    /// Counts `seen_ms` more of the tip being in view, and records what has been learnt.
    pub(super) fn advance(&mut self, seen_ms: u32, view: View<'_>, cx: &mut Cx<'_>) {
        if view.up().is_some_and(|up| up.serial >= PATRONS_TO_LEARN) && cx.frame.needs(THE_ROPES) {
            cx.learn(THE_ROPES);
        }
        let lesson = advice(view, &cx.frame).map(|advice| lesson_of(advice.step));
        let enough_ms = if lesson == self.lesson { PLENTY_MS } else { GLANCE_MS };
        if let Some(read) = self.lesson.filter(|&it| it != THE_ROPES && self.seen_ms >= enough_ms) {
            cx.learn(read);
        }
        let before_ms = if lesson == self.lesson { self.seen_ms } else { 0 };
        *self = Self { lesson, seen_ms: before_ms.saturating_add(seen_ms) };
    }
}
