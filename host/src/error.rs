//! What can go wrong with a file.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// A failure that names its file and its cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Error {
    path: PathBuf,
    cause: String,
}

impl Error {
    /// Blames a failure on `path`.
    pub fn at<E: Display>(path: &Path) -> impl FnOnce(E) -> Self {
        move |cause| Self { path: path.into(), cause: cause.to_string() }
    }
}
