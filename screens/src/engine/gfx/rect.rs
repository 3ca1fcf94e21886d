//! Rectangles, and the cuts that lay out a screen.

use super::Point;

/// A rectangle of pixels. It is empty when its width or height is not positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// Columns across.
    pub w: i32,
    /// Rows down.
    pub h: i32,
}

impl Rect {
    /// From a top left corner and a size.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// The middle.
    pub const fn center(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Whether it holds this pixel.
    pub const fn contains(self, at: Point) -> bool {
        at.x >= self.x && at.x < self.right() && at.y >= self.y && at.y < self.bottom()
    }

    /// The pixels that lie in both.
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// Whether any pixel lies in both.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The same size, somewhere else.
    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Smaller by a margin on each side, or larger if the margin is negative.
    pub const fn inset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)
    }

    /// A rectangle of the given size in the middle of this one.
    pub const fn centered(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Takes `h` rows off the top and returns them.
    pub const fn cut_top(&mut self, h: i32) -> Self {
        *self = Self::new(self.x, self.y + h, self.w, self.h - h);
        Self::new(self.x, self.y - h, self.w, h)
    }

    /// Takes `h` rows off the bottom and returns them.
    pub const fn cut_bottom(&mut self, h: i32) -> Self {
        self.h -= h;
        Self::new(self.x, self.bottom(), self.w, h)
    }

    /// Takes `w` columns off the left and returns them.
    pub const fn cut_left(&mut self, w: i32) -> Self {
        *self = Self::new(self.x + w, self.y, self.w - w, self.h);
        Self::new(self.x - w, self.y, w, self.h)
    }

    /// Takes `w` columns off the right and returns them.
    pub const fn cut_right(&mut self, w: i32) -> Self {
        self.w -= w;
        Self::new(self.right(), self.y, w, self.h)
    }

    /// Column `index` of `count` equal ones with `gap` between them.
    pub const fn column(self, index: i32, count: i32, gap: i32) -> Self {
        let pitch = (self.w + gap) / count;
        Self::new(self.x + index * pitch, self.y, pitch - gap, self.h)
    }

    /// Row `index` of `count` equal ones with `gap` between them.
    pub const fn row(self, index: i32, count: i32, gap: i32) -> Self {
        let pitch = (self.h + gap) / count;
        Self::new(self.x, self.y + index * pitch, self.w, pitch - gap)
    }
}
