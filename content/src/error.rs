//! What can go wrong with a file or a folder as a whole.

use std::io;
use std::path::{Path, PathBuf};

use callout_core::format::FormatError;

use crate::Problem;

/// A failure that names its file and its cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system refused to read or write.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file is not the pack, save or replay that was wanted.
    #[error("{}: {cause}", path.display())]
    Format {
        /// The file.
        path: PathBuf,
        /// What is wrong with its bytes.
        cause: FormatError,
    },
    /// A file or folder cannot be used for the reason given.
    #[error("{}: {cause}", path.display())]
    Unusable {
        /// The file or folder.
        path: PathBuf,
        /// Why.
        cause: String,
    },
    /// Content has errors; here they all are.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Content(Vec<Problem>),
}

#[doc(hidden)]
impl Error {
    /// Blames an I/O failure on `path`.
    pub fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    /// Blames bad bytes on `path`.
    pub fn format(path: &Path) -> impl FnOnce(FormatError) -> Self {
        move |cause| Self::Format { path: path.into(), cause }
    }

    /// Names the files of content errors from where the user stands, and not from `folder`.
    #[must_use]
    pub fn in_folder(mut self, folder: &Path) -> Self {
        if let Self::Content(problems) = &mut self {
            for Problem { place, .. } in problems {
                place.file = folder.join(&place.file).components().as_path().display().to_string();
            }
        }
        self
    }

    /// Says why `path` cannot be used.
    pub fn unusable(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Unusable { path: path.into(), cause: cause.to_string() }
    }
}
