//! The final count: the ute as the game left it, and what that is worth.

use callout_core::Cents;
use callout_core::season::{Event, Game};
use callout_core::ute::{Twist, UteKey};

use super::goal::draw_meter;
use super::pictures::{draw_trailer, paint_foreshore};
use super::wares::draw_place;
use super::{UTE_SIZE, draw_ute};
use crate::art::ute::GOAL;
use crate::engine::gfx::{Blit, Canvas, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::motion::{ONE, ease_out};
use crate::engine::palette::{INK, LEAF, PAPER, RED, SKY, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Sheet};
use crate::engine::words::{Message, Number, Say};
use crate::scenery::{self, Hour};
use crate::screen::{Context, Frame, Screen};
use crate::sound::Cue;
use crate::step::{Destination, Step};
use crate::timeline::Timeline;
use crate::words::{ending, ute as say};

const COUNT_MS: u32 = 1_200;

/// The screen.
pub(crate) struct FinalCount {
    ute: Option<UteKey>,
    worth: Cents,
    has_survived: bool,
    count: Timeline,
}

impl FinalCount {
    /// The screen, unless the game is unfinished, or is a season that had no market.
    pub(crate) fn open(game: &Game<'_>) -> Option<Self> {
        let finish = game.finish().filter(|_| game.market().is_some() || game.week().is_some())?;
        let (ute, worth, count) = (game.ute(), game.worth(), Timeline::lasting(COUNT_MS));
        Some(Self { ute, worth, has_survived: finish.survived, count })
    }

    fn controls(layout: Layout) -> Controls<()> {
        let mut controls = Controls::default();
        controls.key(Button::A, (), ending::THE_END).target(layout.stage(), ());
        controls
    }

    /// The worth as far as it has been counted up.
    fn counted(&self) -> Cents {
        let part = i64::from(self.worth.0 / 100) * i64::from(ease_out(self.count.whole()));
        Cents::dollars((part / i64::from(ONE)) as i32)
    }

    fn verdict<'p>(&self, game: &Game<'p>) -> Message<'p> {
        let options = game.start().options;
        if !self.has_survived {
            return say::EVICTED.into();
        }
        let Some(goal) = game.goal() else {
            let is_unranked = options.is_daily && (!options.is_ranked || game.is_rewound());
            return if is_unranked { say::UNRANKED } else { say::RENT_PAID }.into();
        };
        match (goal.lots[..goal.lots_for(self.worth)].last(), goal.next_for(self.worth)) {
            (Some(lot), _) => say::lot_won(lot.name),
            (None, Some(lot)) => say::lot_missed(lot.name, Number::whole(lot.price - self.worth)),
            (None, None) => say::RENT_PAID.into(),
        }
    }

    /// The ute with the tools in tow.
    fn draw_load(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, layout: Layout) {
        let (scale, tools) = (layout.pick(2, 1), game.tools().count() as i32);
        let (pitch, hitch) = (28 * scale, if tools > 0 { 6 * scale } else { 0 });
        let mut row = on_the_road(layout, tools * pitch + hitch);
        let mut load = Rect { h: pitch, ..row.cut_left(tools * pitch) };
        row.cut_left(hitch);
        if tools > 0 {
            draw_trailer(canvas, load, row);
        }
        game.tools().for_each(|tool| draw_place(canvas, load.cut_left(pitch), Some(tool), 0));
        draw_ute(canvas, row, self.ute, true);
    }

    /// The ute outside the goal, which the tools have gone to pay for.
    fn draw_arrival(&self, canvas: &mut Canvas<'_>, layout: Layout) {
        let scale = layout.pick(2, 1);
        let mut row = on_the_road(layout, (GOAL.width() + 8) * scale);
        let lot = row.cut_left((GOAL.width() + 8) * scale).moved(0, -34 * scale);
        canvas.blit(&GOAL, lot.x, lot.y, Blit::PLAIN.scale(scale));
        draw_ute(canvas, row, self.ute, true);
    }

    fn draw_paper(&self, canvas: &mut Canvas<'_>, paper: Rect, game: &Game<'_>) {
        ui::paper(canvas, paper, Sheet::BOND);
        let (mut rest, options, tally) = (paper.inset(8, 5), game.start().options, game.tally());
        let heading = if game.has_spine() { say::WORTH } else { say::SCORE };
        let ink = if self.has_survived { LEAF[2] } else { RED[2] };
        let (left, right) = (Font::Display.ink(SKY[2]), Font::Display.ink(ink));
        canvas.label_pair(rest.cut_top(20), (left, &heading), (right, &self.counted()));
        if let Some(goal) = game.goal() {
            draw_meter(canvas, rest.cut_top(9).inset(0, 1), &goal, self.counted());
        }
        canvas.label(rest.cut_top(24), Font::Bold.ink(ink).centered(), self.verdict(game));
        let twist = options.twist.and_then(|twist| game.pack().get::<Twist>(twist));
        let won = ending::won_of(u32::from(tally.rig_won) + u32::from(tally.door_won), game.day());
        let rows: [(_, &dyn Say); 5] = [
            (ending::BANK, &Number::whole(game.bank())),
            (say::TOOLS_SOLD, &(self.worth - game.bank())),
            (ending::NIGHTS_WON, &won),
            match &twist {
                Some(twist) => (say::TWIST, &twist.name),
                None => (say::LEVEL_ROW, &options.level),
            },
            (ending::SEED, &game.start().seed),
        ];
        let pitch = rest.h / rows.len() as i32;
        for (name, value) in rows {
            let row = rest.cut_top(pitch);
            canvas.span(row.x..row.right(), row.y, PAPER[1]);
            let line = row.centered(row.w, Font::Body.cap_height()).moved(0, 1);
            canvas.label_pair(line, (Font::Body.ink(WOOD[2]), &name), (Font::Bold.ink(INK), value));
        }
    }
}

