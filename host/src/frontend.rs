//! What passes between a sitting and the program around it.

use std::path::Path;

use callout_core::format::{Fingerprint, Pack};
use callout_screens::internal::engine::words::Word;
use callout_screens::internal::words::desktop as say;
use callout_screens::{Button, Host};

use crate::{Content, Keys, Show};

/// What each of [`Button::ALL`] is for.
pub const BUTTON_JOBS: [Word; Button::ALL.len()] = [
    say::BUTTON_UP,
    say::BUTTON_DOWN,
    say::BUTTON_LEFT,
    say::BUTTON_RIGHT,
    say::BUTTON_CONFIRM,
    say::BUTTON_BACK,
    say::BUTTON_FIRST_EXTRA,
    say::BUTTON_SECOND_EXTRA,
    say::BUTTON_PAUSE,
];

/// What a program is like. Each default suits one that has no disk and no content tools.
pub trait Frontend: Sync {
    /// What it can do, with menu entries from [`entries_with`](crate::entries_with).
    fn host(&self) -> Host;

    /// Hears the whole of a notice, which the screen may have cut short.
    fn warn(&self, _text: &str) {}

    /// The stored key for each button with the rest filled in, or what is wrong with them.
    fn complete_keys(&self, stored: Keys) -> Result<Keys, String> {
        Ok(stored)
    }

    /// `content` as it now is, for it may come from a folder that has been edited.
    fn refresh(&self, content: &Content) -> Result<Content, String> {
        Ok(content.clone())
    }

    /// The campaigns that it carries besides the shipped one.
    fn other_campaigns(&self) -> Vec<Content> {
        Vec::new()
    }

    /// The pack that `replay` names, from some place that only this program can look in.
    fn find_pack(&self, _hash: Fingerprint, _replay: &Path) -> Option<Vec<u8>> {
        None
    }

    /// Something to show on a title that has been left alone.
    fn demonstration<'p>(&self, _pack: Pack<'p>) -> Option<Show<'p>> {
        None
    }

    /// Whether a run can be passed on as a link.
    fn has_links(&self) -> bool {
        false
    }
}

/// Something that only the frontend can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// The player chose this one of the frontend's own entries.
    Entry(usize),
    /// The player chose this row of the frontend's own list.
    Picked(usize),
    /// Put this run's code on the clipboard.
    CopyCode(String),
    /// Put a link to this code on the clipboard.
    CopyLink(String),
    /// Fetch a code from the player, for [`Sitting::open_code`](crate::Sitting::open_code).
    Paste,
}
