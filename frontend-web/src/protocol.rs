//! What the page and the game say to each other. `page/protocol.d.ts` declares the same.

use callout_screens::Layout;
use serde::{Deserialize, Serialize};

use crate::reading::Reading;

/// The reply starts with where its JSON is, as two little-endian words.
const HEADER_BYTES: usize = 8;

/// Something that has happened in the page. Times are milliseconds since 1970.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Message {
    /// With the campaign's pack. The reply names the database.
    Campaign,
    /// With the pack that first-release seasons finish on. It comes before the campaign.
    FirstEdition,
    /// With a file from the database.
    Stored {
        name: String,
        written: u64,
    },
    Start {
        seed: u32,
        layout: Size,
        now: u64,
        has_links: bool,
        code: Option<String>,
    },
    /// A button goes by its place in `Button::ALL`.
    Press(usize),
    Release(usize),
    Point(i32, i32),
    Click(i32, i32),
    Unclick,
    Wheel(i32),
    Digit(u8),
    FocusLost,
    /// What the key for each button is called, or nothing for a gamepad or a touch screen.
    KeyNames(Vec<String>),
    Layout(Size),
    Fullscreen(bool),
    NoFullscreen,
    Frame {
        elapsed: u32,
        now: u64,
    },
    /// Asks for this many samples.
    Sound(usize),
    /// Asks what the screen says.
    Read,
    /// With the bytes of a file of this name.
    Open(String),
    /// Text that should have a run's code in it.
    Code(String),
    Copied,
    Keeping(Keeping),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Size {
    Wide,
    Landscape,
    Square,
}

impl From<Size> for Layout {
    fn from(size: Size) -> Self {
        match size {
            Size::Wide => Self::Wide,
            Size::Landscape => Self::Landscape,
            Size::Square => Self::Square,
        }
    }
}

/// How the browser is keeping saves.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Keeping {
    /// It has promised not to clear them.
    Promised,
    Unpromised,
    Blocked,
    Full,
    Failing,
    /// Another tab has taken them over.
    OtherTab,
}

/// Some bytes of the reply: where they start, and how many there are.
#[derive(Serialize)]
pub(crate) struct Span(usize, usize);

/// Something for the page to do.
#[derive(Serialize)]
#[serde(tag = "is", rename_all = "camelCase")]
pub(crate) enum Effect {
    /// The name that this page's saves go under.
    Database {
        name: String,
    },
    /// What the page's own controls are called.
    Words {
        screen: String,
        ok: String,
        cancel: String,
        crashed: String,
        buttons: Vec<String>,
    },
    /// Red, green, blue and alpha for each pixel.
    Picture {
        pixels: Span,
        width: usize,
    },
    /// Mono samples, as 16 bits.
    Sound {
        samples: Span,
    },
    /// There is something to hear.
    Audible,
    Reading(Reading),
    /// The game's clock is running, whether or not the picture moves.
    Running,
    Store {
        name: String,
        written: u64,
        bytes: Span,
    },
    Remove {
        name: String,
    },
    Download {
        name: String,
        bytes: Span,
    },
    Copy {
        code: String,
        link: bool,
        prompt: String,
    },
    AskForCode {
        prompt: String,
    },
    AskForFile,
    ToggleFullscreen,
    Reload,
    /// The page cannot be played.
    Fault {
        cause: String,
    },
}

/// A reply that is being put together.
#[derive(Default)]
pub(crate) struct Outbox {
    bytes: Vec<u8>,
    effects: Vec<Effect>,
}

impl Outbox {
    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
        self.bytes.resize(HEADER_BYTES, 0);
        self.effects.clear();
    }

    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn attach(&mut self, bytes: &[u8]) -> Span {
        self.attach_with(bytes.len(), |room| room.copy_from_slice(bytes))
    }

    pub(crate) fn attach_with(&mut self, bytes: usize, fill: impl FnOnce(&mut [u8])) -> Span {
        let start = self.bytes.len();
        self.bytes.resize(start + bytes, 0);
        fill(&mut self.bytes[start..]);
        Span(start, bytes)
    }

    pub(crate) fn seal(&mut self) -> &[u8] {
        let json = serde_json::to_vec(&self.effects).expect("effects are plain data");
        let Span(start, bytes) = self.attach(&json);
        let header = [start, bytes].map(|word| (word as u32).to_le_bytes());
        self.bytes[..HEADER_BYTES].copy_from_slice(header.as_flattened());
        &self.bytes
    }
}