/// Room for the ute and so many pixels `behind` it. With many tools, its nose makes way for them.
fn on_the_road(layout: Layout, behind: i32) -> Rect {
    let scale = layout.pick(2, 1);
    let row = layout.stage().centered(behind + UTE_SIZE.x * scale, UTE_SIZE.y * scale);
    Rect { x: row.x.max(4), y: 36 * scale, ..row }
}

impl<'p> Screen<Game<'p>, Step, Event> for FinalCount {
    fn input(&mut self, input: Input, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        if Self::controls(cx.frame.layout).respond(input, &mut Focus::default(), cx).is_none() {
            return;
        }
        cx.cue(Cue::Paper);
        if self.count.is_over() {
            cx.send(Step::Open(Destination::Title));
        }
        self.count.skip();
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.count.advance(elapsed_ms, cx);
        if self.count.passed(COUNT_MS - 1) {
            cx.cue(if self.has_survived { Cue::Till } else { Cue::Debit });
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        let (layout, stage) = (frame.layout, frame.layout.stage());
        scenery::picture(canvas, stage, layout, &|canvas, area| {
            paint_foreshore(canvas, area, 54, &Hour::DAWN);
        });
        let has_goal = game.goal().is_some_and(|goal| goal.lots_for(self.worth) > 0);
        if has_goal && self.has_survived && self.count.is_over() {
            self.draw_arrival(canvas, layout);
        } else {
            self.draw_load(canvas, game, layout);
        }
        let paper = Rect { y: layout.pick(170, 84), ..stage.centered(layout.pick(320, 224), 0) };
        let paper = Rect { h: stage.bottom() - paper.y - layout.pick(12, 6), ..paper };
        if canvas.touches(paper.inset(-2, -2)) {
            self.draw_paper(canvas, paper, game);
        }
        Self::controls(layout).draw_hints(canvas, Focus::default(), frame);
    }
}
