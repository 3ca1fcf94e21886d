//! The data folder: saves, mornings, replays and settings.

mod background;
mod campaign;
mod heritage;
mod kept_file;
mod leftovers;
mod packs;
mod slot;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use callout_content::Error;
use callout_content::internal::files::write_atomically;
use callout_core::limits;
use callout_core::profile::Profile;

pub(crate) use self::background::Background;
use self::campaign::{CampaignFolder, folder_of};
pub(crate) use self::kept_file::Found;
use self::kept_file::KeptFile;
pub(crate) use self::slot::{Progress, Save, Slot, SlotFolder};
use crate::content::Content;
use crate::preferences::Preferences;

const LOCK: &str = "callout.lock";
const PREFERENCES: &str = "desktop.json";
const PROFILE: &str = "player.profile";

pub(crate) struct Store {
    folder: PathBuf,
    /// The system lets go of it when the process ends, however it ends.
    lock: Option<File>,
    /// The settings, with the shipped campaign's records.
    profile: KeptFile,
    /// What that file last held.
    settings: Profile,
    preferences: KeptFile,
    /// The campaign being played.
    campaign: CampaignFolder,
}

/// All that has changed since the game started. Each snapshot takes in the ones before it, so a
/// write that fails is made good by the next that does not.
#[derive(Default)]
pub(crate) struct Snapshot {
    pub(crate) progress: Option<(Slot, Progress)>,
    pub(crate) profile: Option<Profile>,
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
            settings: Profile::default(),
            campaign: CampaignFolder::new(folder.clone()),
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
        self.campaign.sweep();
        Ok(())
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Has slots, replays and records be `content`'s from now on. An error is of bringing over its
    /// earlier seasons, which stay where they were.
    pub(crate) fn turn_to(&mut self, content: &Content) -> Result<(), Error> {
        self.campaign = CampaignFolder::new(folder_of(&self.folder, content.id()));
        if self.lock.is_none() {
            return Ok(());
        }
        self.campaign.sweep();
        heritage::sort_out(&self.folder).and_then(|()| heritage::inherit(&self.folder, content))
    }

    pub(crate) fn slot(&mut self, slot: Slot) -> &mut SlotFolder {
        &mut self.campaign.slots[slot.index()]
    }

    pub(crate) fn read_settings(&mut self) -> Found<Profile> {
        let found = self.profile.take_up(Profile::load);
        self.settings = found.value.clone().unwrap_or_default();
        found
    }

    /// A profile with the campaign's scores and jobs seen.
    pub(crate) fn read_records(&mut self) -> Found<Profile> {
        if self.campaign.path == self.folder {
            return Found { value: Some(self.settings.clone()), trouble: None };
        }
        self.campaign.records.take_up(Profile::load)
    }

    pub(crate) fn read_preferences(&mut self) -> Found<Preferences> {
        self.preferences.take_up(Preferences::decode)
    }

    /// The campaign's replays with the time that each was last written, the newest first.
    pub(crate) fn replays(&self) -> Vec<(SystemTime, PathBuf)> {
        self.campaign.replays()
    }

    pub(crate) fn added_packs(&self) -> Vec<PathBuf> {
        packs::added(&self.folder)
    }

    pub(crate) fn add_pack(&mut self, content: &Content) -> Result<(), Error> {
        self.claim().and_then(|()| packs::add(&self.folder, content))
    }

    pub(crate) fn write(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        self.claim()?;
        if let Some((slot, progress)) = &snapshot.progress {
            self.campaign.write(*slot, progress, &self.folder)?;
        }
        if let Some(profile) = &snapshot.profile {
            self.write_profile(profile)?;
        }
        if let Some(preferences) = &snapshot.preferences {
            self.preferences.write(&preferences.encode(), &mut write_atomically)?;
        }
        Ok(())
    }

    fn write_profile(&mut self, profile: &Profile) -> Result<(), Error> {
        let is_shipped = self.campaign.path == self.folder;
        let shipped_records = if is_shipped { profile } else { &self.settings };
        self.settings = profile.clone().with_records_of(shipped_records.clone());
        self.profile.write(&encode(&self.settings), &mut write_atomically)?;
        let records = Profile::default().with_records_of(profile.clone());
        if !is_shipped && records != Profile::default() {
            make_folder(&self.campaign.path)?;
            self.campaign.records.write(&encode(&records), &mut write_atomically)?;
        }
        Ok(())
    }
}

pub(crate) fn encode(profile: &Profile) -> Vec<u8> {
    profile.save(&mut [0; limits::PROFILE_BYTES]).expect("every profile fits its limit").to_vec()
}

fn make_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(Error::io(path))
}

/// What is in `folder`; nothing if it cannot be listed.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_of_type(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}
