//! Messages for whoever started the game from a terminal.
//!
//! A desktop often sends standard error to a file, on the same disk as the saves. `eprintln!`
//! panics when that disk is full, which is just when there is something to say.

use std::fmt::Display;
use std::io::{Write, stderr};

pub(crate) fn warning(text: impl Display) {
    say(&format!("warning: {text}\n"));
}

pub(crate) fn error(text: impl Display) {
    say(&format!("error: {text:#}\n"));
}

#[expect(clippy::print_stderr, reason = "the test harness captures only what the macros print")]
fn say(line: &str) {
    if cfg!(test) {
        eprint!("{line}");
    } else {
        stderr().write_all(line.as_bytes()).ok();
    }
}
