//! Content on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::size::{Size, at_most};
use super::{Source, is_toml, name_of};
use crate::words::is_translation;
use crate::{Error, art, files};

/// The most files and folders that a content folder may have.
const FILE_LIMIT: usize = 10_000;

impl Source {
    /// Reads the TOML files, translations, pictures and lock under `folder`, and passes over the rest.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        fs::read_dir(folder).map_err(Error::io(folder))?;
        let (mut source, mut size) = (Self::default(), Size::default());
        let mut art_bytes = 0;
        for found in walk(folder) {
            let (name, entry) = found?;
            if !entry.file_type().is_file() || !(is_content(&name) || name == Self::LOCK) {
                continue;
            }
            if source.bytes(&name).is_some() {
                let cause = "two files have this name, but for letters that are not UTF-8; \
                             rename them";
                return Err(Error::unusable(entry.path(), cause));
            }
            if art::is_picture(&name) {
                let length = fs::metadata(entry.path()).map_err(Error::io(entry.path()))?.len();
                let length = usize::try_from(length).unwrap_or(usize::MAX);
                let fits = at_most(Self::BYTE_LIMIT, length, "bytes in a picture").and_then(|()| {
                    at_most(art::BYTE_LIMIT, art_bytes + length, "bytes of pictures")
                });
                if let Err(excess) = fits {
                    source.unread.insert(name, format!("it is {excess}"));
                    continue;
                }
                art_bytes += length;
            }
            let bytes = files::read_limited(entry.path(), Self::BYTE_LIMIT)?;
            if is_toml(&name) {
                size.add(&bytes).map_err(|excess| too_large(folder, &excess))?;
            }
            if is_translation(&name) {
                size.add_translation().map_err(|excess| too_large(folder, &excess))?;
            }
            source.set_file(&name, bytes);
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

    /// Writes one file into `folder`, atomically. A read-only file is refused.
    pub fn write_file(&self, folder: &Path, name: &str) -> Result<(), Error> {
        let path = path_of(folder, name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(Error::io(parent))?;
        files::write_atomically(&path, self.bytes(name).unwrap_or_default())
    }
}

/// Whether a file of this name, from the top of its folder, is part of a campaign.
pub(crate) fn is_content(name: &str) -> bool {
    (is_toml(name) || is_translation(name) || art::is_picture(name)) && !is_hidden(name)
}

/// Whether a name is another program's own: a dot file, the mark that Word leaves beside an open
/// file, or anything inside such a folder.
pub(crate) fn is_hidden(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('.') || part.starts_with("~$"))
}

/// The files and folders under `folder` that are not hidden, by name, with links followed.
pub(crate) fn walk(folder: &Path) -> impl Iterator<Item = Result<(String, DirEntry), Error>> {
    let name = move |path: &Path| name_of(path.strip_prefix(folder).unwrap_or(path));
    let all = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    let visible = all.filter_entry(move |entry| !is_hidden(&name(entry.path())));
    (1..).zip(visible).filter_map(move |(count, entry)| {
        match (at_most(FILE_LIMIT, count, "files"), entry) {
            (Err(excess), _) => Some(Err(too_large(folder, &excess))),
            (_, Ok(entry)) => Some(Ok((name(entry.path()), entry))),
            (_, Err(error)) => obstacle(folder, &name(error.path().unwrap_or(folder)), &error),
        }
    })
}

/// What cannot be looked at stops the reading only if it could be content, or hold some.
fn obstacle<T>(folder: &Path, name: &str, error: &walkdir::Error) -> Option<Result<T, Error>> {
    let path = error.path().unwrap_or(folder);
    if is_hidden(name) || !(is_content(name) || path.is_dir()) {
        return None;
    }
    Some(Err(match (error.io_error(), fs::read_link(path)) {
        (Some(cause), Ok(target)) if cause.kind() == io::ErrorKind::NotFound => {
            Error::unusable(path, format_args!("it links to {}, which is gone", target.display()))
        }
        (Some(cause), _) => Error::unusable(path, cause),
        (None, _) => Error::unusable(folder, error),
    }))
}

/// Where the file called `name` is. Its name has U+FFFD for what is not UTF-8, and its path has not.
pub(crate) fn path_of(folder: &Path, name: &str) -> PathBuf {
    name.split('/').fold(folder.to_owned(), |parent, part| {
        let listing = part.contains(char::REPLACEMENT_CHARACTER).then(|| fs::read_dir(&parent));
        let mut names = listing.into_iter().flatten().flatten().flatten().map(|it| it.file_name());
        parent.join(names.find(|it| it.to_string_lossy() == part).unwrap_or_else(|| part.into()))
    })
}

fn too_large(folder: &Path, excess: &str) -> Error {
    Error::unusable(folder, format_args!("it is {excess}"))
}
