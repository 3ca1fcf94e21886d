use std::vec;
use std::vec::Vec;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::shelves::Shelf;
use super::*;
use crate::format::{FormatError, Kind, envelope, trim};

/// The sectors that the store touches.
const USED: Region = Region { start: Region::INCOMING.start, end: Region::SAVES.end };

/// How much of an operation is done when the power fails.
#[derive(Clone, Copy, Debug)]
enum Tear {
    Nothing,
    FirstHalf,
    SecondHalf,
    BothEnds,
}

const TEARS: [Tear; 4] = [Tear::Nothing, Tear::FirstHalf, Tear::SecondHalf, Tear::BothEnds];

#[derive(Clone)]
struct Fake {
    bytes: Vec<u8>,
    operations: usize,
    erases: Vec<u32>,
    cut: Option<(usize, Tear)>,
}

impl Fake {
    fn blank() -> Self {
        Self { bytes: vec![ERASED; USED.bytes()], operations: 0, erases: Vec::new(), cut: None }
    }

    fn at(&mut self, region: Region) -> &mut [u8] {
        &mut self.bytes[(region.start - USED.start) as usize..][..region.bytes()]
    }

    /// Switches on, as the firmware does.
    fn boot(&mut self) -> Store<&mut Self> {
        self.cut = None;
        let mut store = Store::new(self);
        store.tidy().unwrap();
        store
    }

    fn drop_on(&mut self, file: &[u8]) {
        self.at(Region::INCOMING).fill(ERASED);
        self.at(Region::INCOMING)[..file.len()].copy_from_slice(file);
    }

    fn change(&mut self, region: Region, new: impl Fn(usize, u8) -> u8) -> Result<(), StoreError> {
        self.operations += 1;
        let tear = match self.cut {
            Some((at, tear)) if self.operations == at => Some(tear),
            Some((at, _)) if self.operations > at => Some(Tear::Nothing),
            _ => None,
        };
        let length = region.bytes();
        for (index, byte) in self.at(region).iter_mut().enumerate() {
            let is_reached = tear.is_none_or(|tear| match tear {
                Tear::Nothing => false,
                Tear::FirstHalf => index < length / 2,
                Tear::SecondHalf => index >= length / 2,
                Tear::BothEnds => index < length / 4 || index >= length - length / 4,
            });
            if is_reached {
                *byte = new(index, *byte);
            }
        }
        tear.map_or(Ok(()), |_| Err(StoreError))
    }

    /// The chip as each possible power cut during `work` would leave it.
    fn cut_during(&self, work: impl Fn(&mut Store<&mut Self>)) -> Vec<Self> {
        let mut unbroken = self.clone();
        work(&mut Store::new(&mut unbroken));
        let cuts =
            (self.operations + 1..=unbroken.operations).flat_map(|at| TEARS.map(|t| (at, t)));
        cuts.map(|cut| {
            let mut chip = Self { cut: Some(cut), ..self.clone() };
            work(&mut Store::new(&mut chip));
            chip
        })
        .collect()
    }
}

impl Chip for &mut Fake {
    fn contents(&self, region: Region) -> &[u8] {
        &self.bytes[(region.start - USED.start) as usize..][..region.bytes()]
    }

    fn erase(&mut self, region: Region) -> Result<(), StoreError> {
        self.erases.push(region.start);
        self.change(region, |_, _| ERASED)
    }

    fn program(&mut self, offset: u32, bytes: &[u8]) -> Result<(), StoreError> {
        let region = Region { start: offset, end: offset + bytes.len() as u32 };
        self.change(region, |index, old| old & bytes[index])
    }
}

/// A distinct file in a save's envelope; every third is nearly the largest allowed.
fn save(number: u64) -> Vec<u8> {
    let mut payload = vec![0; [3_984, 700, 1_900][number as usize % 3]];
    Pcg32::seed_from_u64(number).fill_bytes(&mut payload);
    envelope::seal(Kind::Save, &payload.as_slice(), &mut [0; limits::SAVE_BYTES]).unwrap().to_vec()
}

