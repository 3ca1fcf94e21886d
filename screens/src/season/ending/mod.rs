//! The end card: a picture, the last of the story, and the season in figures.

mod pictures;

use callout_core::season::{Ending, Event, Game};

pub use self::pictures::paint as draw_ending;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::motion::{ONE, ease_out, lerp};
use crate::engine::palette::{GOLD, INK, Mood, PAPER, SKY, SLATE};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Sheet};
use crate::engine::words::{Say, Words};
use crate::scenery;
use crate::screen::{Context, Frame, Screen};
use crate::sound::{Ambience, Cue, closing_tune};
use crate::standing::stars;
use crate::step::{Destination, Step};
use crate::timeline::Timeline;
use crate::words::{ending as say, ute};

const FADE_MS: u32 = 900;
/// The picture moves for this long, and then lets the screen rest.
const MOTION_MS: u32 = 20_000;

/// The places of the card's parts.
struct Places {
    picture: Rect,
    title: Rect,
    words: Rect,
    figures: Rect,
}

impl Places {
    fn of(layout: Layout) -> Self {
        if layout.is_wide() {
            let (picture, title) = (Rect::new(80, 12, 480, 200), Rect::new(40, 221, 560, 22));
            return Self {
                picture,
                title,
                words: Rect::new(40, 250, 368, 88),
                figures: Rect::new(428, 250, 172, 66),
            };
        }
        let mut rest = layout.stage().inset(7, 7);
        let picture = rest.cut_top(100);
        rest.cut_top(6);
        let title = rest.cut_top(24);
        Self {
            picture,
            title,
            words: rest.moved(0, 2),
            figures: rest.centered(180, rest.h).moved(0, 4),
        }
    }
}

/// How the season ended.
pub(crate) struct EndCard<'p> {
    ending: Ending<'p>,
    has_fates: bool,
    page: usize,
    clock: Timeline,
}

impl<'p> EndCard<'p> {
    pub(crate) fn open(game: &Game<'p>) -> Option<Self> {
        Some(Self {
            has_fates: !game.fates().is_empty(),
            ..Self::telling(game.finish()?.ending?.1)
        })
    }

    pub(crate) fn telling(ending: Ending<'p>) -> Self {
        Self { ending, has_fates: false, page: 0, clock: Timeline::lasting(MOTION_MS) }
    }

    fn story_pages(&self, layout: Layout, words: Words<'_>) -> usize {
        words.pages(Font::Body, self.ending.says, Places::of(layout).words)
    }

    /// A compact layout gives the figures a page of their own.
    fn has_more(&self, frame: &Frame<'_>) -> bool {
        self.page + 1 < self.story_pages(frame.layout, frame.words) + frame.layout.pick(0, 1)
    }

    fn controls(&self, game: &Game<'_>, frame: &Frame<'_>) -> Controls<()> {
        let last = if game.market().is_some() { ute::FINAL_COUNT } else { say::THE_END };
        let mut controls = Controls::default();
        controls
            .key(
                Button::A,
                (),
                if self.has_more(frame) || self.has_fates { say::READ_ON } else { last },
            )
            .target(frame.layout.stage(), ());
        controls
    }
}

impl<'p> Screen<Game<'p>, Step, Event> for EndCard<'p> {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        if self.controls(game, &cx.frame).respond(input, &mut Focus::default(), cx).is_none()
            || self.clock.part(0, FADE_MS) < ONE
        {
            return;
        }
        cx.cue(Cue::Paper);
        if self.has_more(&cx.frame) {
            self.page += 1;
        } else {
            cx.send(Step::Open(Destination::Fates));
        }
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.clock.advance(elapsed_ms, cx);
        if self.clock.passed(0) {
            cx.cue(if self.ending.evicted { Cue::Lose } else { Cue::Win });
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        let (layout, places) = (frame.layout, Places::of(frame.layout));
        canvas.fill(layout.stage(), SKY[0]);
        let border = layout.pick(-5, -3);
        ui::paper(canvas, places.picture.inset(border, border), Sheet::BOND);
        scenery::picture(canvas, places.picture, layout, &|canvas, area| {
            pictures::paint(canvas, area, self.ending.picture, self.clock.now_ms());
        });
        canvas.label(
            places.title,
            Font::Display.ink(GOLD[3]).shadow(INK).centered(),
            self.ending.title,
        );
        canvas.page(places.words, Font::Body.ink(PAPER[3]), self.ending.says, self.page);
        if layout.is_wide() || !self.has_more(frame) {
            draw_figures(canvas, places.figures, game);
        }
        self.controls(game, frame).draw_hints(canvas, Focus::default(), frame);
    }

    fn mood(&self, _: &Game<'p>) -> Mood {
        Mood {
            fade: lerp(Mood::FULL.into(), 0, ease_out(self.clock.part(0, FADE_MS))) as u8,
            ..Mood::default()
        }
    }

    fn ambience(&self, _: &Game<'p>) -> Ambience {
        closing_tune(self.ending.evicted)
    }
}

fn draw_figures(canvas: &mut Canvas<'_>, mut area: Rect, game: &Game<'_>) {
    let (tally, label) = (game.tally(), Font::Body.ink(SKY[5]));
    let won = u32::from(tally.rig_won) + u32::from(tally.door_won);
    let rows: [(_, &dyn Say); 4] = [
        (say::BANK, &game.bank()),
        (say::RANK, &game.tier().name),
        (say::NIGHTS_WON, &say::won_of(won, game.day())),
        (say::SEED, &game.start().seed),
    ];
    for (name, value) in rows {
        let row = area.cut_top(14);
        let line = Rect { h: Font::Body.cap_height(), ..row };
        canvas.label_pair(line, (label, &name), (Font::Bold.ink(PAPER[3]), value));
        canvas.span(row.x..row.right(), row.y + 10, SKY[1]);
    }
    canvas.text(area.x, area.y, label, say::REPUTATION);
    stars(canvas, area.right() - 49, area.y - 1, game.reputation(), SLATE[2]);
}
