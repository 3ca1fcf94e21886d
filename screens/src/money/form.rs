//! Sets a document down the page, and on to the next when one is full.

use core::ops::RangeInclusive;

use callout_core::Cents;
use heapless::Vec;

use super::stamp::stamp;
use crate::art::shell::CREST;
use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::{ONE, ease_out, lerp, progress};
use crate::engine::palette::{Color, INK, LEAF, PAPER, RED, SKY, WOOD};
use crate::engine::text::{Font, Style};
use crate::engine::words::{Message, Number, Say, Word, Words};
use crate::sound::Cue;

/// How long each figure takes to count up.
pub(super) const BEAT_MS: u32 = 280;
/// A picture with no more room than this is left out.
const SMALLEST_PICTURE: i32 = 31;
const MOST_BEATS: usize = 32;

/// A document being written. The same code counts its pages and draws those in view.
pub(super) struct Form<'f, 'c> {
    canvas: Option<&'f mut Canvas<'c>>,
    pub(super) layout: Layout,
    words: Words<'f>,
    /// The number of the page that goes in the first of `areas`.
    first: usize,
    areas: [Rect; 2],
    page: usize,
    used: i32,
    /// The rows claimed on each of the first two pages.
    pub(super) filled: [i32; 2],
    /// Rows to spare on the first page, which its picture may take.
    stretch: i32,
    /// How long the figures in view have been counting up, if they do.
    pub(super) counting_ms: Option<u32>,
    /// The sound of each figure in view, in order.
    pub(super) beats: Vec<Cue, MOST_BEATS>,
}

impl<'f, 'c> Form<'f, 'c> {
    pub(super) fn new(
        canvas: Option<&'f mut Canvas<'c>>,
        layout: Layout,
        words: Words<'f>,
        first: usize,
        areas: [Rect; 2],
        stretch: i32,
    ) -> Self {
        Self {
            canvas,
            layout,
            words,
            first,
            areas,
            page: 0,
            used: 0,
            filled: [0; 2],
            stretch,
            counting_ms: None,
            beats: Vec::new(),
        }
    }

    fn line(&self) -> i32 {
        self.layout.pick(13, 11)
    }

    pub(super) fn pages(&self) -> usize {
        self.page + 1
    }

    pub(super) fn new_page(&mut self) {
        (self.page, self.used) = (self.page + 1, 0);
    }

    /// Goes on to the second page, unless the first has run over on to it.
    pub(super) fn second_page(&mut self) {
        if self.page == 0 { self.new_page() } else { self.gap(6) }
    }

    /// Starts a new page unless this one has `height` left.
    pub(super) fn keep_together(&mut self, height: i32) {
        if self.used > 0 && self.used + height > self.areas[0].h {
            self.new_page();
        }
        if let Some(filled) = self.filled.get_mut(self.page) {
            *filled = (self.used + height).max(*filled);
        }
    }

    pub(super) fn gap(&mut self, height: i32) {
        self.used += if self.used == 0 { 0 } else { height };
    }

    fn area(&self) -> Option<Rect> {
        let place =
            self.page.checked_sub(self.first).filter(|&place| place < self.layout.pick(2, 1));
        place.map(|place| self.areas[place])
    }

