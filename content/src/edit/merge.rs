//! Bringing together two people's changes to one folder.

use std::collections::BTreeSet;

use super::stretch::{Stretch, stretches};
use crate::Source;

/// One of two versions of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one being edited.
    Mine,
    /// The one on disk.
    Theirs,
}

/// Lines that were changed both here and on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The file.
    pub file: String,
    /// Where they start in the file as it is here, from 1.
    pub line: usize,
    /// The nearest header or `id` line above them, as it is written.
    pub under: Option<String>,
    /// The lines here.
    pub mine: String,
    /// The lines on disk.
    pub theirs: String,
}

/// The files that are not the same in both, including those that only one has.
pub(super) fn differing(a: &Source, b: &Source) -> BTreeSet<String> {
    let names = a.names().chain(b.names());
    names.filter(|name| !a.agrees_on(name, b)).map(String::from).collect()
}

/// Makes a file of `source` these bytes, or absent.
pub(super) fn put(source: &mut Source, name: &str, bytes: Option<&[u8]>) {
    match bytes {
        Some(bytes) => source.set_file(name, bytes),
        None => source.remove_file(name),
    }
}

/// One file, part way through being merged.
pub(super) struct Merge {
    stretches: Vec<Stretch>,
    /// Whether a side has no such file, so that nothing in it means no file.
    is_missing: bool,
}

impl Merge {
    pub(super) fn of(file: &str, [base, mine, theirs]: [&Source; 3]) -> Self {
        let [base, mine, theirs] = [base, mine, theirs].map(|source| source.bytes(file));
        let is_missing = mine.is_none() || theirs.is_none();
        let [base, mine, theirs] = [base, mine, theirs].map(Option::unwrap_or_default);
        Self { stretches: stretches(base, mine, theirs), is_missing }
    }

    /// Takes in each change on disk to lines that were left alone here.
    pub(super) fn take_the_uncontested(&mut self) {
        for stretch in self.stretches.iter_mut().filter(|it| it.mine == it.base) {
            stretch.mine.clone_from(&stretch.theirs);
        }
    }

    /// Decides the first clash.
    pub(super) fn settle(&mut self, keep: Side) {
        if let Some(Stretch { base, mine, theirs }) =
            self.stretches.iter_mut().find(|it| is_clash(it))
        {
            match keep {
                Side::Mine => base.clone_from(theirs),
                Side::Theirs => mine.clone_from(theirs),
            }
        }
    }

    /// The file as it now is here.
    pub(super) fn mine(&self) -> Option<Vec<u8>> {
        let bytes: Vec<_> = self.stretches.iter().flat_map(|it| &it.mine).copied().collect();
        (!(bytes.is_empty() && self.is_missing)).then_some(bytes)
    }

    /// The file on disk without the changes that are still to be decided, if there are any.
    pub(super) fn base(&self) -> Option<Vec<u8>> {
        let all =
            self.stretches.iter().flat_map(|it| if is_clash(it) { &it.base } else { &it.theirs });
        self.stretches.iter().any(is_clash).then(|| all.copied().collect())
    }

    pub(super) fn clashes(&self, file: &str) -> Vec<Clash> {
        let (mut clashes, mut line, mut under) = (Vec::new(), 1, None);
        for stretch in &self.stretches {
            let mine = legible(&stretch.mine);
            if is_clash(stretch) {
                let (mine, theirs) = (mine.clone(), legible(&stretch.theirs));
                clashes.push(Clash { file: file.into(), line, under: under.clone(), mine, theirs });
            }
            let is_landmark = |it: &&str| it.starts_with('[') || it.starts_with("id =");
            under = mine.lines().rfind(is_landmark).map(String::from).or(under);
            line += mine.matches('\n').count();
        }
        clashes
    }
}

fn is_clash(stretch: &Stretch) -> bool {
    stretch.theirs != stretch.base && stretch.theirs != stretch.mine
}

/// Lines to be read and not saved. The zeros are those of UTF-16.
fn legible(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(['\0', '\r'], "")
}
