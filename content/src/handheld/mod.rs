//! Moving packs and saves onto a handheld, and saves off it.

mod self_test;

use callout_core::format::flash::Region;
use callout_core::format::{self, Kind, Pack};
use callout_core::season::{CampaignId, Summary};
use callout_host::handheld::season_where;
pub use callout_host::handheld::{DUMP_BYTES, Error, Uf2, is_dump, save_in_dump};

use crate::editions::campaign_of;
pub use self_test::self_test_replay;

/// The season of `campaign` in a dump, whichever pack is on the board.
pub fn season_in_dump(dump: &[u8], campaign: CampaignId) -> Result<Vec<u8>, Error> {
    season_where(dump, campaign, &|save| campaign_of(save) == Some(campaign))
}

/// A UF2 that puts `file`, a pack or a save, onto any of the boards, along with a raw `firmware`
/// image if one is given.
pub fn wrap(file: &[u8], firmware: Option<&[u8]>) -> Result<Vec<u8>, Error> {
    let uf2 = Uf2::default().with(Region::FIRMWARE, firmware.unwrap_or_default())?;
    let uf2 = match format::kind_of(file)? {
        Kind::Save => {
            Summary::of(file)?;
            uf2.with(Region::INCOMING, file)?
        }
        Kind::Pack => {
            let replay = self_test_replay(Pack::open(file)?)?;
            uf2.with(Region::REPLAY, &replay)?.with(Region::PACK, file)?
        }
        other => return Err(Error::Unwanted(other)),
    };
    Ok(uf2.to_bytes())
}
