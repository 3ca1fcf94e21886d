//! A finished week or a single night, as a code that anybody's game can check.
//!
//! A code holds a start and every input, and no score. Playing it through the rules proves that
//! the run is legal and shows what it earns. It proves nothing about who or what made the inputs.

mod code;

use callout_core::format::{Fingerprint, FormatError, Pack};
use callout_core::season::{Command, Event, Game, Mode, Opening, Phase, Replay, Start};
use callout_core::{Cents, Day, Wins};

pub use code::{CODE_BYTES, PREFIX};

use crate::{Recording, Show};

/// Why a code is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The text has no code in it.
    #[error("there is no code in it: one starts with {PREFIX}")]
    Absent,
    /// It is over a limit.
    #[error("it is too long: a code has at most {CODE_BYTES} characters")]
    TooLong,
    /// It unpacks to more than any run.
    #[error("it is too large: it holds more inputs than a run can have")]
    TooLarge,
    /// Its end is missing.
    #[error("it is cut short: copy the whole of it")]
    CutShort,
    /// Its checksum fails.
    #[error("it is damaged: some of its characters have changed")]
    Damaged,
    /// A later release wrote it.
    #[error("a newer Callout wrote it; update the game to open it")]
    Newer,
    /// It is of another campaign, or another release of this one.
    #[error("it was played on other content: pack {recorded}, not {found}")]
    OtherContent {
        /// The pack's hash then.
        recorded: Fingerprint,
        /// The pack's hash now.
        found: Fingerprint,
    },
    /// No menu starts a run like that.
    #[error("it is forged: it does not start as a week or a single night does")]
    UnfairStart,
    /// The pack cannot start it.
    #[error(transparent)]
    Unplayable(#[from] FormatError),
    /// The rules turn one of its inputs away.
    #[error("it is forged: on day {0} it does something that the rules refuse")]
    Illegal(Day),
    /// Its inputs lead somewhere other than it says.
    #[error("it is forged: by day {0} its inputs have not led where it claims")]
    Astray(Day),
    /// It stops before the end.
    #[error("it is unfinished: it stops on day {0}")]
    Unfinished(Day),
}

/// What a run really earns. The better of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Verdict {
    /// Whether its night was won, or its week survived.
    pub is_won: bool,
    /// A night's profit, or a week's score.
    pub score: Cents,
}

/// A start, and all that was done from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pack: Fingerprint,
    start: Start,
    /// As a replay has them.
    steps: Vec<u8>,
    /// The state hash that they lead to.
    end: Fingerprint,
}

impl Run {
    /// The run that has led to `game`, if that has just finished one and `recording` has all of it.
    pub fn of(recording: &Recording, game: &Game<'_>) -> Option<Self> {
        let (pack, start) = (game.pack(), game.start());
        let is_whole = || Game::new(pack, start).is_ok_and(|new| recording.opens_with(&new));
        (is_finished(game) && is_fair(start, pack) && !game.is_rewound() && is_whole())
            .then(|| Self { pack: pack.hash(), start, steps: recording.steps(), end: game.hash() })
    }

    /// How it and its rivals begin. A daily's ranked try is in the same table as any other.
    pub fn start(&self) -> Start {
        self.start.ranked(false)
    }

    /// The hash of the pack that it plays on.
    pub fn pack(&self) -> Fingerprint {
        self.pack
    }

    /// Eight hex digits that tell it from other runs.
    pub fn name(&self) -> Fingerprint {
        Fingerprint::of(&(self.pack, &self.steps, self.end))
    }

    /// Plays it through the rules.
    pub fn judge(&self, pack: Pack<'_>) -> Result<Verdict, Refusal> {
        self.play(self.begin(pack)?, |_| {})
    }

    /// The same, and then something to watch.
    pub(crate) fn show<'p>(&self, pack: Pack<'p>) -> Result<Show<'p>, Refusal> {
        let (opening, mut commands) = (self.begin(pack)?, Vec::new());
        self.play(opening.clone(), |command| commands.push(command))?;
        Ok(Show::new(opening, commands.into_iter()))
    }

    fn begin<'p>(&self, pack: Pack<'p>) -> Result<Game<'p>, Refusal> {
        match pack.hash() {
            found if found != self.pack => {
                Err(Refusal::OtherContent { recorded: self.pack, found })
            }
            _ if !is_fair(self.start, pack) => Err(Refusal::UnfairStart),
            _ => Ok(Game::new(pack, self.start)?),
        }
    }

    fn play(&self, mut game: Game<'_>, mut note: impl FnMut(Command)) -> Result<Verdict, Refusal> {
        let mut replay = Replay::new(self.pack, Opening::New(self.start), &self.steps);
        let (opening_bank, mut is_night_won) = (game.bank(), false);
        let mut hear = |event| is_night_won |= matches!(event, Event::NightEnded { won: true, .. });
        while let Some(command) =
            replay.next_command(&game).map_err(|_| Refusal::Astray(game.day()))?
        {
            let day = game.day();
            game.apply(command, &mut hear).map_err(|_| Refusal::Illegal(day))?;
            note(command);
        }
        if game.hash() != self.end {
            Err(Refusal::Astray(game.day()))
        } else if !is_finished(&game) {
            Err(Refusal::Unfinished(game.day()))
        } else if self.start.mode == Mode::Week {
            Ok(Verdict { is_won: game.finish().is_some_and(|it| it.survived), score: game.worth() })
        } else {
            Ok(Verdict { is_won: is_night_won, score: game.bank() - opening_bank })
        }
    }
}

/// Whether `start` is of a single night, which is kept in no slot.
pub(crate) fn is_one_night(start: Start) -> bool {
    matches!(start.mode, Mode::Practice(_))
}

/// Whether some player's menus could offer `start`.
fn is_fair(start: Start, pack: Pack<'_>) -> bool {
    let Start { seed, mode, day, standing, options, .. } = start;
    if options.is_daily || options.is_ranked {
        return Start::daily(pack, seed) == Some(start.ranked(false));
    }
    let is_plain = day == Day::FIRST && standing == Wins::NONE && options.loan.is_none();
    is_plain && options.twist.is_none() && (is_one_night(start) || mode == Mode::Week)
}

fn is_finished(game: &Game<'_>) -> bool {
    game.phase() == if is_one_night(game.start()) { Phase::Invoice } else { Phase::Over }
}
