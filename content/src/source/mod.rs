//! A folder of TOML files, and reading it into records.

mod document;
mod draft;
mod file;
mod folder;
mod identity;
mod names;
mod placeholders;
mod size;
mod template;
mod values;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub(crate) use draft::record;
pub use draft::{Draft, Entry};
use file::File;
pub(crate) use folder::{is_content, is_hidden, path_of, walk};
pub(crate) use identity::fresh_id;
pub use names::is_valid_id;
pub use template::Template;

/// Reading stops at this many faults, which bounds its time and memory.
const FAULT_LIMIT: usize = 10_000;

/// The files of a content folder, held in memory. Cloning it shares them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    files: BTreeMap<String, Arc<File>>,
    /// Pictures that were too large to read, each with the limit that it passed.
    unread: BTreeMap<String, String>,
}

impl Source {
    /// The name of the file that holds audit results.
    pub const LOCK: &str = "audit.lock";

    /// The campaign that the game ships with.
    pub fn shipped() -> Self {
        Template::GannetBay.source()
    }

    /// Content made of these names and texts.
    pub fn from_files<N: AsRef<str>, T: AsRef<[u8]>>(
        files: impl IntoIterator<Item = (N, T)>,
    ) -> Self {
        files
            .into_iter()
            .fold(Self::default(), |source, (name, text)| source.with_file(name.as_ref(), text))
    }

    /// The names of its files, in order, with `/` between folders.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// A file as it is on disk.
    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(|file| file.bytes())
    }

    /// Whether `other` has the same bytes as this in a file, or lacks it too.
    pub(crate) fn agrees_on(&self, name: &str, other: &Self) -> bool {
        // Files that are shared are equal without being read.
        self.files.get(name) == other.files.get(name)
    }

    /// A file as text, without any byte order mark. Bytes that are not text become U+FFFD.
    /// A picture has none.
    pub fn text(&self, name: &str) -> Option<Cow<'_, str>> {
        let bytes = self.bytes(name).filter(|_| !crate::art::is_picture(name));
        bytes.map(|bytes| encoding_rs::UTF_8.decode(bytes).0)
    }

    /// The pictures that were too large to read, each with the limit that it passed.
    #[doc(hidden)]
    pub fn unread(&self) -> impl Iterator<Item = (&str, &str)> {
        self.unread.iter().map(|(name, why)| (name.as_str(), why.as_str()))
    }

    /// This content with the unread pictures of `disk` that it does not replace, unless those are
    /// what it has.
    pub(crate) fn with_unread_of(&self, disk: &Self) -> Option<Self> {
        let mut unread = disk.unread.clone();
        unread.retain(|name, _| !self.files.contains_key(name));
        (unread != self.unread).then(|| Self { files: self.files.clone(), unread })
    }

    /// Adds or replaces a file.
    pub fn set_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        self.unread.remove(name);
        self.files.insert(name.into(), Arc::new(File::of(bytes.as_ref())));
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
}

pub(crate) fn is_toml(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

pub(crate) fn name_of(relative: &Path) -> String {
    relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
