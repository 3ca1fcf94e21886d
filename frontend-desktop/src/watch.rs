//! Compiling a content folder again whenever it changes.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use callout_content::Error;
use callout_content::internal::edit::Watcher;
use callout_host::Content;

use crate::content;

/// What a folder now compiles to.
pub(crate) type Change = anyhow::Result<Content>;

/// Compiles a folder after each edit, until it is dropped.
pub(crate) struct Watch {
    _watcher: Watcher,
    changes: Receiver<Change>,
}

impl Watch {
    pub(crate) fn start(folder: &Path) -> Result<Self, Error> {
        let ((change, changes), watched) = (mpsc::channel(), folder.to_owned());
        // Nobody is listening only if the game is closing.
        let watcher = Watcher::start(folder, move || drop(change.send(content::load(&watched))))?;
        Ok(Self { _watcher: watcher, changes })
    }

    pub(crate) fn take_change(&self) -> Option<Change> {
        self.changes.try_iter().last()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::Duration;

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
        assert_eq!(
            changes.find_map(Result::ok).unwrap().pack().hash(),
            content::shipped().pack().hash()
        );
    }
}
