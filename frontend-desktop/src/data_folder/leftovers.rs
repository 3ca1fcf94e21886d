//! The temporary files of writes that were cut short by a crash.
//!
//! `atomic-write-file` writes `NAME` as `.NAME.` and six random letters or digits, then renames it.

use std::fs;
use std::path::Path;

use callout_host::is_own_file;

use super::files_in;

const RANDOM_CHARACTERS: usize = 6;

/// Deletes them from `folder`. Only the holder of the lock may, as nobody else is then writing.
pub(super) fn sweep(folder: &Path) {
    for path in files_in(folder) {
        if path.file_name().and_then(|name| target_of(name.to_str()?)).is_some_and(is_own_file) {
            // One that will not go does no harm.
            fs::remove_file(path).ok();
        }
    }
}

/// The name that a temporary file was to have been given.
fn target_of(name: &str) -> Option<&str> {
    let (target, random) = name.strip_prefix('.')?.rsplit_once('.')?;
    let is_random = random.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_random && random.len() == RANDOM_CHARACTERS).then_some(target)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_programs_temporary_files_go() {
        let ours = [
            ".season.save.a1B2c3",
            ".desktop.json.previous.000000",
            ".day-07.save.zzzzzz",
            ".9ad4e58d.pack.mXuyvW",
        ];
        let others = [".notes.txt.a1B2c3", ".season.save.old", "season.save.a1B2c3", "season.save"];
        let folder = tempfile::tempdir().unwrap();
        ours.iter()
            .chain(&others)
            .for_each(|name| fs::write(folder.path().join(name), "").unwrap());
        sweep(folder.path());
        let mut left: Vec<_> = files_in(folder.path()).collect();
        left.sort();
        let mut expected = others.map(|name| folder.path().join(name));
        expected.sort();
        assert_eq!(left, expected);
    }
}
