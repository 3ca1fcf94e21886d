//! The sizes of screen that the game is laid out for.

use crate::gfx::Rect;

/// A size of screen. The two small ones are called compact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// 640×360: panels side by side.
    Wide,
    /// 240×240.
    Square,
    /// 320×240.
    Landscape,
}

impl Layout {
    /// Every layout.
    pub const ALL: [Self; 3] = [Self::Wide, Self::Square, Self::Landscape];

    /// Pixels across.
    pub const fn width(self) -> usize {
        self.screen().w as usize
    }

    /// Pixels down.
    pub const fn height(self) -> usize {
        self.screen().h as usize
    }

    /// Whether this is the desktop's layout.
    pub const fn is_wide(self) -> bool {
        matches!(self, Self::Wide)
    }

    /// The first value in the wide layout and the second in the compact ones.
    pub const fn pick<T: Copy>(self, wide: T, compact: T) -> T {
        if self.is_wide() { wide } else { compact }
    }

    /// The whole screen.
    pub const fn screen(self) -> Rect {
        match self {
            Self::Wide => Rect::new(0, 0, 640, 360),
            Self::Square => Rect::new(0, 0, 240, 240),
            Self::Landscape => Rect::new(0, 0, 320, 240),
        }
    }

    /// The strip along the bottom that says what the buttons do.
    pub const fn hint_bar(self) -> Rect {
        self.screen().cut_bottom(self.pick(18, 14))
    }

    /// Everything above the hint bar.
    pub const fn stage(self) -> Rect {
        self.screen().cut_top(self.hint_bar().y)
    }
}
