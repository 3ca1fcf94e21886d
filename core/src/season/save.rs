//! Saving a game, and loading it again.

use super::night::Night;
use super::state::{Stage, State};
use super::{CampaignId, Game, Resumed, Rules, Start};
use crate::format::stored::save::{self, Save, read};
use crate::format::{Fingerprint, FormatError, Pack};
use crate::{Cents, Day, Wins, limits};

/// What a save says of itself, with no need of its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The format version that it was written in.
    pub version: u8,
    /// The campaign that it is of. A save in version 1 does not say.
    pub campaign: Option<CampaignId>,
    /// Its seed, mode and difficulty.
    pub start: Start,
    /// The day that it has reached.
    pub day: Day,
    /// The bank.
    pub bank: Cents,
    /// The standing.
    pub standing: Wins,
    /// Whether the game has finished.
    pub finished: bool,
    /// The state hash of the game that wrote it.
    pub hash: Fingerprint,
}

impl Summary {
    /// Reads and checks a save.
    #[inline(never)]
    pub fn of(bytes: &[u8]) -> Result<Self, FormatError> {
        let save = read(bytes)?;
        let State { start, day, stage, standing, ref ledger, .. } = save.state;
        Ok(Self {
            version: save.version,
            campaign: save.campaign,
            start,
            day,
            bank: ledger.bank(),
            standing: standing.count(),
            finished: matches!(stage, Stage::Over { .. }),
            hash: save.hash(),
        })
    }
}

impl<'p> Game<'p> {
    /// Writes the whole game into `buffer`, and returns the part that it used.
    #[inline(never)]
    pub fn save<'b>(
        &self,
        buffer: &'b mut [u8; limits::SAVE_BYTES],
    ) -> Result<&'b [u8], FormatError> {
        let (pack, night) = (self.rules.pack, self.night.as_ref().map(Night::saved));
        let footing = match self.state.stage {
            Stage::Night(tonight) => pack.get(tonight.job).map(|job| self.footing_of(&job)),
            Stage::Morning | Stage::Invoice(..) | Stage::Over { .. } => None,
        };
        save::write(&self.state, &night, pack.campaign_id(), footing, buffer)
    }

    /// A digest of the state of play. Equal games have equal hashes on every device.
    pub fn hash(&self) -> Fingerprint {
        save::hash(&self.state, &self.night.as_ref().map(Night::saved))
    }

    /// Continues a saved game with the content in `pack`, which may have been edited since. Time
    /// does not move, so there are no events; [`fit`](Self::fit) says what had to change.
    ///
    /// Any pack will do. To keep campaigns apart, ask [`Pack::claim`] first.
    pub fn load(pack: Pack<'p>, bytes: &[u8]) -> Result<(Self, Resumed), FormatError> {
        let Save { state, night, footing, .. } = read(bytes)?;
        let mut game = Self::between_nights(Rules::of(pack)?, state);
        let resumed = game.fit_to_content(night, footing);
        Ok((game, resumed))
    }

    /// Loads into `slot`, where the stack has no room for a game. A failure leaves it as it was.
    pub fn load_into(
        slot: &mut Option<Self>,
        pack: Pack<'p>,
        bytes: &[u8],
    ) -> Result<Resumed, FormatError> {
        /// Its frame is large, and is gone before the night is opened.
        #[inline(never)]
        fn fill<'s, 'p>(
            slot: &'s mut Option<Game<'p>>,
            pack: Pack<'p>,
            state: State,
        ) -> Result<&'s mut Game<'p>, FormatError> {
            Ok(slot.insert(Game::between_nights(Rules::of(pack)?, state)))
        }
        let Save { state, night, footing, .. } = read(bytes)?;
        Ok(fill(slot, pack, state)?.fit_to_content(night, footing))
    }

    /// Becomes a saved game, where there is no room for two. A failure leaves this one as it was.
    pub fn load_in_place(&mut self, bytes: &[u8]) -> Result<Resumed, FormatError> {
        let (night, footing);
        Save { state: self.state, night, footing, .. } = read(bytes)?;
        self.night = None;
        self.revisions.move_all();
        Ok(self.fit_to_content(night, footing))
    }

    /// Notes that the player has wound the season back to here, which marks its score.
    pub fn mark_rewound(&mut self) {
        self.state.is_rewound = true;
    }

    /// Whether the season has ever been wound back.
    pub fn is_rewound(&self) -> bool {
        self.state.is_rewound
    }
}
