//! Reading with a limit, and writing without ever leaving half a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::Error;

/// Reads a whole file, unless it has more than `limit` bytes.
pub fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(Error::io(path))?;
    if bytes.len() > limit {
        return Err(Error::unusable(
            path,
            format_args!("it is too large: the limit is {limit} bytes"),
        ));
    }
    Ok(bytes)
}

/// Replaces a file in one step, once its new bytes are on disk. A failure leaves the old file.
///
/// A link is followed. A read-only file, or one that is no plain file, is left alone.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    check_replaceable(path)?;
    let write = || -> io::Result<()> {
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(Error::io(path))
}

/// Refuses a read-only file, and anything but a plain one. A rename would replace either unasked.
pub(crate) fn check_replaceable(path: &Path) -> Result<(), Error> {
    let cause = match fs::metadata(path) {
        Ok(found) if !found.is_file() => io::Error::other("it is not a plain file"),
        Ok(found) if found.permissions().readonly() => {
            io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only")
        }
        _ => return Ok(()),
    };
    Err(Error::io(path)(cause))
}

/// A file that comes with this program: the one beside it, or in a checkout the one that
/// `cargo xtask` has written to this `folder` of its own.
pub fn beside_program(folder: &str, name: &str) -> PathBuf {
    let program = std::env::current_exe().unwrap_or_default();
    let beside = program.with_file_name(name);
    let built = program.ancestors().nth(2).map(|target| target.join(folder).join(name));
    built.filter(|built| !beside.exists() && built.exists()).unwrap_or(beside)
}
