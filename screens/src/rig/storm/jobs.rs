//! The jobs that are waiting, each shown as a bubble over where it is done.

use callout_core::Percent;
use callout_core::limits::{CHORES, CORNERS};
use callout_core::rig::{self, ChoreKind, ChoreState, Task, View};
use heapless::{String, Vec};

use super::corners::Corners;
use crate::art::rig::{MARK_COIN, MARK_DROP, MARK_HAND, MARK_SHACKLE, MARK_SPROUT};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::motion::wave;
use crate::engine::palette::{GOLD, INK, RED, WHITE};
use crate::engine::text::{Font, format};
use crate::engine::ui;
use crate::rig::places::kept_inside;
use crate::rig::yard::{Camera, Spot, center};
use crate::scene::Frame;

const BUBBLE_HEIGHT: i32 = 15;
/// The part of a bubble's width that its mark takes.
const MARK_WIDTH: i32 = 13;

/// How soon a job needs doing, soonest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// A corner is about to go.
    Now,
    /// It is under way, so a second press must not abandon it.
    InHand,
    Repair,
    Soon,
    /// It has no end, so it fills the time between the others.
    Spare,
}

#[derive(Clone, Debug)]
pub(super) struct Job {
    pub(super) task: Task,
    pub(super) verb: &'static str,
    pub(super) bubble: Rect,
    label: String<20>,
    /// The lowest is the one that A does: the most urgent, and then the nearest.
    rank: (Urgency, u32),
    /// For a chore, the pixels of its bubble's timer that are left.
    time_left: Option<u8>,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) jobs: Vec<Job, { CORNERS + CHORES + 2 }>,
    /// Easing and tightening, each at the nearest corner where it can be done. Where it cannot,
    /// the core says why.
    pub(super) trims: [Task; 2],
}

impl Default for Board {
    fn default() -> Self {
        Self { jobs: Vec::new(), trims: [Task::Ease(0), Task::TakeUp(0)] }
    }
}

impl Board {
    /// Lists what is worth doing now, for a `garden` with this score.
    pub(super) fn refresh(
        &mut self,
        view: View<'_>,
        corners: &Corners,
        garden: Percent,
        camera: &Camera,
    ) {
        self.jobs.clear();
        let Some(rigger) = view.rigger() else { return };
        let (neediest, mut least_cm) = (corners.neediest(view), [u32::MAX; 2]);
        let wants_tarp = (view.gear().lost_below()..Percent::WHOLE).contains(&garden);
        for (task, place) in view.tasks() {
            let is_in_hand = rigger.task() == Some(task);
            let away_cm = || if is_in_hand { 0 } else { 1 + rigger.at.distance_cm(place) };
            let urgency = match task {
                Task::Ease(_) | Task::TakeUp(_) => {
                    let (which, away_cm) =
                        (usize::from(matches!(task, Task::TakeUp(_))), away_cm());
                    if away_cm < least_cm[which] {
                        (least_cm[which], self.trims[which]) = (away_cm, task);
                    }
                    continue;
                }
                Task::Brace(corner) if neediest == Some((corner, true)) => Urgency::Now,
                Task::Brace(_) | Task::Tarp if rigger.working() == Some(task) => continue,
                Task::Brace(corner) if neediest != Some((corner, false)) => continue,
                Task::Tarp if !wants_tarp || neediest.is_some() => continue,
                Task::Tarp => Urgency::Spare,
                _ if is_in_hand => Urgency::InHand,
                Task::Rehook(_) => Urgency::Repair,
                _ => Urgency::Soon,
            };
            let mut job = Job::of(task, place, (urgency, away_cm()), view, camera);
            let taken = corners.tags.iter().chain(self.jobs.iter().map(|other| &other.bubble));
            for other in taken {
                if other.overlaps(job.bubble) {
                    job.bubble.y = other.bottom() + 3;
                }
            }
            job.bubble = kept_inside(job.bubble, camera.frame.inset(3, 3));
            // There is room for every corner, every chore, the pond and the tarp.
            let _ = self.jobs.push(job);
        }
    }

    /// The job that A does.
    pub(super) fn first(&self) -> Option<&Job> {
        self.jobs.iter().min_by_key(|job| job.rank)
    }

    /// A job loses its bubble once the rigger is at work on it, so that they can be seen.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, view: View<'_>, frame: &Frame<'_>) {
        let working = view.rigger().and_then(|rigger| rigger.working());
        for job in self.jobs.iter().filter(|job| working != Some(job.task)) {
            let bubble = job.bubble.moved(0, wave(frame.time_ms, 700, 1));
            if canvas.touches(bubble.inset(-4, -4)) {
                job.draw(canvas, bubble);
                if self.first().is_some_and(|first| first.task == job.task) {
                    ui::brackets(canvas, bubble);
                }
            }
        }
    }
}

impl Job {
    fn of(
        task: Task,
        place: rig::Point,
        rank: (Urgency, u32),
        view: View<'_>,
        camera: &Camera,
    ) -> Self {
        let chore = match task {
            Task::Chore(index) => view.chores().nth(index.into()),
            _ => None,
        };
        let (verb, height_cm) = match (task, chore.map(|chore| chore.kind)) {
            (_, Some(ChoreKind::Bin)) => ("Bin", 130),
            (_, Some(ChoreKind::Washing)) => ("Washing", 175),
            (_, Some(ChoreKind::Pots)) => ("Pots", 110),
            (_, Some(ChoreKind::Chook)) => ("Chook", 70),
            (_, Some(ChoreKind::Brolly)) => ("Brolly", 110),
            (Task::Push, _) => ("Push off", 60),
            (Task::Brace(_), _) => ("Hold", 20),
            (Task::Tarp, _) => ("Tarp", 20),
            _ => ("Re-hook", 20),
        };
        let label: String<20> = match chore {
            Some(_) => format(format_args!("{verb} {}", view.tips().next)),
            None => format(verb),
        };
        let width = MARK_WIDTH + Font::Body.width(&label) + 4;
        let time_left = chore.and_then(|chore| match chore.state {
            ChoreState::Waiting { left, of } => {
                Some((i32::from(left.0) * (width - 5) / i32::from(of.0).max(1) + 1) as u8)
            }
            _ => None,
        });
        // The rigger starts where the tarp is held, so its bubble keeps to the end of the bed.
        let x = if task == Task::Tarp { view.yard().bed.area.x } else { place.x };
        let tail = camera.spot(Spot::above(rig::Point { x, ..place }, height_cm));
        let height = BUBBLE_HEIGHT + i32::from(time_left.is_some());
        let bubble = Rect::new(tail.x - width / 2, tail.y - height - 2, width, height);
        Self { task, verb, bubble, label, rank, time_left }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, bubble: Rect) {
        let mark = match self.task {
            Task::Chore(_) => &MARK_COIN,
            Task::Push => &MARK_DROP,
            Task::Brace(_) => &MARK_HAND,
            Task::Tarp => &MARK_SPROUT,
            _ => &MARK_SHACKLE,
        };
        let face = match self.rank.0 {
            Urgency::Now => RED[4],
            Urgency::Repair => GOLD[4],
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
        canvas.label(line, Font::Body.ink(INK), &self.label);
        if let Some(left) = self.time_left {
            canvas.fill(Rect::new(bubble.x + 2, bubble.bottom() - 4, left.into(), 2), RED[2]);
        }
    }
}
