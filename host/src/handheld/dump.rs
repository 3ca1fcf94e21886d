//! Saves out of a whole-chip dump, raw or as a UF2, such as `picotool save --all` writes.

use callout_core::format::flash::{Region, Slot, Store};
use callout_core::format::{Pack, kind_of, trim};
use callout_core::season::{CampaignId, Summary};

use super::{Error, uf2};

/// The most bytes that a dump may have: the largest chip of any board, as a UF2.
pub const DUMP_BYTES: usize = 32 << 20;

/// Whether `bytes` could be a handheld's flash, rather than one of the game's own files.
pub fn is_dump(bytes: &[u8]) -> bool {
    uf2::is_uf2(bytes) || (kind_of(bytes).is_err() && bytes.len() >= Region::ALL.bytes())
}

/// The file that the firmware would find in `slot` if it started now. If the campaign on the board
/// has no season, the one with most play stands in.
pub fn save_in_dump(dump: &[u8], slot: Slot) -> Result<Vec<u8>, Error> {
    read(dump, slot, None)
}

/// Whether a save is of the campaign that is wanted.
type IsIts<'a> = &'a dyn Fn(&Summary) -> bool;

/// The season of `campaign`, whichever pack is on the board.
pub fn season_where(dump: &[u8], campaign: CampaignId, is_its: IsIts) -> Result<Vec<u8>, Error> {
    read(dump, Slot::Season, Some((campaign, is_its)))
}

fn read(dump: &[u8], slot: Slot, campaign: Option<(CampaignId, IsIts)>) -> Result<Vec<u8>, Error> {
    let mut image = if uf2::is_uf2(dump) {
        uf2::image(dump)?
    } else {
        dump[..dump.len().min(Region::ALL.bytes())].to_vec()
    };
    let chip: &mut [u8; Region::ALL.bytes()] =
        image.first_chunk_mut().ok_or(Error::ShortDump { bytes: dump.len() })?;
    let pack = trim(&chip[Region::PACK.range()]).to_vec();
    let pack = Pack::open(&pack).ok();
    let mut store = Store::new(chip);
    store.tidy()?;
    store.receive(pack)?;
    let is_turned = match (campaign, pack) {
        (Some((id, is_its)), _) if !store.turn_to_season(is_its) => {
            return Err(Error::NoSeason(id));
        }
        (Some(_), _) => true,
        (None, Some(pack)) => {
            store.turn_to(pack);
            store.read(Slot::Season).is_some()
        }
        (None, None) => false,
    };
    if !is_turned && !store.turn_to_season(|_| true) {
        // A save that cannot be read is still the player's, and its reader will say why.
        store = Store::new(image.first_chunk_mut().expect("it was whole a moment ago"));
    }
    store.read(slot).map(<[u8]>::to_vec).ok_or(Error::EmptySlot(slot))
}
