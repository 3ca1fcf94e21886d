//! How a save is laid out: the season, any night in progress, and then its sections.

use serde::Serialize;

use super::{Section, Sections};
use crate::format::{Fingerprint, FormatError, Kind, envelope};
use crate::money::Stars;
use crate::season::{ByTrade, CampaignId, Options, SavedNight, State};
use crate::story::Memory;
use crate::ute::Tray;
use crate::{Day, door, rig};

/// The id of the campaign.
const CAMPAIGN: Section = Section(1);
/// A digest of tonight's site, challenge and terms, less their words.
const FOOTING: Section = Section(2);
/// Empty: the season has been wound back.
const REWOUND: Section = Section(3);
/// Purchases for structures that the content lacks.
const UNPLACED: Section = Section(4);
/// The start's options.
const OPTIONS: Section = Section(5);
/// What the finer rules of a sail night keep.
const SAIL_NIGHT: Section = Section(6);
/// The ute's tools and the market's stock.
const TRAY: Section = Section(10);
/// What the player owns in the town, and its books.
const HOLDINGS: Section = Section(15);
/// What the finer rules of a door night keep.
const DOOR_NOTES: Section = Section(20);
/// What the scenes have left behind.
const MEMORY: Section = Section(25);

type Night<'a> = Option<ByTrade<&'a rig::Saved, &'a door::Saved>>;

/// All that a save holds.
pub(crate) struct Save {
    pub(crate) version: u8,
    pub(crate) state: State,
    pub(crate) night: Option<SavedNight>,
    pub(crate) campaign: Option<CampaignId>,
    pub(crate) footing: Option<Fingerprint>,
}

impl Save {
    pub(crate) fn night(&self) -> Night<'_> {
        self.night.as_ref().map(|night| match night {
            ByTrade::Rig(night) => ByTrade::Rig(night),
            ByTrade::Door(night) => ByTrade::Door(night),
        })
    }

    pub(crate) fn hash(&self) -> Fingerprint {
        hash(&self.state, &self.night())
    }
}

/// Decodes a save, and checks what needs no content.
pub(crate) fn read(bytes: &[u8]) -> Result<Save, FormatError> {
    let ((mut state, mut night), mut sections): ((State, Option<SavedNight>), _) =
        Sections::after(Kind::Save, bytes)?;
    let (version, campaign) = (sections.version, sections.take(CAMPAIGN)?);
    let footing = sections.take(FOOTING)?;
    state.is_rewound = sections.take::<()>(REWOUND)?.is_some();
    state.town.unplaced = sections.take(UNPLACED)?.unwrap_or_default();
    state.start.options = sections.take(OPTIONS)?.unwrap_or_default();
    if let (Some(extras), Some(ByTrade::Rig(night))) = (sections.take(SAIL_NIGHT)?, &mut night) {
        night.set_extras(extras);
    }
    state.tray = sections.take(TRAY)?.unwrap_or_default();
    state.town.holdings = sections.take(HOLDINGS)?.unwrap_or_default();
    if let (Some(notes), Some(ByTrade::Door(night))) = (sections.take(DOOR_NOTES)?, &mut night) {
        night.notes = notes;
    }
    state.memory = sections.take(MEMORY)?.unwrap_or_default();
    sections.finish()?;
    if !state.ledger.is_balanced() {
        return Err(FormatError::Malformed("its ledger does not sum to its bank"));
    }
    if state.day < Day::FIRST || !(Stars(0)..=Stars::BEST).contains(&state.reputation) {
        return Err(FormatError::Malformed("its day or reputation is out of range"));
    }
    Ok(Save { version, state, night, campaign, footing })
}

pub(crate) fn write<'b>(
    state: &State,
    night: &Night<'_>,
    campaign: CampaignId,
    footing: Option<Fingerprint>,
    buffer: &'b mut [u8],
) -> Result<&'b [u8], FormatError> {
    let labels = (
        CAMPAIGN.holding(Some(campaign)),
        FOOTING.holding(footing),
        REWOUND.holding(state.is_rewound.then_some(())),
    );
    let mut seal = |with_unplaced| {
        let contents = (state, night, &labels, in_play(state, night, with_unplaced));
        envelope::seal(Kind::Save, &contents, buffer).map(<[u8]>::len)
    };
    // Only with every list full and every number huge is there no room. What goes then is what the
    // player bought in a town that the content no longer has.
    let bytes = seal(true).or_else(|_| seal(false))?;
    Ok(&buffer[..bytes])
}

/// The state hash. It leaves out the sections that only label a save, so a game that uses no other
/// section has the hash that it had before there were any.
pub(crate) fn hash(state: &State, night: &Night<'_>) -> Fingerprint {
    Fingerprint::of(&(state, night, in_play(state, night, true)))
}

/// The sections that the rules read.
fn in_play(state: &State, night: &Night<'_>, with_unplaced: bool) -> impl Serialize {
    let extras = if let Some(ByTrade::Rig(night)) = night { night.extras() } else { None };
    (
        UNPLACED.holding(
            Some(&state.town.unplaced).filter(|unplaced| with_unplaced && !unplaced.is_empty()),
        ),
        OPTIONS.holding(Some(state.start.options).filter(|&options| options != Options::NONE)),
        SAIL_NIGHT.holding(extras),
        TRAY.holding(Some(&state.tray).filter(|&tray| *tray != Tray::default())),
        HOLDINGS.holding(Some(&state.town.holdings).filter(|holdings| !holdings.is_empty())),
        DOOR_NOTES.holding(if let Some(ByTrade::Door(night)) = night {
            night.noted()
        } else {
            None
        }),
        MEMORY.holding(Some(&state.memory).filter(|&memory| *memory != Memory::default())),
    )
}
