//! A yard on a fine morning with no game around it, for the editor.

use callout_core::rig::{self, AnchorLook, ChoreKind, Plan, Yard};

use super::brush::stand;
use super::{Air, Camera, Happenings, Order, Set, Spot, Thing};
use crate::engine::gfx::{Blit, Canvas, Point, Rect};
use crate::rig::sail::{Mesh, Motion};

/// One view of a yard. It can be kept while the yard changes, so that the picture holds still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch(Camera);

/// The part of a yard to draw with nothing around it. Of a list, it is the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the yard's field of that name")]
pub enum Specimen {
    Anchor,
    Prop,
    Scenery,
    Bed,
    House,
}

impl Sketch {
    /// The view that fits `yard` into `frame`.
    pub fn of(yard: &Yard<'_>, frame: Rect) -> Self {
        Self(Camera::fit(yard, frame, 0))
    }

    /// The pixel that is `height_cm` above the ground at `at`.
    pub fn pixel(&self, at: rig::Point, height_cm: i32) -> Point {
        self.0.spot(Spot::above(at, height_cm))
    }

    /// The ground under a pixel.
    pub fn ground_under(&self, pixel: Point) -> rig::Point {
        self.0.ground_under(pixel)
    }

    /// Paints the whole frame, with the sail of `plan` if there is one.
    pub fn draw(&self, canvas: &mut Canvas<'_>, yard: &Yard<'_>, plan: Option<&Plan>) {
        let corners = plan.into_iter().flat_map(|plan| &plan.corners);
        let ties = corners.filter_map(|corner| yard.anchor(corner.anchor)).map(|it| it.at);
        let bed = yard.bed.area;
        let now = Happenings {
            sail_front: ties.clone().map(|at| at.y).fold(bed.y + bed.depth, i16::max),
            shelter: ties.map(|at| self.0.foot(at)).collect(),
            ..Happenings::default()
        };
        let sail = plan.and_then(|plan| Mesh::of(yard, plan, &self.0, &Motion::default()));
        let order = Order::of(yard, &self.0, &now, canvas.gallery());
        canvas.clipped(self.0.frame, |canvas| {
            self.on_set(yard, |set| set.draw(canvas, &now, &order, sail.as_ref()));
        });
    }

    /// Stands an odd job at `at`. A night shows only those that its storm has loosened.
    pub fn draw_chore(
        &self,
        canvas: &mut Canvas<'_>,
        yard: &Yard<'_>,
        kind: ChoreKind,
        at: rig::Point,
    ) {
        self.on_set(yard, |set| {
            let picture = set.thrown_picture(canvas, kind);
            stand(canvas, &picture, self.0.foot(at), Blit::PLAIN);
        });
    }

    /// Paints one part of `yard`, and leaves the rest of the canvas as it is.
    pub fn draw_alone(&self, canvas: &mut Canvas<'_>, yard: &Yard<'_>, part: Specimen) {
        let now = Happenings::default();
        let is_last = |index: u8, count: usize| usize::from(index) + 1 == count;
        let is_wanted = |thing: &Thing| match *thing {
            Thing::Anchor(index) | Thing::PicturedAnchor(index) => {
                part == Specimen::Anchor && is_last(index, yard.anchors.len())
            }
            Thing::Scenery(index) | Thing::PicturedScenery(index) => {
                part == Specimen::Scenery && is_last(index, yard.scenery.len())
            }
            Thing::Prop(index) => part == Specimen::Prop && is_last(index, yard.props.len()),
            Thing::Plants => part == Specimen::Bed,
            Thing::Chore(_) | Thing::Sail => false,
        };
        let is_on_house = yard.anchors.last().is_some_and(|it| it.look == AnchorLook::Fascia);
        let order = Order::of(yard, &self.0, &now, canvas.gallery());
        self.on_set(yard, |set| {
            match (part, yard.scenery.last()) {
                (Specimen::House, _) => set.house(canvas),
                (Specimen::Anchor, _) if is_on_house => set.house(canvas),
                (Specimen::Scenery, Some(piece)) => set.flat_scenery(canvas, piece),
                (Specimen::Bed, _) => set.soil(canvas),
                _ => {}
            }
            for thing in order.0.iter().map(|standing| standing.thing).filter(is_wanted) {
                set.thing(canvas, thing, &now, None);
            }
        });
    }

    fn on_set(&self, yard: &Yard<'_>, draw: impl FnOnce(&Set<'_>)) {
        draw(&Set { yard, camera: &self.0, air: &Air::default() });
    }
}
