//! Somewhere to keep files.

mod memory;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

pub use memory::Memory;

use crate::Error;

/// The ways of there being no file.
const ABSENT: [ErrorKind; 2] = [ErrorKind::NotFound, ErrorKind::NotADirectory];

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facts {
    /// A plain file, and when it was last written.
    File(SystemTime),
    /// A folder, or anything else.
    Other,
}

/// Files in folders: a disk, or a browser's database.
pub trait Storage: Send + Sync {
    /// Reads a file, as far as its first `most` bytes.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;

    /// Writes a whole file, or leaves the old one.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Moves a file, or a folder with all that is in it.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// What is directly in `folder`; nothing if it cannot be listed.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// What is at `path`, if anything is.
    fn facts(&self, path: &Path) -> Option<Facts>;

    /// Makes a folder and those above it, where folders need making.
    fn make_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Makes this the only program that writes here. It is asked before each batch of writes.
    fn claim(&self) -> io::Result<()> {
        Ok(())
    }

    /// Whether it has been claimed.
    fn is_claimed(&self) -> bool {
        true
    }

    /// Clears `folder` of whatever writes that were cut short have left in it.
    fn sweep(&self, _folder: &Path) {}
}

/// A shared [`Storage`], whose errors name their files.
#[derive(Clone)]
pub(crate) struct Files(pub(crate) Arc<dyn Storage>);

impl Files {
    /// Reads a whole file, unless it has more than `limit` bytes.
    pub(crate) fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
        within(path, self.0.read(path, limit + 1), limit)
    }

    /// The same, where having no file is no error.
    pub(crate) fn read_any(&self, path: &Path, limit: usize) -> Result<Option<Vec<u8>>, Error> {
        match self.0.read(path, limit + 1) {
            Err(cause) if ABSENT.contains(&cause.kind()) => Ok(None),
            read => within(path, read, limit).map(Some),
        }
    }

    pub(crate) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.0.write(path, bytes).map_err(Error::at(path))
    }

    pub(crate) fn rename(&self, from: &Path, to: &Path) -> Result<(), Error> {
        self.0.rename(from, to).map_err(Error::at(from))
    }

    /// Deletes a file that does no harm if it will not go.
    pub(crate) fn discard(&self, path: &Path) {
        self.0.remove(path).ok();
    }

    pub(crate) fn make_folder(&self, path: &Path) -> Result<(), Error> {
        self.0.make_folder(path).map_err(Error::at(path))
    }

    pub(crate) fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.list(folder)
    }

    /// The plain files in `folder` that have this extension, in any case.
    pub(crate) fn list_of_type(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let mut paths = self.list(folder);
        paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)));
        paths.retain(|path| self.written(path).is_some());
        paths
    }

    pub(crate) fn exists(&self, path: &Path) -> bool {
        self.0.facts(path).is_some()
    }

    /// When a plain file was last written.
    pub(crate) fn written(&self, path: &Path) -> Option<SystemTime> {
        match self.0.facts(path)? {
            Facts::File(written) => Some(written),
            Facts::Other => None,
        }
    }

    /// The files among `paths` with the time that each was last written, the newest first.
    pub(crate) fn by_date(&self, paths: Vec<PathBuf>) -> Vec<(SystemTime, PathBuf)> {
        let dated = paths.into_iter().filter_map(|path| Some((self.written(&path)?, path)));
        let mut dated: Vec<_> = dated.collect();
        dated.sort_by(|a, b| b.cmp(a));
        dated
    }

    /// The first of a numbered series of paths that names nothing yet.
    pub(crate) fn unused(&self, numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
        let number = (1..u32::MAX).find(|&number| !self.exists(&numbered(number)));
        numbered(number.unwrap_or(u32::MAX))
    }

    /// A free name for a copy of `path` that is to be kept.
    pub(crate) fn kept_beside(&self, path: &Path) -> PathBuf {
        self.unused(|number| path.with_added_extension(format!("kept-{number}")))
    }

    /// Renames a file that is in the way, with “kept” and a number.
    pub(crate) fn set_aside(&self, path: &Path) -> Result<(), Error> {
        self.rename(path, &self.kept_beside(path))
    }
}

fn within(path: &Path, read: io::Result<Vec<u8>>, limit: usize) -> Result<Vec<u8>, Error> {
    match read.map_err(Error::at(path))? {
        bytes if bytes.len() <= limit => Ok(bytes),
        _ => Err(Error::at(path)(format!("it is too large: the limit is {limit} bytes"))),
    }
}
