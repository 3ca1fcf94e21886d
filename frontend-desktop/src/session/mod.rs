//! A sitting at a desktop, which adds a keyboard and a clipboard. Nothing here needs a window, so
//! the tests play it directly.

mod keyboard;
#[cfg(test)]
mod tests;

use std::ops::{Deref, DerefMut};
use std::path::Path;

use callout_host::{Errand, Error, Sitting};
use callout_screens::{Button, Input};

use crate::bindings::Bindings;
use crate::desktop::FULLSCREEN;
use crate::files::Holds;

/// What the player wants of the clipboard, which belongs to the window.
#[derive(Debug, PartialEq)]
pub(crate) enum Clip {
    Copy(String),
    Paste,
}

pub(crate) struct Session<'p> {
    sitting: Sitting<'p>,
    bindings: Bindings,
    /// The button whose new key is the next to be pressed.
    choosing: Option<Button>,
    on_gamepad: bool,
    pub(crate) clip: Option<Clip>,
}

impl<'p> Session<'p> {
    pub(crate) fn new(sitting: Sitting<'p>) -> Self {
        let bindings =
            sitting.keys().clone().try_into().expect("they were checked as they were read");
        let mut session = Self { sitting, bindings, choosing: None, on_gamepad: false, clip: None };
        session.show_preferences();
        session
    }

    pub(crate) fn into_sitting(self) -> Sitting<'p> {
        self.sitting
    }

    pub(crate) fn close(self) -> Result<(), Error> {
        self.sitting.close()
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        self.sitting.toggle_fullscreen();
        self.show_preferences();
    }

    pub(crate) fn input(&mut self, input: Input) {
        // A click or a gamepad's button takes the prompt down, and changes no key.
        self.choosing.take_if(|_| matches!(input, Input::Press(_) | Input::Click(_)));
        self.sitting.input(input);
        while let Some(errand) = self.sitting.take_errand() {
            match errand {
                Errand::Entry(FULLSCREEN) => self.toggle_fullscreen(),
                Errand::Entry(_) => self.list_keys(),
                Errand::Picked(row) => self.ask_for_key(row),
                Errand::CopyCode(code) | Errand::CopyLink(code) => {
                    self.clip = Some(Clip::Copy(code))
                }
                Errand::Paste => self.clip = Some(Clip::Paste),
            }
        }
    }

    /// Opens a file that was dropped on the window: a campaign, a save or a replay.
    pub(crate) fn open_file(&mut self, path: &Path) {
        self.sitting.open_file(|library, pack| Holds::of(path).open(path, library, pack));
    }
}

impl<'p> Deref for Session<'p> {
    type Target = Sitting<'p>;

    fn deref(&self) -> &Sitting<'p> {
        &self.sitting
    }
}

impl DerefMut for Session<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.sitting
    }
}
