//! The player's end of things: screen, controls, battery and clocks.

use callout_core::money::Difficulty;
use callout_core::season::Game;
use callout_core::{Percent, Ticks};

use super::repeat::Repeat;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::{Button, Held, Input, KeyNames};
use crate::engine::layout::Layout;
use crate::engine::motion::ONE;
use crate::engine::palette::{INK, LEAF, RED, SLATE};
use crate::engine::ui::Device;
use crate::engine::words::Words;
use crate::screen::Frame;
use callout_core::profile::Profile;

/// A tick of the core's clock, in quarters of a millisecond so that every speed is exact.
pub(super) const TICK_QUARTER_MS: u32 = 4 * 1_000 / Ticks::SECOND.0 as u32;
/// How long the title waits before it asks for a demonstration.
const IDLE_AFTER_MS: u32 = 30_000;
const BATTERY_BARS: u16 = 5;

pub(super) struct Machine<'p> {
    pub(super) words: Words<'p>,
    pub(super) layout: Layout,
    pub(super) keys: Option<KeyNames>,
    pub(super) repeat: Repeat,
    pub(super) time_ms: u32,
    /// Game time that has yet to be spent on ticks.
    pub(super) owed_quarter_ms: u32,
    /// How long the title has been left alone.
    pub(super) idle_ms: u32,
    held: Held,
    pointer: Option<Point>,
    battery_bars: Option<u16>,
}

impl<'p> Machine<'p> {
    pub(super) fn new(layout: Layout, words: Words<'p>) -> Self {
        let (repeat, held) = Default::default();
        Self {
            words,
            layout,
            keys: None,
            repeat,
            time_ms: 0,
            owed_quarter_ms: 0,
            idle_ms: 0,
            held,
            pointer: None,
            battery_bars: None,
        }
    }

    /// Notes an input, and returns what it means: X and Y together are a handheld's Pause.
    pub(super) fn follow(&mut self, input: Input) -> Input {
        self.held.follow(input);
        self.repeat.follow(input);
        self.idle_ms = 0;
        match input {
            Input::Point(at) | Input::Click(at) => self.pointer = Some(at),
            Input::Press(_) => self.pointer = None,
            Input::Repeat(_)
            | Input::Release(_)
            | Input::Unclick
            | Input::Wheel(_)
            | Input::Digit(_)
            | Input::FocusLost => {}
        }
        let is_chord = matches!(input, Input::Press(Button::X | Button::Y))
            && self.held.has(Button::X)
            && self.held.has(Button::Y);
        if is_chord { Input::Press(Button::Pause) } else { input }
    }

    pub(super) fn frame(&self, profile: &Profile, game: Option<&Game<'_>>) -> Frame<'_> {
        let mut settings = profile.settings;
        settings.tips &= game.is_none_or(|game| game.start().difficulty != Difficulty::Hard);
        Frame {
            device: Device {
                layout: self.layout,
                held: self.held,
                pointer: self.pointer,
                words: self.words,
                keys: self.keys.as_ref(),
            },
            time_ms: self.time_ms,
            between_ticks: (self.owed_quarter_ms.min(TICK_QUARTER_MS) * ONE as u32
                / TICK_QUARTER_MS) as i32,
            settings,
            lessons: profile.lessons,
        }
    }

    pub(super) const fn is_idle(&self) -> bool {
        self.idle_ms >= IDLE_AFTER_MS
    }

    /// Returns whether the gauge looks different.
    pub(super) fn set_battery(&mut self, charge: Option<Percent>) -> bool {
        let bars = charge.map(|charge| (charge.0.min(100) * BATTERY_BARS).div_ceil(100));
        core::mem::replace(&mut self.battery_bars, bars) != bars
    }

    pub(super) fn draw_battery(&self, canvas: &mut Canvas<'_>) {
        let Some(bars) = self.battery_bars else { return };
        let cell = Rect::new(self.layout.screen().w - 24, 2, 18, 8);
        canvas.rounded(Rect { w: cell.w + 4, ..cell.inset(-1, -1) }, INK);
        canvas.outline(cell, SLATE[6]);
        canvas.fill(Rect::new(cell.right(), cell.y + 2, 2, 4), SLATE[6]);
        for bar in 0..bars {
            canvas.fill(
                cell.inset(2, 2).column(bar.into(), BATTERY_BARS.into(), 1),
                if bars > 1 { LEAF[4] } else { RED[3] },
            );
        }
    }
}