fn any_whole_save<C: Chip>(
    _: &mut Store<C>,
    file: &mut [u8; limits::SAVE_BYTES],
) -> Result<Arrival, StoreError> {
    Ok(envelope::open(Kind::Save, trim(file)).map_or_else(Arrival::Refused, |_| Arrival::Adopted))
}

fn read(store: &mut Store<&mut Fake>, slot: Slot) -> Option<Vec<u8>> {
    store.read(slot).map(<[u8]>::to_vec)
}

#[test]
fn a_power_cut_at_any_operation_leaves_the_old_save_or_the_new_one() {
    let mut chip = Fake::blank();
    chip.boot().write(Slot::Profile, b"settings").unwrap();
    chip.boot().write(Slot::Displaced, &save(999)).unwrap();
    chip.boot().write(Slot::Season, &save(0)).unwrap();

    for number in 1..32 {
        let (old, new) = (save(number - 1), save(number));
        for mut cut in chip.cut_during(|store| _ = store.write(Slot::Season, &new)) {
            let place = (number, cut.cut);
            let mut store = cut.boot();
            let found = read(&mut store, Slot::Season).unwrap_or_default();
            assert!(found == old || found == new, "{place:?}");
            for later in [100, 101, 102] {
                store.write(Slot::Season, &save(later)).unwrap();
            }
            assert_eq!(read(&mut store, Slot::Season), Some(save(102)), "{place:?}");
            assert_eq!(store.read(Slot::Profile), Some(&b"settings"[..]), "{place:?}");
            assert_eq!(read(&mut store, Slot::Displaced), Some(save(999)), "{place:?}");
        }
        chip.boot().write(Slot::Season, &new).unwrap();
    }
    assert!(chip.erases.len() > 3, "the saves must wrap round, so that erases are cut too");
}

#[test]
fn every_shelf_at_its_fullest_leaves_room_to_go_on_saving() {
    let mut chip = Fake::blank();
    let mut store = chip.boot();
    let (largest, profile) =
        (|shelf: Shelf| save(3 * u64::from(shelf.0)), [7; limits::PROFILE_BYTES]);
    store.write(Slot::Displaced, &save(999)).unwrap();
    for shelf in Shelf::all() {
        store.write_on(shelf, Slot::Season, &largest(shelf)).unwrap();
        store.write_on(shelf, Slot::Profile, &profile).unwrap();
    }
    (100..200).for_each(|number| store.write(Slot::Season, &save(number)).unwrap());
    for shelf in Shelf::all().skip(1) {
        assert_eq!(store.read_on(shelf, Slot::Season), Some(&largest(shelf)[..]));
        assert_eq!(store.read_on(shelf, Slot::Profile), Some(&profile[..]));
    }
}

#[test]
fn an_area_of_noise_or_zeroes_takes_saves() {
    for seed in 0..12 {
        let mut chip = Fake::blank();
        match seed {
            0 => chip.bytes.fill(0),
            _ => Pcg32::seed_from_u64(seed).fill_bytes(&mut chip.bytes),
        }
        assert_eq!(chip.boot().read(Slot::Season), None);
        assert_eq!(chip.boot().adopt(any_whole_save), Ok(None));
        for number in 0..30 {
            chip.boot().write(Slot::Season, &save(number)).unwrap();
            assert_eq!(read(&mut chip.boot(), Slot::Season), Some(save(number)), "seed {seed}");
        }
    }
}

#[test]
fn noise_in_any_one_sector_does_not_stop_later_saves() {
    for (seed, sector) in (0..).zip(Region::SAVES.sectors()) {
        let mut chip = Fake::blank();
        for number in 0..9 {
            chip.boot().write(Slot::Season, &save(number)).unwrap();
        }
        Pcg32::seed_from_u64(seed).fill_bytes(chip.at(sector));
        let mut store = Store::new(&mut chip);
        for number in 10..40 {
            store.write(Slot::Season, &save(number)).unwrap();
            assert_eq!(read(&mut store, Slot::Season), Some(save(number)), "{sector:?}");
        }
    }
}

