//! The jobs that are waiting, each shown as a bubble over where it is done.

use callout_core::limits::{CHORES, CORNERS};
use callout_core::rig::{ChoreKind, ChoreState, Task, View};
use heapless::Vec;

use crate::art::rig::{MARK_COIN, MARK_DROP, MARK_SHACKLE};
use crate::gfx::{Canvas, Point, Rect};
use crate::motion::wave;
use crate::palette::{GOLD, INK, RED, WHITE};
use crate::rig::places::kept_inside;
use crate::rig::yard::{Camera, Spot, center};
use crate::scene::Frame;
use crate::ui;

const BUBBLE: i32 = 15;

#[derive(Clone, Copy, Debug)]
pub(super) struct Job {
    pub(super) task: Task,
    pub(super) verb: &'static str,
    pub(super) bubble: Rect,
    /// For a chore, the pixels of its bubble's timer that are left.
    time_left: Option<u8>,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) jobs: Vec<Job, { CORNERS + CHORES + 1 }>,
    nearest: usize,
    /// Easing and tightening, each at the nearest corner where it can be done. Where it cannot,
    /// the core says why.
    pub(super) trims: [Task; 2],
}

impl Default for Board {
    fn default() -> Self {
        Self { jobs: Vec::new(), nearest: 0, trims: [Task::Ease(0), Task::TakeUp(0)] }
    }
}

impl Board {
    pub(super) fn of(view: View<'_>, camera: &Camera) -> Self {
        let mut board = Self::default();
        let Some(rigger) = view.rigger() else { return board };
        let mut least_cm = [u32::MAX; 3];
        for (task, place) in view.tasks() {
            // The job in hand stays the nearest, so that a second press does not abandon it.
            let away_cm =
                if rigger.task() == Some(task) { 0 } else { 1 + rigger.at.distance_cm(place) };
            let mut is_nearest = |kind: usize| {
                let least_cm = &mut least_cm[kind];
                *least_cm = away_cm.min(*least_cm);
                *least_cm == away_cm
            };
            match task {
                Task::Ease(_) if is_nearest(0) => board.trims[0] = task,
                Task::TakeUp(_) if is_nearest(1) => board.trims[1] = task,
                Task::Ease(_) | Task::TakeUp(_) | Task::Brace(_) | Task::Tarp => {}
                _ => {
                    if is_nearest(2) {
                        board.nearest = board.jobs.len();
                    }
                    // There is room for every corner, every chore and the pond.
                    let _ = board.jobs.push(Job::of(task, Spot::above(place, 0), view, camera));
                }
            }
        }
        board
    }

    pub(super) fn nearest(&self) -> Option<&Job> {
        self.jobs.get(self.nearest)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, frame: &Frame<'_>) {
        for (index, job) in self.jobs.iter().enumerate() {
            let bubble = job.bubble.moved(0, wave(frame.time_ms, 700, 1));
            if canvas.touches(bubble.inset(-4, -4)) {
                job.draw(canvas, bubble);
                if index == self.nearest {
                    ui::brackets(canvas, bubble);
                }
            }
        }
    }
}

impl Job {
    fn of(task: Task, place: Spot, view: View<'_>, camera: &Camera) -> Self {
        let chore = view.chores().find(|chore| Task::Chore(chore.index) == task);
        let (verb, height_cm) = match (task, chore.map(|chore| chore.kind)) {
            (_, Some(ChoreKind::Bin)) => ("Bin", 130),
            (_, Some(ChoreKind::Washing)) => ("Washing", 175),
            (_, Some(ChoreKind::Pots)) => ("Pots", 110),
            (_, Some(ChoreKind::Chook)) => ("Chook", 70),
            (_, Some(ChoreKind::Brolly)) => ("Brolly", 110),
            (Task::Push, _) => ("Push off", 60),
            _ => ("Re-hook", 20),
        };
        let time_left = chore.and_then(|chore| match chore.state {
            ChoreState::Waiting { left, of } => {
                Some((i32::from(left.0) * (BUBBLE - 4) / i32::from(of.0).max(1) + 1) as u8)
            }
            _ => None,
        });
        let tail = camera.spot(Spot { z: height_cm, ..place });
        let bubble = Rect::new(tail.x - BUBBLE / 2, tail.y - BUBBLE - 2, BUBBLE, BUBBLE);
        Self { task, verb, bubble: kept_inside(bubble, camera.frame.inset(3, 3)), time_left }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, bubble: Rect) {
        let (mark, face) = match self.task {
            Task::Chore(_) => (&MARK_COIN, WHITE),
            Task::Push => (&MARK_DROP, WHITE),
            _ => (&MARK_SHACKLE, GOLD[4]),
        };
        let middle = bubble.center();
        canvas.cover(bubble);
        canvas.rounded(bubble, INK);
        canvas.rounded(bubble.inset(1, 1), face);
        for (down, reach) in [(0, 2), (1, 1), (2, 0)] {
            canvas.span(middle.x - reach..middle.x + reach + 1, bubble.bottom() + down, INK);
            canvas.span(middle.x - reach..middle.x + reach + 1, bubble.bottom() + down - 1, face);
        }
        center(canvas, mark, middle - Point::new(0, self.time_left.is_some().into()));
        if let Some(left) = self.time_left {
            canvas.fill(
                Rect::new(bubble.x + 2, bubble.bottom() - 4, i32::from(left).min(BUBBLE - 4), 2),
                RED[2],
            );
        }
    }
}
