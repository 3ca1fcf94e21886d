//! Something that is shown for a while and then is not.

#[derive(Clone, Copy, Debug)]
pub(super) struct Timed<T = ()> {
    what: Option<T>,
    age_ms: u32,
    life_ms: u32,
}

impl<T> Timed<T> {
    pub(super) const GONE: Self = Self { what: None, age_ms: 0, life_ms: 0 };

    pub(super) const fn new(what: T, life_ms: u32) -> Self {
        Self { what: Some(what), age_ms: 0, life_ms }
    }

    pub(super) fn advance(&mut self, elapsed_ms: u32) {
        self.age_ms = self.age_ms.saturating_add(elapsed_ms);
        if self.age_ms >= self.life_ms {
            self.what = None;
        }
    }

    /// It and its age in milliseconds, while it lasts.
    pub(super) fn get(&self) -> Option<(&T, u32)> {
        self.what.as_ref().map(|what| (what, self.age_ms))
    }

    pub(super) fn age_ms(&self) -> Option<u32> {
        self.get().map(|(_, age_ms)| age_ms)
    }
}
