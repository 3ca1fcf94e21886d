//! A file with its previous good copy beside it.
//!
//! One rule keeps everything safe: only bytes that this program has taken up or written are ever
//! replaced. Anything else found in the way of a write is first renamed.

use std::fmt::Display;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use callout_content::Error;
use callout_content::internal::files::read_limited;

/// The ways of there being no file.
const ABSENT: [ErrorKind; 2] = [ErrorKind::NotFound, ErrorKind::NotADirectory];

/// Writes a whole file or leaves the old one. Tests pass in disks that fail.
pub(super) type Write<'a> = &'a mut dyn FnMut(&Path, &[u8]) -> Result<(), Error>;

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
    path: PathBuf,
    limit_bytes: usize,
    /// What was last understood here, or written here.
    understood: Option<Vec<u8>>,
}

impl KeptFile {
    pub(super) fn new(path: PathBuf, limit_bytes: usize) -> Self {
        let place = |path| Place { path, limit_bytes, understood: None };
        Self { previous: place(path.with_added_extension("previous")), current: place(path) }
    }

    /// Reads the newest copy that `decode` accepts, without making it this program's to replace.
    pub(super) fn peek<T, E: Display>(
        &self,
        decode: impl FnMut(&[u8]) -> Result<T, E>,
    ) -> Found<T> {
        Self::new(self.current.path.clone(), self.current.limit_bytes).take_up(decode)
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
    pub(super) fn write(&mut self, bytes: &[u8], write: Write) -> Result<(), Error> {
        match self.current.intact() {
            Some(old) if old == bytes => return Ok(()),
            Some(old) => self.previous.replace(old, write)?,
            None => {}
        }
        self.current.replace(bytes, write)
    }
}

impl Place {
    fn read<T, E: Display>(
        &mut self,
        decode: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        self.understood = None;
        let bytes = match read_limited(&self.path, self.limit_bytes) {
            Err(Error::Io { cause, .. }) if ABSENT.contains(&cause.kind()) => return Ok(None),
            other => other?,
        };
        let value = decode(&bytes).map_err(|cause| Error::unusable(&self.path, cause))?;
        self.understood = Some(bytes);
        Ok(Some(value))
    }

    /// The understood bytes, if they are still what is on disk.
    fn intact(&self) -> Option<&[u8]> {
        let on_disk = read_limited(&self.path, self.limit_bytes).ok()?;
        self.understood.as_deref().filter(|&understood| understood == on_disk)
    }

    fn replace(&mut self, bytes: &[u8], write: Write) -> Result<(), Error> {
        if self.path.exists() && self.intact().is_none() {
            set_aside(&self.path)?;
        }
        write(&self.path, bytes)?;
        self.understood = Some(bytes.to_vec());
        Ok(())
    }
}

/// Renames a file that is in the way, with “kept” and a number.
pub(super) fn set_aside(path: &Path) -> Result<(), Error> {
    fs::rename(path, kept_beside(path)).map_err(Error::io(path))
}

/// A free name for a copy of `path` that is to be kept.
pub(super) fn kept_beside(path: &Path) -> PathBuf {
    unused(|number| path.with_added_extension(format!("kept-{number}")))
}

/// The first of a numbered series of paths that names nothing yet.
pub(super) fn unused(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let number = (1..u32::MAX).find(|&number| !numbered(number).exists());
    numbered(number.unwrap_or(u32::MAX))
}

#[cfg(test)]
mod tests {
    use callout_content::internal::files::write_atomically;
    use tempfile::TempDir;

    use super::*;

    const LIMIT: usize = 16;

    /// Opens the file as a fresh start of the game would. Good contents start with "good".
    fn open(dir: &TempDir) -> (KeptFile, Option<String>, Option<String>) {
        let mut file = KeptFile::new(dir.path().join("file"), LIMIT);
        let found = file.take_up(|bytes| match str::from_utf8(bytes) {
            Ok(text) if text.starts_with("good") => Ok(text.to_owned()),
            _ => Err("it is nonsense"),
        });
        (file, found.value, found.trouble.map(|error| error.to_string()))
    }

    fn folder_with(files: &[(&str, &str)]) -> TempDir {
        let dir = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(dir.path().join(name), text).unwrap());
        dir
    }

    fn contents(dir: &TempDir) -> Vec<String> {
        let mut files: Vec<_> = fs::read_dir(dir).unwrap().map(|it| it.unwrap().path()).collect();
        files.sort();
        let line = |path: &PathBuf| {
            format!("{}={}", path.file_name().unwrap().display(), fs::read_to_string(path).unwrap())
        };
        files.iter().map(line).collect()
    }

    #[test]
    fn a_write_keeps_the_copy_before_it_and_a_repeat_changes_nothing() {
        let dir = folder_with(&[]);
        let (mut file, value, trouble) = open(&dir);
        assert_eq!((value, trouble), (None, None));
        for text in ["good 1", "good 2", "good 3", "good 3"] {
            file.write(text.as_bytes(), &mut write_atomically).unwrap();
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

        file.write(b"good 1", &mut write_atomically).unwrap();
        file.write(b"good 2", &mut write_atomically).unwrap();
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
        fs::write(dir.path().join("file"), "good, a friend's").unwrap();
        file.write(b"good 2", &mut write_atomically).unwrap();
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
            let dir = folder_with(start);
            let (mut file, ..) = open(&dir);
            let mut writes = 0..;
            let mut disk = |path: &Path, bytes: &[u8]| match writes.next() == Some(failing) {
                true => Err(Error::io(path)(ErrorKind::StorageFull.into())),
                false => write_atomically(path, bytes),
            };
            let (mut saved, mut failures) = ("good 0", 0);
            for text in ["good 1", "good 2", "good 3", "good 4"] {
                match file.write(text.as_bytes(), &mut disk) {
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
