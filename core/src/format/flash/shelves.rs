//! A shelf for each campaign's season and records, so that flashing another pack costs nothing.
//!
//! Setting a season aside moves no bytes, and so cannot be cut short: each save names its campaign,
//! and the store turns to the shelf that the pack claims.

use super::{Chip, Slot, Store, StoreError};
use crate::Day;
use crate::format::stored::save;
use crate::format::{FormatError, Pack, trim};
use crate::limits::{PROFILE_BYTES, SAVE_BYTES, SHELVES};
use crate::profile::Profile;
use crate::season::{CampaignId, Claim, Summary};

/// One campaign's part of the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shelf(pub(super) u8);

impl Shelf {
    /// Its profile has the settings of them all.
    pub(super) const FIRST: Self = Self(0);

    pub(super) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..SHELVES).map(Self)
    }
}

/// What else is in the store, that the player should know of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighbours {
    /// Whether this campaign has no season, and another has one waiting.
    pub are_set_aside: bool,
    /// The season that saving in this campaign would displace, because every shelf is taken.
    pub in_the_way: Option<Summary>,
    /// Why a save that may be this campaign's could not be read. It is left where it is.
    pub unreadable: Option<FormatError>,
}

/// What became of a save that was dropped onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Arrival {
    /// It is now this campaign's season.
    Adopted,
    /// It is of another campaign, and waits for its pack.
    SetAside,
    /// It could not be loaded, and the shelves are as they were.
    Refused(FormatError),
}

/// How much play a season stands for.
fn worth(season: &Summary) -> Day {
    if season.finished { Day(0) } else { season.day }
}

impl<C: Chip> Store<C> {
    /// Turns to the shelf of `pack`'s campaign. It writes nothing.
    #[inline(never)]
    pub fn turn_to(&mut self, pack: Pack<'_>) -> Neighbours {
        let (mut best, mut neighbours) = (None, Neighbours::default());
        for shelf in Shelf::all() {
            let Some(file) = self.read_on(shelf, Slot::Season) else { continue };
            match pack.claim(file).and_then(|claim| Ok((claim, Summary::of(file)?))) {
                Ok((Claim::None, season)) => neighbours.are_set_aside |= !season.finished,
                Ok((claim, season)) => best = best.max(Some((claim, worth(&season), shelf.0))),
                Err(why) => neighbours.unreadable = Some(why),
            }
        }
        self.source = best.map(|(.., shelf)| Shelf(shelf));
        if let Some((Claim::Own | Claim::Former, _, shelf)) = best {
            self.shelf = Shelf(shelf);
            return Neighbours::default();
        }
        (self.shelf, neighbours.in_the_way) = self.spare_shelf();
        neighbours.are_set_aside &= best.is_none();
        neighbours
    }

    /// Turns to the season with most play of those that are `wanted`, and says if there is one.
    pub fn turn_to_season(&mut self, wanted: impl Fn(&Summary) -> bool) -> bool {
        let seasons = Shelf::all().rev().filter_map(|shelf| Some((shelf, self.summary(shelf)?)));
        let best = seasons.filter(|(_, it)| wanted(it)).max_by_key(|(_, it)| worth(it));
        self.source = best.map(|(shelf, _)| shelf);
        self.shelf = self.source.unwrap_or_else(|| self.spare_shelf().0);
        best.is_some()
    }

    fn summary(&mut self, shelf: Shelf) -> Option<Summary> {
        Summary::of(self.read_on(shelf, Slot::Season)?).ok()
    }

    /// An empty shelf, or else the one whose season has least play, and that season.
    fn spare_shelf(&mut self) -> (Shelf, Option<Summary>) {
        if let Some(empty) = Shelf::all().find(|&it| self.read_on(it, Slot::Season).is_none()) {
            return (empty, None);
        }
        let seasons = Shelf::all().map(|shelf| (shelf, self.summary(shelf)));
        // What cannot be read may be a later release's, so it goes last.
        let least = seasons.min_by_key(|(_, season)| season.as_ref().map_or(Day(u16::MAX), worth));
        least.unwrap_or((Shelf::FIRST, None))
    }

