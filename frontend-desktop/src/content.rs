//! Content from the program itself, from a pack or from a folder.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use callout_content::internal::{FIRST_EDITION, Template};
use callout_content::{Build, load_pack, shipped_bytes};
use callout_host::Content;

pub(crate) fn shipped() -> Content {
    Content::shipped(shipped_bytes(), Some(FIRST_EDITION)).expect("the compiler wrote both")
}

/// It is compiled when it is first listed.
pub(crate) fn starter() -> Content {
    static STARTER: LazyLock<Content> = LazyLock::new(|| {
        let pack = Build::of(&Template::Starter.source()).into_bytes().expect("it has no errors");
        Content::carried(&pack).expect("the compiler wrote it")
    });
    STARTER.clone()
}

/// Compiles a folder, or reads a pack.
pub(crate) fn load(path: &Path) -> Result<Content> {
    let pack = load_pack(path)?;
    Ok(match fs::canonicalize(path) {
        Ok(place) if place.is_dir() => Content::of_folder(path, &place, &pack)?,
        _ => Content::of_file(path, &pack)?,
    })
}
