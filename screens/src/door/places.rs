//! Where each panel goes in each layout.

use super::pen::Lens;
use crate::engine::gfx::Rect;
use crate::engine::layout::Layout;
use crate::engine::text::Font;

#[derive(Clone, Copy, Debug)]
pub(super) struct Places {
    pub(super) gauges: Rect,
    pub(super) street: Rect,
    /// The street is drawn 320 by 174. A narrow screen loses its left, and the wide one its top.
    pub(super) lens: Lens,
    pub(super) strip: Rect,
    /// The widest that speech can be; it grows downward.
    pub(super) speech: Rect,
    /// Where the ID, the code or the phone opens, beside the patron's face.
    pub(super) opened: Rect,
    /// Where advice and interruptions stand; they grow upward.
    pub(super) notice: Rect,
    /// The tools, in the order of `Tool::ALL`.
    pub(super) tools: [Rect; 8],
    pub(super) torch: Rect,
    pub(super) font: Font,
}

const fn compact(width: i32) -> Places {
    const SHARES: [i32; 8] = [25, 29, 24, 22, 36, 30, 40, 32];
    let (mut tools, mut left, mut nth) = ([Rect::new(0, 0, 0, 0); 8], 1, 0);
    while nth < SHARES.len() {
        tools[nth] = Rect::new(left, 193, SHARES[nth] * width / 240, 33);
        left += tools[nth].w;
        nth += 1;
    }
    Places {
        gauges: Rect::new(0, 0, width, 18),
        street: Rect::new(0, 18, width, 174),
        lens: Lens { x: width - 320, y: 18, zoom: 1 },
        strip: Rect::new(0, 192, width, 34),
        speech: Rect::new(width - 238, 20, 236, 0),
        opened: Rect::new(width - 238, 51, 138, 90),
        notice: Rect::new(2, 189, width - 103, 0),
        tools,
        torch: Rect::new(width - 30, 166, 28, 24),
        font: Font::Body,
    }
}

static SQUARE: Places = compact(240);
static LANDSCAPE: Places = compact(320);
static WIDE: Places = Places {
    gauges: Rect::new(0, 0, 640, 24),
    street: Rect::new(0, 24, 640, 264),
    lens: Lens { x: 0, y: 24 - 2 * 42, zoom: 2 },
    strip: Rect::new(0, 288, 640, 54),
    speech: Rect::new(130, 28, 310, 0),
    opened: Rect::new(160, 72, 276, 150),
    notice: Rect::new(290, 276, 148, 0),
    tools: [
        Rect::new(5, 240, 138, 98),
        Rect::new(149, 228, 134, 114),
        Rect::new(290, 289, 48, 53),
        Rect::new(338, 289, 48, 53),
        Rect::new(392, 289, 60, 53),
        Rect::new(454, 289, 58, 53),
        Rect::new(514, 289, 60, 53),
        Rect::new(577, 280, 60, 62),
    ],
    torch: Rect::new(580, 230, 56, 46),
    font: Font::Bold,
};

impl Places {
    pub(super) fn of(layout: Layout) -> &'static Self {
        match layout {
            Layout::Wide => &WIDE,
            Layout::Square => &SQUARE,
            Layout::Landscape => &LANDSCAPE,
        }
    }

    /// The part of the strip that a test or the floor takes over.
    pub(super) const fn bench(&self) -> Rect {
        let left = if self.is_wide() { self.tools[2].x } else { 0 };
        Rect::new(left, self.strip.y + 1, self.strip.w - left, self.strip.h - 1)
    }

    /// Whether the code and the phone lie open on the strip all night.
    pub(super) const fn is_wide(&self) -> bool {
        self.lens.zoom > 1
    }
}
