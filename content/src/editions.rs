//! Packs that outlive their source, because a replay or a season still names them.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use callout_core::Key;
use callout_core::format::{Fingerprint, Pack};
use callout_core::season::{CampaignId, EndingId, Summary};
use directories::ProjectDirs;

use crate::{load_pack, shipped_bytes, shipped_pack};

/// The bytes of [`first_edition`].
#[doc(hidden)]
pub const FIRST_EDITION: &[u8] = include_bytes!("../editions/gannet-bay-1.pack");
/// That pack holds only their keys.
const FIRST_ENDINGS: [&str; 7] =
    ["bevs-desk", "coach-home", "getting-by", "kerb", "own-ute", "rebuild", "street-party"];

/// The shipped campaign as the first release had it.
pub fn first_edition() -> Pack<'static> {
    static PACK: LazyLock<Pack<'static>> = LazyLock::new(|| {
        Pack::open(FIRST_EDITION).expect("a released pack opens in every later release")
    });
    *PACK
}

/// Whether the season in `save` was begun on [`first_edition`], and so should finish there.
pub fn is_of_first_edition(save: &[u8]) -> bool {
    callout_host::was_begun_on(first_edition(), save)
}

/// The id of the shipped campaign.
pub fn shipped_id() -> CampaignId {
    shipped_pack().campaign_id()
}

/// The campaign that a save names, with every edition of the shipped one counted as that.
pub fn campaign_of(save: &Summary) -> Option<CampaignId> {
    save.campaign.map(|id| if id == first_edition().campaign_id() { shipped_id() } else { id })
}

/// The id of an ending, as far as its pack can say.
pub fn ending_id(pack: Pack<'_>, ending: Key) -> Option<&str> {
    let named = pack.get(ending).map(|EndingId(id)| id);
    named.or_else(|| FIRST_ENDINGS.into_iter().find(|id| Key::of(id) == ending))
}

/// Where the game keeps its files unless it is told otherwise.
pub fn usual_data_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "Callout")?.data_dir().to_owned())
}

/// Where a data folder keeps the pack with this hash.
pub fn kept_path(data_folder: &Path, hash: Fingerprint) -> PathBuf {
    callout_host::kept_path(data_folder, hash)
}

/// The pack with this hash, if the program carries it or `data_folder` keeps it.
pub fn find_in(hash: Fingerprint, data_folder: &Path) -> Option<Cow<'static, [u8]>> {
    match hash {
        _ if hash == first_edition().hash() => Some(FIRST_EDITION.into()),
        _ if hash == shipped_pack().hash() => Some(shipped_bytes().into()),
        _ => read_if(hash, &kept_path(data_folder, hash)),
    }
}

/// The pack that the replay at `path` names: one that the program carries, one kept by the data
/// folder that the replay is in or by the usual one, or any pack that lies beside it.
pub fn find(hash: Fingerprint, replay: &Path) -> Option<Cow<'static, [u8]>> {
    let replay = fs::canonicalize(replay).ok()?;
    let folders = replay.ancestors().skip(1).map(Path::to_owned);
    folders.chain(usual_data_folder()).find_map(|folder| find_in(hash, &folder)).or_else(|| {
        let beside = fs::read_dir(replay.parent()?).ok()?.flatten().map(|entry| entry.path());
        beside.filter(|path| is_pack(path)).find_map(|path| read_if(hash, &path))
    })
}

/// Whether `path` is a plain file named as a pack.
pub fn is_pack(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pack")) && path.is_file()
}

fn read_if(hash: Fingerprint, path: &Path) -> Option<Cow<'static, [u8]>> {
    let bytes = path.is_file().then(|| load_pack(path).ok())??;
    (Pack::open_unchecked(&bytes).ok()?.hash() == hash).then(|| bytes.into())
}

#[cfg(test)]
mod tests {
    use callout_core::season::Ending;

    use super::*;

    #[test]
    fn the_shipped_campaign_takes_on_the_first_editions_seasons() {
        let formerly = shipped_pack().campaign().unwrap().formerly;
        assert!(formerly.contains(&first_edition().campaign_id()));
    }

    #[test]
    fn every_ending_of_each_edition_has_its_id() {
        for pack in [first_edition(), shipped_pack()] {
            assert!(
                pack.keys::<Ending>().all(|key| ending_id(pack, key).map(Key::of) == Some(key))
            );
        }
    }
}
