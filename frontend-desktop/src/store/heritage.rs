//! Seasons that are filed under no campaign, or under an id that theirs no longer has.
//!
//! They are copied to the campaign that takes them on, so a wrong guess loses nothing.

use std::fs;
use std::path::{Path, PathBuf};

use callout_content::Error;
use callout_content::editions::{first_edition, is_of_first_edition};
use callout_core::season::Claim;
use walkdir::WalkDir;

use super::campaign::{CampaignFolder, folder_of};
use super::packs::named_by;
use super::{Save, Slot, SlotFolder, make_folder};
use crate::content::Content;

/// The folder for slots that were played on content that the game has yet to meet again.
pub(super) const UNCLAIMED: &str = "unclaimed";

/// A slot's save, if it does not name its campaign.
fn unnamed_save(slot: &SlotFolder) -> Option<Save> {
    slot.peek().value.filter(|save| save.summary.campaign.is_none())
}

/// Moves out of the shipped campaign's slots each season that cannot be its own. Version 1 of the
/// data folder had one set of slots for all content.
pub(super) fn sort_out(data_folder: &Path) -> Result<(), Error> {
    let unclaimed = data_folder.join(UNCLAIMED);
    for slot in Slot::ALL.map(|slot| SlotFolder::new(data_folder, slot)) {
        if unnamed_save(&slot).is_some_and(|save| !is_of_first_edition(&save.bytes)) {
            let places = Slot::ALL.map(|slot| SlotFolder::new(&unclaimed, slot).path);
            let own = unclaimed.join(slot.path.file_name().unwrap_or_default());
            let Some(place) = [own].into_iter().chain(places).find(|it| !it.exists()) else {
                break;
            };
            make_folder(&unclaimed)?;
            fs::rename(&slot.path, place).map_err(Error::io(&slot.path))?;
        }
    }
    Ok(())
}

/// Gives a campaign that has no folder yet whatever it played before it had this id.
pub(super) fn inherit(data_folder: &Path, content: &Content) -> Result<(), Error> {
    let folder = folder_of(data_folder, content.id());
    let mut former = content.former_ids().into_iter().map(|id| folder_of(data_folder, id));
    let heirlooms = match former.find(|it| it != data_folder && it.is_dir()) {
        _ if folder.exists() => return Ok(()),
        Some(former) => vec![(former, PathBuf::new())],
        None => unnamed_heirlooms(data_folder, content),
    };
    if heirlooms.is_empty() {
        return Ok(());
    }
    // Put in place whole, so that a copy that is cut short is made again.
    let copy = tempfile::tempdir_in(data_folder).map_err(Error::io(data_folder))?;
    heirlooms.iter().try_for_each(|(from, to)| copy_all(from, &copy.path().join(to)))?;
    fs::rename(copy.path(), &folder).map_err(Error::io(&folder))
}

/// The slots and finished replays of version 1 that look like `content`'s, and their new names.
fn unnamed_heirlooms(data_folder: &Path, content: &Content) -> Vec<(PathBuf, PathBuf)> {
    let pack = content.pack();
    let is_its = |slot: &SlotFolder| {
        let played_on = named_by(&slot.replay_path()).filter(|&hash| hash != pack.hash());
        played_on != Some(first_edition().hash())
            && unnamed_save(slot).is_some_and(|save| pack.claim(&save.bytes) == Ok(Claim::Likely))
    };
    let homes = [data_folder.join(UNCLAIMED), data_folder.into()];
    let slots = Slot::ALL.into_iter().filter_map(|slot| {
        let found = homes.iter().map(|home| SlotFolder::new(home, slot)).find(is_its)?;
        Some((found.path, SlotFolder::new(Path::new(""), slot).path))
    });
    let replays = CampaignFolder::new(data_folder.into()).replays().into_iter();
    let replays = replays.filter_map(|(_, path)| {
        let name = path.strip_prefix(data_folder).ok()?.to_owned();
        let is_finished = name.starts_with(super::campaign::REPLAYS);
        (is_finished && named_by(&path) == Some(pack.hash())).then_some((path, name))
    });
    slots.chain(replays).collect()
}

fn copy_all(from: &Path, to: &Path) -> Result<(), Error> {
    for entry in WalkDir::new(from) {
        let entry = entry.map_err(|error| Error::unusable(from, error))?;
        if entry.file_type().is_file() {
            let below = entry.path().strip_prefix(from).into_iter().flat_map(Path::iter);
            let copy: PathBuf = to.iter().chain(below).collect();
            make_folder(copy.parent().unwrap_or(to))?;
            fs::copy(entry.path(), &copy).map_err(Error::io(entry.path()))?;
        }
    }
    Ok(())
}
