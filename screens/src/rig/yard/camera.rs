//! Where things in a yard land on the screen.
//!
//! The view is from the front and above. Lines across the yard stay level and uprights stay
//! upright, so most things are rectangles; the back is a little narrower, which shows the side fences.

use callout_core::rig::{self, Yard};

use super::brush::Slab;
use crate::art::painted::Sizes;
use crate::engine::gfx::{Point, Rect};

/// Scales are pixels to the centimetre, shifted left by this.
const SHIFT: i32 = 12;
/// Height above the gutter that is always in the picture: the roof and some sky.
const ABOVE_EAVES_CM: i32 = 235;
/// Ground in front of the yard, so that nothing stands on the picture's edge.
const APRON_CM: i32 = 60;
/// Ground beside the front corners, likewise.
const VERGE_CM: i32 = 25;

/// A place in the air, in the yard's centimetres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::rig) struct Spot {
    pub(in crate::rig) x: i32,
    pub(in crate::rig) y: i32,
    pub(in crate::rig) z: i32,
}

impl Spot {
    pub(in crate::rig) fn above(at: rig::Point, z: i32) -> Self {
        Self { x: at.x.into(), y: at.y.into(), z }
    }

    /// Where a corner is tied to `anchor`.
    pub(in crate::rig) fn eye_of(anchor: &rig::Anchor<'_>) -> Self {
        Self::above(anchor.at, anchor.height.into())
    }

    /// The place `t` 256ths of the way to `to`.
    pub(in crate::rig) fn toward(self, to: Self, t: i32) -> Self {
        let along = |from: i32, to: i32| from + (((to - from) * t) >> 8);
        Self { x: along(self.x, to.x), y: along(self.y, to.y), z: along(self.z, to.z) }
    }
}

/// A patch of ground, as a [`Rect`] of centimetres.
pub(super) fn patch(area: rig::Rect) -> Rect {
    Rect::new(area.x.into(), area.y.into(), area.width.into(), area.depth.into())
}

/// How much can be shown at a camera's scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::rig) enum Detail {
    /// Too small for sprites.
    Thumbnail,
    /// The small sprites.
    Small,
    /// The large sprites.
    Large,
}

/// Fits one yard into one rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rig) struct Camera {
    pub(in crate::rig) frame: Rect,
    pub(in crate::rig) detail: Detail,
    /// The pixel at the middle of the yard's back edge.
    origin: Point,
    middle_cm: i32,
    across_at_back: i32,
    /// What each centimetre forward adds to the scale across, shifted left by [`SHIFT`] again.
    widening: i32,
    forward: i32,
    up: i32,
}

impl Camera {
    /// The gutter is kept at least `clearance` rows below the top of `frame`.
    pub(in crate::rig) fn fit(yard: &Yard<'_>, frame: Rect, clearance: i32) -> Self {
        // A tall anchor near the back stands as high in the picture as a gutter does.
        let tops = yard.anchors.iter().map(|anchor| i32::from(anchor.height - anchor.at.y / 2));
        let eaves = tops.fold(super::house::eaves_cm(yard), i32::max);
        let (width, depth) = (i32::from(yard.size.x).max(1), i32::from(yard.size.y).max(1));
        let by_width = (frame.w << SHIFT) / (width + 2 * VERGE_CM);
        let by_height =
            (frame.h << SHIFT) / ((eaves + ABOVE_EAVES_CM) * 3 / 4 + (depth + APRON_CM) * 7 / 15);
        let across = by_width.min(by_height).max(1);
        let up = across * 3 / 4;
        let spare = (frame.h << SHIFT) - eaves * up - (ABOVE_EAVES_CM * up).max(clearance << SHIFT);
        let forward = (spare / (depth + APRON_CM)).clamp(1, up.max(1));
        let ground = ((depth + APRON_CM) * forward) >> SHIFT;
        let narrowing = across / 7;
        Self {
            frame,
            detail: match (100 * across) >> SHIFT {
                ..10 => Detail::Thumbnail,
                10..23 => Detail::Small,
                _ => Detail::Large,
            },
            origin: Point::new(frame.center().x, frame.bottom() - ground),
            middle_cm: width / 2,
            across_at_back: across - narrowing,
            widening: (narrowing << SHIFT) / depth,
            forward,
            up,
        }
    }

    fn across_at(&self, y: i32) -> i32 {
        self.across_at_back + ((y * self.widening) >> SHIFT)
    }

    pub(in crate::rig) fn at(&self, x: i32, y: i32, z: i32) -> Point {
        let right = ((x - self.middle_cm) * self.across_at(y)) >> SHIFT;
        Point::new(self.origin.x + right, self.row(y) - self.rise(z))
    }

    pub(in crate::rig) fn spot(&self, spot: Spot) -> Point {
        self.at(spot.x, spot.y, spot.z)
    }

    pub(in crate::rig) fn foot(&self, at: rig::Point) -> Point {
        self.spot(Spot::above(at, 0))
    }

    /// The screen row of the ground at `y`.
    pub(in crate::rig) fn row(&self, y: i32) -> i32 {
        self.origin.y + ((y * self.forward) >> SHIFT)
    }

    /// The pixels that a height takes.
    pub(in crate::rig) fn rise(&self, cm: i32) -> i32 {
        (cm * self.up) >> SHIFT
    }

    /// The pixels that a thickness takes; at least one.
    pub(in crate::rig) fn size(&self, cm: i32) -> i32 {
        ((cm * self.across_at_back + (1 << SHIFT) / 2) >> SHIFT).max(1)
    }

    /// The ground under a pixel.
    pub(in crate::rig) fn ground_under(&self, pixel: Point) -> rig::Point {
        let on_map = |cm: i32| cm.clamp(0, rig::Point::FARTHEST.into());
        let y = on_map(((pixel.y - self.origin.y) << SHIFT) / self.forward);
        let x = on_map(((pixel.x - self.origin.x) << SHIFT) / self.across_at(y) + self.middle_cm);
        rig::Point { x: x as i16, y: y as i16 }
    }

    /// A level `area` at height `z`.
    pub(super) fn level(&self, area: Rect, z: i32) -> Slab {
        let edge = |y| (self.at(area.x, y, z), self.at(area.right(), y, z).x);
        let ((back, back_right), (front, front_right)) = (edge(area.y), edge(area.bottom()));
        Slab::new(back.y..front.y.max(back.y + 1), back.x..back_right, front.x..front_right)
    }

    /// The front of `area`, from one height up to another.
    pub(super) fn front(&self, area: Rect, from_z: i32, to_z: i32) -> Rect {
        let top_left = self.at(area.x, area.bottom(), to_z);
        let bottom_right = self.at(area.right(), area.bottom(), from_z);
        let size = bottom_right - top_left;
        Rect::new(top_left.x, top_left.y, size.x.max(1), size.y.max(1))
    }

    /// The one of `sizes` that suits its scale.
    pub(super) const fn sized<'s, T>(&self, sizes: &'s Sizes<T>) -> &'s T {
        match self.detail {
            Detail::Thumbnail => &sizes.tiny,
            Detail::Small => &sizes.small,
            Detail::Large => &sizes.large,
        }
    }

    /// The second value when the large sprites are in use, and otherwise the first.
    pub(in crate::rig) fn pick<T>(&self, small: T, large: T) -> T {
        if self.detail == Detail::Large { large } else { small }
    }
}
