//! Codes of shared runs, to and from the system's clipboard.

use callout_screens::internal::words::runs as say;
use sdl2::clipboard::ClipboardUtil;

use crate::session::{Clip, Session};

pub(super) fn serve(clipboard: &ClipboardUtil, session: &mut Session<'_>) {
    match session.clip.take() {
        Some(Clip::Copy(code)) => match clipboard.set_clipboard_text(&code) {
            Ok(()) => session.app_mut().mention(say::COPIED),
            Err(cause) => session.report(say::NOT_COPIED, &cause),
        },
        Some(Clip::Paste) => session.open_code(&clipboard.clipboard_text().unwrap_or_default()),
        None => {}
    }
}
