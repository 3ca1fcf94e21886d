//! The rigger: steered by the d-pad, and drawn between the core's ticks.

use callout_core::rig::{self, Command, Task, View};

use crate::art::rig::MARK_POINTER;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::{Button, Held, Input};
use crate::engine::motion::lerp;
use crate::engine::palette::{GOLD, INK, LEAF, WHITE};
use crate::engine::ui;
use crate::rig::diorama::Diorama;
use crate::rig::yard::{Figure, Pose, center};
use crate::screen::Context;
use crate::sound::Cue;

const BEAT_MS: u32 = 110;
/// No way that the d-pad can point, so the first frame corrects it.
const UNKNOWN_WAY: (i8, i8) = (2, 2);

#[derive(Clone, Debug)]
pub(super) struct Walker {
    /// Where they were a tick ago, and where they are.
    was: rig::Point,
    is: rig::Point,
    pose: Pose,
    faces_left: bool,
    clock_ms: u32,
    /// The way that the core was last told to steer, while the d-pad is in charge.
    steering: Option<(i8, i8)>,
}

fn way(held: Held) -> (i8, i8) {
    let axis = |less, more| i8::from(held.has(more)) - i8::from(held.has(less));
    (axis(Button::Left, Button::Right), axis(Button::Up, Button::Down))
}

impl Walker {
    pub(super) fn open(view: View<'_>) -> Self {
        let at = view.rigger().map(|rigger| rigger.at).unwrap_or_default();
        // The night may have been saved while a direction was held.
        let steering = view.rigger().filter(|rigger| rigger.is_steered()).map(|_| UNKNOWN_WAY);
        Self { was: at, is: at, pose: Pose::Stand, faces_left: false, clock_ms: 0, steering }
    }

    /// Pressing a direction takes charge of the rigger.
    pub(super) fn steer(&mut self, input: Input, cx: &mut Context<'_, Command>) {
        if matches!(input, Input::Press(button) if button.direction().is_some()) {
            self.steering.get_or_insert((0, 0));
        }
        self.obey_pad(cx);
    }

    /// Stops following the d-pad, so that releasing it does not drop a duty.
    pub(super) fn let_go(&mut self) {
        self.steering = None;
    }

    fn obey_pad(&mut self, cx: &mut Context<'_, Command>) {
        let (x, y) = way(cx.frame.held);
        if self.steering.is_some_and(|told| told != (x, y)) {
            cx.send(Command::Steer(x, y));
            self.steering = Some((x, y));
        }
    }

    pub(super) fn advance(
        &mut self,
        elapsed_ms: u32,
        view: View<'_>,
        cx: &mut Context<'_, Command>,
    ) {
        // A direction may have been released while the game was paused.
        self.obey_pad(cx);
        let stride = self.clock_ms / (2 * BEAT_MS);
        self.clock_ms = self.clock_ms.wrapping_add(elapsed_ms);
        if stride != self.clock_ms / (2 * BEAT_MS)
            && view.rigger().is_some_and(|rigger| rigger.is_walking())
        {
            cx.cue(Cue::Step);
        }
    }

    /// Catches up with a tick.
    pub(super) fn follow(&mut self, view: View<'_>) {
        let Some(rigger) = view.rigger() else { return };
        (self.was, self.is) = (self.is, rigger.at);
        if self.is.x != self.was.x {
            self.faces_left = self.is.x < self.was.x;
        }
        self.pose = match rigger.task() {
            _ if self.is != self.was => Pose::Walk,
            Some(Task::Chore(_)) => Pose::Crouch,
            Some(Task::Tarp) => Pose::Tarp,
            Some(_) => Pose::Haul,
            None => Pose::Stand,
        };
    }

    pub(super) fn figure(&self, between_ticks: i32) -> Figure {
        let along = |was: i16, is: i16| lerp(was.into(), is.into(), between_ticks) as i16;
        Figure {
            at: rig::Point { x: along(self.was.x, self.is.x), y: along(self.was.y, self.is.y) },
            pose: self.pose,
            faces_left: self.faces_left,
            beat: (self.clock_ms / BEAT_MS) as u8,
        }
    }
}

/// The rigger, the rope to a corner that they are holding, and over their head their progress or
/// else a pointer.
pub(super) fn draw(canvas: &mut Canvas<'_>, view: View<'_>, diorama: &Diorama, figure: &Figure) {
    diorama.draw_rigger(canvas, view, figure);
    let head =
        diorama.camera.foot(figure.at) - Point::new(0, figure.sprite(&diorama.camera).height());
    if let Some(Task::Brace(corner)) = view.rigger().and_then(|rigger| rigger.working())
        && let Some(corner) = view.corner(corner)
    {
        let reach = diorama.camera.pick(4, 7) * if figure.faces_left { -1 } else { 1 };
        let hands = head + Point::new(reach, diorama.camera.pick(5, 8));
        for (aside, color) in [(-1, INK), (2, INK), (0, WHITE), (1, GOLD[4])] {
            let aside = Point::new(aside, 0);
            canvas.line(hands + aside, diorama.eye(corner.anchor) + aside, color);
        }
        return;
    }
    match view.progress() {
        Some(done) => ui::meter(
            canvas,
            Rect::new(head.x - 12, head.y - 6, 24, 6),
            done.0.into(),
            100,
            LEAF[4],
        ),
        None if figure.pose == Pose::Tarp => {}
        None => center(canvas, &MARK_POINTER, head),
    }
}
