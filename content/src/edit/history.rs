//! Named undo and redo. A step is a whole [`Source`], whose unchanged files are shared.

use std::collections::VecDeque;

use crate::Source;

/// The steps that can be undone and redone.
#[derive(Clone, Debug, Default)]
pub struct History {
    done: VecDeque<(String, Source)>,
    undone: Vec<(String, Source)>,
    /// Whether the last step's gesture is still going on.
    is_open: bool,
}

impl History {
    /// The most steps that are kept.
    pub const STEPS: usize = 1_000;

    /// The name of the step that undo would take back.
    pub fn undo_name(&self) -> Option<&str> {
        self.done.back().map(|(name, _)| name.as_str())
    }

    /// The name of the step that redo would make again.
    pub fn redo_name(&self) -> Option<&str> {
        self.undone.last().map(|(name, _)| name.as_str())
    }

    /// Notes a change from `before`. It joins the last step if that is open and has this name.
    pub(super) fn record(&mut self, name: &str, before: Source) {
        if !(self.is_open && self.undo_name() == Some(name)) {
            self.done.push_back((name.into(), before));
        }
        if self.done.len() > Self::STEPS {
            self.done.pop_front();
        }
        self.undone.clear();
        self.is_open = true;
    }

    /// Ends the last step, and forgets it if it ended where it began.
    pub(super) fn close(&mut self, now: &Source) {
        if std::mem::take(&mut self.is_open) {
            self.done.pop_back_if(|(_, before)| before == now);
        }
    }

    /// Whether a gesture is going on, and has changed anything.
    pub(super) fn is_under_way(&self, now: &Source) -> bool {
        self.is_open && self.done.back().is_some_and(|(_, before)| before != now)
    }

    pub(super) fn undo(&mut self, now: &Source) -> Option<Source> {
        self.close(now);
        let (name, before) = self.done.pop_back()?;
        self.undone.push((name, now.clone()));
        Some(before)
    }

    pub(super) fn redo(&mut self, now: &Source) -> Option<Source> {
        let (name, after) = self.undone.pop()?;
        self.done.push_back((name, now.clone()));
        Some(after)
    }
}
