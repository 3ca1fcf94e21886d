//! Messages for whoever started the game from a terminal. Windows gives the game none, so there
//! the ones that end it go in a box.
//!
//! A desktop often sends standard error to a file, on the same disk as the saves. `eprintln!`
//! panics when that disk is full, which is just when there is something to say.

use std::fmt::Display;
use std::io::{Write, stderr};

use callout_content::internal::console;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

pub(crate) fn warning(text: impl Display) {
    say(&format!("warning: {text}\n"));
}

pub(crate) fn error(text: impl Display) {
    say(&format!("error: {text:#}\n"));
    if console::is_absent() {
        show_box(&format!("{text:#}"));
    }
}

pub(crate) fn show_box(text: &str) {
    // There is nowhere left to say that this has failed.
    show_simple_message_box(MessageBoxFlag::INFORMATION, "Callout", text, None).ok();
}

#[expect(clippy::print_stderr, reason = "the test harness captures only what the macros print")]
fn say(line: &str) {
    if cfg!(test) {
        eprint!("{line}");
    } else {
        stderr().write_all(line.as_bytes()).ok();
    }
}
