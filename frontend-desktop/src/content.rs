//! The content being played, which is compiled again whenever its folder changes.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use callout_content::{Error, load_pack, shipped_bytes};
use callout_core::format::Pack;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// Editors save in several steps, so a folder is read only once it has been quiet this long.
const SETTLE: Duration = Duration::from_millis(150);

/// What a folder now compiles to.
pub(crate) type Change = Result<Content, Error>;

/// The bytes of a sound pack, from which the game borrows its text.
pub(crate) struct Content(Cow<'static, [u8]>);

impl Content {
    pub(crate) fn shipped() -> Self {
        Self(shipped_bytes().into())
    }

    /// Compiles a folder, or reads a pack.
    pub(crate) fn load(path: &Path) -> Result<Self, Error> {
        load_pack(path).map(|bytes| Self(bytes.into()))
    }

    pub(crate) fn pack(&self) -> Pack<'_> {
        Pack::open_unchecked(&self.0).expect("it was checked as it was loaded")
    }
}

/// Compiles a folder after each edit, until it is dropped.
pub(crate) struct Watch {
    _watcher: RecommendedWatcher,
    changes: Receiver<Change>,
}

impl Watch {
    pub(crate) fn start(folder: &Path) -> Result<Self> {
        let (touch, touches) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| is_edit(&event)) {
                // Nobody is listening only if the game is closing.
                touch.send(()).ok();
            }
        });
        let watcher = watcher
            .and_then(|mut it| it.watch(folder, RecursiveMode::Recursive).map(|()| it))
            .with_context(|| format!("{}: it cannot be watched", folder.display()))?;
        let ((change, changes), folder) = (mpsc::channel(), folder.to_owned());
        thread::spawn(move || compile_on_touch(&folder, &touches, &change));
        Ok(Self { _watcher: watcher, changes })
    }

    pub(crate) fn take_change(&self) -> Option<Change> {
        self.changes.try_iter().last()
    }
}

/// Reading the folder raises events too, and the saves might be kept inside it.
fn is_edit(event: &notify::Event) -> bool {
    let is_source = |path: &PathBuf| path.extension().is_none_or(|extension| extension == "toml");
    !event.kind.is_access() && event.paths.iter().any(is_source)
}

fn compile_on_touch(folder: &Path, touches: &Receiver<()>, changes: &Sender<Change>) {
    while touches.recv().is_ok() {
        while touches.recv_timeout(SETTLE).is_ok() {}
        changes.send(Content::load(folder)).ok();
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use callout_content::Source;

    use super::*;

    #[test]
    fn a_folder_is_compiled_again_when_it_is_broken_and_when_it_is_mended() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("campaign");
        Source::shipped().write_new(&folder).unwrap();
        let watch = Watch::start(&folder).unwrap();
        let mut changes =
            std::iter::from_fn(|| watch.changes.recv_timeout(Duration::from_secs(120)).ok());

        let extra = folder.join("storms/extra.toml");
        fs::write(&extra, "[[strom]]").unwrap();
        let error = changes.find_map(Result::err).unwrap().to_string();
        assert!(error.contains("extra.toml") && error.contains("strom"), "{error}");

        fs::remove_file(extra).unwrap();
        assert!(changes.find_map(Result::ok).unwrap().0 == Content::shipped().0);
    }
}
