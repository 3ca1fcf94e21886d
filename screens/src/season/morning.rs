//! The morning's texts, read on the verandah.

use callout_core::Key;
use callout_core::limits::TEXTS_A_DAY;
use callout_core::season::{Event, Game, Text};
use heapless::Vec;

use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::motion::{ease_out, lerp};
use crate::engine::palette::{GOLD, INK, LEAF, PINK, PLUM, RED, SEA, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui::{Controls, Focus};
use crate::engine::words::Month;
use crate::scenery::{self, Hour};
use crate::screen::{Context, Frame, Screen};
use crate::sound::Cue;
use crate::step::{Destination, Step};
use crate::timeline::Timeline;
use crate::words::{board, hint, morning as say};

const ARRIVAL_MS: u32 = 180;
/// A longer text is split into several bubbles.
const BUBBLE_LINES: usize = 11;
const BUBBLE_PADDING: i32 = 5;
const SENDER_HEIGHT: i32 = 12;

/// One page of one text.
#[derive(Clone, Copy)]
struct Bubble<'p> {
    from: &'p str,
    says: &'p str,
    page: usize,
    lines: usize,
}

/// The phone, showing the texts one at a time.
pub(crate) struct Morning<'p> {
    texts: Vec<(&'p str, &'p str), TEXTS_A_DAY>,
    /// How many bubbles have arrived.
    shown: usize,
    arrival: Timeline,
}

impl<'p> Morning<'p> {
    /// The phone, if there is anything on it.
    pub(crate) fn open(game: &Game<'p>) -> Option<Self> {
        Some(Self::reading(&game.texts())).filter(|phone| !phone.texts.is_empty())
    }

