//! One save slot: a season as it stands, each of its mornings, and its replay.

use std::fmt;
use std::path::{Path, PathBuf};

use callout_core::format::{Fingerprint, FormatError};
use callout_core::season::{Game, Mode, Replay, Summary};
use callout_core::{Day, limits};
use serde::{Deserialize, Serialize};

use super::kept_file::{Found, KeptFile};
use super::packs;
use crate::storage::Files;
use crate::{Content, Error, Library};

pub(super) const SAVE: &str = "season.save";
pub(super) const REPLAY: &str = "season.replay";
const MORNINGS: &str = "mornings";

/// A slot's number, as the player counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Slot(u8);

impl Slot {
    /// Every slot.
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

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
pub struct Save {
    /// Its file.
    pub bytes: Vec<u8>,
    /// What the file says.
    pub summary: Summary,
}

impl Save {
    /// Checks a file that a slot is to hold. A practice night is refused: the app would drop it
    /// and ask for the slot's save again, without end.
    pub fn decode(bytes: &[u8]) -> Result<Self, FormatError> {
        let save = Self::of_any_game(bytes)?;
        if matches!(save.summary.start.mode, Mode::Practice(_)) {
            return Err(FormatError::Malformed("it holds a practice night, not a season"));
        }
        Ok(save)
    }

    fn of_any_game(bytes: &[u8]) -> Result<Self, FormatError> {
        Ok(Self { summary: Summary::of(bytes)?, bytes: bytes.to_vec() })
    }

    /// Saves a game.
    pub fn of(game: &Game<'_>) -> Result<Self, FormatError> {
        Self::of_any_game(game.save(&mut [0; limits::SAVE_BYTES])?)
    }

    fn read(files: &Files, path: &Path) -> Result<Self, Error> {
        Self::decode(&files.read(path, limits::SAVE_BYTES)?).map_err(Error::at(path))
    }
}

/// A season as it stands.
pub(crate) struct Progress {
    /// A game that would not load again is a failed write, and leaves the old save alone.
    pub(crate) save: Result<Save, FormatError>,
    /// The latest morning, as it dawned.
    pub(crate) morning: Option<Save>,
    pub(crate) replay: Option<Vec<u8>>,
    /// The pack that the replay names, unless the game is on the first edition.
    pub(crate) content: Option<Content>,
}

pub(crate) struct SlotFolder {
    files: Files,
    pub(super) path: PathBuf,
    save: KeptFile,
    /// A save that edited content has changed, to be kept before the next is written.
    original: Option<Save>,
    /// The replay being carried on, as it is on disk. Any other that is there must make way.
    replay: Option<Vec<u8>>,
}

impl SlotFolder {
    pub(super) fn new(files: &Files, campaign_folder: &Path, slot: Slot) -> Self {
        let path = campaign_folder.join(format!("slot-{slot}"));
        let save = KeptFile::new(files, path.join(SAVE), limits::SAVE_BYTES);
        Self { files: files.clone(), path, save, original: None, replay: None }
    }

    pub(crate) fn peek(&self) -> Found<Save> {
        self.save.peek(Save::decode)
    }

    pub(crate) fn take_up(&mut self) -> Found<Save> {
        self.save.take_up(Save::decode)
    }

    /// Has the next write rename the save that is here, and not replace it.
    pub(crate) fn let_go(&mut self) {
        self.save = KeptFile::new(&self.files, self.path.join(SAVE), limits::SAVE_BYTES);
    }

    /// Has the next write keep `original` beside the save.
    pub(crate) fn preserve(&mut self, original: Save) {
        self.original = Some(original);
    }

    /// Reads the replay that is here, which the next write may then replace with a longer one.
    pub(crate) fn take_up_replay(&mut self) -> Option<Vec<u8>> {
        self.replay = self.read_replay();
        self.replay.clone()
    }

    /// Has the next write move the replay that is here in with the finished ones.
    pub(crate) fn finish_replay(&mut self) {
        self.replay = None;
    }

    fn read_replay(&self) -> Option<Vec<u8>> {
        self.files.read(&self.replay_path(), limits::REPLAY_BYTES).ok()
    }

