//! What content can ask about a season.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{ReplyKey, SceneKey};
use crate::format::{Record, Table};
use crate::key::key_type;
use crate::money::Stars;
use crate::{Cents, JobKey, Percent, SiteKey, ToolKey, Weekday, Wins, limits, town};

/// Something that may be true of a season so far.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its field")]
pub enum Condition {
    /// This job has been won.
    Won { job: JobKey },
    /// The player has been billed for collateral or fined at this site.
    Wrecked { site: SiteKey },
    /// This many key nights have been won.
    KeyNights { at_least: u8 },
    /// The bank holds this much.
    Bank { at_least: Cents },
    /// Standing is this high.
    Standing { at_least: Wins },
    /// Reputation is this high.
    Reputation { at_least: Stars },
    /// This is true of the town.
    Town { is: town::Condition },
    /// Today is this day of the week.
    Weekday { is: Weekday },
    /// The player is worth enough for this many lots of the season's goal.
    Lots { at_least: u8 },
    /// This scene has played, and got this reply if one is given.
    Chose { scene: SceneKey, reply: Option<ReplyKey> },
    /// This counter is this high.
    Counter { counter: CounterKey, at_least: i8 },
    /// The last sail at this yard saved this much of its garden.
    Garden { site: SiteKey, at_least: Percent },
    /// This site is among those of the last [`REMEMBERED_NIGHTS`](limits::REMEMBERED_NIGHTS).
    Worked { site: SiteKey },
    /// This job is being worked or invoiced.
    Tonight { job: JobKey },
    /// The night being invoiced was won.
    TonightWon,
    /// This job is on today's board, and the player has taken another.
    Left { job: JobKey },
    /// This tool is in the ute.
    Carries { tool: ToolKey },
}

/// The conditions of one `when` or `unless`.
pub type Gate = Vec<Condition, { limits::CONDITIONS }>;

key_type! {
    /// Names a counter.
    CounterKey
}

/// A number that replies move and conditions read, such as how far somebody trusts the player.
/// It starts at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counter {}

impl Record<'_> for Counter {
    type Key = CounterKey;
    const TABLE: Table = Table::new(101, "counter");
}
