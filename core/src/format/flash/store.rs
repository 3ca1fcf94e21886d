//! Saves and settings in flash: wear-levelled, and whole after a power cut at any moment.
//!
//! The files are items of a `sequential-storage` 8 map. Another major version of that crate may
//! lay them out differently, which would be a new save format.

use core::pin::pin;
use core::task::{Context, Poll, Waker};

use heapless::Vec;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage};
use strum::VariantArray;

use super::chip::Words;
use super::shelves::Shelf;
use super::{Arrival, Chip, ERASED, Region, StoreError};
use crate::format::{FormatError, kind_of, trim};
use crate::limits::{SAVE_BYTES, SHELVES};

/// An item is a one-byte key and a file.
const ITEM_BYTES: usize = 1 + SAVE_BYTES;

/// Room on the stack for a copy of a file. A function that takes some is never inlined, so that
/// the room is given back before a game is loaded.
const ROOM: [u8; SAVE_BYTES] = [0; SAVE_BYTES];

/// Room on the stack for all that can be rescued from a damaged area.
const RESCUE_BYTES: usize = 4 * SAVE_BYTES;

/// A place in the store for one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Slot {
    /// A campaign's save, which Continue resumes.
    Season,
    /// A campaign's records. The first shelf's has the settings too.
    Profile,
    /// The save that another last took the place of, on whichever shelf.
    Displaced,
}

impl Slot {
    const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();

    const fn key(self, Shelf(shelf): Shelf) -> u8 {
        match self {
            Self::Season => 1 + 4 * shelf,
            Self::Profile => 2 + 4 * shelf,
            Self::Displaced => 3,
        }
    }

    /// Every key, those of the first shelf first.
    fn keys() -> impl Iterator<Item = u8> {
        let later =
            Shelf::all().skip(1).flat_map(|it| [Self::Season.key(it), Self::Profile.key(it)]);
        Self::ALL.map(|slot| slot.key(Shelf::FIRST)).into_iter().chain(later)
    }
}

/// The files kept in [`Region::SAVES`] of a chip.
pub struct Store<C: Chip> {
    map: MapStorage<u8, Words<C>, Cache<Uncached, Uncached, Uncached, u8>>,
    item: [u8; ITEM_BYTES],
    /// Where this campaign's files are written.
    pub(super) shelf: Shelf,
    /// Where they are read from: nowhere for a new campaign, and another shelf while the season is
    /// one that it has yet to copy.
    pub(super) source: Option<Shelf>,
}

impl<C: Chip> Store<C> {
    /// The store on `chip`. Call [`Self::tidy`] before the first write.
    pub fn new(chip: C) -> Self {
        let config = const { MapConfig::new(Region::SAVES.start..Region::SAVES.end) };
        let map = MapStorage::new(Words(chip), config, Cache::new_uncached());
        Self { map, item: [0; ITEM_BYTES], shelf: Shelf::FIRST, source: Some(Shelf::FIRST) }
    }

    /// Erases what would spoil later writes: a sector whose erase was cut short, or a whole area
    /// that holds only noise or another program's data.
    pub fn tidy(&mut self) -> Result<(), StoreError> {
        let next_sectors = Region::SAVES.sectors().skip(1).chain(Region::SAVES.sectors());
        for (previous, sector) in Region::SAVES.sectors().zip(next_sectors) {
            // A torn erase may take either mark and leave the other. Just one sector is ever being
            // filled, and it is the one after it that gets erased.
            let [previous, fill] = [previous, sector].map(|it| Fill::of(self.chip().contents(it)));
            if fill == Fill::Unused || [previous, fill] == [Fill::Filling; 2] {
                self.clear(sector)?;
            }
        }
        let is_ours = Slot::keys().any(|key| self.fetch(key).is_some());
        if is_ours { Ok(()) } else { self.erase_all() }
    }

    /// The newest whole file written to `slot`.
    pub fn read(&mut self, slot: Slot) -> Option<&[u8]> {
        let shelf = if slot == Slot::Displaced { Shelf::FIRST } else { self.source? };
        self.read_on(shelf, slot)
    }

    /// Replaces the file in `slot`. Writing what is already there costs no wear.
    pub fn write(&mut self, slot: Slot, file: &[u8]) -> Result<(), StoreError> {
        self.write_on(self.shelf, slot, file)?;
        if slot == Slot::Season {
            self.source = Some(self.shelf);
        }
        Ok(())
    }

    pub(super) fn read_on(&mut self, shelf: Shelf, slot: Slot) -> Option<&[u8]> {
        self.fetch(slot.key(shelf))
    }

    pub(super) fn write_on(
        &mut self,
        shelf: Shelf,
        slot: Slot,
        file: &[u8],
    ) -> Result<(), StoreError> {
        let key = slot.key(shelf);
        if file.len() > SAVE_BYTES {
            return Err(StoreError);
        }
        if self.fetch(key) == Some(file) {
            return Ok(());
        }
        // The second try lands past whatever spoilt the first.
        self.append(key, file)
            .or_else(|_| self.append(key, file))
            .or_else(|_| self.rebuild_with(key, file))
    }

