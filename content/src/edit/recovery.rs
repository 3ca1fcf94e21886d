//! Unsaved edits, kept in a file of their own against a crash.

use std::path::Path;
use std::{fs, io};

use callout_core::limits::LANGUAGES;
use serde::{Deserialize, Serialize};

use super::merge::{differing, put};
use crate::{Error, Source, art, files};

/// What the file starts with: its name, and its format version.
const HEADER: &[u8] = b"Callout edits 1\n";
/// Room for both versions of the largest folder: its pictures, its TOML and its translations.
const BYTE_LIMIT: usize = 2 * (art::BYTE_LIMIT + (1 + LANGUAGES) * Source::BYTE_LIMIT);

/// A changed file as it was on disk and as it was being edited; none where it did not exist.
#[derive(Serialize, Deserialize)]
struct Unsaved<'a> {
    name: &'a str,
    base: Option<&'a [u8]>,
    mine: Option<&'a [u8]>,
}

/// Writes the differences from `base` to `mine`, or removes the file if there are none.
pub(super) fn write(path: &Path, base: &Source, mine: &Source) -> Result<(), Error> {
    let names = differing(base, mine);
    if names.is_empty() {
        return match fs::remove_file(path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Error::io(path)(cause)),
            _ => Ok(()),
        };
    }
    let unsaved =
        names.iter().map(|name| Unsaved { name, base: base.bytes(name), mine: mine.bytes(name) });
    let bytes = postcard::to_extend(&unsaved.collect::<Vec<_>>(), HEADER.to_vec())
        .expect("bytes serialise");
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Error::io(path))?;
    files::write_atomically(path, &bytes)
}

/// The folder as it was on disk and as it was being edited, given what is on `disk` now.
pub(super) fn read(path: &Path, disk: &Source) -> Result<(Source, Source), Error> {
    let bytes = files::read_limited(path, BYTE_LIMIT)?;
    let unsaved = bytes.strip_prefix(HEADER).and_then(|rest| postcard::from_bytes(rest).ok());
    let unsaved: Vec<Unsaved<'_>> = unsaved
        .ok_or_else(|| Error::unusable(path, "it is damaged, or a newer editor wrote it"))?;
    let (mut base, mut mine) = (disk.clone(), disk.clone());
    for file in unsaved {
        put(&mut base, file.name, file.base);
        put(&mut mine, file.name, file.mine);
    }
    Ok((base, mine))
}
