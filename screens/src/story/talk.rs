//! The panel at the foot of a scene: who is speaking, their words, and the replies.

use callout_core::door::Verdict;
use callout_core::format::Pack;
use callout_core::limits::REPLIES;
use callout_core::story::{Character, CharacterKey, Mood, Reply, ReplyKey};
use heapless::Vec;

use super::portrait::{PORTRAIT_SIZE, draw_portrait};
use super::stakes::Stakes;
use crate::art::shell::ARROW_RIGHT;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, INK, PAPER, RED, SKY, SLATE, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::{Say, Words};
use crate::words::door;

/// Room at the left of a reply for the mark of the focus.
const MARGIN: i32 = 13;

/// Something said to the player.
#[derive(Clone, Copy)]
pub(super) struct Speech<'p> {
    pub(super) who: CharacterKey,
    pub(super) mood: Mood,
    pub(super) says: &'p str,
}

/// Where the panel's parts are. It grows upward to make room for replies.
pub(super) struct Talk {
    layout: Layout,
    panel: Rect,
    paper: Rect,
    pub(super) replies: Vec<Rect, REPLIES>,
}

const fn font(layout: Layout) -> Font {
    layout.pick(Font::Bold, Font::Body)
}

const fn paper_size(layout: Layout) -> (i32, i32) {
    (layout.pick(520, layout.screen().w - 10), layout.pick(54, 52))
}

/// The part of the stage that shows above the panel at its lowest.
pub(super) const fn picture_area(layout: Layout) -> Rect {
    let stage = layout.stage();
    Rect { h: stage.h - paper_size(layout).1 - layout.pick(24, 10), ..stage }
}

/// The part of the paper that words go on.
const fn writing_area(paper: Rect, layout: Layout) -> Rect {
    let area = paper.inset(layout.pick(14, 6), 0);
    Rect { y: area.y + layout.pick(9, 5), h: 4 * Font::Body.pitch(), ..area }
}

/// How many times the paper must be filled to say this.
pub(super) fn pages(says: &str, layout: Layout, words: &Words<'_>) -> usize {
    let (width, height) = paper_size(layout);
    words.pages(font(layout), says, writing_area(Rect::new(0, 0, width, height), layout)).max(1)
}

/// Lends the words of a reply. One at the door, which only an editor shows here, is a verdict.
fn with_words<T>(reply: &Reply<'_>, read: impl FnOnce(&dyn Say) -> T) -> T {
    match reply.says {
        "" if reply.id == ReplyKey::of_verdict(Verdict::Admit) => read(&door::ADMIT),
        "" => read(&door::DENY),
        _ => read(&reply.says),
    }
}

impl Talk {
    pub(super) fn of(
        replies: &[Reply<'_>],
        pack: Pack<'_>,
        layout: Layout,
        words: &Words<'_>,
    ) -> Self {
        let ((width, height), gap) = (paper_size(layout), layout.pick(5, 2));
        let mut free = layout.stage().centered(width, layout.stage().h);
        free.cut_bottom(layout.pick(12, 5));
        let row = |reply: &Reply<'_>| {
            let depth = |font, text: &dyn Say| words.depth(font, text, width - MARGIN - 4);
            let stakes = Stakes(&reply.effects, pack);
            let stakes = if stakes.is_empty() { 0 } else { depth(Font::Body, &stakes) };
            let said = with_words(reply, |says| depth(font(layout), says));
            let row = free.cut_bottom((said + stakes + layout.pick(10, 5)).max(18));
            free.cut_bottom(gap);
            row
        };
        let mut replies: Vec<_, REPLIES> = replies.iter().rev().map(row).collect();
        replies.reverse();
        free.cut_bottom(if replies.is_empty() { 0 } else { 3 });
        let paper = free.cut_bottom(height);
        let panel = layout.stage().cut_bottom(layout.stage().h - paper.y + layout.pick(12, 5));
        Self { layout, panel, paper, replies }
    }

    /// The part of the stage that it leaves clear.
    pub(super) const fn above(&self) -> Rect {
        Rect { h: self.panel.y, ..self.layout.stage() }
    }

