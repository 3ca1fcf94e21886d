//! One campaign's part of the data folder: its slots, finished replays and records.

use std::path::PathBuf;
use std::time::SystemTime;

use callout_core::limits;

use super::kept_file::KeptFile;
use super::{PROFILE, Progress, Slot, SlotFolder};
use crate::storage::Files;
use crate::{Error, Library};

pub(super) const REPLAYS: &str = "replays";

pub(super) struct CampaignFolder {
    files: Files,
    pub(super) path: PathBuf,
    /// Only its records are read. The settings are the data folder's.
    pub(super) records: KeptFile,
    pub(super) slots: [SlotFolder; Slot::ALL.len()],
}

impl CampaignFolder {
    pub(super) fn new(files: &Files, path: PathBuf) -> Self {
        Self {
            files: files.clone(),
            records: KeptFile::new(files, path.join(PROFILE), limits::PROFILE_BYTES),
            slots: Slot::ALL.map(|slot| SlotFolder::new(files, &path, slot)),
            path,
        }
    }

    pub(super) fn sweep(&self) {
        self.files.0.sweep(&self.path);
        self.slots.iter().flat_map(SlotFolder::folders).for_each(|it| self.files.0.sweep(&it));
    }

    /// Every replay with the time it was last written, the newest first.
    pub(super) fn replays(&self) -> Vec<(SystemTime, PathBuf)> {
        let growing = self.slots.iter().map(SlotFolder::replay_path);
        let finished = self.files.list_of_type(&self.path.join(REPLAYS), "replay");
        self.files.by_date(growing.chain(finished).collect())
    }

    pub(super) fn write(
        &mut self,
        slot: Slot,
        progress: &Progress,
        library: &Library,
    ) -> Result<(), Error> {
        self.slots[slot.index()].write(progress, &self.path.join(REPLAYS), library)
    }
}
