//! Drawing at a whole-number zoom, so that one set of art serves every layout.

use crate::engine::gfx::{Blit, Canvas, Image, Paint, Point, Rect, Sprite};
use crate::engine::palette::Color;

/// Where a picture's own coordinates land on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lens {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) zoom: i32,
}

impl Lens {
    pub(super) const fn point(&self, x: i32, y: i32) -> Point {
        Point::new(self.x + x * self.zoom, self.y + y * self.zoom)
    }

    pub(super) const fn rect(&self, rect: Rect) -> Rect {
        let at = self.point(rect.x, rect.y);
        Rect::new(at.x, at.y, rect.w * self.zoom, rect.h * self.zoom)
    }
}

/// A canvas seen through a [`Lens`].
pub(super) struct Pen<'a, 'c> {
    pub(super) canvas: &'a mut Canvas<'c>,
    pub(super) lens: Lens,
}

impl<'a, 'c> Pen<'a, 'c> {
    pub(super) fn new(canvas: &'a mut Canvas<'c>, x: i32, y: i32, zoom: i32) -> Self {
        Self { canvas, lens: Lens { x, y, zoom } }
    }

    /// A pen whose origin is at `x`, `y` of this one.
    pub(super) fn at(&mut self, x: i32, y: i32) -> Pen<'_, 'c> {
        let at = self.lens.point(x, y);
        Pen::new(self.canvas, at.x, at.y, self.lens.zoom)
    }

    /// Whether any of these rows is in the band.
    pub(super) fn reaches(&self, top: i32, bottom: i32) -> bool {
        !self.canvas.rows(self.lens.point(0, top).y..self.lens.point(0, bottom).y).is_empty()
    }

    #[inline(never)]
    pub(super) fn fill(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        self.canvas.fill(self.lens.rect(Rect::new(x, y, w, h)), color);
    }

    #[inline(never)]
    pub(super) fn ellipse(&mut self, rect: Rect, paint: Paint) {
        self.canvas.ellipse(self.lens.rect(rect), paint);
    }

    #[inline(never)]
    pub(super) fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.blit(sprite, x, y, Blit::PLAIN);
    }

    #[inline(never)]
    pub(super) fn blit(&mut self, sprite: &Sprite, x: i32, y: i32, how: Blit<'_>) {
        let at = self.lens.point(x, y);
        self.canvas.blit(sprite, at.x, at.y, how.scale(self.lens.zoom));
    }

    #[inline(never)]
    pub(super) fn image(&mut self, image: &Image<'_>, x: i32, y: i32, how: Blit<'_>) {
        let at = self.lens.point(x, y);
        self.canvas.image(image, at.x, at.y, how.scale(self.lens.zoom));
    }

    /// Draws only inside `rect`.
    #[inline(never)]
    pub(super) fn clipped(&mut self, rect: Rect, draw: &mut dyn FnMut(&mut Pen<'_, '_>)) {
        let lens = self.lens;
        self.canvas.clipped(lens.rect(rect), |canvas| draw(&mut Pen { canvas, lens }));
    }
}
