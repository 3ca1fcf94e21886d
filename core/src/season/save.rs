//! Saving a game, and fitting a save to content that may have changed since.

use super::night::{Night, SavedNight};
use super::state::{Stage, State, Tonight};
use super::story::current_site;
use super::{Game, Mode, Revisions, Rules, Start};
use crate::board::Job;
use crate::format::{Fingerprint, FormatError, Kind, Pack, envelope};
use crate::money::Stars;
use crate::{Cents, Day, Wins, door, limits, rig};

/// Where loading a save has put the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Resumed {
    /// Exactly where they left.
    AsSaved,
    /// Back at that morning's board, because tonight's job is gone or has been changed.
    BackToMorning,
}

/// What a save says of itself, with no need of its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The format version that it was written in.
    pub version: u8,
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
    pub fn of(bytes: &[u8]) -> Result<Self, FormatError> {
        let save = decode(bytes)?;
        let State { start, day, stage, standing, ref ledger, .. } = save.0;
        let (bank, standing, finished) =
            (ledger.bank(), standing.count(), matches!(stage, Stage::Over { .. }));
        Ok(Self {
            version: Kind::Save.version(),
            start,
            day,
            bank,
            standing,
            finished,
            hash: Fingerprint::of(&save),
        })
    }
}

fn decode(bytes: &[u8]) -> Result<(State, Option<SavedNight>), FormatError> {
    let save: (State, _) = envelope::decode(envelope::open(Kind::Save, bytes)?.0)?;
    let state = &save.0;
    if !state.ledger.is_balanced() {
        return Err(FormatError::Malformed("its ledger does not sum to its bank"));
    }
    if state.day < Day::FIRST || !(Stars(0)..=Stars::BEST).contains(&state.reputation) {
        return Err(FormatError::Malformed("its day or reputation is out of range"));
    }
    Ok(save)
}

impl<'p> Game<'p> {
    /// Writes the whole game into `buffer`, and returns the part that it used.
    #[inline(never)]
    pub fn save<'b>(
        &self,
        buffer: &'b mut [u8; limits::SAVE_BYTES],
    ) -> Result<&'b [u8], FormatError> {
        envelope::seal(Kind::Save, &(&self.state, self.night.as_ref().map(Night::saved)), buffer)
    }

    /// A digest of everything that a save holds. Equal games have equal hashes on every device.
    pub fn hash(&self) -> Fingerprint {
        Fingerprint::of(&(&self.state, self.night.as_ref().map(Night::saved)))
    }

    /// Continues a saved game with the content in `pack`.
    pub fn load(pack: Pack<'p>, bytes: &[u8]) -> Result<(Self, Resumed), FormatError> {
        let (state, night) = decode(bytes)?;
        let mut game =
            Self { rules: Rules::of(pack)?, state, night: None, revisions: Revisions::default() };
        let resumed = game.fit(night);
        Ok((game, resumed))
    }

    /// Becomes a saved game, where there is no room for two. A failure leaves this one as it was.
    #[doc(hidden)]
    pub fn load_in_place(&mut self, bytes: &[u8]) -> Result<Resumed, FormatError> {
        let night;
        (self.state, night) = decode(bytes)?;
        self.night = None;
        self.revisions.move_all();
        Ok(self.fit(night))
    }

    /// Follows renames, and drops what is no longer there.
    fn fit(&mut self, night: Option<SavedNight>) -> Resumed {
        let (pack, state) = (self.rules.pack, &mut self.state);
        state.town.fit(pack);
        state.story.fit(pack);
        for (site, challenge) in &mut state.worked {
            *site = current_site(pack, *site);
            let renamed = pack
                .current::<rig::Storm>(*challenge)
                .or_else(|| pack.current::<door::Crowd>(*challenge));
            *challenge = renamed.unwrap_or(*challenge);
        }
        if let Mode::Practice(job) = &mut state.start.mode {
            *job = pack.current::<Job>(*job).unwrap_or(*job);
        }
        if !matches!(state.stage, Stage::Over { .. }) && !self.fit_board() {
            self.draw_board();
        }
        match self.state.stage {
            Stage::Morning | Stage::Over { .. } => {}
            Stage::Night(saved) => {
                let resumed = self.fit_tonight(saved).zip(night);
                let resumed = resumed.and_then(|((tonight, job), night)| {
                    Some((tonight, self.open_night(&job, Some(night))?))
                });
                let Some((tonight, night)) = resumed else {
                    self.state.stage = Stage::Morning;
                    self.state.standing.set_card_taken(false);
                    return Resumed::BackToMorning;
                };
                (self.state.stage, self.night) = (Stage::Night(tonight), Some(night));
            }
            Stage::Invoice(saved, settled) => match self.fit_tonight(saved) {
                Some((tonight, _)) => self.state.stage = Stage::Invoice(tonight, settled),
                // It has been paid, so only the paper is lost.
                None => self.end_day(&mut |_| {}),
            },
        }
        Resumed::AsSaved
    }

    /// Whether the saved board still stands: the spine first, and no job gone or doubled.
    fn fit_board(&mut self) -> bool {
        let pack = self.rules.pack;
        let mut pairings = heapless::Vec::<_, { limits::CARDS }>::new();
        for pinned in &mut self.state.board {
            pinned.job = pack.current::<Job>(pinned.job).unwrap_or(pinned.job);
            match pack.get::<Job>(pinned.job).map(|job| (job.site, job.challenge)) {
                Some(pairing) if !pairings.contains(&pairing) => pairings.extend([pairing]),
                _ => return false,
            }
        }
        self.state
            .board
            .first()
            .is_some_and(|first| first.job == self.rules.scripted(self.state.day))
    }

    fn fit_tonight(&self, saved: Tonight) -> Option<(Tonight, Job<'p>)> {
        let key = self.rules.pack.current::<Job>(saved.job)?;
        let job = self.rules.pack.get::<Job>(key)?;
        (self.content_of(&job) == saved.content).then_some((Tonight { job: key, ..saved }, job))
    }
}
