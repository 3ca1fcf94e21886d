//! The duties in the picture: a bubble by each that says what is at stake, and the path of each
//! thing that is about to fly.

use core::fmt;

use callout_core::Ticks;
use callout_core::rig::{Task, View};
use heapless::Vec;

use super::duties::{Duties, Duty, MOST, Worth};
use crate::art::rig::{MARK_COIN, MARK_DROP, MARK_HAND, MARK_SHACKLE, MARK_SPROUT};
use crate::engine::gfx::{Blit, Canvas, Point, Rect, Sprite};
use crate::engine::motion::ONE;
use crate::engine::palette::{CYAN, Color, INK, RED, Recolor, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::{Number, Out, Say, Words};
use crate::rig::places::{NOTICES_DEPTH, kept_inside};
use crate::rig::yard::{Camera, along_flight};
use crate::words::rig as say;

const HEIGHT: i32 = 14;
/// The part of a bubble's width that its mark takes.
const MARK_WIDTH: i32 = 13;
const TAIL: i32 = 3;
/// Where a bubble may go from the ground that it is about, best first: in bubbles across, and in
/// rows of bubbles down. Under it, a bubble is clear of whoever stands there.
const SPOTS: [(i32, i32); 10] =
    [(0, 0), (1, -1), (-1, -1), (0, -3), (1, 0), (-1, 0), (0, 1), (1, -2), (-1, -2), (0, 2)];

static GREYED: Recolor = Recolor::tint(&[SLATE[1], SLATE[4], SLATE[5], SLATE[6]]);

/// A time, to a tenth of a second.
pub(super) fn seconds(time: Ticks) -> Number {
    Number::from(u32::from(time.0) * 10 / u32::from(Ticks::SECOND.0)).decimals(1)
}

/// What a bubble says. While the storm stands still there is time to read the seconds too.
struct Label<'a>(&'a Duty, bool);

impl Say for Label<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        let &Self(duty, is_still) = self;
        match duty.deadline.filter(|_| is_still) {
            Some(deadline) => out.say(say::stake_in(&duty.worth, seconds(deadline.left))),
            None => out.say(duty.worth),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Bubble {
    task: Task,
    rect: Rect,
    /// Its position in [`SPOTS`], which it keeps for as long as that is free.
    spot: u8,
}

/// A bubble for each duty, in the same order.
#[derive(Clone, Debug, Default)]
pub(super) struct Bubbles {
    placed: Vec<Bubble, MOST>,
    is_still: bool,
}

impl Bubbles {
    /// Finds each duty a place that is clear of the others and of the `gauges`.
    pub(super) fn place(
        &mut self,
        duties: &Duties,
        gauges: &[Rect],
        camera: &Camera,
        words: Words<'_>,
        is_still: bool,
    ) {
        let before = core::mem::replace(self, Self { placed: Vec::new(), is_still });
        let mut room = camera.frame.inset(3, 3);
        room.cut_top(NOTICES_DEPTH - 7);
        for duty in &duties.list {
            let width = MARK_WIDTH + words.width(Font::Body, Label(duty, is_still)) + 3;
            let at = |spot: u8| {
                let (right, down) = SPOTS[usize::from(spot)];
                let x = duty.foot.x - width / 2 + right * (width / 2 + camera.pick(13, 21));
                let lift = if down < -2 { camera.pick(-7, 5) } else { 0 };
                let y = duty.foot.y + 2 + TAIL + down * (HEIGHT + 2) - lift;
                kept_inside(Rect::new(x, y, width, HEIGHT), room)
            };
            let clashes = |&spot: &u8| {
                let (rect, others) = (at(spot), self.placed.iter().map(|other| &other.rect));
                let sights =
                    duties.list.iter().flat_map(|it| it.lands.into_iter().chain([it.foot]));
                let things = sights.filter(|&at| rect.contains(at - Point::new(0, 4)));
                let others = others.chain(gauges).filter(|it| it.inset(-1, -1).overlaps(rect));
                2 * others.count() + things.count()
            };
            let kept = before.placed.iter().find(|it| it.task == duty.task).map(|it| it.spot);
            let spots = kept.into_iter().chain(0..SPOTS.len() as u8);
            let free = spots.clone().find(|spot| clashes(spot) == 0);
            let spot = free.or_else(|| spots.min_by_key(clashes)).unwrap_or(0);
            // There are as many places as duties.
            let _ = self.placed.push(Bubble { task: duty.task, rect: at(spot), spot });
        }
    }

    pub(super) fn rects(&self) -> impl Iterator<Item = (Rect, Task)> {
        self.placed.iter().map(|bubble| (bubble.rect, bubble.task))
    }

    /// A duty loses its bubble once the rigger is at work on it. The `chosen` one is bracketed.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        duties: &Duties,
        view: View<'_>,
        chosen: Option<Task>,
    ) {
        let working = view.rigger().and_then(|rigger| rigger.working()).filter(|_| !self.is_still);
        for (duty, &Bubble { rect, .. }) in duties.list.iter().zip(&self.placed) {
            if working != Some(duty.task) && canvas.touches(rect.inset(-4, -4)) {
                bubble(canvas, rect, duty, &Label(duty, self.is_still));
                if chosen == Some(duty.task) {
                    ui::brackets(canvas, rect);
                }
            }
        }
    }
}

