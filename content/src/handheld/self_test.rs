//! The replay that the firmware's self-test plays. It goes on with its pack, so the two always match.

use callout_core::Seed;
use callout_core::format::flash::Region;
use callout_core::format::{FormatError, Pack};
use callout_core::season::{Game, Phase, Start};

use crate::season::{Bot, Player, Recording};

const SEED: Seed = Seed(2040);
/// The handheld takes most of a second over each.
const MOST_NIGHTS: usize = 4;

/// A bot's first nights in `pack`, until it has worked both trades. It ends on a state hash.
pub fn self_test_replay(pack: Pack<'_>) -> Result<Vec<u8>, FormatError> {
    let mut game = Game::new(pack, Start::new(SEED))?;
    let (mut player, mut recording) = (Player::new(Bot::Spine), Recording::of_new(&game));
    let (mut replay, mut nights) = (Vec::new(), 0);
    let (mut has_rigged, mut has_bounced) = (false, false);
    while let Some(command) = player.next(&game) {
        // A refusal is part of the game, and must happen on the handheld too.
        game.apply(command, &mut |_| {}).ok();
        recording.note(command, &game);
        has_rigged |= game.rig().is_some();
        has_bounced |= game.door().is_some();
        if game.phase() == Phase::Invoice {
            let longer = recording.to_bytes()?;
            if longer.len() > Region::REPLAY.bytes() {
                break;
            }
            (replay, nights) = (longer, nights + 1);
            if nights == MOST_NIGHTS || (has_rigged && has_bounced) {
                break;
            }
        }
    }
    Ok(replay)
}
