//! Packs in the data folder: those that the player has added, and those that replays name.

use std::path::{Path, PathBuf};

use callout_core::format::{Fingerprint, Pack};
use callout_core::limits;
use callout_core::season::Replay;

use super::campaign::CampaignFolder;
use super::heritage::UNCLAIMED;
use crate::library::{CAMPAIGN_PREFIX, KEPT};
use crate::storage::Files;
use crate::{Content, Error, Library, kept_path};

/// The folder that added packs go to.
const ADDED: &str = "campaigns";

/// The packs that can be played, in order of name. The player may have put them there by hand.
pub(super) fn added(Library { files, folder, .. }: &Library) -> Vec<PathBuf> {
    let mut packs = [&folder.join(ADDED), folder].map(|it| files.list_of_type(it, "pack")).concat();
    packs.sort();
    packs
}

/// Clears the folders of packs of whatever writes that were cut short have left there.
pub(super) fn sweep(Library { files, folder, .. }: &Library) {
    for name in [ADDED, KEPT] {
        files.0.sweep(&folder.join(name));
    }
}

/// Adds a pack, in place of any other release of its campaign.
pub(super) fn add(library: &Library, content: &Content) -> Result<(), Error> {
    let (files, folder) = (&library.files, library.folder.join(ADDED));
    let is_same_campaign =
        |path: &PathBuf| library.read_pack(path).is_ok_and(|it| it.id() == content.id());
    let path = added(library).into_iter().find(is_same_campaign).unwrap_or_else(|| {
        // A pack with no title is known to the player by its file's name.
        let stem = content.path().and_then(Path::file_stem).unwrap_or_default().display();
        files.unused(|number| match number {
            1 => folder.join(format!("{stem}.pack")),
            _ => folder.join(format!("{stem}-{number}.pack")),
        })
    });
    files.make_folder(&folder)?;
    if files.read(&path, limits::PACK_BYTES).ok().as_deref() != Some(content.bytes()) {
        files.write(&path, content.bytes())?;
    }
    Ok(())
}

/// Keeps a pack for the replay that is about to name it.
pub(super) fn keep(
    Library { files, folder, .. }: &Library,
    content: &Content,
) -> Result<(), Error> {
    let path = kept_path(folder, content.pack().hash());
    let kept = files.read(&path, limits::PACK_BYTES).unwrap_or_default();
    let is_it = |kept: Pack<'_>| kept.hash() == content.pack().hash();
    if kept == content.bytes() || Pack::open_unchecked(&kept).is_ok_and(is_it) {
        return Ok(());
    }
    files.make_folder(path.parent().unwrap_or(folder))?;
    if files.exists(&path) {
        files.set_aside(&path)?;
    }
    files.write(&path, content.bytes())
}

/// Deletes a kept pack, unless some replay names it or may do.
pub(super) fn release(Library { files, folder, .. }: &Library, hash: Fingerprint) {
    let has_slots = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(CAMPAIGN_PREFIX) || name == UNCLAIMED
    };
    let folders = files.list(folder).into_iter().filter(has_slots).chain([folder.clone()]);
    let mut replays = folders.flat_map(|folder| CampaignFolder::new(files, folder).replays());
    if replays.all(|(_, path)| named_by(files, &path).is_some_and(|named| named != hash)) {
        files.discard(&kept_path(folder, hash));
    }
}

/// The hash of the pack that the replay at `path` plays on.
pub(super) fn named_by(files: &Files, path: &Path) -> Option<Fingerprint> {
    Some(Replay::open(&files.read(path, limits::REPLAY_BYTES).ok()?).ok()?.pack())
}
