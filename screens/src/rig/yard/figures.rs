//! What is drawn from sprites: the client's things, the chores and the rigger.

use callout_core::rig::{Chore, ChoreKind, ChoreState, Prop, PropLook};

use super::Set;
use super::brush::{contact_shadow, pole, stand};
use super::camera::{Camera, Detail};
use crate::art::rig::{self as art, small};
use crate::engine::gfx::{Blit, Canvas, Image, Paint, Point, Rect, Sprite};
use crate::engine::motion::sin;
use crate::engine::palette::{INK, Recolor, SKY, SLATE};

/// No sprite that stands on the ground is taller than this many pixels.
pub(super) const TALLEST: i32 = 42;
const WASHING_LINE_CM: i32 = 150;

/// What the rigger is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rig) enum Pose {
    Stand,
    Cheer,
    Slump,
    Walk,
    Haul,
    Crouch,
    /// Holding a tarp over the bed.
    Tarp,
}

/// The player's figure, as it is drawn in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rig) struct Figure {
    pub(in crate::rig) at: callout_core::rig::Point,
    pub(in crate::rig) pose: Pose,
    pub(in crate::rig) faces_left: bool,
    /// Counts up as a pose is animated.
    pub(in crate::rig) beat: u8,
}

impl Figure {
    /// The pixels that the rigger may take up while working at `place`.
    pub(in crate::rig) fn room_at(place: callout_core::rig::Point, camera: &Camera) -> Rect {
        let (foot, size) =
            (camera.foot(place), camera.pick(&small::rigger::STAND, &art::rigger::STAND));
        Rect::new(foot.x - size.width() / 2, foot.y - size.height(), size.width(), size.height())
            .inset(-camera.size(35), -camera.rise(50))
    }

    pub(in crate::rig) fn sprite(&self, camera: &Camera) -> &'static Sprite {
        use art::rigger as large;
        use art::small::rigger as small;
        let beat = usize::from(self.beat);
        match self.pose {
            Pose::Stand => camera.pick(&small::STAND, &large::STAND),
            Pose::Cheer | Pose::Tarp => camera.pick(&small::CHEER, &large::CHEER),
            Pose::Slump => camera.pick(&small::SLUMP, &large::SLUMP),
            Pose::Walk => &camera.pick(&small::WALK, &large::WALK)[beat % 4],
            Pose::Haul => &camera.pick(&small::HAUL, &large::HAUL)[beat / 2 % 2],
            Pose::Crouch => &camera.pick(&small::CROUCH, &large::CROUCH)[beat / 2 % 2],
        }
    }
}