    /// Empties every slot.
    pub fn erase_all(&mut self) -> Result<(), StoreError> {
        Region::SAVES.sectors().try_for_each(|sector| self.clear(sector))
    }

    /// Takes in the save in [`Region::INCOMING`], if there is one. `prepare` turns to its shelf,
    /// and may rewrite or refuse it.
    ///
    /// The region is erased last, so a power cut only makes the next start finish the job.
    #[inline(never)]
    pub(super) fn adopt(
        &mut self,
        prepare: impl FnOnce(&mut Self, &mut [u8; SAVE_BYTES]) -> Result<Arrival, StoreError>,
    ) -> Result<Option<Arrival>, StoreError> {
        let mut room = ROOM;
        room.copy_from_slice(&self.chip().contents(Region::INCOMING)[..SAVE_BYTES]);
        if kind_of(&room) == Err(FormatError::Foreign) {
            return Ok(None);
        }
        let arrival = prepare(self, &mut room)?;
        if !matches!(arrival, Arrival::Refused(_)) {
            if self.read_on(self.shelf, Slot::Season) != Some(trim(&room)) {
                self.set_aside()?;
            }
            self.write(Slot::Season, trim(&room))?;
        }
        self.clear(Region::INCOMING)?;
        Ok(Some(arrival))
    }

    /// Sends the displaced save in again, so that the next [`Self::receive`] swaps it with the
    /// current one. Returns whether there was one.
    #[inline(never)]
    pub fn recall_displaced(&mut self) -> Result<bool, StoreError> {
        let mut room = ROOM;
        let Some(displaced) = copy(self.read(Slot::Displaced), &mut room) else { return Ok(false) };
        self.clear(Region::INCOMING)?;
        self.chip().program(Region::INCOMING.start, displaced)?;
        Ok(true)
    }

    /// Copies the current save to [`Slot::Displaced`], before something else takes its place.
    #[inline(never)]
    pub fn set_aside(&mut self) -> Result<(), StoreError> {
        let mut room = ROOM;
        let current = copy(self.read_on(self.shelf, Slot::Season), &mut room);
        current.map_or(Ok(()), |current| self.write(Slot::Displaced, current))
    }

    fn fetch(&mut self, key: u8) -> Option<&[u8]> {
        finish(self.map.fetch_item(&mut self.item, &key)).ok().flatten()
    }

    fn append(&mut self, key: u8, file: &[u8]) -> Result<(), StoreError> {
        let stored = finish(self.map.store_item(&mut self.item, &key, &file));
        if stored.is_ok() && self.fetch(key) == Some(file) { Ok(()) } else { Err(StoreError) }
    }

    /// The last resort for a damaged area: starts again with whatever can still be read, and fits.
    #[inline(never)]
    fn rebuild_with(&mut self, key: u8, file: &[u8]) -> Result<(), StoreError> {
        let mut room = [0; RESCUE_BYTES];
        let mut free = &mut room[..];
        let mut kept = Vec::<(u8, &[u8]), { 2 * SHELVES as usize }>::new();
        for other in Slot::keys().filter(|&other| other != key) {
            let Some(found) = self.fetch(other) else { continue };
            if let Some(place) = free.split_off_mut(..found.len()) {
                place.copy_from_slice(found);
                kept.extend([(other, &*place)]);
            }
        }
        self.erase_all()?;
        self.append(key, file)?;
        kept.into_iter().try_for_each(|(other, file)| self.append(other, file))
    }

    fn clear(&mut self, sector: Region) -> Result<(), StoreError> {
        let is_blank = self.chip().contents(sector).iter().all(|&byte| byte == ERASED);
        if is_blank { Ok(()) } else { self.chip().erase(sector) }
    }

    fn chip(&mut self) -> &mut C {
        &mut self.map.flash().0
    }
}

fn copy<'r>(file: Option<&[u8]>, room: &'r mut [u8]) -> Option<&'r [u8]> {
    let copy = room.get_mut(..file?.len())?;
    copy.copy_from_slice(file?);
    Some(copy)
}

/// How far `sequential-storage` has filled a sector.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fill {
    Unused,
    Filling,
    Full,
}

impl Fill {
    /// It zeroes the first byte on starting and the last on finishing, and takes half of a byte's
    /// bits as such a mark.
    fn of(sector: &[u8]) -> Self {
        let is_mark = |byte: Option<&u8>| byte.is_some_and(|it| it.count_zeros() >= u8::BITS / 2);
        match (is_mark(sector.first()), is_mark(sector.last())) {
            (false, _) => Self::Unused,
            (true, false) => Self::Filling,
            (true, true) => Self::Full,
        }
    }
}

/// `sequential-storage` is async, but a [`Chip`] never makes it wait.
fn finish<T>(operation: impl Future<Output = T>) -> T {
    let mut operation = pin!(operation);
    loop {
        if let Poll::Ready(result) =
            operation.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return result;
        }
    }
}
