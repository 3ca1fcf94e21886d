//! One campaign's part of the data folder: its slots, finished replays and records.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use callout_content::Error;
use callout_content::editions::shipped_id;
use callout_core::limits;
use callout_core::season::CampaignId;

use super::kept_file::KeptFile;
use super::{PROFILE, Progress, Slot, SlotFolder, files_in, is_of_type, leftovers};

pub(super) const REPLAYS: &str = "replays";
/// Without it, a campaign called `con` could have no folder on Windows.
pub(super) const PREFIX: &str = "campaign-";

/// The shipped campaign has the data folder itself, and each other has a folder in it.
pub(super) fn folder_of(data_folder: &Path, id: CampaignId) -> PathBuf {
    if id == shipped_id() { data_folder.into() } else { data_folder.join(format!("{PREFIX}{id}")) }
}

pub(super) struct CampaignFolder {
    pub(super) path: PathBuf,
    /// Only its scores and jobs seen are read. The settings are the data folder's.
    pub(super) records: KeptFile,
    pub(super) slots: [SlotFolder; Slot::ALL.len()],
}

impl CampaignFolder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self {
            records: KeptFile::new(path.join(PROFILE), limits::PROFILE_BYTES),
            slots: Slot::ALL.map(|slot| SlotFolder::new(&path, slot)),
            path,
        }
    }

    pub(super) fn sweep(&self) {
        leftovers::sweep(&self.path);
        self.slots.iter().flat_map(SlotFolder::folders).for_each(|it| leftovers::sweep(&it));
    }

    /// Every replay with the time it was last written, the newest first.
    pub(super) fn replays(&self) -> Vec<(SystemTime, PathBuf)> {
        let growing = self.slots.iter().map(SlotFolder::replay_path);
        let finished = files_in(&self.path.join(REPLAYS)).filter(|it| is_of_type(it, "replay"));
        let paths = growing.chain(finished);
        let dated = paths.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
        let mut replays: Vec<_> = dated.collect();
        replays.sort_by(|a, b| b.cmp(a));
        replays
    }

    pub(super) fn write(
        &mut self,
        slot: Slot,
        progress: &Progress,
        data_folder: &Path,
    ) -> Result<(), Error> {
        self.slots[slot.index()].write(progress, &self.path.join(REPLAYS), data_folder)
    }
}