    /// Takes `height` rows, and draws in them if they can be seen.
    pub(super) fn block(&mut self, height: i32, draw: &dyn Fn(&mut Canvas<'_>, Rect)) {
        self.keep_together(height);
        let block = self.area().map(|area| Rect { y: area.y + self.used, h: height, ..area });
        self.used += height;
        if let (Some(block), Some(canvas)) = (block, &mut self.canvas)
            && canvas.touches(block.inset(0, -8))
        {
            draw(canvas, block);
        }
    }

    /// A picture on the first page, which grows into whatever room the words leave.
    pub(super) fn picture(
        &mut self,
        heights: RangeInclusive<i32>,
        draw: &dyn Fn(&mut Canvas<'_>, Rect),
    ) {
        const GAP: i32 = 4;
        let height = (heights.start() + self.stretch).min(*heights.end());
        let height = if height > SMALLEST_PICTURE { height } else { 0 };
        self.block(height + GAP, &|canvas, block| {
            canvas.clipped(Rect { h: height, ..block }, |canvas| {
                draw(canvas, Rect { h: height, ..block });
            });
        });
    }

    /// A block that waits its turn and makes a sound. `draw` is told how far it has come in.
    pub(super) fn beat(
        &mut self,
        height: i32,
        cue: Cue,
        draw: &dyn Fn(&mut Canvas<'_>, Rect, i32),
    ) {
        self.keep_together(height);
        let start_ms = self.beats.len() as u32 * BEAT_MS;
        let arrived = self
            .counting_ms
            .map_or(ONE, |now_ms| progress(now_ms.saturating_sub(start_ms), BEAT_MS));
        if self.area().is_some() {
            // A page cannot hold more lines than there are beats.
            let _ = self.beats.push(cue);
        }
        self.block(height, &|canvas, block| {
            if arrived > 0 {
                draw(canvas, block, arrived);
            }
        });
    }

    /// The agency's crest, the name of the document, and a line under it.
    pub(super) fn letterhead(&mut self, title: Word, subtitle: &dyn Say) {
        self.block(34, &|canvas, block| {
            canvas.sprite(&CREST, block.x, block.y);
            let line = Rect::new(block.x + 30, block.y, block.w - 30, 14);
            canvas.label(line, Font::Display.ink(SKY[2]), title);
            canvas.label(Rect { y: line.y + 19, h: 7, ..line }, Font::Body.ink(WOOD[2]), subtitle);
            canvas.fill(Rect::new(block.x, block.y + 29, block.w, 2), SKY[2]);
        });
    }

    /// A coloured band that names the next `lines`, which stay on one page with it.
    pub(super) fn heading(&mut self, title: &dyn Say, color: Color, lines: usize) {
        self.bar(title, &"", color, lines);
    }

    /// A heading with the sum of the amounts under it.
    pub(super) fn summed_heading(
        &mut self,
        title: &dyn Say,
        color: Color,
        lines: usize,
        sum: Cents,
    ) {
        let figure = Number::exact(sum);
        self.bar(title, &if sum > Cents::ZERO { figure.signed() } else { figure }, color, lines);
    }

    fn bar(&mut self, title: &dyn Say, figure: &dyn Say, color: Color, lines: usize) {
        self.gap(self.layout.pick(6, 3));
        self.keep_together(14 + lines as i32 * self.line());
        self.block(14, &|canvas, block| {
            let style = Font::Bold.ink(PAPER[3]);
            canvas.rounded(Rect { h: 11, ..block }, color);
            let room = block.w - 9 - canvas.words().width(style.font, figure);
            canvas.label(Rect::new(block.x + 4, block.y + 2, room, 7), style, title);
            canvas.text(block.right() - 3, block.y + 2, style.right(), figure);
        });
    }

    /// Wrapped text, with a bar down its side if it is `quoted`.
    pub(super) fn words(&mut self, text: &dyn Say, style: Style, quoted: bool) {
        let (words, indent) = (self.words, if quoted { 7 } else { 0 });
        words.read(text, &mut |text| {
            for line in style.font.lines(text, self.areas[0].w - indent) {
                self.block(style.font.pitch(), &|canvas, block| {
                    if quoted {
                        canvas.fill(Rect { w: 2, ..block }, style.color.lighter().lighter());
                    }
                    canvas.text(block.x + indent, block.y + 1, style, line);
                });
            }
        });
    }

    /// A label and a value at either end of a line.
    pub(super) fn row(&mut self, label: &dyn Say, value: &dyn Say, style: Style) {
        self.block(self.line(), &|canvas, block| draw_row(canvas, block, label, value, style));
    }

    /// A line of money that counts up: green if it comes in, and red with a minus if it goes out.
    pub(super) fn money(&mut self, label: &dyn Say, amount: Cents) {
        let cue = if amount < Cents::ZERO { Cue::Debit } else { Cue::Credit };
        self.beat(self.line(), cue, &|canvas, block, arrived| {
            let shown = counted(Cents::ZERO, amount, arrived);
            draw_row(
                canvas,
                block,
                label,
                &Number::exact(shown),
                Font::Body.ink(money_color(amount)),
            );
        });
    }

    /// A rubber stamp that lands in its turn, over a `note` if there is one.
    pub(super) fn stamp(
        &mut self,
        word: Word,
        [ink, paper]: [Color; 2],
        note: Option<Message<'_>>,
    ) {
        const STAMP_HEIGHT: i32 = 36;
        let lines = note.map_or(0, |note| self.words.lines(Font::Body, note, self.areas[0].w));
        let height = STAMP_HEIGHT + lines as i32 * self.line();
        self.beat(height, Cue::Stamp, &|canvas, mut block, arrived| {
            let place = block.cut_top(STAMP_HEIGHT);
            stamp(canvas, place, word, [ink, paper], lerp(5, 0, ease_out(arrived)));
            if arrived == ONE {
                canvas.label(block, Font::Body.ink(ink.darker()).centered(), note);
            }
        });
    }

    /// A large figure under a rule, which counts from one amount to another.
    pub(super) fn total(&mut self, label: Word, from: Cents, to: Cents) {
        self.beat(self.layout.pick(24, 22), Cue::Till, &|canvas, block, arrived| {
            canvas.span(block.x..block.right(), block.y + 1, INK);
            let room = block.w - canvas.words().width(Font::Display, Number::exact(to)) - 3;
            canvas.label(Rect::new(block.x, block.y + 11, room, 7), Font::Bold.ink(INK), label);
            let style = Font::Display.ink(money_color(to)).right();
            canvas.text(
                block.right(),
                block.y + 5,
                style,
                Number::exact(counted(from, to, arrived)),
            );
        });
    }
}

const fn money_color(amount: Cents) -> Color {
    match amount.0 {
        ..0 => RED[2],
        0 => INK,
        1.. => LEAF[2],
    }
}

fn counted(from: Cents, to: Cents, arrived: i32) -> Cents {
    if arrived >= ONE { to } else { from + Cents((to - from).0 / ONE * arrived) }
}

fn draw_row(
    canvas: &mut Canvas<'_>,
    mut block: Rect,
    label: &dyn Say,
    value: &dyn Say,
    style: Style,
) {
    let words = canvas.words();
    canvas.label(
        block.cut_right(words.width(style.font, value) + 4).moved(0, -1),
        style.right(),
        value,
    );
    canvas.label(block.moved(0, -1), style.font.ink(INK), label);
    let dots = block.x + words.width(style.font, label) + 3..block.right();
    canvas.span(dots, block.center().y + 2, Paint::Pattern(PAPER[0], &[0x88; 8]));
}
