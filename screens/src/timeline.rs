//! Animations that play once.

use crate::engine::motion::progress;
use crate::screen::Feedback;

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
