//! The data folder: saves, mornings, replays and settings.

mod background;
mod kept_file;
mod leftovers;
mod slot;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use callout_content::Error;
use callout_content::files::write_atomically;
use callout_core::limits;
use callout_core::profile::Profile;

pub(crate) use self::background::Background;
pub(crate) use self::kept_file::Found;
use self::kept_file::KeptFile;
pub(crate) use self::slot::{Progress, Save, Slot, SlotFolder};
use crate::preferences::Preferences;

const LOCK: &str = "callout.lock";
const PREFERENCES: &str = "desktop.json";
const PROFILE: &str = "player.profile";
const REPLAYS: &str = "replays";

pub(crate) struct Store {
    folder: PathBuf,
    /// The system lets go of it when the process ends, however it ends.
    lock: Option<File>,
    profile: KeptFile,
    preferences: KeptFile,
    slots: [SlotFolder; Slot::ALL.len()],
}

/// All that has changed since the game started. Each snapshot takes in the ones before it, so a
/// write that fails is made good by the next that does not.
#[derive(Default)]
pub(crate) struct Snapshot {
    pub(crate) progress: Option<(Slot, Progress)>,
    pub(crate) profile: Option<Vec<u8>>,
    pub(crate) preferences: Option<Preferences>,
}

impl Store {
    /// Fails only if another copy of the game is using the folder. One that cannot be written to
    /// can still be played from, and each write says what is wrong.
    pub(crate) fn open(folder: PathBuf) -> Result<Self, Error> {
        let mut store = Self {
            lock: None,
            profile: KeptFile::new(folder.join(PROFILE), limits::PROFILE_BYTES),
            preferences: KeptFile::new(folder.join(PREFERENCES), Preferences::LIMIT_BYTES),
            slots: Slot::ALL.map(|slot| SlotFolder::new(&folder, slot)),
            folder,
        };
        match store.claim() {
            Ok(()) | Err(Error::Io { .. }) => Ok(store),
            Err(taken) => Err(taken),
        }
    }

    /// Makes this the only process that writes here.
    fn claim(&mut self) -> Result<(), Error> {
        fs::create_dir_all(&self.folder).map_err(Error::io(&self.folder))?;
        if self.lock.is_some() {
            return Ok(());
        }
        let file = File::options().append(true).create(true).open(self.folder.join(LOCK));
        let file = file.map_err(Error::io(&self.folder))?;
        file.try_lock().map_err(|refusal| match refusal {
            TryLockError::Error(cause) => Error::io(&self.folder)(cause),
            TryLockError::WouldBlock => Error::unusable(
                &self.folder,
                "another copy of Callout is saving here. Close it, or give this one a --data-dir",
            ),
        })?;
        self.lock = Some(file);
        leftovers::sweep(&self.folder);
        self.slots.iter().flat_map(SlotFolder::folders).for_each(|it| leftovers::sweep(&it));
        Ok(())
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn slot(&mut self, slot: Slot) -> &mut SlotFolder {
        &mut self.slots[slot.index()]
    }

    pub(crate) fn read_profile(&mut self) -> Found<Vec<u8>> {
        self.profile.take_up(|bytes| Profile::load(bytes).map(|_| bytes.to_vec()))
    }

    pub(crate) fn read_preferences(&mut self) -> Found<Preferences> {
        self.preferences.take_up(Preferences::decode)
    }

    /// Every replay with the time it was last written, the newest first.
    pub(crate) fn replays(&self) -> Vec<(SystemTime, PathBuf)> {
        let growing = self.slots.iter().map(SlotFolder::replay_path);
        let finished = files_in(&self.folder.join(REPLAYS)).filter(|it| is_of_type(it, "replay"));
        let paths = growing.chain(finished);
        let dated = paths.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
        let mut replays: Vec<_> = dated.collect();
        replays.sort_by(|a, b| b.cmp(a));
        replays
    }

    pub(crate) fn write(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        self.claim()?;
        if let Some((slot, progress)) = &snapshot.progress {
            self.slots[slot.index()].write(progress, &self.folder.join(REPLAYS))?;
        }
        if let Some(profile) = &snapshot.profile {
            self.profile.write(profile, &mut write_atomically)?;
        }
        if let Some(preferences) = &snapshot.preferences {
            self.preferences.write(&preferences.encode(), &mut write_atomically)?;
        }
        Ok(())
    }
}

/// What is in `folder`; nothing if it cannot be listed.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_of_type(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}
