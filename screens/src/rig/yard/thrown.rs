//! What gusts throw: working loose, tied down, in the air, and where it came down.

use callout_core::rig::{Chore, ChoreKind, ChoreState, PropLook, Stake, Yard};

use super::Set;
use super::brush::{contact_shadow, stand};
use super::camera::{Camera, Spot};
use crate::art::rig::{self as art, small};
use crate::engine::gfx::{Blit, Canvas, Image, Point};
use crate::engine::motion::{ONE, sin};
use crate::engine::palette::{GOLD, Recolor, WOOD};

/// The ticks that a thing takes to blow into the yard.
const ARRIVES_IN: i32 = 7;
/// How high a flight rises above a straight line.
const ARC_CM: i32 = 170;

/// Where a thrown thing comes down.
pub(in crate::rig) fn landing(yard: &Yard<'_>, chore: &Chore) -> Spot {
    let is_sail = matches!(chore.stake, Stake::Corner(..));
    let anchor = yard.anchors.iter().find(|anchor| is_sail && anchor.at == chore.to);
    anchor.map_or(Spot::above(chore.to, 35), Spot::eye_of)
}

/// The pixel `t` 256ths of the way along a flight.
pub(in crate::rig) fn along_flight(from: Point, to: Point, t: i32, camera: &Camera) -> Point {
    let along = |from: i32, to: i32| from + (((to - from) * t) >> 8);
    let lift = (camera.rise(ARC_CM) * t * (ONE - t)) >> 14;
    Point::new(along(from.x, to.x), along(from.y, to.y) - lift)
}

/// Whether a thrown thing has yet to come to rest, and so must not be hidden by anything.
pub(in crate::rig) fn is_loose(chore: &Chore) -> bool {
    let is_flying = chore.state == ChoreState::Missed && chore.overdue < Chore::FLIGHT;
    chore.stake != Stake::Tip && (is_flying || matches!(chore.state, ChoreState::Waiting { .. }))
}

/// Where a chore stands or lies when it is not moving.
pub(super) fn resting_place(chore: &Chore) -> callout_core::rig::Point {
    let has_flown = chore.stake != Stake::Tip && chore.state == ChoreState::Missed;
    // Wreckage slides on a little, so that what it hit can be seen.
    let slid = |from: i16, to: i16| to + (to - from).signum() * 70;
    match has_flown {
        true => callout_core::rig::Point { x: slid(chore.at.x, chore.to.x), y: chore.to.y + 45 },
        false => chore.at,
    }
}

impl Set<'_> {
    pub(super) fn thrown_picture<'c>(&self, canvas: &Canvas<'c>, kind: ChoreKind) -> Image<'c> {
        let camera = self.camera;
        let pictured = canvas.find(camera.pick(&small::threat::FOLDER, &art::threat::FOLDER), kind);
        let pots =
            || canvas.find(camera.pick(&small::prop::FOLDER, &art::prop::FOLDER), PropLook::Pots);
        pictured.or_else(|| pots().filter(|_| kind == ChoreKind::Pots)).unwrap_or_else(|| {
            canvas.image_of(match kind {
                ChoreKind::Washing => camera.pick(&small::WASHING, &art::WASHING),
                ChoreKind::Chook => camera.pick(&small::CHOOK, &art::CHOOK),
                ChoreKind::Brolly => &camera.pick(&small::BROLLY, &art::BROLLY)[0],
                _ => camera.pick(&small::BIN, &art::BIN),
            })
        })
    }

    pub(in crate::rig) fn thrown(&self, canvas: &mut Canvas<'_>, chore: &Chore) {
        let (camera, image) = (self.camera, self.thrown_picture(canvas, chore.kind));
        let (foot, between) = (camera.foot(chore.at), self.air.between_ticks);
        // A chook looks where it is going. Anything else may have lettering on it.
        let facing = Blit::PLAIN.flip(chore.kind == ChoreKind::Chook && chore.to.x < chore.at.x);
        match chore.state {
            ChoreState::Waiting { left, of } => {
                let waited = i32::from((of - left).0);
                let arrived = (waited * ONE + between) / ARRIVES_IN;
                // While the player has time to look, it is by its bubble and not in the air.
                let aloft = if self.air.is_held { 0 } else { (ONE - arrived).max(0) };
                let blown = Point::new(self.air.lean * camera.size(220) / ONE, camera.rise(260));
                // It bucks harder as its time runs out.
                let buck = 1 + waited * camera.pick(3, 6) / i32::from(of.0).max(1);
                let hop = sin(self.air.phase * 2 + i32::from(chore.index) * 60).abs() * buck / ONE;
                contact_shadow(canvas, foot, image.width() - 2);
                stand(canvas, &image, foot - blown * aloft / ONE - Point::new(0, hop), facing);
            }
            ChoreState::Missed if is_loose(chore) => {
                let t = (i32::from(chore.overdue.0) * ONE + between) / i32::from(Chore::FLIGHT.0);
                let at = along_flight(foot, camera.spot(landing(self.yard, chore)), t, camera);
                stand(
                    canvas,
                    &image,
                    at + Point::new(0, image.height() / 3),
                    facing.flip(t & 64 != 0),
                );
            }
            ChoreState::Missed => {
                let foot = camera.foot(resting_place(chore));
                stand(canvas, &image, foot, facing.recolor(&Recolor::DARKER));
                stand(canvas, &canvas.image_of(self.debris()), foot + Point::new(0, 3), facing);
            }
            ChoreState::Done => {
                stand(canvas, &image, foot, facing.recolor(&Recolor::DARKER));
                let top = foot - Point::new(0, image.height() - 2);
                for side in [-1, 1] {
                    let peg = foot + Point::new(side * (image.width() / 2 + 2), 1);
                    canvas.line(top, peg, GOLD[3]);
                    canvas.line(peg, peg - Point::new(0, 2), WOOD[5]);
                }
            }
            ChoreState::Quiet => {}
            _ => {}
        }
    }
}
