//! Where campaigns, saves and replays are to be found.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use callout_core::format::{Fingerprint, Pack};
use callout_core::limits;
use callout_core::season::CampaignId;

use crate::storage::Files;
use crate::{Content, Error, Frontend, Storage};

/// The folder of kept packs, inside a data folder.
pub(crate) const KEPT: &str = "packs";
/// Without it, a campaign called `con` could have no folder on Windows.
pub(crate) const CAMPAIGN_PREFIX: &str = "campaign-";

/// Where a data folder keeps the pack with this hash.
pub fn kept_path(data_folder: &Path, hash: Fingerprint) -> PathBuf {
    data_folder.join(KEPT).join(format!("{hash}.pack"))
}

/// A program's data folder, and the campaign that it carries. Clones share them.
#[derive(Clone)]
pub struct Library {
    pub(crate) frontend: &'static dyn Frontend,
    pub(crate) files: Files,
    pub(crate) folder: PathBuf,
    pub(crate) shipped: Content,
}

impl Library {
    /// Reads nothing, and writes nothing.
    pub fn new(
        frontend: &'static dyn Frontend,
        storage: Arc<dyn Storage>,
        folder: PathBuf,
        shipped: Content,
    ) -> Self {
        Self { frontend, files: Files(storage), folder, shipped }
    }

    /// The shipped campaign has the data folder itself, and each other has a folder in it.
    pub(crate) fn folder_of(&self, id: CampaignId) -> PathBuf {
        match id == self.shipped.id() {
            true => self.folder.clone(),
            false => self.folder.join(format!("{CAMPAIGN_PREFIX}{id}")),
        }
    }

    pub(crate) fn read_pack(&self, path: &Path) -> Result<Content, Error> {
        Content::of_file(path, &self.files.read(path, limits::PACK_BYTES)?)
    }

    /// The pack that the replay at `path` names, wherever it is.
    pub(crate) fn find_pack(&self, hash: Fingerprint, replay: &Path) -> Option<Vec<u8>> {
        let is_it = |bytes: &&[u8]| Pack::open_unchecked(bytes).is_ok_and(|it| it.hash() == hash);
        let kept = || self.files.read(&kept_path(&self.folder, hash), limits::PACK_BYTES).ok();
        let carried = self.shipped.editions().find(is_it).map(<[u8]>::to_vec);
        let found = carried.or_else(|| kept().filter(|bytes| is_it(&bytes.as_slice())));
        found.or_else(|| self.frontend.find_pack(hash, replay))
    }
}
