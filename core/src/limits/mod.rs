//! Every capacity of the game. Content past one is refused with the limit named.
//!
//! A later release may raise any of them, so name the constant and not its value.

mod door;
mod rig;
mod story;
mod town;
mod ute;

pub use door::*;
pub use rig::*;
pub use story::*;
pub use town::*;
pub use ute::*;

/// Bytes in a pack.
pub const PACK_BYTES: usize = 768 * 1024;
/// Bytes in a save: it must fit one item of the handheld's flash store.
pub const SAVE_BYTES: usize = 4_064;
/// The part of a save that a night in progress may take.
pub const NIGHT_BYTES: usize = 800;
/// The part of a save that the town may take.
pub const TOWN_BYTES: usize = 1_630;
/// Bytes in a profile.
pub const PROFILE_BYTES: usize = 3_600;
/// Bytes in a replay.
pub const REPLAY_BYTES: usize = 16 * 1024 * 1024;

/// Campaigns whose seasons a handheld keeps. At worst each save and profile has a sector of the
/// store to itself, and there must be one to write in and one to erase besides.
pub const SHELVES: u8 = 6;
/// Bytes in a campaign's id.
pub const CAMPAIGN_ID_BYTES: usize = 32;
/// Ids that a campaign may have had before.
pub const FORMER_IDS: usize = 4;
/// Languages that a campaign may be translated into.
pub const LANGUAGES: usize = 16;
/// Jobs in a pack, spine and pool together.
pub const JOBS: usize = 4_096;
/// Nights on the spine.
pub const SPINE_NIGHTS: usize = 64;
/// Constraints on one job.
pub const CONSTRAINTS: usize = 2;
/// Tiers on the ladder.
pub const TIERS: usize = 8;
/// Cards on a board, the scripted one included.
pub const CARDS: usize = 8;
/// Story flags, which referral chains use.
pub const FLAGS: usize = 32;
/// Conditions in one `when` or `unless`.
pub const CONDITIONS: usize = 4;
/// Texts on one morning.
pub const TEXTS_A_DAY: usize = 4;
/// Priced items that one night can bill.
pub const ITEMS: usize = 8;
/// Nights for which the season remembers what was worked.
pub const REMEMBERED_NIGHTS: usize = 14;
/// Lines in the ledger before the oldest fold into weekly totals.
pub const LEDGER_LINES: usize = 48;
/// Weekly totals in the ledger before the oldest fold into the opening balance.
pub const LEDGER_WEEKS: usize = 8;
/// Jobs that a profile remembers having seen.
pub const SEEN_JOBS: usize = 64;

/// Jobs whose medals a profile keeps.
pub const MEDAL_JOBS: usize = 128;
