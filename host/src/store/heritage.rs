//! Seasons that are filed under no campaign, or under an id that theirs no longer has.
//!
//! They are copied to the campaign that takes them on, so a wrong guess loses nothing.

use std::path::{Path, PathBuf};

use callout_core::format::Pack;
use callout_core::limits;
use callout_core::season::Claim;

use super::campaign::{CampaignFolder, REPLAYS};
use super::packs::named_by;
use super::{Save, Slot, SlotFolder};
use crate::storage::Files;
use crate::{Content, Error, Library};

/// The folder for slots that were played on content that the game has yet to meet again.
pub(super) const UNCLAIMED: &str = "unclaimed";
/// Deeper than a campaign's folder goes. A link that leads in a circle ends here.
const DEPTH: usize = 6;

/// A slot's save, if it does not name its campaign.
fn unnamed_save(slot: &SlotFolder) -> Option<Save> {
    slot.peek().value.filter(|save| save.summary.campaign.is_none())
}

/// Moves out of the shipped campaign's slots each season that cannot be its own. Version 1 of the
/// data folder had one set of slots for all content.
pub(super) fn sort_out(Library { files, folder, shipped, .. }: &Library) -> Result<(), Error> {
    let unclaimed = folder.join(UNCLAIMED);
    let is_foreign = |save: Save| shipped.first_edition_for(&save.bytes).is_none();
    for slot in Slot::ALL.map(|slot| SlotFolder::new(files, folder, slot)) {
        if unnamed_save(&slot).is_some_and(is_foreign) {
            let places = Slot::ALL.map(|slot| SlotFolder::new(files, &unclaimed, slot).path);
            let own = unclaimed.join(slot.path.file_name().unwrap_or_default());
            let Some(place) = [own].into_iter().chain(places).find(|it| !files.exists(it)) else {
                break;
            };
            files.make_folder(&unclaimed)?;
            files.rename(&slot.path, &place)?;
        }
    }
    Ok(())
}

/// Gives a campaign that has no folder yet whatever it played before it had this id.
pub(super) fn inherit(library: &Library, content: &Content) -> Result<(), Error> {
    let (files, folder) = (&library.files, library.folder_of(content.id()));
    if folder == library.folder || files.exists(&folder) {
        return Ok(());
    }
    let mut former = content.former_ids().into_iter().map(|id| library.folder_of(id));
    let heirlooms = match former.find(|it| *it != library.folder && files.exists(it)) {
        Some(former) => vec![(former, PathBuf::new())],
        None => unnamed_heirlooms(library, content),
    };
    // Put in place whole, so that a copy that is cut short is made again.
    let copy = folder.with_added_extension("partial");
    heirlooms.iter().try_for_each(|(from, to)| copy_all(files, from, &copy.join(to), DEPTH))?;
    if files.exists(&copy) { files.rename(&copy, &folder) } else { Ok(()) }
}

/// The slots and finished replays of version 1 that look like `content`'s, and their new names.
fn unnamed_heirlooms(library: &Library, content: &Content) -> Vec<(PathBuf, PathBuf)> {
    let (Library { files, folder, shipped, .. }, pack) = (library, content.pack());
    let is_its = |slot: &SlotFolder| {
        let played_on = named_by(files, &slot.replay_path()).filter(|&hash| hash != pack.hash());
        played_on.is_none_or(|hash| Some(hash) != shipped.first_edition().map(Pack::hash))
            && unnamed_save(slot).is_some_and(|save| pack.claim(&save.bytes) == Ok(Claim::Likely))
    };
    let homes = [folder.join(UNCLAIMED), folder.clone()];
    let slots = Slot::ALL.into_iter().filter_map(|slot| {
        let found = homes.iter().map(|home| SlotFolder::new(files, home, slot)).find(is_its)?;
        Some((found.path, SlotFolder::new(files, Path::new(""), slot).path))
    });
    let replays = CampaignFolder::new(files, folder.clone()).replays().into_iter();
    let replays = replays.filter_map(|(_, path)| {
        let name = path.strip_prefix(folder).ok()?.to_owned();
        let is_finished = name.starts_with(REPLAYS);
        (is_finished && named_by(files, &path) == Some(pack.hash())).then_some((path, name))
    });
    slots.chain(replays).collect()
}

fn copy_all(files: &Files, from: &Path, to: &Path, depth: usize) -> Result<(), Error> {
    if files.written(from).is_some() {
        files.make_folder(to.parent().unwrap_or(to))?;
        return files.write(to, &files.read(from, limits::REPLAY_BYTES)?);
    }
    let Some(depth) = depth.checked_sub(1) else { return Ok(()) };
    files.list(from).iter().try_for_each(|inner| {
        copy_all(files, inner, &to.join(inner.file_name().unwrap_or_default()), depth)
    })
}
