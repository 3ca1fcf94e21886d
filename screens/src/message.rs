//! Words that need no game: a host's notice, or the only thing that a host can show.

use crate::art::shell::PIN;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{INK, PLUM, RED, SKY};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::Say;

const MARGIN: i32 = 12;

/// Fills the screen with a message, for when there is no pack or the game cannot go on.
pub fn draw_message(canvas: &mut Canvas<'_>, layout: Layout, heading: impl Say, body: impl Say) {
    canvas.gradient(layout.screen(), &[SKY[0], SKY[1], PLUM[1]]);
    draw_note(canvas, layout.screen(), &heading, &body);
}

/// Pins a note in the middle of `area`.
pub(crate) fn draw_note(canvas: &mut Canvas<'_>, area: Rect, heading: &dyn Say, body: &dyn Say) {
    let (words, width) = (canvas.words(), (area.w - 3 * MARGIN).min(300));
    let font = words.fitting(Font::Display, heading, width);
    let heading_height = if words.width(font, heading) == 0 { 0 } else { font.pitch() + 4 };
    let height = (heading_height + words.depth(Font::Body, body, width)).min(area.h - 3 * MARGIN);
    let mut text = area.centered(width, height);
    ui::paper(canvas, text.inset(-MARGIN, -MARGIN), Sheet::BOND);
    canvas.sprite(&PIN, text.center().x - 3, text.y - MARGIN - 2);
    canvas.label(text.cut_top(heading_height).moved(0, -3), font.ink(RED[2]), heading);
    canvas.paragraph(text, words.fitting_in(Font::Body, body, text).ink(INK), body);
}
