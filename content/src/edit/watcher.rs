//! Noticing what other programs do to a content folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{fs, thread};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::Error;
use crate::source::{is_content, is_hidden, name_of, walk};

/// Editors save in several steps, so a change is reported once the folder has been quiet this long.
const SETTLE: Duration = Duration::from_millis(150);

/// Reports edits to a folder and to all that it links to, until it is dropped.
#[derive(Debug)]
pub struct Watcher(Sender<Signal>);

enum Signal {
    Touched(Vec<PathBuf>),
    Stop,
}

/// What is being watched, by paths that have no links in them.
struct Watched {
    system: RecommendedWatcher,
    folder: PathBuf,
    linked_folders: BTreeSet<PathBuf>,
    linked_files: BTreeSet<PathBuf>,
}

impl Watcher {
    /// Calls `on_edit`, on a thread of its own, after each edit.
    pub fn start(folder: &Path, mut on_edit: impl FnMut() + Send + 'static) -> Result<Self, Error> {
        let refuse = |why| Error::unusable(folder, format_args!("it cannot be watched: {why}"));
        let (signal, signals) = mpsc::channel();
        let touch = signal.clone();
        let system = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Reading the folder raises events too.
            if let Some(event) = event.ok().filter(|event| !event.kind.is_access()) {
                touch.send(Signal::Touched(event.paths)).ok();
            }
        });
        let mut watched = Watched {
            system: system.map_err(refuse)?,
            folder: fs::canonicalize(folder).map_err(Error::io(folder))?,
            linked_folders: BTreeSet::new(),
            linked_files: BTreeSet::new(),
        };
        watched.system.watch(&watched.folder, RecursiveMode::Recursive).map_err(refuse)?;
        watched.follow_links();
        thread::spawn(move || {
            while watched.await_edit(&signals) {
                watched.follow_links();
                on_edit();
            }
        });
        Ok(Self(signal))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.send(Signal::Stop).ok();
    }
}

impl Watched {
    /// Waits for an edit and the quiet after it. It gives false if it is told to stop instead.
    fn await_edit(&self, signals: &Receiver<Signal>) -> bool {
        let mut edited: Option<Instant> = None;
        loop {
            let patience = edited.map_or(Duration::MAX, |at| SETTLE.saturating_sub(at.elapsed()));
            match signals.recv_timeout(patience) {
                Ok(Signal::Touched(paths)) if paths.iter().any(|path| self.concerns(path)) => {
                    edited = Some(Instant::now());
                }
                Ok(Signal::Touched(_)) => {}
                Ok(Signal::Stop) => return false,
                Err(_) => return edited.is_some(),
            }
        }
    }

    /// Saves and notes may be kept in the folder. What has no extension may have been a folder.
    fn concerns(&self, path: &Path) -> bool {
        let may_be_folder = path.extension().is_none() || path.is_dir();
        let mut names = self.folders().filter_map(|it| Some(name_of(path.strip_prefix(it).ok()?)));
        self.linked_files.contains(path)
            || names.any(|name| is_content(&name) || (may_be_folder && !is_hidden(&name)))
    }

    fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.linked_folders.iter().chain([&self.folder])
    }

    /// Watches what the folder links to now. One that cannot be watched must not stop the rest.
    fn follow_links(&mut self) {
        let folder = self.folder.clone();
        let links = walk(&folder).map_while(Result::ok).filter(|(_, it)| it.path_is_symlink());
        for (name, link) in links {
            let Ok(target) = fs::canonicalize(link.path()) else { continue };
            let is_covered = self.folders().any(|folder| target.starts_with(folder));
            if link.file_type().is_dir() {
                if !is_covered {
                    self.system.watch(&target, RecursiveMode::Recursive).ok();
                }
                self.linked_folders.insert(target);
            } else if is_content(&name) {
                // Editors replace a file, and a watch on the file itself would go with the old one.
                if let Some(parent) = target.parent().filter(|_| !is_covered) {
                    self.system.watch(parent, RecursiveMode::NonRecursive).ok();
                }
                self.linked_files.insert(target);
            }
        }
    }
}
