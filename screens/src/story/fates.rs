//! After the end card: what became of everybody.

use callout_core::Key;
use callout_core::limits::CHARACTERS;
use callout_core::season::{Event, Game};
use callout_core::story::{Character, Fate};
use heapless::Vec;

use super::portrait::{PORTRAIT_SIZE, draw_portrait};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, INK, PAPER, SKY};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Sheet};
use crate::screen::{Context, Frame, Screen};
use crate::sound::{Ambience, Cue};
use crate::step::{Destination, Step};
use crate::words::{ending, hint, story as say, ute};

/// Snapshots of the cast, each with a line.
pub(crate) struct Fates {
    fates: Vec<Key, CHARACTERS>,
    /// The position of the first on the page.
    first: usize,
    is_evicted: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Next,
    Back,
}

/// Across and down.
const fn grid(layout: Layout) -> (i32, i32) {
    layout.pick((2, 2), (1, 2))
}

const fn per_page(layout: Layout) -> usize {
    (grid(layout).0 * grid(layout).1) as usize
}

impl Fates {
    /// The fates of a game that has any.
    pub(crate) fn open(game: &Game<'_>) -> Option<Self> {
        let is_evicted = game.finish().is_some_and(|finish| !finish.survived);
        Some(Self { fates: game.fates(), first: 0, is_evicted }).filter(|it| !it.fates.is_empty())
    }

    pub(crate) fn telling(fate: Key) -> Self {
        Self { fates: [fate].into(), first: 0, is_evicted: false }
    }

    fn has_more(&self, layout: Layout) -> bool {
        self.first + per_page(layout) < self.fates.len()
    }

    fn controls(&self, game: &Game<'_>, layout: Layout) -> Controls<Action> {
        let last = if game.market().is_some() { ute::FINAL_COUNT } else { ending::THE_END };
        let mut controls = Controls::default();
        controls
            .key(Button::A, Action::Next, if self.has_more(layout) { hint::NEXT } else { last })
            .key(Button::B, Action::Back, (self.first > 0).then_some(hint::BACK))
            .target(layout.stage(), Action::Next);
        controls
    }
}

impl<'p> Screen<Game<'p>, Step, Event> for Fates {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        let layout = cx.frame.layout;
        match self.controls(game, layout).respond(input, &mut Focus::default(), cx) {
            Some(Action::Next) if self.has_more(layout) => self.first += per_page(layout),
            Some(Action::Next) => cx.send(Step::Open(Destination::FinalCount)),
            Some(Action::Back) => self.first = self.first.saturating_sub(per_page(layout)),
            None => return,
        }
        cx.cue(Cue::Paper);
    }

    fn advance(&mut self, _: u32, _: &Game<'p>, _: &mut Context<'_, Step>) {}

    fn ambience(&self, _: &Game<'p>) -> Ambience {
        crate::sound::closing_tune(self.is_evicted)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        let (layout, (across, down)) = (frame.layout, grid(frame.layout));
        canvas.fill(layout.stage(), SKY[0]);
        let mut rest = layout.stage().inset(layout.pick(16, 6), layout.pick(8, 4));
        let heading = Font::Display.ink(GOLD[3]).shadow(INK).centered();
        canvas.label(rest.cut_top(layout.pick(32, 26)), heading, say::FATES);
        for (nth, &key) in (0..across * down).zip(self.fates.iter().skip(self.first)) {
            let cell = rest.column(nth % across, across, 16).row(nth / across, down, 6);
            if canvas.touches(cell.inset(-2, -2)) {
                draw_fate(canvas, cell, game, key, layout);
            }
        }
        self.controls(game, layout).draw_hints(canvas, Focus::default(), frame);
    }
}

fn draw_fate(canvas: &mut Canvas<'_>, mut cell: Rect, game: &Game<'_>, key: Key, layout: Layout) {
    let pack = game.pack();
    let Some(Fate { who, mood, says, .. }) = pack.get(key) else { return };
    let Some(Character { name, .. }) = pack.get(who) else { return };
    let side = layout.pick(2, 1) * PORTRAIT_SIZE;
    let snapshot = Rect { h: side + 6, ..cell.cut_left(side + 6) };
    ui::paper(canvas, snapshot, Sheet::BOND);
    canvas.fill(snapshot.inset(3, 3), SKY[4]);
    draw_portrait(canvas, snapshot.inset(3, 3), pack, (who, mood));
    cell.cut_left(8);
    let (name_font, height, font) =
        layout.pick((Font::Display, 24, Font::Bold), (Font::Bold, 12, Font::Body));
    canvas.label(cell.cut_top(height), name_font.ink(GOLD[4]), name);
    cell.cut_top(2);
    canvas.paragraph(cell, canvas.words().fitting_in(font, says, cell).ink(PAPER[3]), says);
}
