//! Content on disk.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::{Source, is_toml, name_of};
use crate::{Error, files};

/// The most files and folders that a content folder may have.
const FILE_LIMIT: usize = 10_000;
/// The most tokens in a folder's TOML, and in its lock. Parsing takes some hundreds of bytes for
/// each, so it is these and not the bytes that bound memory. The fullest pool needs about half.
const TOKEN_LIMIT: usize = 500_000;

/// How much TOML has been read.
#[derive(Default)]
struct Size {
    bytes: usize,
    tokens: usize,
}

impl Size {
    fn add(&mut self, file: &[u8]) -> Result<(), String> {
        let (text, ..) = encoding_rs::UTF_8.decode(file);
        self.bytes += file.len();
        self.tokens += toml_parser::Source::new(&text).lex().take(TOKEN_LIMIT + 1).count();
        if self.bytes > Source::BYTE_LIMIT {
            Err(too_large(Source::BYTE_LIMIT, "bytes of TOML"))
        } else if self.tokens > TOKEN_LIMIT {
            Err(too_large(TOKEN_LIMIT, "keys, values, marks and spaces of TOML"))
        } else {
            Ok(())
        }
    }
}

fn too_large(limit: usize, of: &str) -> String {
    format!("it is too large: the limit is {limit} {of}")
}

impl Source {
    /// The most bytes of TOML that a folder may have, and the most that its lock may.
    pub const BYTE_LIMIT: usize = 4 << 20;

    /// Reads the TOML files and the lock under `folder`, passing over hidden files.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        fs::read_dir(folder).map_err(Error::io(folder))?;
        let (mut source, mut toml) = (Self::default(), Size::default());
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        let visible =
            walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        for (count, entry) in visible.enumerate() {
            if count >= FILE_LIMIT {
                return Err(Error::unusable(folder, too_large(FILE_LIMIT, "files")));
            }
            let entry = entry.map_err(|error| Error::unusable(folder, error))?;
            let path = entry.path();
            let name = name_of(path.strip_prefix(folder).unwrap_or(path));
            let (size, blamed) = match name.as_str() {
                _ if !entry.file_type().is_file() => continue,
                Self::LOCK => (&mut Size::default(), path),
                name if is_toml(name) => (&mut toml, folder),
                _ => continue,
            };
            let bytes = files::read_limited(path, Self::BYTE_LIMIT)?;
            size.add(&bytes).map_err(|cause| Error::unusable(blamed, cause))?;
            source.set_file(&name, bytes);
        }
        if toml.bytes == 0 {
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
