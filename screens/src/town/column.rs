//! Writes down a panel, one thing under another.

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{Color, GOLD, LEAF, RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::Say;

pub(super) const PLAIN: Color = SLATE[6];
pub(super) const FAINT: Color = SLATE[5];
pub(super) const GOOD: Color = LEAF[5];
pub(super) const BAD: Color = RED[4];

/// The room that is left in a panel.
pub(super) struct Column<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub room: Rect,
}

impl Column<'_, '_> {
    pub(super) fn gap(&mut self, height: i32) {
        self.room.cut_top(height);
    }

    pub(super) fn title(&mut self, text: &dyn Say) {
        self.write(Font::Bold, WHITE, text);
    }

    pub(super) fn say(&mut self, color: Color, text: &dyn Say) {
        self.write(Font::Body, color, text);
    }

    /// Keeps to one line, in a list whose rows have been counted.
    pub(super) fn line(&mut self, color: Color, text: &dyn Say) {
        let row = self.room.cut_top(Font::Body.pitch());
        self.canvas.label(Rect { h: Font::Body.cap_height(), ..row }, Font::Body.ink(color), text);
    }

    /// Wraps a sentence. What the room cannot hold is reported to the tests as clipped.
    pub(super) fn write(&mut self, font: Font, color: Color, text: &dyn Say) {
        let words = self.canvas.words();
        let font = words.fitting_in(font, text, self.room);
        let depth = words.depth(font, text, self.room.w).min(self.room.h.max(0));
        self.canvas.paragraph(self.room.cut_top(depth), font.ink(color), text);
    }

    /// A bar with its figure beside it.
    pub(super) fn meter(&mut self, value: i32, full: i32, color: Color, figure: &dyn Say) {
        let mut row = self.room.cut_top(11);
        row.h = 7;
        self.canvas.label(row.cut_right(44), Font::Body.ink(WHITE).right(), figure);
        ui::meter(self.canvas, row, value, full, color);
    }
}

pub(super) fn condition_color(percent: i32) -> Color {
    match percent {
        ..34 => RED[3],
        34..100 => GOLD[3],
        _ => LEAF[4],
    }
}
