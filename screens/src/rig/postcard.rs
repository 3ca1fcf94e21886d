//! A yard as a picture for a job card.

use callout_core::SiteKey;
use callout_core::format::Pack;
use callout_core::rig::Yard;

use super::yard::{Air, Camera, Happenings, Order, Set};
use crate::engine::gfx::{Canvas, Rect};

/// The narrowest that a whole yard can be drawn and still be told from another.
const NARROWEST: i32 = 76;

/// Fills `rect` with a picture of the yard `site` on a fine morning, if `pack` has that yard.
pub fn draw_site(canvas: &mut Canvas<'_>, rect: Rect, pack: Pack<'_>, site: SiteKey) {
    canvas.with_gallery(crate::art::gallery(pack)).clipped(rect, |canvas| {
        let Some(yard) = pack.get::<Yard<'_>>(site) else { return };
        // The yard keeps its proportions, and whatever does not fit is cropped.
        let width = rect.w.max(NARROWEST).max(rect.h * 3 / 2);
        let height = (width * 9 / 16).max(rect.h);
        let frame =
            Rect::new(rect.x - (width - rect.w) / 2, rect.y - (height - rect.h) / 3, width, height);
        let (camera, now) = (Camera::fit(&yard, frame, 0), Happenings::default());
        let order = Order::of(&yard, &camera, &now, canvas.gallery());
        Set { yard: &yard, camera: &camera, air: &Air::default() }.draw(canvas, &now, &order, None);
    });
}
