//! Saves and settings in flash: wear-levelled, and whole after a power cut at any moment.
//!
//! The files are items of a `sequential-storage` 8 map. Another major version of that crate may
//! lay them out differently, which would be a new save format.

use core::pin::pin;
use core::task::{Context, Poll, Waker};

use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage};

use super::chip::Words;
use super::{Chip, ERASED, Region, StoreError};
use crate::format::{FormatError, trim};
use crate::limits::SAVE_BYTES;

/// An item is a one-byte key and a file.
const ITEM_BYTES: usize = 1 + SAVE_BYTES;

/// Room on the stack for a copy of a file. A function that takes some is never inlined, so that
/// the room is given back before a game is loaded.
const ROOM: [u8; SAVE_BYTES] = [0; SAVE_BYTES];

/// A place in the store for one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
pub enum Slot {
    /// The save that Continue resumes.
    Season = 1,
    /// Settings and records.
    Profile = 2,
    /// The save that was in [`Slot::Season`] when another last took its place.
    Displaced = 3,
}

impl Slot {
    const ALL: [Self; 3] = [Self::Season, Self::Profile, Self::Displaced];
}

/// What became of a save that was dropped onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Arrival {
    /// It is now in [`Slot::Season`].
    Adopted,
    /// It could not be loaded, and the slots are as they were.
    Refused(FormatError),
}

/// The files kept in [`Region::SAVES`] of a chip.
pub struct Store<C: Chip> {
    map: MapStorage<u8, Words<C>, Cache<Uncached, Uncached, Uncached, u8>>,
    item: [u8; ITEM_BYTES],
}

impl<C: Chip> Store<C> {
    /// The store on `chip`. Call [`Self::tidy`] before the first write.
    pub fn new(chip: C) -> Self {
        let config = const { MapConfig::new(Region::SAVES.start..Region::SAVES.end) };
        let map = MapStorage::new(Words(chip), config, Cache::new_uncached());
        Self { map, item: [0; ITEM_BYTES] }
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
        let is_ours = Slot::ALL.into_iter().any(|slot| self.read(slot).is_some());
        if is_ours { Ok(()) } else { self.erase_all() }
    }

    /// The newest whole file written to `slot`.
    pub fn read(&mut self, slot: Slot) -> Option<&[u8]> {
        finish(self.map.fetch_item(&mut self.item, &(slot as u8))).ok().flatten()
    }

    /// Replaces the file in `slot`. Writing what is already there costs no wear.
    pub fn write(&mut self, slot: Slot, file: &[u8]) -> Result<(), StoreError> {
        if file.len() > SAVE_BYTES {
            return Err(StoreError);
        }
        if self.read(slot) == Some(file) {
            return Ok(());
        }
        // The second try lands past whatever spoilt the first.
        self.append(slot, file)
            .or_else(|_| self.append(slot, file))
            .or_else(|_| self.rebuild_with(slot, file))
    }

    /// Empties every slot.
    pub fn erase_all(&mut self) -> Result<(), StoreError> {
        Region::SAVES.sectors().try_for_each(|sector| self.clear(sector))
    }

    /// Takes in the save in [`Region::INCOMING`], if there is one and `check` passes it.
    ///
    /// The region is erased last, so a power cut only makes the next start finish the job.
    pub fn adopt(
        &mut self,
        check: impl FnOnce(&[u8]) -> Result<(), FormatError>,
    ) -> Result<Option<Arrival>, StoreError> {
        let incoming = trim(self.chip().contents(Region::INCOMING));
        let arrival = match check(incoming) {
            Err(FormatError::Foreign) => return Ok(None),
            Err(why) => Arrival::Refused(why),
            Ok(()) => self.take_in().map(|()| Arrival::Adopted)?,
        };
        self.clear(Region::INCOMING)?;
        Ok(Some(arrival))
    }

    /// Sends the displaced save in again, so that the next [`Self::adopt`] swaps it with the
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
        let current = copy(self.read(Slot::Season), &mut room);
        current.map_or(Ok(()), |current| self.write(Slot::Displaced, current))
    }

    #[inline(never)]
    fn take_in(&mut self) -> Result<(), StoreError> {
        let mut room = ROOM;
        let incoming = Some(trim(self.chip().contents(Region::INCOMING)));
        let incoming = copy(incoming, &mut room).ok_or(StoreError)?;
        if self.read(Slot::Season) != Some(incoming) {
            self.set_aside()?;
        }
        self.write(Slot::Season, incoming)
    }

    fn append(&mut self, slot: Slot, file: &[u8]) -> Result<(), StoreError> {
        let stored = finish(self.map.store_item(&mut self.item, &(slot as u8), &file));
        if stored.is_ok() && self.read(slot) == Some(file) { Ok(()) } else { Err(StoreError) }
    }

    /// The last resort for a damaged area: starts again with whatever can still be read.
    #[inline(never)]
    fn rebuild_with(&mut self, slot: Slot, file: &[u8]) -> Result<(), StoreError> {
        let mut rooms = [ROOM; Slot::ALL.len() - 1];
        let mut kept = [None; Slot::ALL.len() - 1];
        let others = Slot::ALL.into_iter().filter(|&other| other != slot);
        for ((other, room), kept) in others.zip(&mut rooms).zip(&mut kept) {
            *kept = copy(self.read(other), room).map(|file| (other, file));
        }
        self.erase_all()?;
        self.append(slot, file)?;
        kept.into_iter().flatten().try_for_each(|(other, file)| self.append(other, file))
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
