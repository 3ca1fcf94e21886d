//! A campaign's pictures of what is otherwise painted: houses, anchors, scenery and the horizon.
//!
//! Houses and anchors come in any height, so their pictures are in three equal parts. The top
//! stands above the gutter or the eye, the bottom stands on the ground, and the middle repeats
//! between them. A house comes in any width too, and is cut likewise from left to right.

use callout_core::rig::{Anchor, Family, Scenery};

use super::brush::{contact_shadow, stand};
use super::camera::{Spot, patch};
use super::{Hour, Set};
use crate::engine::gfx::{Blit, Canvas, Image, Point, Rect};
use crate::engine::palette::{EVENING, Recolor};

/// The height of each of a picture's three parts.
pub(super) fn third(image: &Image<'_>) -> i32 {
    (image.height() / 3).max(1)
}

impl Set<'_> {
    fn at_this_hour(&self) -> Blit<'static> {
        if self.air.hour == Hour::Night { Blit::PLAIN.recolor(&EVENING) } else { Blit::PLAIN }
    }

    pub(super) fn pictured_house(&self, canvas: &mut Canvas<'_>, image: &Image<'_>) {
        let (wall, bay, how) = (self.house_wall(), (image.width() / 3).max(1), self.at_this_hour());
        // Whole bays only, so the house may be a little wider than its wall.
        let bays = ((wall.w + bay - 1) / bay).max(2);
        let roof = wall.y - third(image);
        for nth in 0..bays {
            let part = i32::from(nth > 0) + i32::from(nth == bays - 1);
            let column = Rect { x: wall.center().x - bays * bay / 2 + nth * bay, w: bay, ..wall };
            let x = column.x - part * bay;
            canvas.clipped(Rect { y: roof, h: third(image), ..column }, |canvas| {
                canvas.image(image, x, roof, how);
            });
            upright(canvas, image, x, column, how);
        }
    }

    /// The top of a tree moves with the wind, and the top of anything torn hangs askew.
    pub(super) fn pictured_anchor(
        &self,
        canvas: &mut Canvas<'_>,
        image: &Image<'_>,
        anchor: &Anchor<'_>,
        torn: bool,
    ) {
        let (foot, eye) = (self.camera.foot(anchor.at), self.camera.spot(Spot::eye_of(anchor)));
        let (x, how) = (foot.x - image.width() / 2, self.at_this_hour());
        upright(canvas, image, x, Rect::new(x, eye.y, image.width(), foot.y + 1 - eye.y), how);
        let mut top = Rect::new(x, eye.y - third(image), image.width(), third(image));
        if anchor.family == Family::Tree {
            top.x += self.air.sway(i32::from(anchor.at.x) / 32) / 96;
        }
        if torn {
            top = top.moved(self.camera.size(45), self.camera.rise(45));
            stand(canvas, &canvas.image_of(self.debris()), foot + Point::new(-2, 5), Blit::PLAIN);
        }
        let how = if torn { Blit::PLAIN.recolor(&Recolor::DARKER) } else { how };
        canvas.clipped(top, |canvas| canvas.image(image, top.x, top.y, how));
    }

    /// It stands in the middle of the front of its patch.
    pub(super) fn pictured_scenery(
        &self,
        canvas: &mut Canvas<'_>,
        image: &Image<'_>,
        piece: &Scenery,
    ) {
        let area = patch(piece.area);
        let foot = self.camera.at(area.center().x, area.bottom(), 0);
        contact_shadow(canvas, foot, image.width() - 2);
        stand(canvas, image, foot, self.at_this_hour());
    }

    /// It stands on the back of the yard, and repeats from side to side.
    pub(super) fn pictured_horizon(&self, canvas: &mut Canvas<'_>, image: &Image<'_>) {
        let (frame, y) = (self.camera.frame, self.camera.row(0) - image.height());
        for x in (frame.x..frame.right()).step_by(image.width().max(1) as usize) {
            canvas.image(image, x, y, self.at_this_hour());
        }
    }
}

/// Fills `area` upward with the bottom part of `image`, whose left edge is at `x`, and then with
/// its middle part as often as it takes.
fn upright(canvas: &mut Canvas<'_>, image: &Image<'_>, x: i32, area: Rect, how: Blit<'_>) {
    let third = third(image);
    canvas.clipped(area, |canvas| {
        let (mut bottom, mut part) = (area.bottom(), 2);
        while bottom > canvas.visible().y {
            let storey = Rect { y: bottom - third, h: third, ..area };
            canvas.clipped(storey, |canvas| canvas.image(image, x, storey.y - part * third, how));
            (bottom, part) = (storey.y, 1);
        }
    });
}
