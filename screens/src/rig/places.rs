//! How each layout is divided between the yard and its panels.

use callout_core::rig::Stage;

use crate::engine::gfx::Rect;
use crate::engine::layout::Layout;

const SIDE_WIDTH: i32 = 186;
/// Rows at the top of the picture that the forecast, a tip or the news may hide.
pub(super) const NOTICES_DEPTH: i32 = 38;

/// The parts of the screen above the hint bar.
#[derive(Clone, Copy, Debug)]
pub(super) struct Places {
    /// The picture.
    pub(super) yard: Rect,
    /// The strip under it.
    pub(super) strip: Rect,
    /// The panel beside both. It is empty in a storm, and in the compact layouts.
    pub(super) side: Rect,
}

impl Places {
    pub(super) fn of(layout: Layout, stage: Stage) -> Self {
        let mut yard = layout.stage();
        let side =
            yard.cut_right(if stage == Stage::Storm { 0 } else { layout.pick(SIDE_WIDTH, 0) });
        let strip = yard.cut_bottom(match stage {
            Stage::Rigging => layout.pick(32, 52),
            Stage::Storm => layout.pick(16, 14),
            Stage::Debrief => layout.pick(56, 80),
        });
        Self { yard, strip, side }
    }
}

/// `rect`, moved just far enough to lie inside `bounds`.
pub(super) fn kept_inside(rect: Rect, bounds: Rect) -> Rect {
    let x = rect.x.min(bounds.right() - rect.w).max(bounds.x);
    let y = rect.y.min(bounds.bottom() - rect.h).max(bounds.y);
    Rect { x, y, ..rect }
}