    /// Draws the speaker, who has `rise` pixels still to come up, and a page of their words.
    pub(super) fn draw_speech(
        &self,
        canvas: &mut Canvas<'_>,
        pack: Pack<'_>,
        (speech, page): (Speech<'_>, usize),
        rise: i32,
    ) {
        let Self { layout, panel, paper, .. } = *self;
        let side = layout.pick(2, 1) * PORTRAIT_SIZE;
        let square = Rect::new(paper.x + 2, (panel.y - side).max(0) + rise, side, side);
        draw_portrait(canvas, square, pack, (speech.who, speech.mood));
        canvas.cover(panel);
        canvas.fill(panel, SLATE[1]);
        canvas.span(panel.x..panel.right(), panel.y, INK);
        canvas.span(panel.x..panel.right(), panel.y + 1, SLATE[3]);

        let (name_font, height) = layout.pick((Font::Display, 26), (Font::Bold, 16));
        let room = Rect::new(square.right() + 4, panel.y - height + 1, paper.w - side - 8, height);
        if canvas.touches(room)
            && let Some(Character { name, .. }) = pack.get(speech.who)
        {
            let plate = Rect { w: room.w.min(canvas.words().width(name_font, name) + 14), ..room };
            ui::panel(canvas, plate);
            canvas.label(plate.inset(4, 2), name_font.ink(GOLD[4]).centered(), name);
        }
        ui::paper(canvas, paper, Sheet::BOND);
        canvas.page(writing_area(paper, layout), font(layout).ink(INK), speech.says, page);
    }

    /// Draws the `nth` reply. One that `is_barred` is dim, with what it needs in red.
    pub(super) fn draw_reply(
        &self,
        canvas: &mut Canvas<'_>,
        pack: Pack<'_>,
        (nth, reply): (usize, &Reply<'_>),
        (is_focused, is_barred): (bool, bool),
    ) {
        let row = self.replies[nth];
        if !canvas.touches(row.inset(-1, -1)) {
            return;
        }
        let [face, ink, stakes_ink] = match (is_barred, is_focused) {
            (true, _) => [SLATE[2], SLATE[5], RED[4]],
            (false, true) => [GOLD[3], INK, WOOD[1]],
            (false, false) => [SKY[2], WHITE, GOLD[4]],
        };
        if is_focused {
            canvas.rounded(row.inset(-1, -1), WHITE);
        }
        canvas.rounded(row, INK);
        canvas.fill(row.inset(1, 1), face);
        if is_focused {
            canvas.sprite(&ARROW_RIGHT, row.x + 4, row.center().y - ARROW_RIGHT.height() / 2);
        }
        let (font, stakes) = (font(self.layout), Stakes(&reply.effects, pack));
        let mut rest = Rect { x: row.x + MARGIN, w: row.w - MARGIN - 4, ..row };
        let said = with_words(reply, |says| canvas.words().depth(font, says, rest.w));
        let under =
            if stakes.is_empty() { 0 } else { canvas.words().depth(Font::Body, stakes, rest.w) };
        rest.cut_top((row.h - said - under) / 2 + 2);
        with_words(reply, |says| canvas.paragraph(rest.cut_top(said), font.ink(ink), says));
        canvas.paragraph(rest, Font::Body.ink(stakes_ink), stakes);
    }
}

/// Says where the scene is, in the corner of its picture.
pub(super) fn draw_caption(canvas: &mut Canvas<'_>, layout: Layout, caption: impl Say) {
    let (screen, margin) = (layout.screen(), layout.pick(10, 3));
    if canvas.touches(Rect { h: margin + 15, ..screen }) {
        let room = screen.w - PORTRAIT_SIZE - 14;
        let width = room.min(canvas.words().width(Font::Body, &caption) + 12);
        let plate = Rect::new(screen.w - width - margin, margin, width, 15);
        ui::panel(canvas, plate);
        canvas.label(plate.inset(4, 2), Font::Body.ink(PAPER[2]).centered(), caption);
    }
}
