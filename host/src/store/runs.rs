//! A campaign's shared runs: one file for each, which holds its code.

use std::path::{Path, PathBuf};

use crate::Error;
use crate::run::{CODE_BYTES, Run};
use crate::storage::Files;

pub(super) const RUNS: &str = "runs";
pub(super) const OWN: &str = "own";
pub(super) const FRIENDS: &str = "friend";
/// The player's own runs come unasked, so only the latest stay. A friend's stays until it is
/// forgotten.
const OWN_KEPT: usize = 100;

/// A run, and how it came to be here.
#[derive(Clone)]
pub(crate) struct KeptRun {
    pub(crate) run: Run,
    /// Whether it was played on this machine.
    pub(crate) is_own: bool,
}

pub(crate) struct RunFolder {
    files: Files,
    path: PathBuf,
}

impl RunFolder {
    pub(super) fn new(files: &Files, campaign_folder: &Path) -> Self {
        Self { files: files.clone(), path: campaign_folder.join(RUNS) }
    }

    fn path_of(&self, run: &Run, extension: &str) -> PathBuf {
        self.path.join(format!("{}.{extension}", run.name()))
    }

    fn latest(&self, extensions: &[&str]) -> impl Iterator<Item = PathBuf> + use<> {
        let paths = extensions.iter().flat_map(|it| self.files.list_of_type(&self.path, it));
        self.files.by_date(paths.collect()).into_iter().map(|(_, path)| path)
    }

    /// Every run that can be read, the newest first.
    pub(crate) fn all(&self) -> Vec<KeptRun> {
        let read = |path: PathBuf| {
            let code = String::from_utf8(self.files.read(&path, CODE_BYTES).ok()?).ok()?;
            Some(KeptRun { run: Run::from_text(&code).ok()?, is_own: path.extension()? == OWN })
        };
        self.latest(&[OWN, FRIENDS]).filter_map(read).collect()
    }

    /// Whether `run` was played on this machine.
    pub(crate) fn has_own(&self, run: &Run) -> bool {
        self.files.exists(&self.path_of(run, OWN))
    }

    pub(super) fn add(&self, KeptRun { run, is_own }: &KeptRun) -> Result<(), Error> {
        self.files.make_folder(&self.path)?;
        let path = self.path_of(run, if *is_own { OWN } else { FRIENDS });
        self.files.write(&path, run.code().as_bytes())?;
        self.latest(&[OWN]).skip(OWN_KEPT).for_each(|old| self.files.discard(&old));
        Ok(())
    }

    pub(crate) fn forget(&self, run: &Run) {
        [OWN, FRIENDS].iter().for_each(|it| self.files.discard(&self.path_of(run, it)));
    }
}
