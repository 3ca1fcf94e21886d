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
