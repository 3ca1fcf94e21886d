//! The content being played, and whose seasons go with it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use callout_content::editions::{first_edition, is_of_first_edition};
use callout_content::{Error, load_pack, shipped_bytes};
use callout_core::Key;
use callout_core::format::Pack;
use callout_core::season::CampaignId;

/// A sound pack, from which the game borrows its text. Clones share its bytes.
#[derive(Clone)]
pub(crate) struct Content {
    bytes: Arc<[u8]>,
    origin: Origin,
}

#[derive(Clone, PartialEq)]
enum Origin {
    Shipped,
    Pack(PathBuf),
    Folder(PathBuf),
}

impl Content {
    pub(crate) fn shipped() -> Self {
        Self { bytes: shipped_bytes().into(), origin: Origin::Shipped }
    }

    /// Compiles a folder, or reads a pack.
    pub(crate) fn load(path: &Path) -> Result<Self, Error> {
        let origin = if path.is_dir() { Origin::Folder } else { Origin::Pack };
        Ok(Self { bytes: load_pack(path)?.into(), origin: origin(path.into()) })
    }

    pub(crate) fn pack(&self) -> Pack<'_> {
        Pack::open_unchecked(&self.bytes).expect("it was checked as it was loaded")
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The file or folder that it came from, unless it is the shipped campaign.
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Shipped => None,
            Origin::Pack(path) | Origin::Folder(path) => Some(path),
        }
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.path().filter(|_| matches!(self.origin, Origin::Folder(_)))
    }

    /// What players call it.
    pub(crate) fn title(&self) -> String {
        let named = self.pack().campaign().map(|campaign| campaign.title.into());
        let stem = || Some(self.path()?.file_stem()?.to_string_lossy().into());
        named.or_else(stem).unwrap_or_else(|| self.id().to_string())
    }

    /// What its seasons are filed under.
    pub(crate) fn id(&self) -> CampaignId {
        let declared = self.pack().campaign().map(|campaign| campaign.id);
        declared.or_else(|| self.folder_id()).unwrap_or_else(|| self.pack().campaign_id())
    }

    /// What its seasons may have been filed under before.
    pub(crate) fn former_ids(&self) -> Vec<CampaignId> {
        let declared = self.pack().campaign().map(|campaign| campaign.formerly);
        declared.map_or_else(Vec::new, |ids| self.folder_id().into_iter().chain(ids).collect())
    }

    /// A folder that declares no id goes by its place on the disk, which edits leave alone.
    fn folder_id(&self) -> Option<CampaignId> {
        let place = fs::canonicalize(self.folder()?).ok()?;
        CampaignId::new(&format!("folder-{:08x}", Key::of(&place.to_string_lossy()).0))
    }

    /// The pack that `save` plays on. A season begun on the first edition finishes there, unless
    /// the player has named other content.
    pub(crate) fn edition_for(&self, save: &[u8]) -> Pack<'_> {
        let is_first = self.origin == Origin::Shipped && is_of_first_edition(save);
        if is_first { first_edition() } else { self.pack() }
    }
}