    pub(super) fn replay_path(&self) -> PathBuf {
        self.path.join(REPLAY)
    }

    /// The folders that it writes in.
    pub(super) fn folders(&self) -> [PathBuf; 2] {
        [self.path.clone(), self.path.join(MORNINGS)]
    }

    /// The mornings that led to `now`, the latest first.
    pub(crate) fn mornings(&self, now: &Summary) -> Vec<Save> {
        let files = self.files.list_of_type(&self.path.join(MORNINGS), "save").into_iter();
        let mut mornings: Vec<_> =
            files.filter_map(|path| Save::read(&self.files, &path).ok()).collect();
        mornings.retain(|it| it.summary.start == now.start && it.summary.day <= now.day);
        mornings.sort_by_key(|morning| std::cmp::Reverse(morning.summary.day));
        mornings
    }

    /// The saves that were set aside here.
    pub(crate) fn set_aside(&self) -> Vec<Save> {
        let is_kept =
            |path: &PathBuf| is_kept_save(&path.file_name().unwrap_or_default().to_string_lossy());
        let paths = self.files.list(&self.path).into_iter().filter(is_kept);
        paths.filter_map(|path| Save::read(&self.files, &path).ok()).collect()
    }

    fn morning_path(&self, day: Day) -> PathBuf {
        self.path.join(MORNINGS).join(format!("day-{:02}.save", day.0))
    }

    /// The save goes first: it matters most, and the disk may be filling.
    pub(super) fn write(
        &mut self,
        progress: &Progress,
        finished: &Path,
        library: &Library,
    ) -> Result<(), Error> {
        self.files.make_folder(&self.path.join(MORNINGS))?;
        let save = progress.save.as_ref().map_err(Error::at(&self.path))?;
        if let Some(original) = &self.original {
            self.files.write(&self.files.kept_beside(&self.path.join(SAVE)), &original.bytes)?;
            self.original = None;
        }
        self.save.write(&save.bytes)?;
        if let Some(morning) = &progress.morning {
            self.write_morning(morning)?;
        }
        if let Some(replay) = &progress.replay {
            progress.content.iter().try_for_each(|content| packs::keep(library, content))?;
            self.write_replay(replay, finished, library)?;
        }
        Ok(())
    }

    fn write_morning(&self, morning: &Save) -> Result<(), Error> {
        let path = self.morning_path(morning.summary.day);
        match Save::read(&self.files, &path) {
            Ok(kept) if kept.bytes == morning.bytes => return Ok(()),
            Err(_) if self.files.exists(&path) => self.files.set_aside(&path)?,
            _ => {}
        }
        self.files.write(&path, &morning.bytes)
    }

    fn write_replay(
        &mut self,
        replay: &[u8],
        finished: &Path,
        library: &Library,
    ) -> Result<(), Error> {
        let (path, old) = (self.replay_path(), self.read_replay());
        let is_ours = self.replay.is_some() && self.replay == old;
        if is_ours && self.replay.as_deref() == Some(replay) {
            return Ok(());
        }
        let stub = old.filter(|_| !is_ours).and_then(|old| pack_of_stub(&old, replay));
        if !is_ours && stub.is_none() && self.files.exists(&path) {
            self.files.make_folder(finished)?;
            let resting_place =
                self.files.unused(|number| finished.join(format!("season-{number:03}.replay")));
            self.files.rename(&path, &resting_place)?;
        }
        self.files.write(&path, replay)?;
        self.replay = Some(replay.to_vec());
        stub.into_iter().for_each(|pack| packs::release(library, pack));
        Ok(())
    }
}

pub(super) fn is_kept_save(name: &str) -> bool {
    name.strip_prefix(SAVE).is_some_and(|rest| rest.starts_with(".kept-"))
}

/// The pack of the `old` replay, if an edit has cut that short before it finished a night. A
/// designer makes hundreds of these, and none is worth keeping.
fn pack_of_stub(old: &[u8], new: &[u8]) -> Option<Fingerprint> {
    let (old, new) = (Replay::open(old).ok()?, Replay::open(new).ok()?);
    (old.pack() != new.pack() && !old.has_a_night()).then(|| old.pack())
}
