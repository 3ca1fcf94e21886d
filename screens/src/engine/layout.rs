//! The sizes of screen that the game is laid out for.

use strum::VariantArray;

use crate::engine::gfx::Rect;

/// A size of screen. The two small ones are called compact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[non_exhaustive]
pub enum Layout {
    /// 640×360: panels side by side.
    ///
    /// A host that is short of program memory can turn off the `wide` feature. That leaves out the
    /// code for this layout, which then stands for [`Layout::Landscape`].
    Wide,
    /// 240×240.
    Square,
    /// 320×240.
    Landscape,
}

impl Layout {
    /// Every layout that there is today.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();

    /// Pixels across.
    pub const fn width(self) -> usize {
        self.screen().w as usize
    }

    /// Pixels down.
    pub const fn height(self) -> usize {
        self.screen().h as usize
    }

    /// Pixels in all, which is the bytes that a picture of the whole screen takes.
    pub const fn pixels(self) -> usize {
        self.width() * self.height()
    }

    /// The layout that this build draws when it is asked for this one.
    pub(crate) const fn as_built(self) -> Self {
        if matches!(self, Self::Wide) && !self.is_wide() { Self::Landscape } else { self }
    }
}

#[doc(hidden)]
impl Layout {
    /// Whether this is the desktop's layout.
    pub const fn is_wide(self) -> bool {
        cfg!(feature = "wide") && matches!(self, Self::Wide)
    }

    /// The first value in the wide layout and the second in the compact ones.
    pub const fn pick<T: Copy>(self, wide: T, compact: T) -> T {
        if self.is_wide() { wide } else { compact }
    }

    /// The whole screen.
    pub const fn screen(self) -> Rect {
        match self {
            _ if self.is_wide() => Rect::new(0, 0, 640, 360),
            Self::Square => Rect::new(0, 0, 240, 240),
            Self::Landscape | Self::Wide => Rect::new(0, 0, 320, 240),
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
