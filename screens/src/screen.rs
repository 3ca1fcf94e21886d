//! What every screen of a game in progress has in common.

use callout_core::SiteKey;
use callout_core::season::{Command, Event, Game};

use crate::engine::gfx::Canvas;
use crate::engine::input::Input;
use crate::engine::motion::progress;
use crate::engine::palette::Mood;
use crate::scene::{Context, Feedback, Frame};
use crate::sound::Ambience;

/// What a screen asks of the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Play(Command),
    Open(Destination),
}

/// A screen to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Title,
    /// The morning paper.
    Paper,
    Texts,
    /// The board as it goes up for the day.
    FreshBoard,
    /// The board, with the focus on this card.
    Board(usize),
    /// The job sheet for this card.
    Sheet(usize),
    /// The job sheet for turning up at this site.
    WalkUp(SiteKey),
    Ledger,
    Town,
    Night,
    Invoice,
    Promotion,
    End,
}

/// A [`Scene`](crate::scene::Scene) that can see the whole game.
pub(crate) trait Screen<'p> {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>);

    fn advance(&mut self, elapsed_ms: u32, game: &Game<'p>, cx: &mut Context<'_, Step>);

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>);

    fn hear(&mut self, _event: Event, _game: &Game<'p>, _cx: &mut Context<'_, Step>) {}

    fn refused(&mut self, _command: Command) {}

    fn holds_clock(&self, _game: &Game<'p>, _frame: &Frame<'_>) -> bool {
        false
    }

    fn hurries_clock(&self) -> bool {
        false
    }

    fn mood(&self, _game: &Game<'p>) -> Mood {
        Mood::default()
    }

    fn ambience(&self, _game: &Game<'p>) -> Ambience {
        Ambience::Morning
    }
}

/// The clock of an animation that plays once and then leaves the screen still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timeline {
    before_ms: u32,
    now_ms: u32,
    end_ms: u32,
}

impl Timeline {
    pub(crate) const fn lasting(end_ms: u32) -> Self {
        Self { before_ms: 0, now_ms: 0, end_ms }
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32, feedback: &mut Feedback) {
        self.before_ms = self.now_ms;
        self.now_ms = (self.now_ms + elapsed_ms).min(self.end_ms);
        feedback.redraw |= self.now_ms != self.before_ms;
    }

    pub(crate) const fn now_ms(self) -> u32 {
        self.now_ms
    }

    /// Whether the last advance went by `moment_ms`.
    pub(crate) const fn passed(self, moment_ms: u32) -> bool {
        self.before_ms <= moment_ms && moment_ms < self.now_ms
    }

    /// The progress of the part that starts at `start_ms`.
    pub(crate) fn part(self, start_ms: u32, duration_ms: u32) -> i32 {
        progress(self.now_ms.saturating_sub(start_ms), duration_ms)
    }

    /// The progress of the whole.
    pub(crate) fn whole(self) -> i32 {
        self.part(0, self.end_ms)
    }

    pub(crate) const fn left_ms(self) -> u32 {
        self.end_ms - self.now_ms
    }

    pub(crate) const fn is_over(self) -> bool {
        self.now_ms >= self.end_ms
    }

    pub(crate) const fn skip(&mut self) {
        self.now_ms = self.end_ms;
    }
}
