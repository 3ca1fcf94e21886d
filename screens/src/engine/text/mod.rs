//! The game's lettering: four faces, word wrap and paging.

mod draw;
mod font;
mod wrap;

use core::fmt::{Display, Write};

pub use draw::Style;
pub use font::Font;
pub use wrap::Lines;

use crate::engine::gfx::Rect;

/// What a canvas tells its probe. Positions are on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark<'a> {
    /// A line of text.
    Text {
        /// What it says.
        text: &'a str,
        /// Its capitals and descenders.
        bounds: Rect,
        /// Whether it ran out of the room that it was given.
        clipped: bool,
    },
    /// Something that is meant to hide the text drawn before it.
    Cover {
        /// What it hides.
        bounds: Rect,
    },
    /// A set of controls, which takes the focus from any drawn before it.
    Focus {
        /// The one that has the focus, if any can.
        bounds: Option<Rect>,
    },
}

/// Formats `text` without allocating. What does not fit in `N` bytes is left off.
///
/// ```
/// let line = callout_screens::internal::engine::text::format::<16>(format_args!("Night {}", 3));
/// assert_eq!(line, "Night 3");
/// ```
pub fn format<const N: usize>(text: impl Display) -> heapless::String<N> {
    let mut string = heapless::String::new();
    append(&mut string, &text);
    string
}

#[inline(never)]
fn append(string: &mut heapless::string::StringView, text: &dyn Display) {
    // An error means only that the string is full.
    let _ = write!(Truncating(string), "{text}");
}

/// Writes to a string for as long as it has room.
pub(super) struct Truncating<'a>(pub &'a mut heapless::string::StringView);

impl Write for Truncating<'_> {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        let fits = text.floor_char_boundary(self.0.capacity() - self.0.len());
        self.0.write_str(&text[..fits])?;
        if fits == text.len() { Ok(()) } else { Err(core::fmt::Error) }
    }
}
