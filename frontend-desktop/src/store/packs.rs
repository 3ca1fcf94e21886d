//! Packs in the data folder: those that the player has added, and those that replays name.

use std::fs;
use std::path::{Path, PathBuf};

use callout_content::Error;
use callout_content::editions::{is_pack, kept_path};
use callout_content::internal::files::{read_limited, write_atomically};
use callout_core::format::{Fingerprint, Pack};
use callout_core::limits;
use callout_core::season::Replay;

use super::campaign::{CampaignFolder, PREFIX};
use super::heritage::UNCLAIMED;
use super::kept_file::{set_aside, unused};
use super::{files_in, make_folder};
use crate::content::Content;

/// The folder that added packs go to.
const ADDED: &str = "campaigns";

/// The packs that can be played, in order of name. The player may have put them there by hand.
pub(super) fn added(data_folder: &Path) -> Vec<PathBuf> {
    let files = files_in(&data_folder.join(ADDED)).chain(files_in(data_folder));
    let mut packs: Vec<_> = files.filter(|path| is_pack(path)).collect();
    packs.sort();
    packs
}

/// Adds a pack, in place of any other release of its campaign.
pub(super) fn add(data_folder: &Path, content: &Content) -> Result<(), Error> {
    let is_same_campaign =
        |path: &PathBuf| Content::load(path).is_ok_and(|it| it.id() == content.id());
    let path = added(data_folder).into_iter().find(is_same_campaign).unwrap_or_else(|| {
        // A pack with no title is known to the player by its file's name.
        let stem = content.path().and_then(Path::file_stem).unwrap_or_default().display();
        unused(|number| match number {
            1 => data_folder.join(ADDED).join(format!("{stem}.pack")),
            _ => data_folder.join(ADDED).join(format!("{stem}-{number}.pack")),
        })
    });
    make_folder(&data_folder.join(ADDED))?;
    if read_limited(&path, limits::PACK_BYTES).ok().as_deref() != Some(content.bytes()) {
        write_atomically(&path, content.bytes())?;
    }
    Ok(())
}

/// Keeps a pack for the replay that is about to name it.
pub(super) fn keep(data_folder: &Path, content: &Content) -> Result<(), Error> {
    let path = kept_path(data_folder, content.pack().hash());
    let kept = read_limited(&path, limits::PACK_BYTES).unwrap_or_default();
    if Pack::open_unchecked(&kept).is_ok_and(|kept| kept.hash() == content.pack().hash()) {
        return Ok(());
    }
    make_folder(path.parent().unwrap_or(data_folder))?;
    if path.exists() {
        set_aside(&path)?;
    }
    write_atomically(&path, content.bytes())
}

/// Deletes a kept pack, unless some replay names it or may do.
pub(super) fn release(data_folder: &Path, hash: Fingerprint) {
    let has_slots = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(PREFIX) || name == UNCLAIMED
    };
    let folders = files_in(data_folder).filter(has_slots).chain([data_folder.into()]);
    let mut replays = folders.flat_map(|folder| CampaignFolder::new(folder).replays());
    if replays.all(|(_, path)| named_by(&path).is_some_and(|named| named != hash)) {
        // One that will not go does no harm.
        fs::remove_file(kept_path(data_folder, hash)).ok();
    }
}

/// The hash of the pack that the replay at `path` plays on.
pub(super) fn named_by(path: &Path) -> Option<Fingerprint> {
    Some(Replay::open(&read_limited(path, limits::REPLAY_BYTES).ok()?).ok()?.pack())
}
