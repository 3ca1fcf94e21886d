//! Watching and stopping long work.

/// Hears how long work is going, from any thread. `()` watches nothing.
pub trait Progress: Sync {
    /// `done` of `total` parts are finished.
    fn report(&self, _done: usize, _total: usize) {}

    /// Whether to give up at the next chance.
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Progress for () {}

/// The progress of one of several equal parts, reported as that of the whole.
pub struct Share<'a> {
    whole: &'a dyn Progress,
    nth: usize,
    parts: usize,
}

impl<'a> Share<'a> {
    /// The `nth` part, from 0.
    pub fn of(whole: &'a dyn Progress, nth: usize, parts: usize) -> Self {
        Self { whole, nth, parts }
    }
}

impl Progress for Share<'_> {
    fn report(&self, done: usize, total: usize) {
        self.whole.report(self.nth * total + done, self.parts * total);
    }

    fn is_cancelled(&self) -> bool {
        self.whole.is_cancelled()
    }
}
