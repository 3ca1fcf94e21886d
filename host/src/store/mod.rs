//! The data folder: saves, mornings, replays and settings.

mod background;
mod campaign;
mod heritage;
mod kept_file;
mod packs;
mod runs;
mod slot;

use std::path::PathBuf;
use std::time::SystemTime;

use callout_core::limits;
use callout_core::profile::Profile;

pub(crate) use self::background::Background;
use self::campaign::CampaignFolder;
pub(crate) use self::kept_file::Found;
use self::kept_file::KeptFile;
pub(crate) use self::runs::KeptRun;
use self::runs::RunFolder;
pub(crate) use self::slot::{Progress, SlotFolder};
pub use self::slot::{Save, Slot};
use crate::preferences::Preferences;
use crate::{Content, Error, Library};

const PREFERENCES: &str = "desktop.json";
const PROFILE: &str = "player.profile";

/// Whether the store writes files of this name. A data folder may be one that other programs use.
pub fn is_own_file(name: &str) -> bool {
    match name.strip_suffix(".previous").unwrap_or(name) {
        PREFERENCES | PROFILE | slot::SAVE | slot::REPLAY => true,
        name if matches!(name.rsplit_once('.'), Some((_, "pack" | runs::OWN | runs::FRIENDS))) => {
            true
        }
        name => slot::is_kept_save(name) || (name.starts_with("day-") && name.ends_with(".save")),
    }
}

pub(crate) struct Store {
    library: Library,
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
    pub(crate) fn new(library: Library) -> Self {
        let Library { files, folder, .. } = &library;
        Self {
            profile: KeptFile::new(files, folder.join(PROFILE), limits::PROFILE_BYTES),
            preferences: KeptFile::new(files, folder.join(PREFERENCES), Preferences::LIMIT_BYTES),
            settings: Profile::default(),
            campaign: CampaignFolder::new(files, folder.clone()),
            library,
        }
    }

    fn claim(&self) -> Result<(), Error> {
        self.library.files.0.claim().map_err(Error::at(&self.library.folder))
    }

    /// Has slots, replays and records be `content`'s from now on. An error is of bringing over its
    /// earlier seasons, which stay where they were.
    pub(crate) fn turn_to(&mut self, content: &Content) -> Result<(), Error> {
        let library = &self.library;
        self.campaign = CampaignFolder::new(&library.files, library.folder_of(content.id()));
        if !library.files.0.is_claimed() {
            return Ok(());
        }
        library.files.0.sweep(&library.folder);
        library.files.0.sweep(&self.campaign.path.join(runs::RUNS));
        packs::sweep(library);
        self.campaign.sweep();
        heritage::sort_out(library).and_then(|()| heritage::inherit(library, content))
    }

    pub(crate) fn runs(&self) -> RunFolder {
        RunFolder::new(&self.library.files, &self.campaign.path)
    }

    pub(crate) fn add_run(&self, run: &KeptRun) -> Result<(), Error> {
        self.claim().and_then(|()| self.runs().add(run))
    }

    pub(crate) fn slot(&mut self, slot: Slot) -> &mut SlotFolder {
        &mut self.campaign.slots[slot.index()]
    }

    pub(crate) fn read_settings(&mut self) -> Found<Profile> {
        let found = self.profile.take_up(Profile::load);
        self.settings = found.value.clone().unwrap_or_default();
        found
    }

    /// A profile with the campaign's records.
    pub(crate) fn read_records(&mut self) -> Found<Profile> {
        if self.campaign.path == self.library.folder {
            return Found { value: Some(self.settings.clone()), trouble: None };
        }
        self.campaign.records.take_up(Profile::load)
    }

    pub(crate) fn read_preferences(&mut self) -> Found<Preferences> {
        let frontend = self.library.frontend;
        self.preferences.take_up(|bytes| Preferences::decode(bytes)?.completed_by(frontend))
    }

    /// The campaign's replays with the time that each was last written, the newest first.
    pub(crate) fn replays(&self) -> Vec<(SystemTime, PathBuf)> {
        self.campaign.replays()
    }

    pub(crate) fn added_packs(&self) -> Vec<PathBuf> {
        packs::added(&self.library)
    }

    pub(crate) fn add_pack(&mut self, content: &Content) -> Result<(), Error> {
        self.claim().and_then(|()| packs::add(&self.library, content))
    }

    pub(crate) fn write(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        self.claim()?;
        if let Some((slot, progress)) = &snapshot.progress {
            self.campaign.write(*slot, progress, &self.library)?;
        }
        if let Some(profile) = &snapshot.profile {
            self.write_profile(profile)?;
        }
        if let Some(preferences) = &snapshot.preferences {
            self.preferences.write(&preferences.encode())?;
        }
        Ok(())
    }

    fn write_profile(&mut self, profile: &Profile) -> Result<(), Error> {
        let is_shipped = self.campaign.path == self.library.folder;
        let shipped_records = if is_shipped { profile } else { &self.settings };
        self.settings = profile.clone().with_records_of(shipped_records.clone());
        self.profile.write(&encode(&self.settings))?;
        let records = Profile::default().with_records_of(profile.clone());
        if !is_shipped && records != Profile::default() {
            self.library.files.make_folder(&self.campaign.path)?;
            self.campaign.records.write(&encode(&records))?;
        }
        Ok(())
    }
}

pub(crate) fn encode(profile: &Profile) -> Vec<u8> {
    profile.save(&mut [0; limits::PROFILE_BYTES]).expect("every profile fits its limit").to_vec()
}
