//! What the plan is likely to leave of the garden, and what that would pay.

use core::fmt;

use callout_core::rig::{Range, View};
use callout_core::{Cents, Percent};

use crate::art::rig::{MARK_COIN, MARK_SPROUT};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::palette::{INK, LEAF, RED};
use crate::engine::text::Font;
use crate::engine::words::{Message, Number, Out, Say};
use crate::rig::garden;
use crate::rig::yard::center;
use crate::words::rig as say;

/// The garden if the sail stays up and the rigger does nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    score: Range<Percent>,
    pay: Option<(Cents, Cents)>,
    /// Whether it could fall short of winning.
    pub(super) may_lose: bool,
}

impl Prospect {
    /// There is none until the line is legal, or for a garden that is beyond saving.
    pub(super) fn of(view: View<'_>) -> Option<Self> {
        let score = view.quote().garden.filter(|_| !view.terms().beyond_saving)?;
        let pay = view.garden_pay(score.low).zip(view.garden_pay(score.high));
        Some(Self { score, pay, may_lose: score.low < view.gear().lost_below() })
    }

    pub(super) fn score(self) -> Message<'static> {
        match self.score {
            Range { low, high } if low == high => say::just(high),
            Range { low, high } => say::between(low.0, high),
        }
    }

    fn pay(self) -> Option<Message<'static>> {
        self.pay.map(|(least, most)| match least.0 / 100 == most.0 / 100 {
            true => say::just(Number::whole(most)),
            false => say::between(Number::whole(least), Number::whole(most)),
        })
    }

    /// Three lines on the wide clipboard.
    pub(super) fn draw(self, canvas: &mut Canvas<'_>, mut rect: Rect, view: View<'_>) {
        let mut line = |rect: &mut Rect, mark, name, (ink, figure): (_, Message<'_>)| {
            let mut line = rect.cut_top(12);
            center(canvas, mark, line.cut_left(13).center() - Point::new(2, 0));
            canvas.label_pair(line, (Font::Body.ink(INK), &name), (Font::Bold.ink(ink), &figure));
        };
        line(
            &mut rect,
            &MARK_SPROUT,
            say::GARDEN_ALONE,
            (if self.may_lose { RED[2] } else { INK }, self.score()),
        );
        let bar = rect.cut_top(9).inset(0, 1);
        if let Some(pay) = self.pay() {
            line(&mut rect, &MARK_COIN, say::GARDEN_PAYS, (LEAF[2], pay));
        }
        garden::bar(canvas, bar, self.score, view);
    }
}

impl Say for Prospect {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        match self.pay() {
            Some(pay) => out.say(say::score_pays(&self.score(), &pay)),
            None => out.say(self.score()),
        }
    }
}
