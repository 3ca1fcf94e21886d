//! Papers, panels, buttons and the other furniture that every screen shares.

use crate::art::shell::{BULB, WARNING};
use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::lerp;
use crate::engine::palette::{Color, GOLD, INK, PAPER, RED, SKY, SLATE, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::words::{Say, Words};

/// How much narrower a tip's text is than the tip.
const TIP_MARGIN: i32 = 22;

/// A kind of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Its face.
    pub face: Color,
    /// Its shaded edges, and the lines ruled on it.
    pub edge: Color,
}

impl Sheet {
    /// Fresh bond.
    pub const BOND: Self = Self { face: PAPER[3], edge: PAPER[1] };
    /// Buff card.
    pub const CARD: Self = Self { face: PAPER[2], edge: PAPER[0] };
    /// A yellow sticky note.
    pub const NOTE: Self = Self { face: GOLD[4], edge: GOLD[3] };
    /// A blue carbon copy.
    pub const CARBON: Self = Self { face: SLATE[6], edge: SLATE[5] };
}

/// Casts the shadow of `rect` down and to the right, `depth` pixels deep.
pub fn shadow(canvas: &mut Canvas<'_>, rect: Rect, depth: i32) {
    canvas.fill(Rect::new(rect.right(), rect.y + depth, depth, rect.h - depth), Paint::SHADOW);
    canvas.fill(Rect::new(rect.x + depth, rect.bottom(), rect.w, depth), Paint::SHADOW);
}

/// A sheet of paper with its shadow. Write on it in [`INK`].
pub fn paper(canvas: &mut Canvas<'_>, rect: Rect, sheet: Sheet) {
    if canvas.touches(rect.inset(-2, -2)) {
        canvas.cover(rect);
        shadow(canvas, rect, 2);
        canvas.fill(rect, sheet.face);
        canvas.span(rect.x..rect.right(), rect.bottom() - 1, sheet.edge);
        canvas.fill(Rect::new(rect.right() - 1, rect.y, 1, rect.h), sheet.edge);
    }
}

/// A dark enamel plate for gauges and menus over a picture. Write on it in light colours.
pub fn panel(canvas: &mut Canvas<'_>, rect: Rect) {
    if canvas.touches(rect) {
        canvas.cover(rect);
        canvas.rounded(rect, INK);
        canvas.fill(rect.inset(1, 1), SLATE[1]);
        canvas.rounded_outline(rect.inset(1, 1), SLATE[2]);
        canvas.span(rect.x + 2..rect.right() - 2, rect.y + 1, SLATE[3]);
    }
}

/// A raised button, at least 14 pixels high. The focus shows by shape as well as by colour.
pub fn button(canvas: &mut Canvas<'_>, rect: Rect, label: impl Say, focused: bool) {
    if canvas.touches(rect.inset(0, -2)) {
        let face = button_face(canvas, rect, focused);
        let style = if focused { Font::Bold.ink(WOOD[0]) } else { Font::Bold.ink(SLATE[6]) };
        canvas.label(face, style.centered(), label);
    }
}

/// Draws a button with nothing on it, and returns where its label goes.
fn button_face(canvas: &mut Canvas<'_>, rect: Rect, focused: bool) -> Rect {
    let [side, face, shine] =
        if focused { [GOLD[1], GOLD[3], GOLD[4]] } else { [SKY[1], SKY[2], SKY[3]] };
    if focused {
        canvas.rounded(rect.inset(-1, -1), WHITE);
    }
    canvas.rounded(rect, INK);
    canvas.fill(rect.inset(1, 1), side);
    let top = Rect { h: rect.h - 4, ..rect.inset(1, 1) };
    canvas.fill(top, face);
    canvas.span(top.x + 1..top.right() - 1, top.y, shine);
    top.inset(1, 0)
}

/// Corner marks just outside `rect`, to show the focus on a picture.
pub fn brackets(canvas: &mut Canvas<'_>, rect: Rect) {
    const ARM: i32 = 6;
    let outer = rect.inset(-2, -2);
    if !canvas.touches(outer.inset(-1, -1)) {
        return;
    }
    for (grow, color) in [(-1, INK), (0, GOLD[4])] {
        for (x, across) in [(outer.x, outer.x), (outer.right() - 2, outer.right() - ARM)] {
            for (y, down) in [(outer.y, outer.y), (outer.bottom() - 2, outer.bottom() - ARM)] {
                canvas.fill(Rect::new(across, y, ARM, 2).inset(grow, grow), color);
                canvas.fill(Rect::new(x, down, 2, ARM).inset(grow, grow), color);
            }
        }
    }
}

/// A bar, at least 5 pixels high, filled to `value` out of `full`.
pub fn meter(canvas: &mut Canvas<'_>, rect: Rect, value: i32, full: i32, color: Color) {
    if canvas.touches(rect) {
        let track = rect.inset(1, 1);
        let filled =
            Rect { w: value.clamp(0, full.max(0)).saturating_mul(track.w) / full.max(1), ..track };
        canvas.rounded(rect, INK);
        canvas.fill(track, SLATE[2]);
        canvas.fill(filled, color);
        canvas.span(filled.x..filled.right(), filled.y, color.lighter());
        canvas.span(filled.x..filled.right(), filled.bottom() - 1, color.darker());
    }
}

/// The height of a [`tip`] that is `width` across.
pub fn tip_height(words: &Words<'_>, text: impl Say, width: i32) -> i32 {
    words.depth(Font::Body, text, width - TIP_MARGIN) + 5
}

/// A sticky note that teaches one thing. Only as much of `rect` as the text needs is used.
pub fn tip(canvas: &mut Canvas<'_>, rect: Rect, text: impl Say) {
    draw_tip(canvas, rect, &text);
}

fn draw_tip(canvas: &mut Canvas<'_>, rect: Rect, text: &dyn Say) {
    if canvas.touches(rect.inset(-2, -2)) {
        let mut note = Rect { h: tip_height(&canvas.words(), text, rect.w).min(rect.h), ..rect };
        paper(canvas, note, Sheet::NOTE);
        canvas.sprite(&BULB, note.x + 4, note.y + 3);
        note.cut_left(TIP_MARGIN - 4);
        note.cut_top(4);
        note.cut_right(4);
        canvas.paragraph(
            note,
            canvas.words().fitting_in(Font::Body, text, note).ink(WOOD[0]),
            text,
        );
    }
}

/// A warning that hangs near the top of the screen, lowered `shown` out of `motion::ONE`.
pub fn toast(canvas: &mut Canvas<'_>, layout: Layout, text: &str, shown: i32) {
    const LOWEST: i32 = 140;
    let screen = layout.screen();
    if !canvas.touches(Rect { h: LOWEST, ..screen }) {
        return;
    }
    let width = Font::Body.width(text).min(layout.pick(380, screen.w - 40));
    let height = Font::Body.depth(text, width) + 9;
    // It keeps below the gauges that a night has along the top.
    let y = layout.pick(24, 18) + lerp(0, layout.pick(6, 3), shown);
    let mut plate = Rect::new((screen.w - width - 28) / 2, y, width + 28, height);
    canvas.cover(plate);
    canvas.rounded(plate, INK);
    canvas.fill(plate.inset(1, 1), RED[0]);
    canvas.rounded_outline(plate.inset(1, 1), RED[3]);
    canvas.sprite(&WARNING, plate.x + 5, plate.y + 5);
    plate.cut_left(21);
    plate.cut_top(6);
    canvas.paragraph(Rect { w: width, ..plate }, Font::Body.ink(WHITE), text);
}