    pub(crate) fn reading(texts: &[Text<'p>]) -> Self {
        let texts = texts.iter().take(TEXTS_A_DAY).map(|text| (text.from, text.says)).collect();
        Self { texts, shown: 1, arrival: Timeline::lasting(ARRIVAL_MS) }
    }

    fn bubbles(&self, frame: &Frame<'_>) -> impl Iterator<Item = Bubble<'p>> {
        self.texts.iter().flat_map(move |&(from, says)| {
            let lines = frame.words.lines(Font::Body, says, text_width(frame.layout));
            let bubble = move |page| Bubble {
                from,
                says,
                page,
                lines: (lines - page * BUBBLE_LINES).min(BUBBLE_LINES),
            };
            (0..lines.div_ceil(BUBBLE_LINES)).map(bubble)
        })
    }

    fn has_more(&self, frame: &Frame<'_>) -> bool {
        self.bubbles(frame).nth(self.shown).is_some()
    }

    /// The action is whether to skip what is left.
    fn controls(&self, frame: &Frame<'_>) -> Controls<bool> {
        let (mut controls, more) = (Controls::default(), self.has_more(frame));
        controls.key(Button::A, false, if more { say::NEXT_TEXT } else { hint::NEXT });
        controls
            .key(Button::B, true, more.then_some(say::SKIP))
            .target(frame.layout.stage(), false);
        controls
    }

    fn draw_thread(&self, canvas: &mut Canvas<'_>, glass: Rect, frame: &Frame<'_>) {
        let height = |bubble: Bubble<'_>| {
            SENDER_HEIGHT + bubble.lines as i32 * Font::Body.pitch() + 2 * BUBBLE_PADDING + 3
        };
        let mut below: i32 = self.bubbles(frame).take(self.shown).map(height).sum();
        let mut y = glass.y + 5;
        for (index, bubble) in self.bubbles(frame).take(self.shown).enumerate() {
            // Earlier bubbles make way, whole, for the ones that follow.
            if y + below <= glass.bottom() {
                let is_newest = index + 1 == self.shown;
                let rise = if is_newest { lerp(8, 0, ease_out(self.arrival.whole())) } else { 0 };
                draw_bubble(canvas, Point::new(glass.x + 5, y + rise), bubble, frame.layout);
                y += height(bubble);
            }
            below -= height(bubble);
        }
    }
}

impl<'p> Screen<Game<'p>, Step, Event> for Morning<'p> {
    fn input(&mut self, input: Input, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        match self.controls(&cx.frame).respond(input, &mut Focus::default(), cx) {
            Some(false) if self.has_more(&cx.frame) => {
                (self.shown, self.arrival) = (self.shown + 1, Timeline::lasting(ARRIVAL_MS));
            }
            Some(_) => {
                cx.cue(Cue::Confirm);
                cx.send(Step::Open(Destination::Scene));
            }
            None => {}
        }
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.arrival.advance(elapsed_ms, cx);
        if self.arrival.passed(0) {
            cx.cue(Cue::PhoneBuzz);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        let (layout, day, date) = (frame.layout, game.day(), game.date());
        scenery::picture(canvas, layout.stage(), layout, &|canvas, area| {
            scenery::verandah(canvas, area, game, &Hour::MORNING);
        });
        let heading = Font::Display.ink(WHITE).outline(SKY[2]).shadow(SKY[2]);
        let (x, y) = layout.pick((28, 26), (8, 7));
        canvas.text(x, y, heading, board::day(day));
        let (x, y, style) = layout.pick(
            (x, 50, Font::Bold.ink(WHITE)),
            (layout.screen().w - 8, 12, Font::Body.ink(WHITE).right()),
        );
        canvas.text(
            x,
            y,
            style.outline(SKY[0]),
            board::date(date.weekday(), date.day(), Month(date)),
        );
        let glass = draw_phone(canvas, layout);
        self.draw_thread(canvas, glass, frame);
        self.controls(frame).draw_hints(canvas, Focus::default(), frame);
    }
}

/// The phone runs off the bottom of the stage.
const fn phone(layout: Layout) -> Rect {
    match layout {
        Layout::Wide => Rect::new(392, 72, 216, 280),
        Layout::Square => Rect::new(16, 30, 208, 206),
        Layout::Landscape => Rect::new(104, 30, 208, 206),
    }
}

const fn text_width(layout: Layout) -> i32 {
    phone(layout).w - 42
}

/// Returns the part of the screen that holds the texts.
fn draw_phone(canvas: &mut Canvas<'_>, layout: Layout) -> Rect {
    let body = phone(layout);
    for (inset, color) in [(0, INK), (1, SLATE[3]), (2, SLATE[1])] {
        let case = body.inset(inset, inset);
        let corner = 20 - 2 * inset;
        canvas.ellipse(Rect { w: corner, h: corner, ..case }, color);
        canvas.ellipse(Rect::new(case.right() - corner, case.y, corner, corner), color);
        canvas.fill(Rect { h: corner, ..case.inset(corner / 2, 0) }, color);
        canvas.fill(case.inset(0, corner / 2), color);
    }
    canvas.rounded(Rect::new(body.center().x - 14, body.y + 5, 28, 3), INK);
    let mut glass = Rect { h: layout.stage().h - body.y - 11, ..body.inset(7, 11) };
    canvas.fill(glass, SLATE[6]);
    let bar = glass.cut_top(13);
    canvas.fill(bar, SKY[3]);
    canvas.label(bar, Font::Bold.ink(WHITE).centered(), say::MESSAGES);
    for step in 0..4 {
        canvas.fill(
            Rect::new(bar.x + 4 + 3 * step, bar.y + 8 - 2 * step, 2, 2 + 2 * step),
            if step < 2 { WHITE } else { SKY[4] },
        );
    }
    canvas.outline(Rect::new(bar.right() - 17, bar.y + 3, 13, 7), WHITE);
    canvas.fill(Rect::new(bar.right() - 15, bar.y + 5, 4, 3), WHITE);
    glass
}

fn draw_bubble(canvas: &mut Canvas<'_>, at: Point, bubble: Bubble<'_>, layout: Layout) {
    let hues = [RED[2], SEA[1], PLUM[2], GOLD[1], SKY[3], LEAF[2], PINK[1]];
    let hue = hues[Key::of(bubble.from).0 as usize % hues.len()];
    let width = text_width(layout);
    canvas.label(Rect::new(at.x + 8, at.y, width, 9), Font::Bold.ink(hue), bubble.from);
    canvas.rounded(Rect::new(at.x, at.y + 2, 5, 5), hue);
    let widest = canvas.words().with(bubble.says, |says| {
        Font::Body.lines(says, width).map(|line| Font::Body.width(line)).max().unwrap_or(0)
    });
    let body = Rect::new(
        at.x + 4,
        at.y + SENDER_HEIGHT,
        widest + 2 * BUBBLE_PADDING,
        bubble.lines as i32 * Font::Body.pitch() + 2 * BUBBLE_PADDING - 3,
    );
    canvas.rounded(body.moved(0, 1), SLATE[5]);
    canvas.rounded(body, WHITE);
    canvas.polygon(
        &[
            Point::new(body.x - 4, body.y),
            Point::new(body.x + 2, body.y),
            Point::new(body.x + 2, body.y + 7),
        ],
        WHITE,
    );
    let page = Rect::new(
        body.x + BUBBLE_PADDING,
        body.y + BUBBLE_PADDING,
        width,
        BUBBLE_LINES as i32 * Font::Body.pitch(),
    );
    canvas.page(page, Font::Body.ink(INK), bubble.says, bubble.page);
}
