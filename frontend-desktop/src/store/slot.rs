//! One save slot: a season as it stands, each of its mornings, and its replay.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use callout_content::Error;
use callout_content::files::{read_limited, write_atomically};
use callout_core::format::FormatError;
use callout_core::season::{Game, Summary};
use callout_core::{Day, limits};
use serde::{Deserialize, Serialize};

use super::files_in;
use super::kept_file::{Found, KeptFile, unused};

/// A slot's number, as the player counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Slot(u8);

impl Slot {
    pub(crate) const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    pub(super) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Slot {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let slot = Self::ALL.into_iter().find(|slot| slot.0 == number);
        slot.ok_or_else(|| format!("there is no slot {number}"))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The bytes of a save that is known to be sound.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub(crate) bytes: Vec<u8>,
    pub(crate) summary: Summary,
}

impl Save {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, FormatError> {
        Ok(Self { summary: Summary::of(bytes)?, bytes: bytes.to_vec() })
    }

    pub(crate) fn of(game: &Game<'_>) -> Result<Self, FormatError> {
        Self::decode(game.save(&mut [0; limits::SAVE_BYTES])?)
    }

    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        Self::decode(&read_limited(path, limits::SAVE_BYTES)?).map_err(Error::format(path))
    }
}

/// A season as it stands.
pub(crate) struct Progress {
    /// A game that would not load again is a failed write, and leaves the old save alone.
    pub(crate) save: Result<Save, FormatError>,
    /// The latest morning, as it dawned.
    pub(crate) morning: Option<Save>,
    pub(crate) replay: Option<Vec<u8>>,
}

pub(crate) struct SlotFolder {
    path: PathBuf,
    save: KeptFile,
    /// Whether the replay on disk is of some other run, and so must make way.
    replay_is_finished: bool,
}

impl SlotFolder {
    pub(super) fn new(data_folder: &Path, slot: Slot) -> Self {
        let path = data_folder.join(format!("slot-{slot}"));
        let save = KeptFile::new(path.join("season.save"), limits::SAVE_BYTES);
        Self { path, save, replay_is_finished: false }
    }

    pub(crate) fn read(&mut self) -> Found<Save> {
        self.save.read(Save::decode)
    }

    /// Has the next write rename the save that is here, where it would have replaced it.
    pub(crate) fn spare_save(&mut self) {
        self.save.forget();
    }

    pub(crate) fn replay_path(&self) -> PathBuf {
        self.path.join("season.replay")
    }

    /// Has the next write move the replay that is here in with the finished ones.
    pub(crate) fn finish_replay(&mut self) {
        self.replay_is_finished = true;
    }

    /// The mornings that led to `now`, the latest first.
    pub(crate) fn mornings(&self, now: &Summary) -> Vec<Save> {
        let mut mornings: Vec<_> = self.morning_files().map(|(_, morning)| morning).collect();
        mornings.retain(|it| it.summary.start == now.start && it.summary.day <= now.day);
        mornings.sort_by_key(|morning| std::cmp::Reverse(morning.summary.day));
        mornings
    }

    fn morning_files(&self) -> impl Iterator<Item = (PathBuf, Save)> {
        let read = |path: PathBuf| Save::read(&path).ok().map(|morning| (path, morning));
        files_in(&self.path.join("mornings"), "save").filter_map(read)
    }

    fn morning_path(&self, day: Day) -> PathBuf {
        self.path.join(format!("mornings/day-{:02}.save", day.0))
    }

    /// The save goes first: it matters most, and the disk may be filling.
    pub(super) fn write(&mut self, progress: &Progress, finished: &Path) -> Result<(), Error> {
        make_folder(&self.path.join("mornings"))?;
        let save = progress.save.as_ref().map_err(|&cause| Error::format(&self.path)(cause))?;
        self.save.write(&save.bytes, &mut write_atomically)?;
        if let Some(morning) = &progress.morning {
            self.write_morning(morning)?;
        }
        if let Some(replay) = &progress.replay {
            self.write_replay(replay, finished)?;
        }
        Ok(())
    }

    fn write_morning(&self, morning: &Save) -> Result<(), Error> {
        let path = self.morning_path(morning.summary.day);
        if Save::read(&path).is_ok_and(|kept| kept.bytes == morning.bytes) {
            return Ok(());
        }
        write_atomically(&path, &morning.bytes)
    }

    fn write_replay(&mut self, replay: &[u8], finished: &Path) -> Result<(), Error> {
        let path = self.replay_path();
        if self.replay_is_finished && path.exists() {
            make_folder(finished)?;
            let resting_place =
                unused(|number| finished.join(format!("season-{number:03}.replay")));
            fs::rename(&path, resting_place).map_err(Error::io(&path))?;
        }
        self.replay_is_finished = false;
        write_atomically(&path, replay)
    }
}

fn make_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(Error::io(path))
}
