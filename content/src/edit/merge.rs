//! Bringing together two people's changes to one folder.

use std::collections::BTreeSet;

use crate::Source;

/// One of two versions of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one being edited.
    Mine,
    /// The one on disk.
    Theirs,
}

/// The files that are not the same in both, including those that only one has.
pub(super) fn differing(a: &Source, b: &Source) -> BTreeSet<String> {
    let names = a.names().chain(b.names());
    names.filter(|name| a.bytes(name) != b.bytes(name)).map(String::from).collect()
}

/// Makes a file of `source` these bytes, or absent.
pub(super) fn put(source: &mut Source, name: &str, bytes: Option<&[u8]>) {
    match bytes {
        Some(bytes) => source.set_file(name, bytes),
        None => source.remove_file(name),
    }
}

/// `mine` with the changes from `base` to `theirs`, and the files where they clash and mine stands.
pub(super) fn merged(base: &Source, mine: &Source, theirs: &Source) -> (Source, BTreeSet<String>) {
    let (mut merged, mut clashes) = (mine.clone(), BTreeSet::new());
    for name in differing(base, theirs) {
        let [base, mine, theirs] = [base, mine, theirs].map(|source| source.bytes(&name));
        let by_line = || diffy::merge_bytes(base?, mine?, theirs?).ok();
        if mine == base || mine == theirs {
            put(&mut merged, &name, theirs);
        } else if let Some(both) = by_line() {
            merged.set_file(&name, both);
        } else {
            clashes.insert(name);
        }
    }
    (merged, clashes)
}
