//! Pictures that came from outside the campaign's folder, and are taken in again when they change.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use callout_content::Source;
use callout_content::internal::edit::{Offered, Session};
use callout_content::internal::files;
use egui::Context;

/// A handful of files are asked this often. That is simpler than watching each of their folders.
const POLL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(crate) struct Links {
    links: Vec<Link>,
    polled: Option<Instant>,
}

struct Link {
    path: PathBuf,
    /// The campaign's pictures that are copies of it.
    names: Vec<String>,
    /// What they held when it was last taken in.
    bytes: Vec<u8>,
    stamp: Option<(SystemTime, u64)>,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    fs::metadata(path).ok().and_then(|it| Some((it.modified().ok()?, it.len())))
}

impl Links {
    /// Notes that the pictures `names` now hold the `bytes` of the file at `path`.
    pub(crate) fn add(&mut self, path: PathBuf, names: Vec<String>, bytes: Vec<u8>) {
        self.links.retain(|link| link.names != names);
        self.links.push(Link { path, names, bytes, stamp: None });
    }

    /// Takes in a file that has changed, if one has, and says which.
    pub(crate) fn follow(&mut self, ctx: &Context, session: &mut Session) -> Option<String> {
        self.links.first()?;
        ctx.request_repaint_after(POLL);
        if self.polled.is_some_and(|last| last.elapsed() < POLL) {
            return None;
        }
        self.polled = Some(Instant::now());
        self.links.iter_mut().find_map(|link| link.follow(session))
    }
}

impl Link {
    fn follow(&mut self, session: &mut Session) -> Option<String> {
        let now = stamp(&self.path);
        if std::mem::replace(&mut self.stamp, now) == now {
            return None;
        }
        // A picture that has since been undone, deleted or drawn over is no longer this file's.
        let source = session.outline().source();
        let holds_it = |name: &String| {
            let mut files = source.names().filter(|file| file.starts_with(&format!("art/{name}.")));
            files.any(|file| source.bytes(file) == Some(&self.bytes))
        };
        let bytes = files::read_limited(&self.path, Source::BYTE_LIMIT).ok()?;
        // A file that is half written will change again.
        let bytes = Offered::read(&bytes).ok()?.file;
        if bytes == self.bytes || !self.names.iter().all(holds_it) {
            return None;
        }
        let file = self.path.display();
        session
            .commit(&format!("Reload {file}"), session.outline().with_picture(&self.names, &bytes));
        self.bytes = bytes;
        Some(format!("Reloaded {file}"))
    }
}
