//! A file with its previous good copy beside it.
//!
//! One rule keeps everything safe: only bytes that this program has taken up or written are ever
//! replaced. Anything else found in the way of a write is first renamed.

use std::fmt::Display;
use std::path::PathBuf;

use crate::Error;
use crate::storage::Files;

/// What a read came to.
pub(crate) struct Found<T> {
    /// The newest copy that could be understood.
    pub(crate) value: Option<T>,
    /// Why a newer one could not.
    pub(crate) trouble: Option<Error>,
}

pub(super) struct KeptFile {
    current: Place,
    previous: Place,
}

struct Place {
    files: Files,
    path: PathBuf,
    limit_bytes: usize,
    /// What was last understood here, or written here.
    understood: Option<Vec<u8>>,
}

impl KeptFile {
    pub(super) fn new(files: &Files, path: PathBuf, limit_bytes: usize) -> Self {
        let place = |path| Place { files: files.clone(), path, limit_bytes, understood: None };
        Self { previous: place(path.with_added_extension("previous")), current: place(path) }
    }

    /// Reads the newest copy that `decode` accepts, without making it this program's to replace.
    pub(super) fn peek<T, E: Display>(
        &self,
        decode: impl FnMut(&[u8]) -> Result<T, E>,
    ) -> Found<T> {
        let Place { files, path, limit_bytes, .. } = &self.current;
        Self::new(files, path.clone(), *limit_bytes).take_up(decode)
    }

    /// Reads the newest copy that `decode` accepts, which the next write may then replace.
    pub(super) fn take_up<T, E: Display>(
        &mut self,
        mut decode: impl FnMut(&[u8]) -> Result<T, E>,
    ) -> Found<T> {
        match (self.current.read(&mut decode), self.previous.read(&mut decode)) {
            (Ok(Some(value)), _) => Found { value: Some(value), trouble: None },
            (Ok(None), Ok(value)) => Found { value, trouble: None },
            (Err(error), Ok(value)) => Found { value, trouble: Some(error) },
            (Err(error), Err(_)) | (Ok(None), Err(error)) => {
                Found { value: None, trouble: Some(error) }
            }
        }
    }

    /// Replaces the file. Wherever this stops, a read finds either the old bytes or the new.
    pub(super) fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        match self.current.intact() {
            Some(old) if old == bytes => return Ok(()),
            Some(old) => self.previous.replace(old)?,
            None => {}
        }
        self.current.replace(bytes)
    }
}

impl Place {
    fn read<T, E: Display>(
        &mut self,
        decode: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        self.understood = None;
        let Some(bytes) = self.files.read_any(&self.path, self.limit_bytes)? else {
            return Ok(None);
        };
        let value = decode(&bytes).map_err(Error::at(&self.path))?;
        self.understood = Some(bytes);
        Ok(Some(value))
    }

    /// The understood bytes, if they are still what is on disk.
    fn intact(&self) -> Option<&[u8]> {
        let on_disk = self.files.read(&self.path, self.limit_bytes).ok()?;
        self.understood.as_deref().filter(|&understood| understood == on_disk)
    }

    fn replace(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if self.files.exists(&self.path) && self.intact().is_none() {
            self.files.set_aside(&self.path)?;
        }
        self.files.write(&self.path, bytes)?;
        self.understood = Some(bytes.to_vec());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, ErrorKind};
    use std::path::Path;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::{Facts, Memory, Storage};

    const LIMIT: usize = 16;

    /// Opens the file as a fresh start of the game would. Good contents start with "good".
    fn open(dir: &Files) -> (KeptFile, Option<String>, Option<String>) {
        let mut file = KeptFile::new(dir, "file".into(), LIMIT);
        let found = file.take_up(|bytes| match str::from_utf8(bytes) {
            Ok(text) if text.starts_with("good") => Ok(text.to_owned()),
            _ => Err("it is nonsense"),
        });
        (file, found.value, found.trouble.map(|error| error.to_string()))
    }

    /// A disk that is full for one of its writes, counted from 0.
    struct Disk {
        memory: Memory,
        writes: AtomicUsize,
        failing: Option<usize>,
    }

    impl Storage for Disk {
        fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
            match Some(self.writes.fetch_add(1, Ordering::Relaxed)) == self.failing {
                true => Err(ErrorKind::StorageFull.into()),
                false => self.memory.write(path, bytes),
            }
        }

        fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
            self.memory.read(path, most)
        }

        fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
            self.memory.rename(from, to)
        }

        fn remove(&self, path: &Path) -> io::Result<()> {
            self.memory.remove(path)
        }

        fn list(&self, folder: &Path) -> Vec<PathBuf> {
            self.memory.list(folder)
        }

        fn facts(&self, path: &Path) -> Option<Facts> {
            self.memory.facts(path)
        }
    }

    fn disk_with(files: &[(&str, &str)], failing: Option<usize>) -> Files {
        let memory = Memory::default();
        files.iter().for_each(|(name, text)| memory.write(name.as_ref(), text.as_bytes()).unwrap());
        Files(Arc::new(Disk { memory, writes: 0.into(), failing }))
    }

    fn folder_with(files: &[(&str, &str)]) -> Files {
        disk_with(files, None)
    }

    fn contents(dir: &Files) -> Vec<String> {
        let text = |path: &Path| String::from_utf8(dir.read(path, 99).unwrap()).unwrap();
        dir.list("".as_ref()).iter().map(|it| format!("{}={}", it.display(), text(it))).collect()
    }

    #[test]
    fn a_write_keeps_the_copy_before_it_and_a_repeat_changes_nothing() {
        let dir = folder_with(&[]);
        let (mut file, value, trouble) = open(&dir);
        assert_eq!((value, trouble), (None, None));
        for text in ["good 1", "good 2", "good 3", "good 3"] {
            file.write(text.as_bytes()).unwrap();
        }
        assert_eq!(contents(&dir), ["file=good 3", "file.previous=good 2"]);
    }

    #[test]
    fn a_damaged_file_is_named_left_alone_and_stood_in_for() {
        let dir = folder_with(&[("file", "bad"), ("file.previous", "good 1")]);
        let (_, value, trouble) = open(&dir);
        assert_eq!(value.unwrap(), "good 1");
        assert!(trouble.unwrap().ends_with("file: it is nonsense"));
        assert_eq!(contents(&dir), ["file=bad", "file.previous=good 1"]);
    }

    #[test]
    fn what_was_not_understood_is_renamed_and_never_replaced() {
        let oversized = "good, but far too long";
        let dir =
            folder_with(&[("file", oversized), ("file.kept-1", "old"), ("file.previous", "bad")]);
        let (mut file, value, trouble) = open(&dir);
        assert_eq!(value, None);
        assert!(trouble.unwrap().contains("too large"));

        file.write(b"good 1").unwrap();
        file.write(b"good 2").unwrap();
        let expected = [
            "file=good 2",
            "file.kept-1=old",
            "file.kept-2=good, but far too long",
            "file.previous=good 1",
            "file.previous.kept-1=bad",
        ];
        assert_eq!(contents(&dir), expected);
    }

    #[test]
    fn a_file_copied_in_during_play_is_kept() {
        let dir = folder_with(&[("file", "good 1")]);
        let (mut file, ..) = open(&dir);
        dir.write("file".as_ref(), b"good, a friend's").unwrap();
        file.write(b"good 2").unwrap();
        assert_eq!(contents(&dir), ["file=good 2", "file.kept-1=good, a friend's"]);
    }

    #[test]
    fn whichever_write_fails_the_last_good_save_is_read_back_and_saving_recovers() {
        let starts: [&[_]; 3] = [
            &[("file", "good 0")],
            &[("file", "bad"), ("file.previous", "good 0")],
            &[("file", "good 0"), ("file.previous", "bad")],
        ];
        for (start, failing) in starts.into_iter().flat_map(|it| (0..5).map(move |n| (it, n))) {
            let dir = disk_with(start, Some(failing));
            let (mut file, ..) = open(&dir);
            let (mut saved, mut failures) = ("good 0", 0);
            for text in ["good 1", "good 2", "good 3", "good 4"] {
                match file.write(text.as_bytes()) {
                    Ok(()) => saved = text,
                    Err(_) => failures += 1,
                }
                assert_eq!(open(&dir).1.unwrap(), saved, "{start:?}, write {failing} failing");
            }
            assert_eq!((saved, failures), ("good 4", 1));
            let has_bad = contents(&dir).iter().any(|line| line.ends_with("=bad"));
            assert_eq!(has_bad, start.len() == 2);
        }
    }
}
