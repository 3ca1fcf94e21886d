//! The disk, as the place where saves, settings and replays are kept.

mod leftovers;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use callout_content::Error;
use callout_content::internal::files::write_atomically;
use callout_host::{Facts, Storage};

const LOCK: &str = "callout.lock";
const TAKEN: &str =
    "another copy of Callout is saving here. Close it, or give this one a --data-dir";

pub(crate) struct DataFolder {
    pub(crate) path: PathBuf,
    /// The system lets go of it when the process ends, however it ends.
    lock: OnceLock<File>,
}

impl DataFolder {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, lock: OnceLock::new() }
    }

    /// Fails only if another copy of the game is using the folder. One that cannot be written to
    /// can still be played from, and each write says what is wrong.
    pub(crate) fn open(&self) -> Result<(), Error> {
        match self.claim() {
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => {
                Err(Error::io(&self.path)(cause))
            }
            _ => Ok(()),
        }
    }
}

impl Storage for DataFolder {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write_atomically(path, bytes).map_err(|error| match error {
            Error::Io { cause, .. } => cause,
            other => io::Error::other(other),
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        files_in(folder).collect()
    }

    fn facts(&self, path: &Path) -> Option<Facts> {
        let found = path.metadata().ok()?;
        Some(found.modified().ok().filter(|_| found.is_file()).map_or(Facts::Other, Facts::File))
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn claim(&self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        if !self.is_claimed() {
            let file = File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(self.path.join(LOCK))?;
            file.try_lock().map_err(|refusal| match refusal {
                TryLockError::Error(cause) => cause,
                TryLockError::WouldBlock => io::Error::new(ErrorKind::WouldBlock, TAKEN),
            })?;
            self.lock.get_or_init(|| file);
        }
        Ok(())
    }

    fn is_claimed(&self) -> bool {
        self.lock.get().is_some()
    }

    fn sweep(&self, folder: &Path) {
        leftovers::sweep(folder);
    }
}

/// What is in `folder`; nothing if it cannot be listed.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