#[test]
fn wear_is_level_and_an_unchanged_file_costs_none() {
    let mut chip = Fake::blank();
    let mut store = chip.boot();
    (0..200).for_each(|number| store.write(Slot::Season, &save(number)).unwrap());
    let erases_of = |sector: Region| chip.erases.iter().filter(|&&at| at == sector.start).count();
    let wear: Vec<_> = Region::SAVES.sectors().map(erases_of).collect();
    assert!(wear.iter().all(|&erases| erases > 0 && erases.abs_diff(wear[0]) <= 1), "{wear:?}");

    let before = chip.operations;
    chip.boot().write(Slot::Season, &save(199)).unwrap();
    assert_eq!(chip.operations, before);
}

#[test]
fn a_dropped_save_is_adopted_once_whenever_the_power_fails() {
    let mut chip = Fake::blank();
    chip.boot().write(Slot::Season, &save(1)).unwrap();
    chip.drop_on(&save(2));

    for mut cut in chip.cut_during(|store| _ = store.adopt(any_whole_save)) {
        let mut store = cut.boot();
        store.adopt(any_whole_save).unwrap();
        assert_eq!(read(&mut store, Slot::Season), Some(save(2)));
        assert_eq!(read(&mut store, Slot::Displaced), Some(save(1)));

        store.write(Slot::Season, &save(3)).unwrap();
        assert_eq!(cut.boot().adopt(any_whole_save), Ok(None));
        assert_eq!(read(&mut cut.boot(), Slot::Season), Some(save(3)));
    }
}

#[test]
fn the_displaced_save_can_be_swapped_back() {
    let mut chip = Fake::blank();
    chip.boot().write(Slot::Season, &save(1)).unwrap();
    assert_eq!(chip.boot().recall_displaced(), Ok(false));
    chip.drop_on(&save(2));

    let mut store = chip.boot();
    assert_eq!(store.adopt(any_whole_save), Ok(Some(Arrival::Adopted)));
    assert_eq!(store.recall_displaced(), Ok(true));
    assert_eq!(store.adopt(any_whole_save), Ok(Some(Arrival::Adopted)));
    assert_eq!(read(&mut store, Slot::Season), Some(save(1)));
    assert_eq!(read(&mut store, Slot::Displaced), Some(save(2)));
}

#[test]
fn a_damaged_arrival_is_refused_once_and_displaces_nothing() {
    let mut chip = Fake::blank();
    chip.boot().write(Slot::Season, &save(1)).unwrap();
    let mut damaged = save(2);
    damaged[40] ^= 1;
    chip.drop_on(&damaged);

    let mut store = chip.boot();
    assert_eq!(store.adopt(any_whole_save), Ok(Some(Arrival::Refused(FormatError::Altered))));
    assert_eq!(store.adopt(any_whole_save), Ok(None));
    assert_eq!(read(&mut store, Slot::Season), Some(save(1)));
    assert_eq!(store.read(Slot::Displaced), None);
}

/// Moving a region strands players' saves, or the UF2 files that designers have shared.
#[test]
fn the_map_is_fixed() {
    let regions = [Region::FIRMWARE, Region::REPLAY, Region::INCOMING, Region::SAVES, Region::PACK];
    assert_eq!(regions.map(|it| it.start), [0, 0xf_c000, 0xf_f000, 0x10_0000, 0x11_0000]);
    assert_eq!(Region::ALL.end, 0x1d_0000);
}

/// These bytes are on players' handhelds: a change here loses their saves.
#[test]
fn the_stored_layout_is_fixed() {
    let stored = [0, 0x71, 0x12, 0xf1, 0xf1, 5, 0, 0xdc, 0xe5, 1, b's', b'a', b'v', b'e', ERASED];
    let mut chip = Fake::blank();
    chip.boot().write(Slot::Season, b"save").unwrap();
    assert_eq!(chip.at(Region::SAVES)[..stored.len()], stored);
}
