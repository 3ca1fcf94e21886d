//! The dog that minds the yard: it waits by the bed, and runs down what the rigger leaves.

use callout_core::rig::{self, Aid, View};

use crate::art::rig::{self as art, small};
use crate::engine::gfx::{Blit, Canvas, Point};
use crate::rig::yard::Camera;

/// The milliseconds that it takes to run a pixel.
const PIXEL_MS: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Kelpie {
    at: Point,
    goal: Point,
    faces_left: bool,
}

impl Kelpie {
    /// There is one only if the ute has brought it.
    pub(super) fn open(view: View<'_>, camera: &Camera) -> Option<Self> {
        let bed = view.yard().bed.area;
        let at = camera.foot(rig::Point { x: bed.x + bed.width / 6, y: bed.y + bed.depth + 130 });
        let is_here = view.aids().iter().any(|(_, aid)| matches!(aid, Aid::Minder { .. }));
        is_here.then_some(Self { at, goal: at, faces_left: false })
    }

    /// Sends it to whatever it has stopped last.
    pub(super) fn call(&mut self, view: View<'_>, camera: &Camera) {
        if let Some(chore) = view.chores().filter(|chore| view.was_minded(chore.index)).last() {
            self.goal = camera.foot(chore.at) + Point::new(camera.pick(-12, -20), 2);
            self.faces_left = self.goal.x < self.at.x;
        }
    }

    pub(super) fn advance(&mut self, elapsed_ms: u32) {
        let (away, most) = (self.goal - self.at, elapsed_ms.div_ceil(PIXEL_MS).min(100) as i32);
        self.at += Point::new(away.x.clamp(-most, most), away.y.clamp(-most, most));
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, camera: &Camera, clock_ms: u32) {
        let sprite = match self.at == self.goal {
            true => camera.pick(&small::KELPIE, &art::KELPIE),
            false => {
                &camera.pick(&small::KELPIE_RUN, &art::KELPIE_RUN)[(clock_ms >> 6) as usize % 2]
            }
        };
        let (x, y) = (self.at.x - sprite.width() / 2, self.at.y + 1 - sprite.height());
        canvas.blit(sprite, x, y, Blit::PLAIN.flip(self.faces_left));
    }
}
