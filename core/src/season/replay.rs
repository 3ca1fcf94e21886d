//! A recording of a game: where it began, every command, and a state hash for each night.

use serde::{Deserialize, Serialize};

use super::{Command, Game, Start};
use crate::format::{Fingerprint, FormatError, Kind, Pack, envelope, wire};
use crate::{Day, Ticks, limits};

/// Where a recording begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening<'r> {
    /// At a new game.
    New(Start),
    /// At this save.
    Save(&'r [u8]),
}

impl Opening<'_> {
    /// The town lives through every day before a new game's first, so a few bytes could ask for
    /// years. A recording from a later day than this opens with a save.
    pub const LATEST_NEW: Day = Day(limits::SPINE_NIGHTS as u16);
}

/// One step of a recording.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    /// A command, which may be one that was refused.
    Command(Command),
    /// A run of [`Command::Tick`].
    Wait(Ticks),
    /// The state hash that the game had at this point.
    Check(Fingerprint),
}

/// Why a replay cannot be played, or played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The replay, the save that it opens with or the pack is unreadable.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// The same commands mean something else in other content.
    #[error("it was recorded with other content: pack {recorded}, not {found}")]
    OtherContent {
        /// The pack's hash then.
        recorded: Fingerprint,
        /// The pack's hash now.
        found: Fingerprint,
    },
    /// The game has not come out as it did.
    #[error("it goes astray on day {day}: the state hash is {found}, and was {recorded}")]
    Astray {
        /// The day reached.
        day: Day,
        /// The state hash then.
        recorded: Fingerprint,
        /// The state hash now.
        found: Fingerprint,
    },
}

/// A replay's bytes, and how far they have been played.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Replay<'r> {
    pack: Fingerprint,
    #[serde(borrow)]
    opening: Opening<'r>,
    /// The postcard bytes of the steps to come, one after another.
    steps: &'r [u8],
    #[serde(skip)]
    ticks_owed: Ticks,
}

impl<'r> Replay<'r> {
    /// Reads a replay file.
    pub fn open(bytes: &'r [u8]) -> Result<Self, FormatError> {
        envelope::decode(envelope::open(Kind::Replay, bytes)?.payload)
    }

    /// The hash of the pack that it plays on.
    pub fn pack(&self) -> Fingerprint {
        self.pack
    }

    /// Whether it holds a night worked to its invoice.
    pub fn has_a_night(&self) -> bool {
        let mut rest = self.steps;
        let mut steps = core::iter::from_fn(|| {
            let step;
            (step, rest) = wire::take(rest)?;
            Some(step)
        });
        steps.any(|step| matches!(step, Step::Check(_)))
    }

    /// Writes it as a file into `buffer`, and returns the part that it used.
    pub fn write<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], FormatError> {
        envelope::seal(Kind::Replay, self, buffer)
    }

    /// The game as it was when the recording began.
    pub fn begin<'p>(&self, pack: Pack<'p>) -> Result<Game<'p>, ReplayError> {
        if pack.hash() != self.pack {
            return Err(ReplayError::OtherContent { recorded: self.pack, found: pack.hash() });
        }
        Ok(match self.opening {
            Opening::New(start) if start.day > Opening::LATEST_NEW => {
                return Err(FormatError::Malformed("it begins after any season's end").into());
            }
            Opening::New(start) => Game::new(pack, start)?,
            Opening::Save(bytes) => Game::load(pack, bytes)?.0,
        })
    }

    /// The next command to give `game`, checking its hash on the way; `None` at the end.
    pub fn next_command(&mut self, game: &Game<'_>) -> Result<Option<Command>, ReplayError> {
        loop {
            if self.ticks_owed > Ticks::ZERO && game.is_timed() {
                self.ticks_owed = self.ticks_owed - Ticks::ONE;
                return Ok(Some(Command::Tick));
            }
            self.ticks_owed = Ticks::ZERO;
            if self.steps.is_empty() {
                return Ok(None);
            }
            let step;
            (step, self.steps) =
                wire::take(self.steps).ok_or(FormatError::Malformed("a step does not decode"))?;
            match step {
                Step::Command(command) => return Ok(Some(command)),
                Step::Wait(ticks) => self.ticks_owed = ticks,
                Step::Check(recorded) if recorded == game.hash() => {}
                Step::Check(recorded) => {
                    return Err(ReplayError::Astray {
                        day: game.day(),
                        recorded,
                        found: game.hash(),
                    });
                }
            }
        }
    }

    /// Plays it to its end, and returns the game as it then stands.
    pub fn play<'p>(mut self, pack: Pack<'p>) -> Result<Game<'p>, ReplayError> {
        let mut game = self.begin(pack)?;
        while let Some(command) = self.next_command(&game)? {
            // A command that was refused when recorded is refused again, and changes nothing.
            game.apply(command, &mut |_| {}).ok();
        }
        Ok(game)
    }
    /// A replay whose `steps` are the postcard bytes of each [`Step`], one after another.
    pub fn new(pack: Fingerprint, opening: Opening<'r>, steps: &'r [u8]) -> Self {
        Self { pack, opening, steps, ticks_owed: Ticks::ZERO }
    }

    /// What [`new`](Self::new) takes, for a recorder that means to carry on.
    pub fn parts(&self) -> (Fingerprint, Opening<'r>, &'r [u8]) {
        (self.pack, self.opening, self.steps)
    }
}
