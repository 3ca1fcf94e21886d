//! The phone, and the manager's side of the conversation. There is no other side.

use callout_core::door::{Name, Text, View};

use crate::art::door::MANAGER;
use crate::art::shell::{ARROW_DOWN, ARROW_UP};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{GOLD, INK, RED, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::Words;
use crate::words::door as say;

const PADDING: i32 = 3;
const ARROWS_WIDTH: i32 = 24;

/// What a bubble holds.
pub(super) struct Bubble<'a> {
    pub(super) words: &'a str,
    /// The name that the words lead up to.
    pub(super) mate: Option<Name<'a>>,
    /// Whether it tells of trouble inside, and must not be taken for chatter.
    pub(super) is_sign: bool,
}

impl<'a> From<Text<'a>> for Bubble<'a> {
    fn from(Text { words, mate, is_sign, .. }: Text<'a>) -> Self {
        Self { words, mate, is_sign }
    }
}

/// Draws the thread with the text `back` before the newest at the bottom.
pub(super) fn draw(canvas: &mut Canvas<'_>, body: Rect, view: View<'_>, back: usize, font: Font) {
    if !canvas.touches(body) {
        return;
    }
    canvas.cover(body);
    canvas.rounded(body, INK);
    canvas.rounded_outline(body.inset(1, 1), SLATE[3]);
    let mut screen = body.inset(3, 3);
    canvas.fill(screen, SKY[1]);
    let mut header = screen.cut_top(18);
    canvas.fill(header, SKY[3]);
    canvas.sprite(&MANAGER, header.x + 1, header.y + 1);
    header.cut_left(20);
    let name = Rect { w: header.w - 38 - ARROWS_WIDTH, ..header };
    canvas.label(name, Font::Bold.ink(WHITE), say::MANAGER);

    // The one text that has to be looked up stays pinned.
    if let Some(mate) = view.mate() {
        let pinned = screen.cut_top(23);
        canvas.fill(pinned, GOLD[4]);
        canvas.text(pinned.x + PADDING, pinned.y + 2, Font::Body.ink(GOLD[0]), say::OWNERS_MATE);
        canvas.text(pinned.x + PADDING, pinned.y + 13, Font::Bold.ink(INK), mate);
    }
    let (mut room, mut shown) = (screen.inset(2, 1), 0);
    while let Some(text) = view.text(back + shown) {
        if shown == 0 {
            let style = Font::Body.ink(SKY[6]).right();
            canvas.label(header.inset(12, 0), style, text.at);
        }
        let text = Bubble::from(text);
        let height = bubble_height(&canvas.words(), &text, room.w, font);
        if height > room.h {
            break;
        }
        bubble(canvas, room.cut_bottom(height), &text, font);
        room.cut_bottom(2);
        shown += 1;
    }
    let x = header.x + canvas.words().width(Font::Bold, say::MANAGER).clamp(38, name.w.max(38)) + 2;
    if back + shown < view.texts() {
        canvas.sprite(&ARROW_UP, x, header.y + 6);
    }
    if back > 0 {
        canvas.sprite(&ARROW_DOWN, x + 12, header.y + 6);
    }
}

/// The height of a text's [`bubble`] that is `width` across.
pub(super) fn bubble_height(words: &Words<'_>, text: &Bubble<'_>, width: i32, font: Font) -> i32 {
    let name = if text.mate.is_some() { font.pitch() } else { 0 };
    words.depth(font, text.words, width - 2 * PADDING) + name + PADDING + 1
}

pub(super) fn bubble(canvas: &mut Canvas<'_>, rect: Rect, text: &Bubble<'_>, font: Font) {
    if !canvas.touches(rect) {
        return;
    }
    let (face, ink) = if text.is_sign { (RED[1], WHITE) } else { (SLATE[6], INK) };
    canvas.rounded(rect, face);
    let inside = Rect::new(rect.x + PADDING, rect.y + PADDING, rect.w - 2 * PADDING, rect.h);
    canvas.paragraph(inside, font.ink(ink), text.words);
    if let Some(mate) = text.mate {
        canvas.text(inside.x, rect.bottom() - font.pitch() - 1, Font::Bold.ink(SKY[2]), mate);
    }
}
