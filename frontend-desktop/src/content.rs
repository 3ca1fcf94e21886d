//! The content being played, which is compiled again whenever its folder changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use callout_content::{Error, load_pack, shipped_pack};
use callout_core::format::Pack;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// Editors save in several steps, so a folder is read only once it has been quiet this long.
const SETTLE: Duration = Duration::from_millis(150);

/// What the folder now compiles to.
pub(crate) type Change = Result<Pack<'static>, Error>;

pub(crate) struct Content {
    pack: Pack<'static>,
    watch: Option<(RecommendedWatcher, Receiver<Change>)>,
}

impl Content {
    /// Opens a folder or a pack, or else the shipped campaign.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self { pack: shipped_pack(), watch: None }) };
        let watch = path.is_dir().then(|| watch(path.into())).transpose();
        let watch = watch.with_context(|| format!("{}: it cannot be watched", path.display()))?;
        Ok(Self { pack: load(path)?, watch })
    }

    /// The pack as it was at first.
    pub(crate) fn pack(&self) -> Pack<'static> {
        self.pack
    }

    pub(crate) fn take_change(&self) -> Option<Change> {
        self.watch.as_ref()?.1.try_iter().last()
    }
}

/// The game borrows its text from the pack, so the bytes are kept until the program ends. That
/// costs a designer one pack's worth of memory for each save.
fn load(path: &Path) -> Change {
    Pack::open(load_pack(path)?.leak()).map_err(Error::format(path))
}

fn watch(folder: PathBuf) -> notify::Result<(RecommendedWatcher, Receiver<Change>)> {
    let (touch, touches) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| is_edit(&event)) {
            // Nobody is listening only if the game is closing.
            touch.send(()).ok();
        }
    })?;
    watcher.watch(&folder, RecursiveMode::Recursive)?;
    let (change, changes) = mpsc::channel();
    thread::spawn(move || compile_on_touch(&folder, &touches, &change));
    Ok((watcher, changes))
}

/// Reading the folder raises events too, and the saves might be kept inside it.
fn is_edit(event: &notify::Event) -> bool {
    let is_source = |path: &PathBuf| path.extension().is_none_or(|extension| extension == "toml");
    !event.kind.is_access() && event.paths.iter().any(is_source)
}

fn compile_on_touch(folder: &Path, touches: &Receiver<()>, changes: &Sender<Change>) {
    while touches.recv().is_ok() {
        while touches.recv_timeout(SETTLE).is_ok() {}
        changes.send(load(folder)).ok();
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
        let content = Content::open(Some(&folder)).unwrap();
        let changes = &content.watch.as_ref().unwrap().1;
        let mut changes =
            std::iter::from_fn(|| changes.recv_timeout(Duration::from_secs(120)).ok());

        let extra = folder.join("storms/extra.toml");
        fs::write(&extra, "[[strom]]").unwrap();
        let error = changes.find_map(Result::err).unwrap().to_string();
        assert!(error.contains("extra.toml") && error.contains("strom"), "{error}");

        fs::remove_file(extra).unwrap();
        assert_eq!(changes.find_map(Result::ok).unwrap().hash(), content.pack().hash());
    }
}
