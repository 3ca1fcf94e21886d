//! Who made a pack, and which seasons belong to it.

use core::fmt::{self, Write};

use heapless::{String, Vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Mode, Rules, Stage, State};
use crate::board::Job;
use crate::format::stored::save;
use crate::format::{Fingerprint, FormatError, Pack, Record, Table};
use crate::limits::{CAMPAIGN_ID_BYTES, FORMER_IDS};
use crate::story::current_site;
use crate::{Key, door, rig};

/// What starts the id of a pack that declares none. Its hash follows.
const UNNAMED: &str = "pack-";

/// Names a campaign: a lowercase letter or digit, then those, `-` and `_`. It is safe in a path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CampaignId([u8; CAMPAIGN_ID_BYTES]);

impl CampaignId {
    /// The id, if `text` is one.
    pub fn new(text: &str) -> Option<Self> {
        let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        let (text, mut padded) = (text.as_bytes(), [0; CAMPAIGN_ID_BYTES]);
        padded.get_mut(..text.len())?.copy_from_slice(text);
        let is_sound = text.iter().all(|byte| is_plain(byte) || b"-_".contains(byte));
        (is_sound && is_plain(text.first()?)).then_some(Self(padded))
    }

    /// The id as it is written.
    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(CAMPAIGN_ID_BYTES);
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    fn of_unnamed(pack: Fingerprint) -> Self {
        let mut text = String::<CAMPAIGN_ID_BYTES>::new();
        write!(text, "{UNNAMED}{pack}").ok();
        Self::new(&text).expect("a hash is a few hex digits")
    }

    fn is_of_unnamed(self) -> bool {
        let hash = self.as_str().strip_prefix(UNNAMED);
        hash.is_some_and(|hash| hash.len() == 8 && hash.bytes().all(|it| it.is_ascii_hexdigit()))
    }
}

impl fmt::Display for CampaignId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for CampaignId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CampaignId({self})")
    }
}

impl Serialize for CampaignId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for CampaignId {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::new(<&str>::deserialize(from)?).ok_or(de::Error::custom("it is not a campaign's id"))
    }
}

/// What a campaign says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Campaign<'p> {
    /// What its seasons, scores and replays are filed under.
    pub id: CampaignId,
    /// The ids that it had before, whose seasons it takes on.
    pub formerly: Vec<CampaignId, FORMER_IDS>,
    /// What players call it.
    pub title: &'p str,
    /// Who made it. It may be empty.
    pub author: &'p str,
    /// A sentence or two about it. It may be empty.
    pub blurb: &'p str,
    /// Its author's name for this release of it. No rule reads it.
    pub version: &'p str,
}

impl<'p> Record<'p> for Campaign<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(10, "campaign");
}

/// The id of an ending, for reports made from a pack without its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndingId<'p>(pub &'p str);

impl<'p> Record<'p> for EndingId<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(11, "ending's id");
}

/// How good a right a pack has to a saved season, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The season is another campaign's.
    None,
    /// The season names no campaign, and could be this one's. Play on from a copy.
    Likely,
    /// The season is of this campaign under an id that it had before.
    Former,
    /// The season is of this campaign.
    Own,
}

impl<'p> Pack<'p> {
    /// What its campaign says of itself, if it has a `[campaign]` section.
    pub fn campaign(self) -> Option<Campaign<'p>> {
        self.only()
    }

    /// Its campaign's id. A pack that declares none is `pack-` and its hash.
    pub fn campaign_id(self) -> CampaignId {
        self.campaign().map_or_else(|| CampaignId::of_unnamed(self.hash()), |it| it.id)
    }

    /// Whether the season in `save` is its to carry on.
    #[inline(never)]
    pub fn claim(self, save: &[u8]) -> Result<Claim, FormatError> {
        let (save, rules) = (save::read(save)?, Rules::of(self)?);
        let formerly = self.campaign().map(|campaign| campaign.formerly);
        let is_likely = match (save.campaign, &formerly) {
            (Some(id), _) if id == self.campaign_id() => return Ok(Claim::Own),
            (Some(id), Some(formerly)) if formerly.contains(&id) => return Ok(Claim::Former),
            (Some(_), Some(_)) => false,
            (id, None) => id.is_none_or(CampaignId::is_of_unnamed) && follows(&rules, &save.state),
            // Since it was given a name, a campaign may have changed a great deal.
            (None, Some(formerly)) => {
                formerly.iter().any(|id| id.is_of_unnamed()) && resembles(&rules, &save.state)
            }
        };
        Ok(if is_likely { Claim::Likely } else { Claim::None })
    }
}

/// Whether the season is where this spine would have it.
fn follows(rules: &Rules<'_>, state: &State) -> bool {
    let scripted = state.board.first().map(|pinned| rules.pack.current::<Job>(pinned.job));
    if state.start.mode == Mode::Week {
        return resembles(rules, state);
    }
    let has_ended_here =
        state.stage == Stage::Over { evicted: true } || state.day == rules.last_day();
    resembles(rules, state)
        && scripted
            .map_or(has_ended_here, |job| job.is_some_and(|job| rules.may_script(state.day, job)))
}

/// Whether the season fits this calendar, and has a card on its board that these rules know. A
/// finished season has no board, and goes by where it last worked.
fn resembles(rules: &Rules<'_>, state: &State) -> bool {
    let pack = rules.pack;
    let is_site = |site| pack.has::<rig::Yard>(site) || pack.has::<door::Venue>(site);
    let is_known = match state.board.is_empty() {
        false => state.board.iter().any(|pinned| pack.current::<Job>(pinned.job).is_some()),
        true => state.worked.last().is_some_and(|&(site, _)| is_site(current_site(pack, site))),
    };
    is_known && (state.start.mode != Mode::Season || state.day <= rules.last_day())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_short_plain_and_cannot_leave_a_folder() {
        let longest = "x".repeat(CAMPAIGN_ID_BYTES);
        for id in ["a", "7-nights_2", &longest] {
            assert_eq!(CampaignId::new(id).unwrap().as_str(), id);
        }
        for id in ["", "-a", "..", "a/b", "a\\b", "Lisbon", "é", "a\0", &(longest.clone() + "x")] {
            assert_eq!(CampaignId::new(id), None, "{id:?}");
        }
    }
}
