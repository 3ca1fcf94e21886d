//! Content on disk.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::size::{Size, at_most};
use super::{Source, is_toml, name_of};
use crate::{Error, files};

/// The most files and folders that a content folder may have.
const FILE_LIMIT: usize = 10_000;

impl Source {
    /// Reads the TOML files and the lock under `folder`, passing over hidden files.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        fs::read_dir(folder).map_err(Error::io(folder))?;
        let (mut source, mut size) = (Self::default(), Size::default());
        let refuse = |excess| Error::unusable(folder, format_args!("it is {excess}"));
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        let visible =
            walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        for (count, entry) in (1..).zip(visible) {
            at_most(FILE_LIMIT, count, "files").map_err(refuse)?;
            let entry = entry.map_err(|error| Error::unusable(folder, error))?;
            let path = entry.path();
            let name = name_of(path.strip_prefix(folder).unwrap_or(path));
            if entry.file_type().is_file() && (is_toml(&name) || name == Self::LOCK) {
                let bytes = files::read_limited(path, Self::BYTE_LIMIT)?;
                if is_toml(&name) {
                    size.add(&bytes).map_err(refuse)?;
                }
                source.set_file(&name, bytes);
            }
        }
        if size.is_zero() {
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
}