const fn mark(duty: &Duty) -> &'static Sprite {
    match duty.worth {
        Worth::Garden(_) | Worth::Tarp(_) => &MARK_SPROUT,
        Worth::Bill(_) | Worth::Tip(_) => &MARK_COIN,
        Worth::Water(_) => &MARK_DROP,
        Worth::Corner(_) if matches!(duty.task, Task::Brace(_)) => &MARK_HAND,
        Worth::Load(_) | Worth::Corner(_) => &MARK_SHACKLE,
    }
}

/// One that is futile is dark with light letters, so that it differs by more than colour.
fn bubble(canvas: &mut Canvas<'_>, rect: Rect, duty: &Duty, label: &dyn Say) {
    let (face, ink, timer, how) = match (duty.is_futile(), duty.is_dire) {
        (true, _) => (SLATE[3], SLATE[6], SLATE[5], Blit::PLAIN.recolor(&GREYED)),
        (false, true) => (RED[4], INK, RED[1], Blit::PLAIN),
        (false, false) => (WHITE, INK, RED[3], Blit::PLAIN),
    };
    canvas.cover(rect);
    canvas.rounded(rect, INK);
    canvas.fill(rect.inset(1, 1), face);
    tail(canvas, rect, duty.foot, face);
    let mut line = Rect { h: HEIGHT - i32::from(duty.deadline.is_some()), ..rect };
    let (mark, badge) = (mark(duty), line.cut_left(MARK_WIDTH).center());
    canvas.blit(mark, badge.x + 1 - mark.width() / 2, badge.y - mark.height() / 2, how);
    canvas.label(line, Font::Body.ink(ink), label);
    if let Some(deadline) = duty.deadline {
        let left = i32::from(deadline.left.min(deadline.of).0) * (rect.w - 2);
        let left = left / i32::from(deadline.of.0).max(1);
        canvas.fill(Rect::new(rect.x + 1, rect.bottom() - 3, left, 2), timer);
    }
}

/// A point on whichever side of `rect` faces `foot`.
fn tail(canvas: &mut Canvas<'_>, rect: Rect, foot: Point, face: Color) {
    let x = foot.x.clamp(rect.x + TAIL, rect.right() - TAIL - 1);
    let middle = rect.center().y;
    for step in 0..TAIL {
        let reach = TAIL - 1 - step;
        let across = |y| Rect::new(x - reach, y, 2 * reach + 1, 1);
        let upright = |x| Rect::new(x, middle - reach, 1, 2 * reach + 1);
        let [rim, inside] = match () {
            () if foot.x < rect.x => [1, 0].map(|out| upright(rect.x - step - out)),
            () if foot.x >= rect.right() => [0, 1].map(|back| upright(rect.right() + step - back)),
            () if foot.y < middle => [1, 0].map(|out| across(rect.y - step - out)),
            () => [0, 1].map(|back| across(rect.bottom() + step - back)),
        };
        canvas.fill(rim, INK);
        canvas.fill(inside, face);
    }
}

/// Dots that march from each thrown thing to where it will land, and a target there.
pub(super) fn draw_paths(canvas: &mut Canvas<'_>, duties: &Duties, camera: &Camera, clock_ms: u32) {
    let (dots, size) = camera.pick((7, 2), (14, 2));
    let (pitch, reach) = (ONE / dots, camera.pick(5, 8));
    for duty in &duties.list {
        let Some(lands) = duty.lands else { continue };
        let color = match (duty.is_futile(), duty.is_dire) {
            (true, _) => SLATE[4],
            (false, true) => RED[4],
            (false, false) => CYAN[1],
        };
        for dot in 0..dots {
            let along = dot * pitch + ((clock_ms as i32 & 511) * pitch) / 512;
            let at = along_flight(duty.foot, lands, along, camera);
            let dot = Rect::new(at.x - 1, at.y - 1, size, size);
            if canvas.touches(dot.inset(-1, -1)) {
                canvas.fill(dot.inset(-1, -1), INK);
                canvas.fill(dot, color);
            }
        }
        let target = Rect::new(lands.x, lands.y, 1, 1).inset(-reach, -reach);
        if canvas.touches(target) {
            for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let way = Point::new(x, y);
                let (near, far) = (lands + way * (reach / 2), lands + way * (reach - 1));
                canvas.line(near + Point::new(0, 1), far + Point::new(0, 1), INK);
                canvas.line(near, far, color);
                canvas.line(near + Point::new(x, 0), far + Point::new(x, 0), color);
            }
        }
    }
}
