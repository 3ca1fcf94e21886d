//! A folder of TOML files, and reading it into records.

mod document;
mod draft;
mod names;
mod values;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use walkdir::WalkDir;

pub(crate) use draft::record;
pub use draft::{Draft, Entry};
pub use names::is_valid_id;

use crate::{Error, files};

static CAMPAIGN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/campaign");

/// The files of a content folder, held in memory. Cloning it shares them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    files: BTreeMap<String, Arc<[u8]>>,
}

impl Source {
    /// The name of the file that holds audit results.
    pub const LOCK: &str = "audit.lock";
    /// The most bytes of TOML that a folder may have, and the most that its lock may.
    pub const BYTE_LIMIT: usize = 4 << 20;
    /// The most files and folders that a content folder may have.
    pub const FILE_LIMIT: usize = 10_000;

    /// The campaign that the game ships with.
    pub fn shipped() -> Self {
        let mut source = Self::default();
        let mut waiting: Vec<_> = CAMPAIGN.entries().iter().collect();
        while let Some(entry) = waiting.pop() {
            match entry {
                DirEntry::Dir(dir) => waiting.extend(dir.entries()),
                DirEntry::File(file) => source.set_file(&name_of(file.path()), file.contents()),
            }
        }
        source
    }

    /// Content made of these names and texts.
    pub fn from_files<N: AsRef<str>, T: AsRef<[u8]>>(
        files: impl IntoIterator<Item = (N, T)>,
    ) -> Self {
        files
            .into_iter()
            .fold(Self::default(), |source, (name, text)| source.with_file(name.as_ref(), text))
    }

    /// Reads the TOML files and the lock under `folder`, passing over hidden files.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        fs::read_dir(folder).map_err(Error::io(folder))?;
        let mut source = Self::default();
        let mut toml_bytes = 0;
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        let visible =
            walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        for (count, entry) in visible.enumerate() {
            let entry = entry.map_err(|error| Error::io(folder)(error.into()))?;
            let name = name_of(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
            if entry.file_type().is_file() && (is_toml(&name) || name == Self::LOCK) {
                let bytes = files::read_limited(entry.path(), Self::BYTE_LIMIT)?;
                toml_bytes += if is_toml(&name) { bytes.len() } else { 0 };
                source.set_file(&name, bytes);
            }
            if count >= Self::FILE_LIMIT || toml_bytes > Self::BYTE_LIMIT {
                let (files, bytes) = (Self::FILE_LIMIT, Self::BYTE_LIMIT);
                let cause = format!(
                    "it is too large: the limit is {files} files and {bytes} bytes of TOML"
                );
                return Err(Error::unusable(folder, cause));
            }
        }
        if toml_bytes == 0 {
            let cause = "it has no .toml files; `callout-kit init DIR` makes a content folder";
            return Err(Error::unusable(folder, cause));
        }
        Ok(source)
    }

    /// Writes every file into `folder`, which must be empty or not exist yet.
    pub fn write_new(&self, folder: &Path) -> Result<(), Error> {
        fs::create_dir_all(folder).map_err(Error::io(folder))?;
        if fs::read_dir(folder).map_err(Error::io(folder))?.next().is_some() {
            return Err(Error::unusable(folder, "it is not empty; choose a new folder"));
        }
        self.names().try_for_each(|name| self.write_file(folder, name))
    }

    /// Writes one file into `folder`, atomically.
    pub fn write_file(&self, folder: &Path, name: &str) -> Result<(), Error> {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(Error::io(parent))?;
        files::write_atomically(&path, self.bytes(name).unwrap_or_default())
    }

    /// The names of its files, in order, with `/` between folders.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// A file as it is on disk.
    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(AsRef::as_ref)
    }

    /// A file as text, without any byte order mark. Bytes that are not text become U+FFFD.
    pub fn text(&self, name: &str) -> Option<Cow<'_, str>> {
        self.bytes(name).map(|bytes| encoding_rs::UTF_8.decode(bytes).0)
    }

    /// Adds or replaces a file.
    pub fn set_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        self.files.insert(name.into(), bytes.as_ref().into());
    }

    /// Removes a file.
    pub fn remove_file(&mut self, name: &str) {
        self.files.remove(name);
    }

    /// This content with a file added or replaced.
    #[must_use]
    pub fn with_file(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.set_file(name, bytes);
        self
    }

    /// Reads every entry, without auditing. It never fails: the draft lists what is wrong.
    pub fn draft(&self) -> Draft {
        Draft::of(self)
    }
}

fn is_toml(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn name_of(relative: &Path) -> String {
    relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
