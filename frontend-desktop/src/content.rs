//! Content from the program itself, from a pack or from a folder.

use std::fs;
use std::path::Path;

use anyhow::Result;
use callout_content::internal::FIRST_EDITION;
use callout_content::{load_pack, shipped_bytes};
use callout_host::Content;

pub(crate) fn shipped() -> Content {
    Content::shipped(shipped_bytes(), Some(FIRST_EDITION)).expect("the compiler wrote both")
}

/// Compiles a folder, or reads a pack.
pub(crate) fn load(path: &Path) -> Result<Content> {
    let pack = load_pack(path)?;
    Ok(match fs::canonicalize(path) {
        Ok(place) if place.is_dir() => Content::of_folder(path, &place, &pack)?,
        _ => Content::of_file(path, &pack)?,
    })
}
