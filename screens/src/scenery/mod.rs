//! Backdrops that several screens paint: the coast, the verandah and the desk.

mod land;
mod planks;
mod sky;
mod verandah;

pub(crate) use land::{cottages, headland, sail, shrubs, skyline, street};
pub(crate) use planks::draw_planks;
pub(crate) use sky::{Hour, clouds, gulls, rain, seascape};
pub(crate) use verandah::verandah;

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;

/// Paints a picture into `rect`. Pictures are composed for a small screen, so the wide layout
/// shows them at twice the size.
pub(crate) fn picture(
    canvas: &mut Canvas<'_>,
    rect: Rect,
    layout: Layout,
    paint: &dyn Fn(&mut Canvas<'_>, Rect),
) {
    if layout.is_wide() {
        canvas.magnified(rect, paint);
    } else {
        canvas.clipped(rect, |canvas| {
            canvas.shifted(rect.x, rect.y, |canvas| paint(canvas, Rect { x: 0, y: 0, ..rect }));
        });
    }
}
