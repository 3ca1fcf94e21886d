//! Hostile input for every reader of the game's files, and play from whatever they accept.
//!
//! `src/bin/fuzz.rs` drives this with libFuzzer, and the suite with a few seeded mutations. Anything
//! wrong is a panic.

mod code;
mod dump;
mod input;
mod mutation;
mod pack;
mod picture;
mod play;
mod referee;
mod replay;
mod save;
mod sheet;
mod specimens;
mod translation;
mod workbook;

use std::path::Path;
use std::{fs, io};

use callout_core::{Day, Purpose, Rng, Seed};

use input::Input;
pub use input::sealed;
pub use referee::{Coverage, random_game};

/// Something that reads a file which anybody could have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Reader {
    /// Saves, and the profile that is kept beside them.
    Save,
    /// Packs.
    Pack,
    /// Replays.
    Replay,
    /// A handheld's flash.
    Dump,
    /// The pool and the tiers as spreadsheets.
    Csv,
    /// The pool as an `.xlsx` file.
    Workbook,
    /// The codes of shared runs.
    Code,
    /// Translations.
    Po,
    /// PNG and Aseprite files.
    Picture,
}

impl Reader {
    /// Reads the file that `input` describes and, if it is accepted, plays on from it.
    /// Returns whether it was.
    pub fn read(self, input: &[u8]) -> bool {
        let read = match self {
            Self::Save => save::read,
            Self::Pack => pack::read,
            Self::Replay => replay::read,
            Self::Dump => dump::read,
            Self::Csv => sheet::read,
            Self::Workbook => workbook::read,
            Self::Code => code::read,
            Self::Po => translation::read,
            Self::Picture => picture::read,
        };
        Input::parse(input).and_then(read).is_some()
    }

    /// Inputs to start mutating from.
    pub fn seeds(self) -> Vec<Vec<u8>> {
        match self {
            Self::Save => save::seeds(),
            Self::Pack => pack::seeds(),
            Self::Replay => replay::seeds(),
            Self::Dump => dump::seeds(),
            Self::Csv => sheet::seeds(),
            Self::Workbook => workbook::seeds(),
            Self::Code => code::seeds(),
            Self::Po => translation::seeds(),
            Self::Picture => picture::seeds(),
        }
    }

    /// Writes each of [`Self::seeds`] to a file in `folder`.
    pub fn write_seeds(self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut seeds = self.seeds().into_iter().enumerate();
        seeds.try_for_each(|(at, seed)| fs::write(folder.join(format!("seed-{at}")), seed))
    }

    /// `input` with one value replaced by an awkward one, which mostly leaves the rest readable.
    pub fn mutated(self, input: &[u8], seed: u32) -> Vec<u8> {
        let mutate = match self {
            Self::Csv => mutation::of_cell,
            Self::Workbook => mutation::of_markup,
            Self::Po => mutation::of_phrase,
            _ => mutation::of_number,
        };
        let (header, body) = input.split_at(input.len().min(Input::HEADER_BYTES));
        [header, &mutate(body, &mut dice(seed))].concat()
    }
}

fn dice(seed: u32) -> Rng {
    Rng::keyed(Seed(seed.into()), Purpose::named("test.hostile"), Day::FIRST, 0)
}

/// One of `choices`, of which there are some.
fn one_of<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    *rng.pick(choices).expect("there are choices")
}
