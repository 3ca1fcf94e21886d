//! The content being played, and whose seasons go with it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use callout_core::Key;
use callout_core::format::{FormatError, Pack};
use callout_core::season::{CampaignId, Claim, Summary};

use crate::Error;

/// Whether the season in `save` was begun on `edition`, and so should finish there.
pub fn was_begun_on(edition: Pack<'_>, save: &[u8]) -> bool {
    match edition.claim(save) {
        Ok(Claim::Own) => true,
        Ok(Claim::Likely) => Summary::of(save).is_ok_and(|summary| summary.campaign.is_none()),
        Ok(_) | Err(_) => false,
    }
}

/// A sound pack, from which the game borrows its text. Clones share its bytes.
#[derive(Clone)]
pub struct Content {
    bytes: Arc<[u8]>,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Shipped { first_edition: Option<&'static [u8]> },
    Carried,
    Pack(PathBuf),
    Folder { path: PathBuf, id: Option<CampaignId> },
}

impl Content {
    /// The campaign that a program carries, and that campaign as the first release had it.
    pub fn shipped(pack: &[u8], first_edition: Option<&'static [u8]>) -> Result<Self, FormatError> {
        first_edition.map(Pack::open).transpose()?;
        Self::checked(pack, Origin::Shipped { first_edition })
    }

    /// Another campaign that a program carries. Its seasons are kept as an added pack's are.
    pub fn carried(pack: &[u8]) -> Result<Self, FormatError> {
        Self::checked(pack, Origin::Carried)
    }

    pub(crate) fn is_shipped(&self) -> bool {
        matches!(self.origin, Origin::Shipped { .. })
    }

    /// The pack that was read from `path`.
    pub fn of_file(path: &Path, pack: &[u8]) -> Result<Self, Error> {
        Self::checked(pack, Origin::Pack(path.into())).map_err(Error::at(path))
    }

    /// The pack that the folder at `path` compiles to. One that declares no id goes by its whole
    /// `place` on the disk, which edits leave alone.
    pub fn of_folder(path: &Path, place: &Path, pack: &[u8]) -> Result<Self, Error> {
        let id = CampaignId::new(&format!("folder-{:08x}", Key::of(&place.to_string_lossy()).0));
        Self::checked(pack, Origin::Folder { path: path.into(), id }).map_err(Error::at(path))
    }

    fn checked(pack: &[u8], origin: Origin) -> Result<Self, FormatError> {
        Pack::open(pack).map(|_| Self { bytes: pack.into(), origin })
    }

    /// Its records.
    pub fn pack(&self) -> Pack<'_> {
        opened(&self.bytes)
    }

    /// Its file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The file or folder that it came from, unless the program carries it.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Shipped { .. } | Origin::Carried => None,
            Origin::Pack(path) | Origin::Folder { path, .. } => Some(path),
        }
    }

    /// The folder that it was compiled from, if it was.
    pub fn folder(&self) -> Option<&Path> {
        self.path().filter(|_| matches!(self.origin, Origin::Folder { .. }))
    }

    /// What players call it.
    pub fn title(&self) -> String {
        let named = self.pack().campaign().map(|campaign| campaign.title.into());
        let stem = || Some(self.path()?.file_stem()?.to_string_lossy().into());
        named.or_else(stem).unwrap_or_else(|| self.id().to_string())
    }

    /// What its seasons are filed under.
    pub fn id(&self) -> CampaignId {
        let declared = self.pack().campaign().map(|campaign| campaign.id);
        declared.or_else(|| self.folder_id()).unwrap_or_else(|| self.pack().campaign_id())
    }

    /// What its seasons may have been filed under before.
    pub(crate) fn former_ids(&self) -> Vec<CampaignId> {
        let declared = self.pack().campaign().map(|campaign| campaign.formerly);
        declared.map_or_else(Vec::new, |ids| self.folder_id().into_iter().chain(ids).collect())
    }

    fn folder_id(&self) -> Option<CampaignId> {
        if let Origin::Folder { id, .. } = self.origin { id } else { None }
    }

    /// Its own file, and its first edition's if it carries that.
    pub(crate) fn editions(&self) -> impl Iterator<Item = &[u8]> {
        [self.bytes()].into_iter().chain(self.first_bytes())
    }

    fn first_bytes(&self) -> Option<&'static [u8]> {
        if let Origin::Shipped { first_edition } = self.origin { first_edition } else { None }
    }

    pub(crate) fn first_edition(&self) -> Option<Pack<'static>> {
        self.first_bytes().map(opened)
    }

    /// Its first edition, if the season in `save` was begun there.
    pub(crate) fn first_edition_for(&self, save: &[u8]) -> Option<Pack<'static>> {
        self.first_edition().filter(|&edition| was_begun_on(edition, save))
    }

    /// The pack that `save` plays on. A season begun on the first edition finishes there, unless
    /// the player has named other content.
    pub(crate) fn edition_for(&self, save: &[u8]) -> Pack<'_> {
        self.first_edition_for(save).unwrap_or_else(|| self.pack())
    }
}

fn opened(bytes: &[u8]) -> Pack<'_> {
    Pack::reopen(bytes).expect("it was checked as it was loaded")
}
