//! Moving packs and saves onto a handheld, and saves off it.

mod self_test;

use std::path::{Path, PathBuf};

use callout_core::format::flash::Region;
use callout_core::format::{self, Kind, Pack};
use callout_core::season::{CampaignId, Summary};
pub use callout_host::handheld::{DUMP_BYTES, Error, Uf2, is_dump, save_in_dump};
use callout_host::handheld::{firmware_in, season_where};

use crate::editions::campaign_of;
use crate::files::{beside_program, read_limited};
pub use self_test::self_test_replay;

/// The season of `campaign` in a dump, whichever pack is on the board.
pub fn season_in_dump(dump: &[u8], campaign: CampaignId) -> Result<Vec<u8>, Error> {
    season_where(dump, campaign, &|save| campaign_of(save) == Some(campaign))
}

/// The boards that the game is released for.
const BOARDS: [&str; 3] = ["picosystem", "pico-lcd13", "picopad"];

/// Each board whose UF2 of the game comes with this program, and where that is.
pub fn usual_games() -> Vec<(&'static str, PathBuf)> {
    let games = BOARDS.map(|it| (it, beside_program("firmware", &format!("callout-{it}.uf2"))));
    games.into_iter().filter(|(_, path)| path.exists()).collect()
}

/// The firmware at `path`, which is a raw image or a UF2 of the game.
pub fn read_firmware(path: &Path) -> Result<Vec<u8>, crate::Error> {
    // A UF2 spends half of itself on framing.
    let file = read_limited(path, 2 * Region::ALL.bytes())?;
    firmware_in(&file).map_err(|why| crate::Error::unusable(path, why))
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