    /// The player's settings, with this campaign's records.
    #[inline(never)]
    pub fn profile(&mut self) -> Result<Profile, FormatError> {
        let records = self.source.map(|shelf| self.profile_on(shelf)).transpose()?;
        Ok(self.profile_on(Shelf::FIRST)?.with_records_of(records.unwrap_or_default()))
    }

    /// Keeps the settings, and the records too if this campaign has saved a season.
    #[inline(never)]
    pub fn keep_profile(&mut self, profile: &Profile) -> Result<(), StoreError> {
        if self.source == Some(self.shelf) {
            self.write_profile(self.shelf, profile)?;
        }
        let records = self.profile_on(Shelf::FIRST).unwrap_or_default();
        self.write_profile(Shelf::FIRST, &profile.clone().with_records_of(records))
    }

    /// Keeps this campaign's season.
    pub fn keep_season(&mut self, save: &[u8]) -> Result<(), StoreError> {
        self.take_shelf()?;
        self.write(Slot::Season, save)
    }

    /// Readies the shelf for a campaign that has had none: it gets that campaign's records.
    #[inline(never)]
    fn take_shelf(&mut self) -> Result<(), StoreError> {
        if self.source == Some(self.shelf) {
            return Ok(());
        }
        self.set_aside()?;
        if self.source.is_some() || self.read_on(self.shelf, Slot::Profile).is_some() {
            let profile = self.profile().unwrap_or_default();
            self.write_profile(self.shelf, &profile)?;
        }
        Ok(())
    }

    fn profile_on(&mut self, shelf: Shelf) -> Result<Profile, FormatError> {
        self.read_on(shelf, Slot::Profile).map_or_else(|| Ok(Profile::default()), Profile::load)
    }

    fn write_profile(&mut self, shelf: Shelf, profile: &Profile) -> Result<(), StoreError> {
        let mut room = [0; PROFILE_BYTES];
        self.write_on(shelf, Slot::Profile, profile.save(&mut room).map_err(|_| StoreError)?)
    }

    /// Shelves the save that was dropped onto the board, if there is one, and leaves the store
    /// turned to it. `pack` is the one on the board.
    pub fn receive(&mut self, pack: Option<Pack<'_>>) -> Result<Option<Arrival>, StoreError> {
        self.adopt(|store, file| match store.turn_to_owner(file, pack) {
            Ok(arrival) => store.take_shelf().map(|()| arrival),
            Err(why) => Ok(Arrival::Refused(why)),
        })
    }

    #[inline(never)]
    fn turn_to_owner(
        &mut self,
        file: &mut [u8; SAVE_BYTES],
        pack: Option<Pack<'_>>,
    ) -> Result<Arrival, FormatError> {
        let season = Summary::of(trim(file))?;
        let claim = pack.map_or(Ok(Claim::None), |pack| pack.claim(trim(file)))?;
        let Some(pack) = pack.filter(|_| claim != Claim::None) else {
            let is_same = |other: &Summary| season.campaign.is_some() || other.hash == season.hash;
            self.turn_to_season(|other| other.campaign == season.campaign && is_same(other));
            return Ok(Arrival::SetAside);
        };
        self.turn_to(pack);
        if claim == Claim::Likely {
            name(file, pack.campaign_id())?;
        }
        Ok(Arrival::Adopted)
    }
}

/// Has a save name `campaign`, so that its shelf is found again.
#[inline(never)]
fn name(file: &mut [u8; SAVE_BYTES], campaign: CampaignId) -> Result<(), FormatError> {
    let read = save::read(trim(file))?;
    save::write(&read.state, &read.night(), campaign, read.footing, file).map(drop)
}
