//! Files in memory, for a frontend that copies them to their real place when it can.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::{Facts, Storage};

/// When a file was written, and its bytes.
type File = (SystemTime, Vec<u8>);

/// A [`Storage`] that never fails, and remembers what has changed. A folder is there for as long
/// as it has a file.
#[derive(Default)]
pub struct Memory(Mutex<State>);

#[derive(Default)]
struct State {
    files: BTreeMap<PathBuf, File>,
    changed: BTreeSet<PathBuf>,
    since_1970: Duration,
}

impl Memory {
    /// Puts back a file from an earlier sitting, which is no change.
    pub fn restore(&self, path: PathBuf, written: SystemTime, bytes: Vec<u8>) {
        self.state().files.insert(path, (written, bytes));
    }

    /// Sets the time that files are written at.
    pub fn set_time(&self, since_1970: Duration) {
        self.state().since_1970 = since_1970;
    }

    /// Each path that has changed since this was last asked, with its file unless that has gone.
    pub fn take_changes(&self) -> Vec<(PathBuf, Option<File>)> {
        let mut state = self.state();
        let changed = std::mem::take(&mut state.changed).into_iter();
        changed.map(|path| (path.clone(), state.files.get(&path).cloned())).collect()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// The file at `path`, or all those below it.
    fn at(&self, path: &Path) -> impl Iterator<Item = &PathBuf> {
        let from_here = self.files.range(path.to_owned()..).map(|(name, _)| name);
        from_here.take_while(move |name| name.starts_with(path))
    }

    fn put(&mut self, path: PathBuf, file: File) {
        self.changed.insert(path.clone());
        self.files.insert(path, file);
    }

    fn take(&mut self, path: &Path) -> io::Result<File> {
        let file = self.files.remove(path).ok_or(ErrorKind::NotFound)?;
        self.changed.insert(path.into());
        Ok(file)
    }
}

impl Storage for Memory {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let state = self.state();
        let (_, bytes) = state.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..most.min(bytes.len())].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        let now = SystemTime::UNIX_EPOCH + state.since_1970;
        state.put(path.into(), (now, bytes.into()));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.state();
        let moved: Vec<_> = state.at(from).cloned().collect();
        if moved.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        for old in moved {
            let file = state.take(&old)?;
            state.put(to.iter().chain(old.iter().skip(from.iter().count())).collect(), file);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.state().take(path).map(drop)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let (state, depth) = (self.state(), folder.iter().count());
        let inside = state.at(folder).filter_map(|name| Some(folder.join(name.iter().nth(depth)?)));
        let mut inside: Vec<_> = inside.collect();
        inside.dedup();
        inside
    }

    fn facts(&self, path: &Path) -> Option<Facts> {
        let state = self.state();
        let file = state.files.get(path).map(|&(written, _)| Facts::File(written));
        file.or_else(|| state.at(path).next().map(|_| Facts::Other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_moves_whole_and_every_path_that_changed_is_reported_once() {
        let memory = Memory::default();
        for name in ["a/x", "a/b/y", "a.txt", "ab/z"] {
            memory.restore(name.into(), SystemTime::UNIX_EPOCH, name.into());
        }
        assert_eq!(memory.list("".as_ref()), ["a", "a.txt", "ab"].map(PathBuf::from));

        memory.rename("a".as_ref(), "c/d".as_ref()).unwrap();
        assert_eq!(memory.list("c/d".as_ref()), ["c/d/b", "c/d/x"].map(PathBuf::from));
        assert_eq!(memory.read("c/d/b/y".as_ref(), 3).unwrap(), b"a/b");
        assert_eq!(["a", "c"].map(|it| memory.facts(it.as_ref())), [None, Some(Facts::Other)]);

        let changes = memory.take_changes().into_iter().map(|(path, file)| (path, file.is_some()));
        let expected = [("a/b/y", false), ("a/x", false), ("c/d/b/y", true), ("c/d/x", true)];
        assert_eq!(
            Vec::from_iter(changes),
            expected.map(|(name, is_there)| (name.into(), is_there))
        );
        assert_eq!(memory.take_changes(), []);
    }
}
