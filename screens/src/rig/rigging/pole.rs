//! Carrying the ute's pole about the yard, to stand it where an anchor is wanted.

use callout_core::rig::{self, Pole, View};

use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::palette::{GOLD, INK, RED};
use crate::engine::ui::{self, Controls, Focus, Pad};
use crate::rig::yard::{Camera, Spot};
use crate::screen::Context;
use crate::words::{hint, rig as say};

/// How far one press of the d-pad carries it.
const STEP_CM: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Stand,
    ChangeHeight,
    PutBack,
}

/// The button that picks the pole up, in a corner of the `yard`.
pub(super) const fn button(yard: Rect) -> Rect {
    Rect::new(yard.x + 3, yard.bottom() - 18, 44, 15)
}

/// The pole in the rigger's hands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Carried(pub(super) Pole);

impl Carried {
    /// From where it stands, or else from in front of the bed.
    pub(super) fn pick_up(view: View<'_>) -> Self {
        let bed = view.yard().bed.area;
        let at = view.yard().bounds().nearest(rig::Point { x: bed.x, y: bed.y + bed.depth + 100 });
        Self(view.pole().unwrap_or(Pole { at, is_tall: true }))
    }

    pub(super) fn controls(self) -> Controls<Action> {
        let mut controls = Controls::default();
        let other_height = if self.0.is_tall { say::RING_LOW } else { say::RING_HIGH };
        controls.pad(Pad::All, hint::MOVE).key(Button::A, Action::Stand, say::STAND_IT);
        controls.key(Button::X, Action::ChangeHeight, other_height);
        controls.key(Button::B, Action::PutBack, hint::BACK);
        controls
    }

    /// Follows the d-pad and the pointer, and returns what else the player chose.
    pub(super) fn input<C>(
        &mut self,
        input: Input,
        view: View<'_>,
        camera: &Camera,
        cx: &mut Context<'_, C>,
    ) -> Option<Action> {
        let (Self(pole), bounds) = (&mut *self, view.yard().bounds());
        if let Input::Point(at) | Input::Click(at) = input
            && camera.frame.contains(at)
        {
            pole.at = bounds.nearest(camera.ground_under(at));
            cx.redraw();
            return matches!(input, Input::Click(_)).then_some(Action::Stand);
        }
        if let Some(way) = input.button().and_then(Button::direction) {
            let step = |from: i16, way: i32| from + (way * STEP_CM) as i16;
            pole.at =
                bounds.nearest(rig::Point { x: step(pole.at.x, way.x), y: step(pole.at.y, way.y) });
        }
        self.controls().respond(input, &mut Focus::default(), cx)
    }

    /// Its outline, which is red over the bed, where it cannot stand.
    pub(super) fn draw(self, canvas: &mut Canvas<'_>, view: View<'_>, camera: &Camera) {
        let Self(pole) = self;
        let (foot, eye) =
            (camera.foot(pole.at), camera.spot(Spot::above(pole.at, pole.height().into())));
        let color = if view.yard().bed.area.contains(pole.at) { RED[3] } else { GOLD[4] };
        let shaft = Rect::new(foot.x - 1, eye.y, 2, foot.y - eye.y);
        canvas.fill(shaft.inset(-1, 0), INK);
        canvas.fill(shaft, color);
        for (radius, color) in [(4, INK), (3, color), (1, INK)] {
            canvas.disc(eye.x, eye.y, radius, color);
        }
        let base = foot - Point::new(6, 4);
        ui::brackets(canvas, Rect::new(base.x, base.y, 12, 8));
    }
}
