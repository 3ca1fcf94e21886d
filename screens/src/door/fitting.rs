//! One garment on a few patrons, for the editor.

use callout_core::door::{Build, Face, Feature, Figure, Hair, Jaw, Outfit, Whiskers};

use super::doll::{self, Pose};
use super::pen::Pen;
use crate::engine::gfx::{Canvas, Point};
use crate::engine::palette::SLATE;

const MODELS: [(Hair, Jaw); 3] =
    [(Hair::Quiff, Jaw::Square), (Hair::Long, Jaw::Round), (Hair::Bald, Jaw::Pointed)];
const PITCH: i32 = doll::WIDTH * 3 / 2;

/// The size of what [`draw_fitting`] draws.
pub const FITTING_SIZE: Point = Point::new(PITCH * MODELS.len() as i32, doll::HEIGHT + 8);

/// Draws patrons of different colouring who wear `feature`, each close up and as in the queue.
pub fn draw_fitting(canvas: &mut Canvas<'_>, feature: Feature) {
    let pen = &mut Pen::new(canvas, 0, 0, 1);
    pen.fill(0, 0, FITTING_SIZE.x, FITTING_SIZE.y, SLATE[2]);
    for (nth, (hair, jaw)) in (0..).zip(MODELS) {
        let face =
            Face { jaw, hair, shade: 2 * nth, tone: nth, whiskers: Whiskers::Shaven, mien: nth };
        let mut outfit = Outfit::default().with(feature);
        outfit.dye = nth;
        let figure = Figure::new(face, Build::Tall, outfit);
        let (x, y) = (i32::from(nth) * PITCH + doll::WIDTH / 2 + 4, FITTING_SIZE.y - 4);
        doll::close(pen, x, y, &figure, &Pose::default());
        doll::far(pen, x + doll::WIDTH * 2 / 3, y, &figure, &Pose::default());
    }
}