impl Set<'_> {
    pub(super) fn prop(&self, canvas: &mut Canvas<'_>, prop: &Prop, broken: bool) {
        if self.camera.detail > Detail::Thumbnail {
            self.look(canvas, prop.look, self.camera.foot(prop.at), broken);
        }
    }

    fn look(&self, canvas: &mut Canvas<'_>, look: PropLook, foot: Point, broken: bool) {
        let props = self.camera.pick(&small::prop::FOLDER, &art::prop::FOLDER);
        if let Some(image) = canvas.find(props, look) {
            self.belonging(canvas, &image, foot, broken);
        }
    }

    pub(super) fn debris(&self) -> &'static Sprite {
        self.camera.pick(&small::DEBRIS, &art::DEBRIS)
    }

    pub(super) fn chook<'c>(&self, canvas: &Canvas<'c>) -> Image<'c> {
        canvas.image_of(self.camera.pick(&small::CHOOK, &art::CHOOK))
    }

    /// A broken thing has its top knocked off and lying beside it.
    fn belonging(&self, canvas: &mut Canvas<'_>, sprite: &Image<'_>, foot: Point, broken: bool) {
        contact_shadow(canvas, foot, sprite.width() - 2);
        if !broken {
            return stand(canvas, sprite, foot, Blit::PLAIN);
        }
        let (half, dull) = (sprite.height() / 2, Blit::PLAIN.recolor(&Recolor::DARKER));
        let wreck =
            Rect::new(foot.x - 2 * sprite.width(), foot.y + 1 - half, 4 * sprite.width(), half);
        canvas.clipped(wreck, |canvas| stand(canvas, sprite, foot, dull));
        canvas.clipped(wreck.moved(0, 3), |canvas| {
            let fallen = Point::new(sprite.width().min(24) * 3 / 4, sprite.height() - half + 3);
            stand(canvas, sprite, foot + fallen, dull.flip(true));
        });
        stand(canvas, &canvas.image_of(self.debris()), foot + Point::new(-2, 5), Blit::PLAIN);
    }

    pub(super) fn chore(&self, canvas: &mut Canvas<'_>, chore: &Chore) {
        let (camera, missed) = (self.camera, chore.state == ChoreState::Missed);
        let waiting = matches!(chore.state, ChoreState::Waiting { .. });
        let rattle = if waiting { self.air.flutter(chore.index.into()) / 64 } else { 0 };
        let foot = camera.foot(chore.at);
        match chore.kind {
            ChoreKind::Bin => {
                let bin = canvas.image_of(camera.pick(&small::BIN, &art::BIN));
                self.belonging(canvas, &bin, foot - Point::new(0, rattle.abs()), missed);
            }
            // What runs away is seen only while it is on the run.
            ChoreKind::Chook if waiting => {
                let how = Blit::PLAIN.flip(self.air.phase & 128 != 0);
                contact_shadow(canvas, foot, camera.pick(5, 7));
                let hop = Point::new(0, (self.air.phase >> 4) & 3);
                stand(canvas, &self.chook(canvas), foot - hop, how);
            }
            ChoreKind::Brolly if waiting => {
                let turn = (self.air.phase >> 5) as usize % 4;
                let brolly = canvas.image_of(&camera.pick(&small::BROLLY, &art::BROLLY)[turn % 2]);
                contact_shadow(canvas, foot, camera.pick(7, 11));
                let hop = Point::new(0, sin(self.air.phase).abs() / 48);
                stand(canvas, &brolly, foot - hop, Blit::PLAIN.flip(turn >= 2));
            }
            ChoreKind::Pots if chore.state == ChoreState::Done => {}
            ChoreKind::Pots => {
                self.look(canvas, PropLook::Pots, foot + Point::new(rattle, 0), missed);
            }
            ChoreKind::Washing => {
                let washing = &canvas.image_of(camera.pick(&small::WASHING, &art::WASHING));
                let (reach, line) =
                    (washing.width() / 2 + 2, foot.y - camera.rise(WASHING_LINE_CM));
                for x in [foot.x - reach, foot.x + reach] {
                    pole(
                        canvas,
                        Point::new(x, foot.y),
                        Point::new(x, line),
                        camera.pick(1, 2),
                        [SLATE[5], SLATE[4], SLATE[3]],
                    );
                }
                canvas.span(foot.x - reach..foot.x + reach, line + 1, SLATE[6]);
                if missed {
                    stand(
                        canvas,
                        washing,
                        foot + Point::new(5, 4),
                        Blit::PLAIN.recolor(&Recolor::DARKER),
                    );
                } else if chore.state != ChoreState::Done {
                    stand(
                        canvas,
                        washing,
                        Point::new(foot.x + rattle, line + washing.height() - 1),
                        Blit::PLAIN,
                    );
                }
            }
            ChoreKind::Chook | ChoreKind::Brolly => {}
            _ if waiting => self.thrown(canvas, chore),
            _ => {}
        }
    }

    /// The rigger, with their shadow and whatever they are holding.
    pub(in crate::rig) fn rigger(&self, canvas: &mut Canvas<'_>, figure: &Figure) {
        let (sprite, foot) = (figure.sprite(self.camera), self.camera.foot(figure.at));
        contact_shadow(canvas, foot, self.camera.pick(9, 15));
        if figure.pose == Pose::Tarp {
            self.tarp(canvas, figure);
        }
        stand(canvas, &canvas.image_of(sprite), foot, Blit::PLAIN.flip(figure.faces_left));
    }

    /// The rigger as they show through cloth.
    pub(in crate::rig) fn silhouette(&self, canvas: &mut Canvas<'_>, figure: &Figure) {
        let sprite = canvas.image_of(figure.sprite(self.camera));
        let how = Blit::PLAIN.flip(figure.faces_left).stencil(Paint::Dither(INK, 12));
        stand(canvas, &sprite, self.camera.foot(figure.at), how);
    }

    /// A tarp over the bed, from the rigger's raised hands.
    fn tarp(&self, canvas: &mut Canvas<'_>, figure: &Figure) {
        let (camera, bed) = (self.camera, self.yard.bed.area);
        let hands = camera.foot(figure.at) - Point::new(0, camera.pick(19, 31));
        let (reach, flap) = (camera.size(bed.width.into()) / 3, self.air.flutter(0) / 64);
        // It is held up by the middle, so it hangs to either side like a tent.
        let (back, eave) = (Point::new(0, -camera.pick(6, 12)), camera.pick(5, 9));
        for (side, color) in [(-1, SKY[5]), (1, SKY[4])] {
            let edge = hands + Point::new(side * reach, eave + side * flap);
            let corners = [hands, hands + back, edge + back - Point::new(side * 3, 0), edge];
            canvas.polygon(&corners, color);
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                canvas.line(from, to, SKY[1]);
            }
        }
    }
}
