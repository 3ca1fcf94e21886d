//! Entering a seed: by typing it, or by turning one digit at a time.

use callout_core::Seed;
use heapless::Vec;

use super::clipboard::draw_board;
use crate::art::shell::{ARROW_DOWN, ARROW_UP};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, INK, PAPER, WOOD};
use crate::engine::text::{Font, format};
use crate::engine::ui::{Controls, Focus, Pad};
use crate::screen::{Context, Frame};
use crate::sound::Cue;
use crate::words::hint;
use crate::words::menu as say;

/// The digits of the largest seed.
const MOST_DIGITS: usize = 20;
/// The fewest wheels shown, so that a date can be dialled.
const FEWEST_DIGITS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Turn(u8),
    Clear,
    Done,
    Back,
}

pub(super) struct Dial {
    before: Seed,
    seed: u64,
    /// Whether digits are being typed, so that the next one follows them.
    typing: bool,
    /// The digit that turns, counted from the right.
    focus: Focus,
}

impl Dial {
    pub(super) fn new(seed: Seed) -> Self {
        Self { before: seed, seed: seed.0, typing: false, focus: Focus::default() }
    }

    /// Units first.
    fn digits(&self) -> Vec<u8, MOST_DIGITS> {
        format::<MOST_DIGITS>(format_args!("{:0FEWEST_DIGITS$}", self.seed))
            .bytes()
            .rev()
            .map(|digit| digit - b'0')
            .collect()
    }

    fn sheet(layout: Layout) -> Rect {
        layout.stage().centered(220, 116)
    }

    fn controls(&self, layout: Layout) -> Controls<Action> {
        let (mut controls, count) = (Controls::default(), self.digits().len() as i32);
        let wheels = Self::sheet(layout).centered((count * 20).min(208), 22).moved(0, -2);
        for place in (0..count).rev() {
            controls.spot(wheels.column(place, count, 1), Action::Turn(1), None);
        }
        controls
            .key(Button::Up, Action::Turn(1), None)
            .key(Button::Down, Action::Turn(9), None)
            .pad(Pad::All, say::DIAL);
        controls
            .key(Button::A, Action::Done, say::DONE)
            .key(Button::X, Action::Clear, say::CLEAR)
            .key(Button::B, Action::Back, hint::BACK);
        controls
    }

    /// Returns the seed once the player has finished.
    pub(super) fn input(&mut self, input: Input, cx: &mut Context<'_, ()>) -> Option<Seed> {
        let action = self.controls(cx.frame.layout).respond(input, &mut self.focus, cx);
        let push = |seed: u64, digit: u8| seed.checked_mul(10)?.checked_add(digit.into());
        let changed = match (input, action) {
            (Input::Digit(digit), _) => push(if self.typing { self.seed } else { 0 }, digit),
            (_, Some(Action::Back)) if self.typing && self.seed > 0 => Some(self.seed / 10),
            (_, Some(Action::Clear)) => Some(0),
            (_, Some(Action::Turn(by))) => {
                let mut digits = self.digits();
                let digit = digits.get_mut(self.focus.0)?;
                *digit = (*digit + by) % 10;
                digits.into_iter().rev().try_fold(0, push)
            }
            (_, Some(Action::Done)) => {
                cx.cue(Cue::Confirm);
                return Some(Seed(self.seed));
            }
            (_, Some(Action::Back)) => {
                cx.cue(Cue::Back);
                return Some(self.before);
            }
            (_, None) => return None,
        };
        cx.cue(if changed.is_some() { Cue::Toggle } else { Cue::Refuse });
        self.seed = changed.unwrap_or(self.seed);
        self.typing = !matches!(action, Some(Action::Turn(_)));
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, frame: &Frame<'_>) {
        let (mut sheet, controls) = (Self::sheet(frame.layout), self.controls(frame.layout));
        draw_board(canvas, sheet, &say::SEED);
        for ((wheel, _, focused), digit) in controls.spots(self.focus).zip(self.digits()) {
            canvas.rounded(wheel, if focused { GOLD[4] } else { PAPER[2] });
            canvas.rounded_outline(wheel, if focused { INK } else { PAPER[0] });
            canvas.label(wheel, Font::Display.fitting("0", wheel.w - 4).ink(INK).centered(), digit);
            if focused {
                canvas.sprite(&ARROW_UP, wheel.center().x - 4, wheel.y - 8);
                canvas.sprite(&ARROW_DOWN, wheel.center().x - 4, wheel.bottom() + 2);
            }
        }
        let help = if frame.keys.is_some() { say::DIAL_KEYS } else { say::DIAL_PAD };
        canvas.label(sheet.cut_bottom(30).inset(6, 2), Font::Body.ink(WOOD[2]).centered(), help);
        controls.draw_hints(canvas, self.focus, frame);
    }
}
