//! Where the market's screen puts things.

use super::UTE_SIZE;
use crate::engine::gfx::Rect;
use crate::engine::layout::Layout;

/// The places of the screen's parts, in one layout.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) head: Rect,
    pub(super) scene: Rect,
    /// The kerb's row in the scene, before any magnifying.
    pub(super) kerb: i32,
    pub(super) stall: Rect,
    pub(super) counter: Rect,
    pub(super) ute: Rect,
    pub(super) goal: Rect,
    pub(super) detail: Rect,
    /// The first place in the tray.
    tile: Rect,
    gap: i32,
}

impl Places {
    /// For a ute that shows `tiles` places.
    pub(super) fn of(layout: Layout, tiles: usize) -> Self {
        let mut scene = layout.stage();
        let head = scene.cut_top(layout.pick(24, 14));
        if layout.is_wide() {
            return Self {
                head,
                scene,
                kerb: 68,
                stall: Rect::new(8, 66, 128, 80),
                counter: Rect::new(144, 34, 486, 114),
                ute: Rect::new(436, 164, 2 * UTE_SIZE.x, 2 * UTE_SIZE.y),
                goal: Rect::new(420, 256, 210, 78),
                detail: Rect::new(10, 256, 400, 78),
                tile: Rect::new(430 - tiles as i32 * 66, 164, 58, 58),
                gap: 8,
            };
        }
        // With many places, the ute's nose makes way for them.
        let (width, tray) = (scene.w, tiles as i32 * 33 + 5);
        let tail = (width - UTE_SIZE.x - 3).max(tray);
        Self {
            head,
            scene,
            kerb: 58,
            stall: Rect::new(3, 26, 64, 40),
            counter: Rect::new(72, 21, width - 77, 44),
            ute: Rect::new(tail, 76, UTE_SIZE.x, UTE_SIZE.y),
            goal: Rect::new(4, 121, width - 9, 21),
            detail: Rect::new(4, 147, width - 9, 75),
            tile: Rect::new(tail - tray + 5, 76, 28, 28),
            gap: 5,
        }
    }

    /// The `nth` of the market's `count` cards.
    pub(super) fn card(&self, nth: usize, count: usize) -> Rect {
        self.counter.column(nth as i32, count.max(3) as i32, self.gap)
    }

    /// The `nth` place in the tray.
    pub(super) fn tile(&self, nth: usize) -> Rect {
        self.tile.moved(nth as i32 * (self.tile.w + self.gap), 0)
    }

    /// The buttons that answer a question in the detail: no, then yes.
    pub(super) fn answers(&self) -> [Rect; 2] {
        let row = self.detail.inset(5, 3).cut_bottom(16).cut_right(150);
        [0, 1].map(|nth| row.column(nth, 2, 6))
    }
}
