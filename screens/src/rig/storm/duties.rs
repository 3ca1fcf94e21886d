//! The duties that are waiting, each shown as a bubble over where it is done.

use callout_core::Cents;
use callout_core::limits::{CHORES, CORNERS};
use callout_core::rig::{self, ChoreState, Task, Urgency, View};
use heapless::Vec;

use super::chores::telling;
use super::corners::Corners;
use crate::art::rig::{MARK_COIN, MARK_DROP, MARK_HAND, MARK_SHACKLE, MARK_SPROUT};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::motion::wave;
use crate::engine::palette::{GOLD, INK, RED, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::{Message, Word, Words};
use crate::rig::places::kept_inside;
use crate::rig::yard::{Camera, Spot, center};
use crate::screen::Frame;
use crate::words::rig as say;

const BUBBLE_HEIGHT: i32 = 15;
/// The part of a bubble's width that its mark takes.
const MARK_WIDTH: i32 = 13;

#[derive(Clone, Debug)]
pub(super) struct Duty {
    pub(super) task: Task,
    pub(super) verb: Word,
    pub(super) bubble: Rect,
    /// What a chore pays.
    tip: Option<Cents>,
    /// The lowest is the one that A does: the most urgent, and then the nearest.
    rank: (Urgency, u32),
    /// For a chore, the pixels of its bubble's timer that are left.
    time_left: Option<u8>,
}

#[derive(Clone, Debug)]
pub(super) struct Duties {
    pub(super) duties: Vec<Duty, { CORNERS + CHORES + 2 }>,
    /// Easing and tightening, each at the nearest corner where it can be done. Where it cannot,
    /// the core says why.
    pub(super) trims: [Task; 2],
}

impl Default for Duties {
    fn default() -> Self {
        Self { duties: Vec::new(), trims: [Task::Ease(0), Task::TakeUp(0)] }
    }
}

impl Duties {
    /// Gives each of the rigger's duties its bubble.
    pub(super) fn refresh(
        &mut self,
        view: View<'_>,
        corners: &Corners,
        camera: &Camera,
        words: Words<'_>,
    ) {
        self.duties.clear();
        let Some(rigger) = view.rigger() else { return };
        let mut least_cm = [u32::MAX; 2];
        for (task, place, urgency) in view.duties(&corners.lookout) {
            let away_cm =
                if rigger.task() == Some(task) { 0 } else { 1 + rigger.at.distance_cm(place) };
            if urgency == Urgency::Optional {
                let which = usize::from(matches!(task, Task::TakeUp(_)));
                if away_cm < least_cm[which] {
                    (least_cm[which], self.trims[which]) = (away_cm, task);
                }
                continue;
            }
            let mut duty = Duty::of(task, place, (urgency, away_cm), view, camera, words);
            let taken = corners.tags.iter().chain(self.duties.iter().map(|other| &other.bubble));
            for other in taken {
                if other.overlaps(duty.bubble) {
                    duty.bubble.y = other.bottom() + 3;
                }
            }
            duty.bubble = kept_inside(duty.bubble, camera.frame.inset(3, 3));
            // There is room for every corner, every chore, the pond and the tarp.
            let _ = self.duties.push(duty);
        }
    }

    /// The duty that A does.
    pub(super) fn first(&self) -> Option<&Duty> {
        self.duties.iter().min_by_key(|duty| duty.rank)
    }

    /// A duty loses its bubble once the rigger is at work on it, so that they can be seen.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, view: View<'_>, frame: &Frame<'_>) {
        let working = view.rigger().and_then(|rigger| rigger.working());
        for duty in self.duties.iter().filter(|duty| working != Some(duty.task)) {
            let bubble = duty.bubble.moved(0, wave(frame.time_ms, 700, 1));
            if canvas.touches(bubble.inset(-4, -4)) {
                duty.draw(canvas, bubble);
                if self.first().is_some_and(|first| first.task == duty.task) {
                    ui::brackets(canvas, bubble);
                }
            }
        }
    }
}

fn label(verb: Word, tip: Option<Cents>) -> Message<'static> {
    tip.map_or(verb.into(), |tip| say::chore_for(verb, tip))
}

impl Duty {
    fn of(
        task: Task,
        place: rig::Point,
        rank: (Urgency, u32),
        view: View<'_>,
        camera: &Camera,
        words: Words<'_>,
    ) -> Self {
        let chore =
            if let Task::Chore(index) = task { view.chores().nth(index.into()) } else { None };
        let (verb, height_cm) = match (task, chore.map(|chore| telling(chore.kind))) {
            (_, Some(chore)) => (chore.name, chore.height_cm.into()),
            (Task::Push, _) => (say::PUSH_OFF, 60),
            (Task::Brace(_), _) => (say::HOLD, 20),
            (Task::Tarp, _) => (say::TARP, 20),
            _ => (say::RE_HOOK, 20),
        };
        let tip = chore.map(|_| view.tips().next);
        let width = MARK_WIDTH + words.width(Font::Body, label(verb, tip)) + 4;
        let time_left = chore.and_then(|chore| {
            let ChoreState::Waiting { left, of } = chore.state else { return None };
            Some((i32::from(left.0) * (width - 5) / i32::from(of.0).max(1) + 1) as u8)
        });
        // The rigger starts where the tarp is held, so its bubble keeps to the end of the bed.
        let x = if task == Task::Tarp { view.yard().bed.area.x } else { place.x };
        let tail = camera.spot(Spot::above(rig::Point { x, ..place }, height_cm));
        let height = BUBBLE_HEIGHT + i32::from(time_left.is_some());
        let bubble = Rect::new(tail.x - width / 2, tail.y - height - 2, width, height);
        Self { task, verb, bubble, tip, rank, time_left }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, bubble: Rect) {
        let mark = match self.task {
            Task::Chore(_) => &MARK_COIN,
            Task::Push => &MARK_DROP,
            Task::Brace(_) => &MARK_HAND,
            Task::Tarp => &MARK_SPROUT,
            Task::Rehook(_) | Task::Ease(_) | Task::TakeUp(_) => &MARK_SHACKLE,
            _ => &MARK_SHACKLE,
        };
        let face = match self.rank.0 {
            Urgency::Now => RED[4],
            Urgency::Repair => GOLD[4],
            Urgency::InHand | Urgency::Soon | Urgency::Spare | Urgency::Optional => WHITE,
            _ => WHITE,
        };
        let middle = bubble.center().x;
        canvas.cover(bubble);
        canvas.rounded(bubble, INK);
        canvas.rounded(bubble.inset(1, 1), face);
        for (down, reach) in [(0, 2), (1, 1), (2, 0)] {
            canvas.span(middle - reach..middle + reach + 1, bubble.bottom() + down, INK);
            canvas.span(middle - reach..middle + reach + 1, bubble.bottom() + down - 1, face);
        }
        let mut line =
            Rect { h: BUBBLE_HEIGHT - 2 * i32::from(self.time_left.is_some()), ..bubble };
        center(canvas, mark, line.cut_left(MARK_WIDTH).center() + Point::new(1, 0));
        canvas.label(line, Font::Body.ink(INK), label(self.verb, self.tip));
        if let Some(left) = self.time_left {
            canvas.fill(Rect::new(bubble.x + 2, bubble.bottom() - 4, left.into(), 2), RED[2]);
        }
    }
}
